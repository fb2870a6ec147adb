import re
import shutil

import pytest

from hardware.enclosure.casework import write_casework
from hardware.enclosure.laser import tower
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.steps import illustrated_steps
from tests.hardware.enclosure.plans import PLANS, plan
from tests.pi_app.workshop.usb_cabinets import ENCODER
from tests.wiring.cabinets import CABINETS, cabinet
from wiring.builds import build_config

pytestmark = pytest.mark.guide


@pytest.fixture(scope="module")
def small_bed(tmp_path_factory):
    """Its panels are joined, so it has every step."""
    out = tmp_path_factory.mktemp("small-bed")
    return out, write_casework(out, PLANS["small-bed"].config)


def all_words(casework):
    return " ".join(map(str, [*casework.materials, *casework.steps, *casework.sizes])).lower()


def test_a_cabinet_with_few_parts_is_told_of_no_others(tmp_path):
    text = 'pi = "none"\nservos.driver = "none"\nbuzzers.count = 2'
    casework = write_casework(tmp_path, plan(text, sheet_mm=6).config)
    assert {tmp_path / file.file for file in casework.files} == set(tmp_path.glob("*/*"))
    said = all_words(casework)
    assert not [word for word in ("servo", "oled", "speaker", "pi's", "spacer") if word in said]
    assert "for the holders" in said


def test_every_step_has_a_picture_and_minutes_and_the_list_can_be_ordered(small_bed):
    out, casework = small_bed
    pictures = {(out / step.picture).read_bytes() for step in casework.steps}
    assert len(pictures) == len(casework.steps)
    assert all(step.minutes for step in casework.steps)
    checks = [step.check_commands[-1] for step in casework.steps if step.check_commands]
    assert [check.split("doctor ")[1].split(" --")[0] for check in checks] == [
        "system oled speaker",
        "buzzers lamps",
        "knob servos",
    ]
    assert all(item.search for item in casework.materials)
    parts = [item for item in casework.materials if item.kind == "part"]
    assert len(parts) <= 19
    assert all(item.price and item.note for item in parts)


def test_another_configs_files_go_and_the_makers_stay(small_bed, tmp_path):
    shutil.copytree(small_bed[0], tmp_path, dirs_exist_ok=True)
    mine = {
        tmp_path / "enclosure" / name for name in ("step-3.png", "step-mine.png", "sheet-1-b.svg")
    }
    for path in mine:
        path.touch()
    write_casework(tmp_path, build_config("usb"))
    assert set(tmp_path.glob("*/*")) == mine


def test_a_cabinet_with_buttons_for_a_knob_has_a_plain_cap_and_no_wheel(tmp_path):
    casework = write_casework(tmp_path, cabinet(ENCODER.replace('"none"', '"4"')))
    assert {path.stem for path in tmp_path.glob("*/*.stl")} == {"holder", "tower", "cap", "hood"}
    assert tower.cap(has_knob=False).genus() == len(tower.CAP_SCREWS)
    said = all_words(casework)
    assert not [word for word in ("knob", "wheel") if word in said]
    assert "push each small button into the front" in said
    assert "small button's hole" in said


def test_a_shoebox_with_few_parts_is_told_of_no_others(tmp_path):
    config = cabinet(CABINETS["bare"] + '\npi = "none"\nenclosure.kind = "paper"')
    casework = write_casework(tmp_path, config)
    said = all_words(casework) + "".join(path.read_text() for path in tmp_path.glob("*/*.svg"))
    assert not [word for word in ("oled", "OLED", "Desk", "stands outside") if word in said]
    assert not re.search(r"\bpi\b|servo", all_words(casework))
    assert "split pin" in said


@pytest.mark.parametrize(
    ("text", "absent"), [('pi = "none"', r"\bpi\b"), ('servos.driver = "none"', "servo")]
)
def test_a_shoeboxs_steps_name_no_part_that_it_lacks(text, absent):
    box = Shoebox(plan(text + '\nenclosure.kind = "paper"'))
    said = " ".join(str(step) for step, _ in illustrated_steps(box)).lower()
    assert not re.search(absent, said)
