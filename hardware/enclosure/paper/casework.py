"""Writes the shoebox's templates and pictures into a guide's folder."""

from pathlib import Path

from hardware.enclosure.files import PAPER_FOLDER, TEMPLATES_PDF
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.materials import materials
from hardware.enclosure.paper.pages import lay_out, page_as_svg
from hardware.enclosure.paper.pieces import pieces
from hardware.enclosure.paper.steps import HOLDER_ADVICE, illustrated_steps
from hardware.enclosure.sizes import sizes
from wiring.guide.casework import CaseFile, Casework
from wiring.guide.files import write_file
from wiring.guide_data.facts import Size

_NO_PDF = (
    "There is no `templates.pdf`, as reportlab could not be loaded. Run `pip install '.[guide]'` "
    "in Buzztower's folder, and write this guide again. "
)
# The rows of the cabinet's table that a template depends on.
_SIZES_USED = (
    "Sheet's",
    "Button",
    "Small button",
    "Scene board",
    "Servo's body",
    "Servo's shaft",
    "Two-armed",
    "OLED's lit",
    "Knob's pins",
    "Knob's threaded",
)


def write_paper_casework(out: Path, box: Shoebox) -> Casework:
    pages = lay_out(pieces(box).values())
    steps = [
        step._replace(picture=_write(out, f"picture-{number}.svg", sketch.as_svg(step.title)))
        for number, (step, sketch) in enumerate(illustrated_steps(box), 1)
    ]
    files = [
        CaseFile(steps[-1].picture, "The shoebox", f"Its deck is {box.plan.side:g} mm square.")
    ]
    try:
        from hardware.enclosure.paper.pdf import pages_as_pdf
    except ImportError:
        steps[0] = steps[0]._replace(text=_NO_PDF + steps[0].text)
    else:
        note = f"{len(pages)} pages, for A4 or US Letter. Print this, at 100%."
        files.append(
            CaseFile(_write(out, TEMPLATES_PDF, pages_as_pdf(pages)), "The templates", note)
        )
    for number, page in enumerate(pages, 1):
        file = _write(out, f"page-{number}.svg", page_as_svg(page))
        files.append(CaseFile(file, f"Page {number}", f"{page.title}."))
    return Casework(files, materials(box), steps, _sizes(box), HOLDER_ADVICE)


def _write(out: Path, name: str, content: str | bytes) -> str:
    file = f"{PAPER_FOLDER}/{name}"
    write_file(out / file, content)
    return file


def _sizes(box: Shoebox) -> list[Size]:
    rows = [size for size in sizes(box.plan) if size.part.startswith(_SIZES_USED)]
    return rows + [Size(bay.name, "Up to {:g} × {:g}".format(*bay.board.size)) for bay in box.bays]
