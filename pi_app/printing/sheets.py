"""Writes laid-out pages as a PDF, with bleed, cut marks and captions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from pi_app.content.gallery import Gallery
from pi_app.printing import lettering
from pi_app.printing.geometry import AREA_HEIGHT, AREA_WIDTH, BLEED, Box
from pi_app.printing.kit_part import kit_name
from pi_app.printing.layout import Page
from pi_app.printing.lettering import Translated
from pi_app.printing.palette import GREY, SOFT_INK
from pi_app.printing.pen import Pen, Point
from pi_app.views.words import shown
from wiring.config import ENGLISH

PAPERS: Mapping[str, tuple[float, float]] = {"a4": A4, "letter": LETTER}
# Translators: at the foot of every printed page. Keep it short.
CREDIT = shown("Pictures from OpenMoji (openmoji.org), CC BY-SA 4.0")

_MARK_START, _MARK_END = BLEED + 0.5, BLEED + 3.5
_CAPTION_MARGIN = 10

rl_config.useA85 = False  # Binary streams are smaller, and far quicker to write.


class PrintRun(NamedTuple):
    """What is the same for every page of a print run."""

    paper: str
    code: str
    gallery: Gallery
    back_shift: Point = (0, 0)  # right and down, as one looks at the back
    low_ink: bool = False
    letters: set[str] | None = None  # gains each letter that is written


def paper_size(paper: str) -> tuple[float, float]:
    """Its width and height in millimetres."""
    width, height = PAPERS[paper]
    return round(width / mm, 1), round(height / mm, 1)


def pdf_of(
    title: str, pages: Sequence[Page], run: PrintRun, when_drawn: Callable[[], None]
) -> bytes:
    width, height = PAPERS[run.paper]
    language = run.gallery.language
    file = BytesIO()
    canvas = Canvas(
        file,
        pagesize=(width, height),
        invariant=True,
        initialFontName=lettering.font(bold=False).fontName,  # type: ignore[arg-type]
        lang="en-GB" if language == ENGLISH else language.replace("_", "-"),
    )
    pen = Pen(canvas, run.gallery, low_ink=run.low_ink, letters=run.letters)
    canvas.setTitle(f"Buzztower: {pen.translate(title)}")
    canvas.setAuthor("Buzztower")
    canvas.setSubject(f"{pen.translate(kit_name(run.code))}. {pen.translate(CREDIT)}")
    canvas.setViewerPreference("PrintScaling", "None")
    has_backs = any(page.is_back for page in pages)
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if has_backs else "Simplex")
    for page in pages:
        canvas.translate(width / 2, height / 2)
        canvas.scale(mm, -mm)
        canvas.translate(-AREA_WIDTH / 2, -AREA_HEIGHT / 2)
        _write_captions(pen, page, run.code)
        with pen.at(*(run.back_shift if page.is_back else (0, 0))):
            _draw(pen, page)
        canvas.showPage()
        when_drawn()
    canvas.save()
    return file.getvalue()


def _write_captions(pen: Pen, page: Page, code: str) -> None:
    top, foot = -_CAPTION_MARGIN, AREA_HEIGHT + _CAPTION_MARGIN
    pen.text(page.caption, 0, top, 3, SOFT_INK, "left")
    pen.text(kit_name(code), AREA_WIDTH, top, 3, SOFT_INK, "right")
    credit = Translated(f"Buzztower · {pen.translate(page.credit or CREDIT)}")
    pen.text(credit, 0, foot, 2.5, SOFT_INK, "left", bold=False, width=100)
    if page.is_cut and not page.is_back:
        # Translators: at the foot of each sheet of pieces. Keep it short.
        advice = shown("Print at 100%. Cut solid lines, fold dashed ones.")
        pen.text(advice, AREA_WIDTH, foot, 2.5, SOFT_INK, "right", bold=False, width=77)


def _draw(pen: Pen, page: Page) -> None:
    boxes = [slot.box for slot in page.slots]
    for box, paint, _ in page.slots:
        with pen.clipped(_with_bleed(box, boxes)), pen.at(box.x, box.y):
            paint(pen)
    if not page.is_cut:
        return
    for start, end in dict.fromkeys(_cut_marks(boxes)):
        pen.line("#000000", 0.15, start, end)
    if not page.is_back:
        # For scissors, and for when the first cuts have taken the marks away.
        for box in boxes:
            corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom)]
            pen.line(GREY, 0.12, *corners, (box.x, box.bottom), corners[0])


def _with_bleed(box: Box, boxes: Sequence[Box]) -> Box:
    """The box, grown on each side where no other piece touches it."""
    left, top, right, bottom = (
        0 if any(strip.overlaps(other) for other in boxes) else BLEED
        for strip in (
            box._replace(x=box.x - BLEED, width=BLEED),
            box._replace(y=box.y - BLEED, height=BLEED),
            box._replace(x=box.right, width=BLEED),
            box._replace(y=box.bottom, height=BLEED),
        )
    )
    return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)


def _cut_marks(boxes: Sequence[Box]) -> Iterator[tuple[Point, Point]]:
    """Short lines that continue each edge, wherever they would touch no piece or its bleed."""
    inked = [box.grown(BLEED) for box in boxes]
    for box in boxes:
        for x, across in ((box.x, -1), (box.right, 1)):
            for y, down in ((box.y, -1), (box.bottom, 1)):
                for dx, dy in ((across, 0), (0, down)):
                    start, end = ((x + dx * by, y + dy * by) for by in (_MARK_START, _MARK_END))
                    tip = Box(*end, 0, 0).grown(0.1)
                    if not any(tip.overlaps(other) for other in inked):
                        yield start, end
