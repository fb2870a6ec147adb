import csv
import itertools

import pytest

from hardware.enclosure import bought
from hardware.enclosure.casework import write_casework
from hardware.enclosure.laser import panels
from hardware.enclosure.laser.shapes import rectangle
from hardware.enclosure.laser.steps import steps
from hardware.enclosure.plan import Plan
from tests.pi_app.workshop.usb_cabinets import BUZZ, ENCODER
from tests.wiring.cabinets import cabinet
from wiring.guide.diagrams.plugs import plugs_picture
from wiring.guide.harness import harness, wiring_steps
from wiring.guide.ladder import features
from wiring.guide.power import budgets
from wiring.guide.shopping.groups import shopping_list
from wiring.guide.writing import write_guide

MIXED = 'pi = "zero2"\nbuzzers.driver = "usb"'
BARE_PI = BUZZ.replace('"none"', '"zero2"\noled.chip = "none"\nservos.driver = "none"')


def parts_of(text):
    config = cabinet(text)
    groups = shopping_list(config).values()
    return {item.part: item.quantity for items in groups for item in items}


def test_handsets_on_a_laptop_need_nothing_else(tmp_path):
    config = cabinet(BUZZ)
    (tmp_path / "enclosure").mkdir()
    (tmp_path / "enclosure/wheel.stl").touch()  # another cabinet's
    page = write_guide(tmp_path, config, write_casework(tmp_path, config)).page.read_text()
    assert {path.name for path in tmp_path.rglob("*.*")} == {
        "index.html",
        "parts.csv",
        "tools.csv",
        "plugs.svg",
        "handset.svg",
    }
    with (tmp_path / "parts.csv").open(encoding="ascii") as file:
        (row,) = csv.DictReader(file)
    assert (row["quantity"], row["part"]) == ("1", "Sony Buzz! set")
    assert all(trap in row["note"] for trap in ("dongle", "Xbox"))
    assert "Buzz" in row["search"]
    assert not [word for word in ("#pins", "avrdude", "soldering", "Graphviz") if word in page]


def test_a_mixed_cabinet_wires_all_but_its_buzzers():
    config, parts = cabinet(MIXED), parts_of(MIXED)
    names = [subsystem.name for subsystem in harness(config)]
    assert names == ["supplies", "knob", "i2c", "switch", "servo-power", "servos"]
    assert (parts["Sony Buzz! set"], parts["USB hub"]) == (2, 1)
    assert not [part for part in parts if part.startswith(("Arcade", "ULN", "Buzzer", "Resis"))]
    assert {load.name: load.total_ma for load in budgets(config)[0].loads}["Buzz! set"] == 200
    plan = Plan(config)
    assert not panels.cabinet(plan)["left"].shape.interiors
    titles = [step.title for step in steps(plan)]
    assert ("Box the buzzers" in titles, "Put the knob in the tower" in titles) == (False, True)


def test_a_pi_with_nothing_on_its_header_has_no_wire_or_stripboard():
    text = BARE_PI + '[sound]\noutput = "none"'
    assert harness(cabinet(text)) == []
    assert list(parts_of(text))[3:] == ["USB adapter", "Sony Buzz! set"]
    plan = Plan(cabinet(text))
    assert [bay.name for bay in plan.bays] == ["Pi"]
    deck, wired_deck = (panels.cabinet(each)["deck"] for each in (plan, Plan(cabinet(MIXED))))
    assert len(deck.shape.interiors) == len(wired_deck.shape.interiors) - 1


def test_an_encoder_brings_buttons_and_wired_lamps_imply_one():
    parts = parts_of(ENCODER)
    assert (parts["Arcade button"], parts["Small arcade button"]) == (2, 3)
    lit = parts_of('buzzers = {driver = "usb", count = 2, lamps = [5, 6]}')
    assert (lit["USB arcade encoder"], lit["Arcade button with LED"]) == (1, 2)
    assert "Sony Buzz! set" not in parts | lit


@pytest.mark.parametrize("sizes", ["", "sheet_mm = 6\nboard_width_mm = 80"])
def test_the_small_buttons_and_the_encoder_fit_the_base(sizes):
    text = ENCODER.replace('"none"', '"4"') + f'pause = "0079:0006 button4"\n[enclosure]\n{sizes}'
    plan = Plan(cabinet(text))
    holes = panels.cabinet(plan)["front"].shape.interiors
    wide = [hole for hole in holes if hole.bounds[0] > 30]
    assert [round(h.bounds[2] - h.bounds[0]) for h in wide] == [bought.SMALL_BUTTON_HOLE] * 4
    assert max(hole.bounds[2] for hole in wide) < plan.inside
    outlines = [rectangle(*bay.board.size, bay.x, bay.y) for bay in plan.bays]
    assert "Encoder" in [bay.name for bay in plan.bays]
    assert not any(a.intersects(b) for a, b in itertools.combinations(outlines, 2))


@pytest.mark.parametrize(("encoders", "has_hub"), [(3, False), (4, True)])
def test_the_list_and_the_picture_agree_on_when_a_pi_4_needs_a_hub(encoders, has_hub):
    buttons = [f"0079:000{number} button1" for number in range(encoders)]
    text = f'buzzers = {{driver = "usb", buttons = {buttons}}}'  # the speaker is one more
    assert ("USB hub" in parts_of(text)) == has_hub
    assert ("USB hub" in plugs_picture(cabinet(text)).svg) == has_hub


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        (BUZZ, ["On Linux", "Red is the buzzer", "Blue goes back"], ["calibrate", "PWR"]),
        (MIXED, ["not PWR", "calibrate buzzers"], ["On Linux", "Blue goes back"]),
        ('knob.driver = "usb"', ["Blue goes back"], ["Red is the buzzer", "gamepad"]),
    ],
)
def test_the_handsets_step_tells_only_of_what_they_do_here(text, said, unsaid):
    (step,) = (step for step in wiring_steps(cabinet(text)) if "Buzz!" in step.title)
    assert [words for words in said + unsaid if words in step.text] == said


def test_a_laptops_sound_is_its_own_whatever_the_output():
    assert features(cabinet(BUZZ))["Sound"] == "the computer's"
    assert "USB speaker" not in parts_of(BUZZ)
