"""Each picture of a board is traced back to the netlist, and could be built as drawn."""

import itertools
import math
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.wiring.cabinets import CABINETS, cabinet, good_configs
from tests.wiring.guide.boards.tracing import (
    Drawing,
    centre,
    named_nets,
    of_class,
    ohms,
    traced_nets,
)
from wiring.builds import build_config
from wiring.guide.boards.drawing import draw_boards, write_boards
from wiring.guide.boards.parts import two_legged
from wiring.guide.components import RESERVOIR
from wiring.guide.harness import harness
from wiring.guide.terminals import is_on_board, is_strip
from wiring.guide_data.circuit import INKS, Fitted, links_of

pytestmark = pytest.mark.guide

PITCH_MM = 2.54
LEG_SPANS_MM = {"resistor": (10, 16), "diode": (7.5, 16), "capacitor": (2.5, 11), "ptc": (5, 8)}
BOARDS = ("breadboard", "stripboard")
FULLEST = 'pi = 5\nservos = {driver = "pwm", pins = [19, 12, 18, 13]}\n'
SPREAD = CABINETS | {
    "low-lamps": FULLEST + "buzzers.lamps_inverted = true",
    "three-supplies": FULLEST + 'buzzers = {driver = "bridge", count = 6, lamp_driver = "gpio", '
    "lamps = [9, 10, 11, 23, 24, 25], lamps_inverted = true}",
    "register-beside-header": 'buzzers.lamp_driver = "bridge"\nknob.driver = "bridge"',
    "diodes": 'buzzers = {pins = [2, 3, 5], lamps = [9, 10, 11]}\noled.chip = "none"\n'
    'servos.driver = "bridge"',
    "usb-with-lamps": 'buzzers = {driver = "usb", count = 4, lamp_driver = "gpio", '
    "lamps = [9, 10, 11, 23]}",
}
TACTILE = 'enclosure = {kind = "none", circuit_board = "breadboard", buttons = "tactile"}\n'
TACTILES = {
    "two": "buzzers = {pins = [5, 6], lamps = []}",
    "six": FULLEST + "buzzers.lamps = []",
    "six-on-the-bridge": 'buzzers = {driver = "bridge", count = 6, lamp_driver = "none"}',
}


def on_board(config, board):
    return replace(config, enclosure=replace(config.enclosure, circuit_board=board))


def numbered(subsystems):
    links = links_of(subsystems).items()
    return {n: link for n, link in links if is_on_board(link.start) or is_on_board(link.end)}


def netlist_nets(subsystems):
    def name(end):
        if is_strip(end):
            return (end.name,)
        return f"{end.part.name} leg {end.pin}" if end.part.package else end.name

    pairs = []
    for number, link in numbered(subsystems).items():
        start, end = name(link.start), name(link.end)
        is_part = isinstance(link, Fitted)
        pairs += [(start, f"{number} start"), (end, f"{number} end")] if is_part else [(start, end)]
    return named_nets(pairs)


def hole_name(hole):
    letter, number = hole
    return f"hole {letter}{number}" if len(letter) == 1 else f"{letter}, by {number}"


def check_steps(subsystems, boards):
    """After each step, what its picture and the earlier ones added is the netlist so far."""
    built = []
    for count, subsystem in enumerate(subsystems, start=1):
        if pictures := boards.steps.get(subsystem.name):
            drawing = Drawing(pictures[0].svg)
            faded, new = drawing.things("old"), drawing.things("new")
            assert sorted(each[:2] for each in faded) == sorted(each[:2] for each in built)
            for picture in pictures[1:]:
                check_copper_side(drawing, Drawing(picture.svg), new)
            built += new
            for has_split_rails in (True, False):
                traced = traced_nets(drawing, built, has_split_rails=has_split_rails)
                assert traced == netlist_nets(subsystems[:count])


def check_copper_side(top, copper, new):
    assert copper.cuts == top.cuts
    assert copper.joints("new") == {hole for thing in new for hole in thing.holes}
    order = [[letter for _, letter in sorted(each.letters.items())] for each in (top, copper)]
    assert order[0] == order[1][::-1]


def check_it_fits(drawing):
    things = drawing.things("new")
    used = Counter([*drawing.cuts, *(hole for thing in things for hole in thing.holes)])
    assert max(used.values()) == 1
    claims = Counter(hole for thing in things for hole in {*thing.holes, *drawing.covered(thing)})
    assert max(claims.values()) == 1
    for thing in things:
        first, *others = (drawing.places[hole] for hole in thing.holes)
        spans = [math.dist(first, other) / drawing.pitch * PITCH_MM for other in others]
        if thing.kind == "button":
            assert spans[:2] == pytest.approx([12.5, 5], abs=0.25)
            assert [letter for letter, _ in thing.holes] == list("dgdg")
        elif thing.kind == "dip":
            assert (spans[0], spans[-1]) == pytest.approx((2.54, 7.62))
        elif thing.kind != "wire":
            least, most = LEG_SPANS_MM[thing.kind]
            assert least <= spans[0] <= most


