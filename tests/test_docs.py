import re
import sys
from pathlib import Path
from types import ModuleType

import pytest
from click.testing import CliRunner

from pi_app.commands import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CONTRIBUTING.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.is_file(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES[1:] if f"docs/{page.name}" not in PAGES[0].read_text()
    ] == []


def test_the_manual_stays_short():
    manual = PAGES[1:]
    assert len(manual) <= 23
    assert sum(len(page.read_text().split()) for page in manual) <= 19_000


def test_the_example_tests_pass(make_table):
    examples = {}
    exec(blocks("testing.md", "python")[0], examples)
    tests = [test for name, test in examples.items() if name.startswith("test_")]
    assert len(tests) == 2
    for test in tests:
        test(make_table())


def test_the_example_game_passes_its_example_test(make_table, monkeypatch):
    game, test = blocks("adding-a-game.md", "python")
    snap = ModuleType("snap")
    monkeypatch.setitem(sys.modules, "snap", snap)
    exec(game, vars(snap))
    exec(test, examples := {})
    examples["test_the_first_press_scores"](make_table)


@pytest.mark.parametrize(("index", "score"), [(0, "Fox: 1"), (1, "Team 1: 3")])
def test_the_example_records_replay(tmp_path, index, score):
    (tmp_path / "game.jsonl").write_text(blocks("formats.md", "json")[index])
    assert score in CliRunner().invoke(main, ["replay", str(tmp_path / "game.jsonl")]).stdout
