"""What the import rules can't see: that a game can be deleted, and that names mean one thing."""

import ast
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ("pi_app", "firmware_bridge", "hardware", "wiring")
ENTRY_POINTS = {
    "pictureka": "pictureka = pi_app.games.pictureka.game:PICTUREKA",
    "small_world": "small-world = pi_app.games.small_world.game:SMALL_WORLD",
}

EVERY_COMMAND = """
import json, pathlib, sys
from click.testing import CliRunner
import pi_app
from pi_app.commands import main
from pi_app.simulator import simulate
from pi_app.testing import Table
from wiring.config import Config

def run(words):
    result = CliRunner().invoke(main, words.split(), catch_exceptions=False)
    assert (result.exit_code, "could not be loaded" in result.output) == (0, False), result.output
    return result.stdout

assert pi_app.__file__.startswith(str(pathlib.Path.cwd()))
game = sys.argv[1]
pathlib.Path("cabinet.toml").write_text('[pictures]\\nkit = "00X5GJ"\\n')
pathlib.Path("game.jsonl").write_text(run(f"demo {game} --headless --deal --seed 1 --data data"))
for name in main.list_commands(None):
    run(f"{name} --help")
for words in ("history --data data", "check cabinet.toml", "pictures", "doctor --mock servos"):
    run(words)
run("kit --out kit --paper a4 --code 002CWC --starter")
simulate(Config(), data=None, when_started=lambda loop, *_: loop.call_later(0.3, loop.stop))
table = Table(big_screen=True)
games = [choice.label for choice in table.view.choices]
table.start(games[0])
table.finish_game()
replayed = json.loads(run("replay game.jsonl --json"))
print(json.dumps([games, table.standing.over, table.faults, replayed["over"]]))
"""


def link_all(source, target, but):
    target.mkdir()
    for path in source.iterdir():
        if path.name != but:
            (target / path.name).symlink_to(path)


@pytest.mark.parametrize(
    ("deleted", "kept", "title"),
    [("small_world", "pictureka", "Pictureka!"), ("pictureka", "small_world", "Small World")],
)
@pytest.mark.guide
def test_with_one_game_deleted_the_other_and_the_commands_work(tmp_path, deleted, kept, title):
    link_all(ROOT / "pi_app", tmp_path / "pi_app", but="games")
    link_all(ROOT / "pi_app" / "games", tmp_path / "pi_app" / "games", but=deleted)
    info = tmp_path / "buzztower-0.dist-info"  # it hides the installed one
    info.mkdir()
    (info / "METADATA").write_text("Name: buzztower\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[buzztower.games]\n{ENTRY_POINTS[kept]}\n")
    command = [sys.executable, "-c", EVERY_COMMAND, kept.replace("_", "-")]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == [[title], True, [], True]
    printed = " ".join(path.name for path in (tmp_path / "kit").iterdir())
    assert kept.replace("_", "-") in printed
    assert deleted.replace("_", "-") not in printed


def test_each_much_used_word_names_one_class():
    words = ("Table", "Link", "Hands", "Session", "Press", "Step", "Move")
    sources = (path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    nodes = (node for path in sources for node in ast.parse(path.read_text()).body)
    classes = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [word for word in words if classes[word] > 1] == []
    assert classes["Step"] == 1


def test_finding_the_games_loads_none_of_their_steps_drawing_or_printing():
    code = (
        "import sys; from pi_app.engine.discovery import installed_games as found; "
        "print(len(found()), *(name for name in sys.modules "
        "if name in ('PIL', 'pygame', 'reportlab') or '.steps' in name))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["2"]
