"""The guide's table of the sizes that the enclosure assumes, with how each is known."""

from collections.abc import Iterator

from hardware.enclosure import bought
from hardware.enclosure.plan import Plan
from wiring.guide_data.facts import Size
from wiring.guide_data.sources import KY040, Source

_PI_HOLES = Source(
    "Osban: Raspberry Pi 3, 4 and 5 mounting dimensions",
    "https://osban.se/raspberry-pi-3-4-5-mounting-dimensions-and-screw-hole-specifications/",
    "The board and its holes. A report, not the maker's drawing.",
)
_SG90 = Source(
    "Hackaday.io: SG-90 Hobby Servo",
    "https://hackaday.io/page/2936",
    "The body's size, and that ears and horns differ between batches. A report, not a data sheet.",
)
_ENCODER = Source(
    "NopSCADlib: potentiometers and rotary encoders",
    "https://github.com/nophead/NopSCADlib/blob/c8d9bb7d094408f70cb91354895856cb915cfe00"
    "/vitamins/potentiometers.scad",
    "A KY-040's body, bush, nut and shaft. One maker's model, not a data sheet.",
)


def sizes(plan: Plan) -> Iterator[Size]:
    yield from _configured(plan)
    if servo := plan.servo:
        source = _SG90 if plan.sizes.servo == "sg90" else None
        least, most = bought.EAR_HOLE_PITCH
        yield Size("Servo's body, without ears", f"Up to {_by(servo.length, servo.width)}", source)
        yield Size("Servo's screw holes", f"{least:g} to {most:g} apart")
        yield Size("Servo's shaft", f"{bought.SHAFT_FROM_END:g} from the body's end")
        yield Size("Top of the horn", f"About {servo.rise:g} above the ears")
        horn = f"Up to {servo.horn_length:g} long, {bought.HORN_HUB:g} across the hub"
        yield Size("Two-armed horn", f"{horn} and {bought.HORN_TIP:g} across a tip")
    yield from _oled(plan)
    if plan.has_switch:
        yield Size("Power switch's hole", _by(*bought.SWITCH_HOLE))
    if plan.has_knob:
        yield from _knob(bought.KNOB)
    if plan.front_buttons:
        yield Size("Small button's hole", _by(bought.SMALL_BUTTON_HOLE))
    if plan.leads:
        yield Size("Button, with its connectors", f"Up to {bought.BUTTON_DEPTH:g} below the sheet")
    yield Size("Largest plug", f"Up to {_by(*bought.LARGEST_PLUG)}")
    for bay in plan.bays:
        board, outline = bay.board, _by(*bay.board.size)
        if board == plan.facts.servos.footprint:
            yield from plan.facts.servos.sizes
        if board.hole_pitch:
            source = _PI_HOLES if board == bought.PI else None
            yield Size(f"{bay.name}'s holes", f"{_by(*board.hole_pitch)} apart", source)
        else:
            yield Size(bay.name, f"Up to {outline}, and {board.height:g} high with its wires")


def _oled(plan: Plan) -> Iterator[Size]:
    if not (hood := plan.hood):
        return
    source = plan.facts.oled.window_source
    yield Size("OLED's lit area", f"Up to {_by(*hood.window)}", source)
    largest = _by(hood.opening[0] - 4, hood.opening[1] - 4)
    yield Size("OLED's circuit board", f"Up to {largest}, centred on its lit area", source)


def _knob(knob: bought.Encoder) -> Iterator[Size]:
    yield Size("Knob's circuit board", _by(*knob.board), KY040)
    yield Size("Knob's pins, with jumpers on", f"Up to {knob.plugs_reach:g} from the shaft's axis")
    yield Size("Knob's metal body", _by(knob.body, knob.body, knob.body_height), _ENCODER)
    yield Size("Knob's threaded bush", f"{knob.bush:g} across, {knob.bush_height:g} high", _ENCODER)
    yield Size("Knob's nut and washer", f"{knob.nut:g} across, {knob.nut_height:g} high", _ENCODER)
    shaft = f"{knob.shaft:g} across, and {knob.shaft_length:g} above the bush"
    yield Size("Knob's shaft", shaft, _ENCODER)
    flat = f"{knob.flat_length:g} long, leaving {knob.across_flat:g} of the shaft"
    yield Size("Flat on the knob's shaft", flat, _ENCODER)
    yield Size("Knob's click", f"Up to {knob.travel:g} of travel")


def _configured(plan: Plan) -> Iterator[Size]:
    given = plan.sizes
    board = _by(given.board_width_mm, given.board_height_mm, given.board_thickness_mm)
    yield Size("Sheet's thickness (`sheet_mm`)", _by(given.sheet_mm))
    yield Size("Laser's cut (`kerf_mm`)", _by(given.kerf_mm))
    if plan.leads:
        yield Size("Button's bezel (`button_mm`)", _by(given.button_mm))
        yield Size("Button's hole (`button_hole_mm`)", _by(given.button_hole_mm))
    yield Size("Scene board (`board_width_mm`, `board_height_mm`, `board_thickness_mm`)", board)


def _by(*lengths: float) -> str:
    return " × ".join(f"{length:g}" for length in lengths)
