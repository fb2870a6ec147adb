"""Runs tests on a copy of the checkout, with one file changed."""

import importlib
import multiprocessing
import os
import resource
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

import hypothesis
import pytest

MEMORY_BYTES = 4 * 2**30  # a fault can make a loop that allocates without end
# Imported once, ahead of every fork. None of them imports the code under test.
LIBRARIES = ("gpiozero", "hypothesis.stateful", "msgspec", "PIL.Image", "rich.console", "tomlkit")


class Outcome(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    HUNG = "hung"


class Copy:
    """Each run is a fork of this process, which saves it most of pytest's start-up."""

    def __init__(self, root: Path, libraries: Sequence[str] = ()) -> None:
        self.root = root
        for library in libraries:
            importlib.import_module(library)

    def run(self, tests: Sequence[str], seconds: float, *, is_mutated: bool = False) -> Outcome:
        """Tests that are still running after this long have hung."""
        child = multiprocessing.get_context("fork").Process(
            target=self._run_in_child, args=(tests, is_mutated)
        )
        child.start()
        assert child.pid is not None
        try:
            child.join(seconds)
            return {None: Outcome.HUNG, 0: Outcome.PASSED}.get(child.exitcode, Outcome.FAILED)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)
            child.join()

    def run_with(self, path: str, source: str, tests: Sequence[str], seconds: float) -> Outcome:
        file = self.root / path
        original = file.read_bytes()
        # Python would take the cached code for a change of the same length in the same second.
        for cached in file.parent.glob(f"__pycache__/{file.stem}.*"):
            cached.unlink()
        file.write_text(source)
        try:
            return self.run(tests, seconds, is_mutated=True)
        finally:
            file.write_bytes(original)

    def _run_in_child(self, tests: Sequence[str], is_mutated: bool) -> None:
        os.setpgid(0, 0)
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
        os.chdir(self.root)
        os.environ["PYTHONPATH"] = str(self.root)
        sys.path.insert(0, str(self.root))
        sys.dont_write_bytecode, sys.pycache_prefix = is_mutated, None
        packages = {entry.name for entry in self.root.iterdir()}
        for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
            del sys.modules[name]
        # The first failure is enough, and shrinking it can take minutes.
        phases = (hypothesis.Phase.explicit, hypothesis.Phase.generate)
        hypothesis.settings.register_profile("unshrunk", phases=phases, report_multiple_bugs=False)
        hypothesis.settings.load_profile("unshrunk")
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 1)
            os.dup2(nowhere.fileno(), 2)
        options = ["-x", "--tb=no", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
        os._exit(pytest.main([*options, f"--basetemp={self.root / '.tmp'}", *tests]))
