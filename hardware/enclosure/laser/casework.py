"""Writes the laser-cut cabinet's files into a guide's folder."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from hardware.enclosure.files import LASER_FOLDER
from hardware.enclosure.laser import panels, pieces, tower
from hardware.enclosure.laser.cut_files import as_dxf, as_svg
from hardware.enclosure.laser.holder import holder
from hardware.enclosure.laser.hood import hood_as_printed
from hardware.enclosure.laser.materials import materials
from hardware.enclosure.laser.nesting import Sheet, nest
from hardware.enclosure.laser.rendering import render
from hardware.enclosure.laser.scenes import scene
from hardware.enclosure.laser.solids import as_stl
from hardware.enclosure.laser.steps import HOLDER_ADVICE, steps
from hardware.enclosure.plan import Plan
from hardware.enclosure.sizes import sizes
from wiring.guide.casework import CaseFile, Casework
from wiring.guide.files import write_file
from wiring.guide_data.facts import BuildStep


def write_laser_casework(out: Path, plan: Plan) -> Casework:
    trial, *sheets = cut_sheets(plan)  # first, so that a refusal costs no file
    (out / LASER_FOLDER).mkdir(exist_ok=True)
    assembly = steps(plan)
    files = [*_pictures(out, plan, assembly), *_cut_files(out, "trial", "The trial", trial)]
    for number, sheet in enumerate(sheets, 1):
        files += _cut_files(out, f"sheet-{number}", f"Sheet {number}", sheet)
    files += _meshes(out, plan)
    listed = list(materials(plan, sheets, trial))
    return Casework(files, listed, assembly, list(sizes(plan)), HOLDER_ADVICE)


def cut_sheets(plan: Plan) -> list[Sheet]:
    """The sheets to cut, the trial sheet first."""
    kerf, offcut = plan.sizes.kerf_mm, (plan.stock[0], round(plan.buzzer_side) + 8)
    return [
        *nest(panels.trial(plan), offcut, kerf),
        *nest(pieces.everything(plan), plan.stock, kerf),
    ]


def _pictures(out: Path, plan: Plan, assembly: list[BuildStep]) -> Iterator[CaseFile]:
    """The last step's picture, which is of the whole cabinet, comes first."""
    for step in assembly:
        picture = render(*scene(plan, Path(step.picture).stem))
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(out / step.picture)
    *others, last = assembly
    size = f"It is {plan.side:g} mm square and {plan.height:g} mm high, to the deck."
    colours = "Each board is shown in the colour of the room that it faces."
    yield CaseFile(last.picture, "The cabinet", f"{size} {colours}")
    yield from (CaseFile(step.picture, step.title) for step in others)


def _cut_files(out: Path, name: str, title: str, sheet: Sheet) -> Iterator[CaseFile]:
    size = "{} × {} mm.".format(*sheet.size)
    for suffix, text, note in (("svg", as_svg(sheet), size), ("dxf", as_dxf(sheet), "")):
        file = f"{LASER_FOLDER}/{name}.{suffix}"
        write_file(out / file, text)
        yield CaseFile(file, title if note else f"{title} as DXF", note)


def _meshes(out: Path, plan: Plan) -> Iterator[CaseFile]:
    cap = tower.cap_as_printed(has_knob=plan.has_knob)
    meshes = [
        ("holder", "Board holder", "Print four.", holder(plan)),
        ("tower", "Clock tower", f"It is {plan.tower_height:g} mm tall.", tower.tower(plan)),
        ("cap", "The tower's cap", "It prints top down.", cap),
    ]
    if plan.has_knob:
        meshes.append(("wheel", "The tower's wheel", "It goes on the knob's shaft.", tower.wheel()))
    if plan.hood:
        meshes.append(
            ("hood", "The OLED's hood", "It prints face down.", hood_as_printed(plan.hood))
        )
    for name, title, note, solid in meshes:
        file = f"{LASER_FOLDER}/{name}.stl"
        write_file(out / file, as_stl(solid))
        yield CaseFile(file, title, note)
