"""Makes a game's entry point visible for one test, as installing its package would."""

import tomllib
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "docs"
GROUP = "buzztower.games"


def install_entry_points(targets, tmp_path, monkeypatch, distribution="games"):
    info = tmp_path / "site" / f"{distribution}-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {distribution}\nVersion: 1.0\n")
    lines = [f"[{GROUP}]", *(f"{name} = {target}" for name, target in targets.items())]
    (info / "entry_points.txt").write_text("\n".join(lines))
    monkeypatch.syspath_prepend(info.parent)


def install_project(folder, tmp_path, monkeypatch):
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    install_entry_points(project["entry-points"][GROUP], tmp_path, monkeypatch, folder.name)
    monkeypatch.syspath_prepend(folder)