def check_tables(drawing, subsystems, boards):
    """The tables name the holes that are drawn, and each number is on the right thing."""
    links = numbered(subsystems)
    rows = {str(number): ends for number, ends in boards.holes.items()}
    rows |= {row.number: (row.start, row.end) for each in boards.added.values() for row in each}
    things = {each.element.get("data-number"): each for each in drawing.things("new")}
    things.pop(None, None)
    assert boards.holes.keys() == links.keys()
    assert things.keys() == rows.keys() <= {each.text for each in drawing.root.iter()}
    for number, thing in things.items():
        holes = thing.holes[:: 2 if thing.kind == "button" else 1]
        assert list(map(hole_name, holes)) == list(filter(None, rows[number]))
    for number, link in links.items():
        thing = things[str(number)]
        if not isinstance(link, Fitted):
            assert of_class(thing.element, "core")[0].get("stroke") == INKS[link.colour]
            continue
        assert thing.kind == link.component.kind
        assert thing.kind != "resistor" or ohms(thing) == link.component.value


def check(config):
    subsystems = harness(config)
    boards = draw_boards(config, subsystems)
    assert bool(boards.whole) == bool(numbered(subsystems))
    if boards.whole:
        whole = Drawing(boards.whole[0].svg)
        assert traced_nets(whole, whole.things("new")) == netlist_nets(subsystems)
        check_it_fits(whole)
        check_tables(whole, subsystems, boards)
        check_steps(subsystems, boards)


@pytest.mark.parametrize("name", ["usb", "breadboard", "shoebox", "cabinet"])
def test_each_build_is_drawn_true(name):
    check(build_config(name))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("name", SPREAD)
def test_other_cabinets_are_drawn_true(name, board):
    check(on_board(cabinet(SPREAD[name]), board))


@settings(max_examples=12, deadline=None)
@given(good_configs(), st.sampled_from(BOARDS))
def test_any_mix_of_parts_is_drawn_true(config, board):
    check(on_board(config, board))


@pytest.mark.parametrize("name", TACTILES)
def test_tactile_buttons_are_drawn_true_and_a_finger_or_more_apart(name):
    config = cabinet(TACTILE + TACTILES[name])
    check(config)
    things = Drawing(draw_boards(config, harness(config)).whole[0].svg).things("new")
    numbers = [thing.holes[0][1] for thing in things if thing.kind == "button"]
    assert len(numbers) == config.buzzers.count
    assert all((after - before) * PITCH_MM > 27 for before, after in itertools.pairwise(numbers))


def whole_picture(name):
    config = build_config(name)
    subsystems = harness(config)
    return Drawing(draw_boards(config, subsystems).whole[0].svg), netlist_nets(subsystems)


def retraced(drawing):
    again = Drawing(ElementTree.tostring(drawing.root))
    return traced_nets(again, again.things("new"))


def test_the_breadboard_has_the_holes_of_a_real_one():
    drawing, _ = whole_picture("breadboard")
    assert len(drawing.holes) == 830


@pytest.mark.parametrize(("name", "way"), [("shoebox", (0, 1)), ("cabinet", (1, 0))])
def test_tracing_finds_a_leg_in_the_next_hole(name, way):
    drawing, nets = whole_picture(name)
    legs = of_class(of_class(drawing.root, "resistor")[0], "legs")[0]
    start, end = legs.get("points").split()
    x, y = (float(at) + step * drawing.pitch for at, step in zip(end.split(","), way, strict=True))
    assert retraced(drawing) == nets
    legs.set("points", f"{start} {x},{y}")
    assert retraced(drawing) != nets


def test_tracing_finds_a_missing_cut():
    drawing, nets = whole_picture("cabinet")
    things = drawing.things("new")
    missed = set()
    for cut in sorted(drawing.cuts):
        drawing.cuts.remove(cut)
        if traced_nets(drawing, things) == nets:
            missed.add(cut)
        drawing.cuts.add(cut)
    assert drawing.cuts
    assert not missed


def test_tracing_finds_a_split_rail_without_its_jumper():
    drawing, nets = whole_picture("breadboard")
    things = [
        thing
        for thing in drawing.things("new")
        if sum("rail" in letter for letter, _ in thing.holes) < 2
    ]
    assert traced_nets(drawing, things, has_split_rails=False) == nets
    assert traced_nets(drawing, things) != nets


def test_tracing_finds_a_chip_the_wrong_way_round():
    drawing, nets = whole_picture("shoebox")
    (chip,) = of_class(drawing.root, "dip")
    (notch,), (body,) = of_class(chip, "notch"), of_class(chip, "body")
    notch.set("cy", str(2 * centre(body)[1] - centre(notch)[1]))
    assert retraced(drawing) != nets


def test_the_first_step_lists_every_cut():
    config = build_config("cabinet")
    boards = draw_boards(config, harness(config))
    words = next(iter(boards.advice.values())).split("in all: ")[1].split(".")[0]
    listed = words.replace(";", ",").split(", ")
    assert sorted(listed) == sorted(f"{x}{y}" for x, y in Drawing(boards.whole[0].svg).cuts)


def test_writing_again_removes_only_the_last_config_s_pictures(tmp_path):
    for name in ("cabinet", "breadboard"):
        config = build_config(name)
        written = write_boards(tmp_path, draw_boards(config, harness(config)))
        (tmp_path / "boards" / "mine.svg").touch()
    pictures = itertools.chain(*written.values())
    files = {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("*/*")}
    assert files == {"boards/mine.svg", *(picture.file for picture in pictures)}


def test_an_electrolytic_that_a_driver_fits_has_its_stripe_where_a_diode_has_its_band():
    def mark_offset(kind):
        drawn = "".join(two_legged(RESERVOIR._replace(kind=kind), (0, 0), (40, 0), 20))
        (mark,) = ElementTree.fromstring(f"<svg>{drawn}</svg>").iterfind(".//*[@class='minus']")
        return float(mark.get("x"))

    assert mark_offset("electrolytic") > 0 < mark_offset("diode")
