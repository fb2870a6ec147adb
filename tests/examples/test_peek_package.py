import ast
import os
import subprocess
import sys
import zipfile

from click.testing import CliRunner
from hatchling.builders.wheel import WheelBuilder

from buzztower_hide_and_peek.game import HIDE_AND_PEEK
from buzztower_hide_and_peek.words import ASSETS
from pi_app.commands import main
from pi_app.content.voice import clip_name, shared_clip
from pi_app.engine.phrases import phrases_of

PACKAGE = ASSETS.parent

# The OLED needs Pillow whatever the game, so only the import is checked for that.
WHOLE_GAME = """
import sys
import buzztower_hide_and_peek.game as game
print(game.__file__, sorted({"PIL", "pygame", "reportlab"} & set(sys.modules)))
from pi_app.testing import Table
table = Table()
table.start("Hide and Peek")
table.finish_game()
print(table.faults, sorted({"pygame", "reportlab"} & set(sys.modules)))
"""


def test_every_phrase_has_a_clip_and_every_clip_a_phrase():
    own = {clip_name(phrase) for phrase in phrases_of(HIDE_AND_PEEK) if not shared_clip(phrase)}
    assert own == {clip.stem for clip in (ASSETS / "voice").glob("*.opus")}


def test_every_picture_has_an_outline():
    pictures, outlines = (
        {p.stem for p in (ASSETS / f).iterdir()} for f in ("pictures", "outlines")
    )
    assert pictures == outlines


def test_it_imports_only_the_public_api():
    modules = set()
    for path in PACKAGE.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                modules.add(node.module)
            elif isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
    ours = ("pi_app", "hardware", "wiring", "firmware_bridge")
    assert {".".join(m.split(".")[:2]) for m in modules if m.startswith(ours)} == {"pi_app.plugin"}


def test_a_demos_record_replays(tmp_path):
    demo = CliRunner().invoke(main, ["demo", "hide-and-peek", "--headless", "--seed", "1"])
    assert demo.exit_code == 0, demo.output
    (tmp_path / "game.jsonl").write_text(demo.stdout)
    replay = CliRunner().invoke(main, ["replay", str(tmp_path / "game.jsonl")])
    assert "Fox: 3\n  Owl: 3\n  Frog: 3\nGame over." in replay.stdout


def test_the_wheel_holds_its_assets_and_plays_without_the_drawing_libraries(tmp_path):
    builder, site = WheelBuilder(str(PACKAGE.parent)), tmp_path / "unpacked"
    (wheel,) = builder.build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    packed = site / PACKAGE.name / "assets"
    assert {p.relative_to(packed) for p in packed.rglob("*")} == {
        p.relative_to(ASSETS) for p in ASSETS.rglob("*")
    }
    environment = os.environ | {"PYTHONPATH": str(site)}
    command = [sys.executable, "-c", WHOLE_GAME]
    output = subprocess.check_output(command, env=environment, text=True, timeout=120)
    assert output.splitlines() == [f"{site / PACKAGE.name / 'game.py'} []", "[] []"]
