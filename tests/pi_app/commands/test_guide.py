import subprocess
import sys
from pathlib import Path

import ezdxf
import pytest
import shapely
import trimesh
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageStat

import wiring
from pi_app.commands import main
from tests.hardware.enclosure.laser.test_cut_files import svg_paths
from tests.wiring.cabinets import needs_graphviz
from wiring.builds import build_text
from wiring.config import Config
from wiring.guide.diagrams.sheets import stamp
from wiring.guide.harness import harness

pytestmark = pytest.mark.guide

KEPT = Path(wiring.__file__).with_name("default-guide")
REMEDY = "Run: buzztower guide --markdown --out wiring/default-guide"


def guide(*arguments):
    return CliRunner().invoke(main, ["guide", *map(str, arguments)])


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """Written over a larger cabinet's guide, and a file of the maker's own."""
    out = tmp_path_factory.mktemp("guide")
    (out / "enclosure").mkdir()
    for name in ("sheet-4.svg", "sheet-12.dxf", "sheet-1-mine.svg"):
        (out / "enclosure" / name).touch()
    assert guide("--markdown", "--out", out).exit_code == 0
    (out / "enclosure/sheet-1-mine.svg").unlink()
    return out


def drawn(path):
    if path.suffix == ".dxf":
        lines = [line.get_points("xy") for line in ezdxf.readfile(path).modelspace()]
    else:
        lines = svg_paths(path.read_text(), "score") + svg_paths(path.read_text(), "cut")
    return shapely.MultiPoint([point for line in lines for point in line])


def test_the_kept_enclosure_is_current(fresh):
    """Libraries differ in how they order points and split faces, so this compares the shapes."""
    for new in fresh.glob("enclosure/*"):
        kept = KEPT / "enclosure" / new.name
        if new.suffix == ".stl":
            one, other = (
                (m.volume, m.area, *m.center_mass) for m in map(trimesh.load, (kept, new))
            )
            assert one == pytest.approx(other, rel=1e-4, abs=1e-3), REMEDY
        elif new.suffix == ".png":
            one, other = (Image.open(path).convert("L") for path in (kept, new))
            assert one.size == other.size, REMEDY
            assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] < 1, REMEDY
        else:
            assert drawn(kept).hausdorff_distance(drawn(new)) < 0.01, REMEDY


@needs_graphviz
def test_the_kept_guide_is_current(fresh):
    sources = list(fresh.glob("diagrams/*.yml"))
    assert len(sources) == len(harness(Config()))
    assert {p.name for p in KEPT.glob("*/*")} == {p.name for p in fresh.glob("*/*")}, REMEDY
    drawn_by_us = ("README.md", "*.csv", "boards/*", "pictures/*", "diagrams/*header.svg")
    for name in (path.relative_to(fresh) for each in drawn_by_us for path in fresh.glob(each)):
        assert (KEPT / name).read_bytes() == (fresh / name).read_bytes(), REMEDY
    # Each Graphviz draws a little differently, so a sheet is judged by what it was drawn from.
    for source in sources:
        kept = KEPT / "diagrams" / source.name
        assert kept.read_bytes() == source.read_bytes(), REMEDY
        assert kept.with_suffix(".svg").read_text().endswith(stamp(source.read_text())), REMEDY


def test_without_graphviz_it_succeeds_and_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = guide("--out", tmp_path / "new/guide")
    assert result.exit_code == 0
    assert "apt install graphviz" in result.stderr
    assert "GPIO17 (pin 11)" in (tmp_path / "new/guide/index.html").read_text()


def test_without_the_guide_extra_it_writes_the_rest_and_says_what_to_install(tmp_path):
    hide = "import sys; sys.modules.update(dict.fromkeys(sys.argv.pop().split()))"
    script = f"{hide}; from pi_app.commands import main; main()"
    libraries = "shapely ezdxf manifold3d numpy wireviz schemdraw"
    command = [sys.executable, "-c", script, "guide", "--out", tmp_path, libraries]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    for said in (result.stderr, (tmp_path / "index.html").read_text()):
        assert "The enclosure was left out" in said
        assert ".[guide]" in said
    assert "Arcade button" in (tmp_path / "parts.csv").read_text()
    assert "GPIO17" in (tmp_path / "diagrams/header.svg").read_text()


@pytest.mark.parametrize("build", ["usb", "shoebox"])
def test_the_lower_builds_need_no_laser_library_and_clear_its_files_away(tmp_path, build):
    hide = "import sys; sys.modules.update(dict.fromkeys(sys.argv.pop().split()))"
    script = f"{hide}; from pi_app.commands import main; main()"
    config, old = tmp_path / "mine.toml", tmp_path / "enclosure/sheet-1.svg"
    config.write_text(build_text(build))
    old.parent.mkdir()
    old.touch()
    arguments = ["guide", "--config", config, "--out", tmp_path]
    libraries = "shapely ezdxf manifold3d numpy wireviz schemdraw reportlab"
    subprocess.run([sys.executable, "-c", script, *arguments, libraries], check=True)
    page = (tmp_path / "index.html").read_text()
    assert "left out" not in page
    assert "scp mine.toml" in page
    assert ("templates/page-1.svg" in page) == (build == "shoebox")
    assert not old.exists()


def test_a_bad_config_writes_nothing(tmp_path):
    config = tmp_path / "bad.toml"
    config.write_text("knob.a = 17\nenclosure.button_hole_mm = 59")
    result = guide("--out", tmp_path / "guide", "--config", config)
    assert result.exit_code == 2
    assert f"{config}: line 1: knob.a" in result.stderr
    assert f"{config}: line 2: enclosure.button_hole_mm" in result.stderr
    assert not (tmp_path / "guide").exists()


def test_a_file_in_the_way_is_refused_and_kept(tmp_path):
    file = tmp_path / "notes"
    file.write_text("mine")
    for out in (file, file / "guide"):
        result = guide("--out", out)
        assert (result.exit_code, file.read_text()) == (2, "mine")
        assert "Give --out a folder" in result.stderr


@pytest.mark.parametrize(("name", "flags"), [("index.html", []), ("README.md", ["--markdown"])])
def test_a_guide_replaces_a_guide_but_no_other_page(tmp_path, name, flags):
    config, out = tmp_path / "usb.toml", tmp_path / "out"
    config.write_text(build_text("usb"))
    arguments = "--config", config, "--out", out, *flags
    out.mkdir()
    (out / name).write_text("# Buzztower\nMy notes")
    refused = guide(*arguments)
    assert refused.exit_code == 2
    assert f"{name}: is not a guide" in refused.output
    assert [file.read_text() for file in out.iterdir()] == ["# Buzztower\nMy notes"]
    (out / name).unlink()
    assert [guide(*arguments).exit_code for _ in range(2)] == [0, 0]


def test_a_folder_that_cannot_be_made_is_a_failure_with_its_cause(tmp_path):
    result = guide("--out", tmp_path / ("a" * 300))
    assert (result.exit_code, "too long. Give --out a folder" in result.stderr) == (1, True)
