"""The code that faults are planted in, and the quick tests that should see them."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.mutants.faults import Mutant, mutants_of

PICTUREKA = "tests/pi_app/games/pictureka"
SMALL_WORLD = "tests/pi_app/games/small_world"
SHELL = "tests/pi_app/shell"
PICTUREKA_RULES = tuple(
    f"{PICTUREKA}/test_{name}.py" for name in ("referee", "dealer", "attendance")
)
SMALL_WORLD_RULES = (f"{SMALL_WORLD}/test_rules.py",)
MENUS = tuple(
    f"{SHELL}/test_{name}.py" for name in ("cabinet_menu", "pause", "music", "lessons", "manners")
)
STORE = ("tests/pi_app/store", "tests/pi_app/commands/test_history.py")


class Target(NamedTuple):
    files: str  # a glob
    tests: tuple[str, ...]
    lines: str = ""  # only the lines that match this pattern

    def mutants(self, root: Path) -> Iterator[Mutant]:
        for file in sorted(root.glob(self.files)):
            source = file.read_text()
            for mutant in mutants_of(file.relative_to(root).as_posix(), source):
                if re.search(self.lines, source.splitlines()[mutant.line - 1]):
                    yield mutant


AREAS: Mapping[str, tuple[Target, ...]] = {
    "inputs": tuple(
        Target(f"hardware/inputs/{name}.py", ("tests/hardware/inputs",))
        for name in (
            *("controls", "debounce", "decoder", "hum", "noisy"),
            *("quadrature", "race", "stuck", "switch"),
        )
    ),
    "rules": (
        Target("pi_app/games/pictureka/rules/referee.py", PICTUREKA_RULES),
        Target("pi_app/games/pictureka/rules/turns.py", PICTUREKA_RULES),
        Target("pi_app/games/pictureka/rules/attendance.py", PICTUREKA_RULES),
        Target("pi_app/games/pictureka/rules/dealer.py", PICTUREKA_RULES),
        Target("pi_app/games/small_world/rules/referee.py", SMALL_WORLD_RULES),
        Target("pi_app/games/small_world/rules/dealer.py", SMALL_WORLD_RULES),
        Target(
            "pi_app/engine/record.py",
            (*PICTUREKA_RULES, *SMALL_WORLD_RULES, f"{SHELL}/test_redo.py"),
        ),
    ),
    "servos": (
        Target("hardware/servos/boards.py", ("tests/hardware/servos/test_boards.py",)),
        Target("hardware/servos/strokes.py", ("tests/hardware/servos/test_boards.py",)),
        Target(
            "pi_app/cabinet/gestures.py", (f"{SMALL_WORLD}/test_box.py",), "halt|[Mm]otion|carry_on"
        ),
    ),
    "pause": (
        Target("pi_app/shell/pause.py", (*MENUS, f"{PICTUREKA}/test_attendance.py")),
        Target("pi_app/shell/cabinet_menu.py", MENUS),
    ),
    "store": (Target("pi_app/store/*.py", STORE),),
}
