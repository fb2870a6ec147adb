import subprocess
import sys

import pytest

from benchmarks.mutants.__main__ import ROOT
from benchmarks.mutants.areas import AREAS
from benchmarks.mutants.faults import draw, mutants_of

SOURCE = "def is_small(n):\n    return n < 3\n"
TEST = "from sizes import is_small\ndef test():\n    assert is_small(2) and not is_small(4)\n"
# In a process of its own, since a trial forks, and pytest's workers have threads.
TRIAL = """
from pathlib import Path
from benchmarks.mutants.__main__ import trials
from benchmarks.mutants.areas import Target
from benchmarks.mutants.trial import Copy
copy, target = Copy(Path({folder!r})), Target("sizes.py", ("test_sizes.py",))
{command}
"""
LIST_SURVIVORS = """
for mutant, outcome in trials(copy, [(mutant, target) for mutant in target.mutants(copy.root)]):
    if outcome != "failed":
        print(mutant.name)
"""


def trial(folder, test, command=LIST_SURVIVORS):
    (folder / "sizes.py").write_text(SOURCE)
    (folder / "test_sizes.py").write_text(test)
    script = TRIAL.format(folder=str(folder), command=command)
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert (folder / "sizes.py").read_text() == SOURCE
    return done


def test_only_the_faults_that_no_test_sees_survive(tmp_path):
    assert trial(tmp_path, TEST).stdout.splitlines() == [
        "sizes.py is_small: n < 3 => n <= 3",
        "sizes.py is_small: 3 => 4",
    ]


@pytest.mark.parametrize(
    ("test", "complaint"),
    [
        ("def test():\n    assert False\n", "With no fault planted, this fails"),
        ("def test():\n    assert True\n", "The tests do not import the copy of sizes.py"),
    ],
)
def test_tests_that_could_prove_nothing_are_refused(tmp_path, test, complaint):
    assert complaint in trial(tmp_path, test).stderr


def test_a_run_that_hangs_is_stopped(tmp_path):
    command = "print(copy.run_with('sizes.py', 'while True: pass', target.tests, 0.5))"
    assert trial(tmp_path, TEST, command).stdout == "hung\n"


def test_the_draw_follows_the_seed_and_not_the_line_numbers():
    def names(source, seed):
        return frozenset(mutant.name for mutant in draw(mutants_of("sizes.py", source), 2, seed))

    assert names(SOURCE, 0) == names(f"import os\n{SOURCE}", 0)
    assert len({names(SOURCE, seed) for seed in range(9)}) > 1


@pytest.mark.parametrize("area", AREAS)
def test_each_area_names_code_and_tests_that_exist(area):
    for target in AREAS[area]:
        assert next(target.mutants(ROOT), None), target.files
        assert all((ROOT / test).exists() for test in target.tests)
