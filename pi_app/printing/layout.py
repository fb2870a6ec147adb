"""Lays pieces out on pages, so that each back falls behind its front."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pi_app.printing.geometry import AREA_HEIGHT, AREA_WIDTH, BLEED, Box
from pi_app.printing.palette import WHITE
from pi_app.printing.pen import Pen
from pi_app.views.words import shown

Painter = Callable[[Pen], None]  #: A function that draws a page, or one side of a piece.


class Gap(NamedTuple):
    """The space between pieces on a sheet. With none, one cut parts two pieces."""

    across: float  #: Between two pieces in a row.
    down: float  #: Between two rows.


APART = Gap(10, 10)  # room for two bleeds, with a cut mark between them


class Piece(NamedTuple):
    """A rectangle to cut out. Each painter takes a `Pen`, and may draw `BLEED` past an edge.

    Keep it within `AREA_WIDTH` by `AREA_HEIGHT`. One that is larger than the paper is an error.
    """

    width: float  #: How wide it is when cut out.
    height: float  #: How tall it is when cut out.
    front: Painter  #: Draws its front.
    back: Painter | None = None  #: Draws its back, if it has one.
    #: How many cuts it has inside, such as slits, for the count that `kit` gives.
    inner_cuts: int = 0


class Slot(NamedTuple):
    box: Box
    paint: Painter
    inner_cuts: int = 0


class Page(NamedTuple):
    """One side of a sheet. Make one with `whole_page`, `impose` or `card_pages`."""

    caption: str  #: The words that name the sheet.
    slots: Sequence[Slot]
    is_back: bool = False  #: Whether it is the back of the page before.
    is_cut: bool = True  #: Whether it has cut marks.
    credit: str = ""  #: The words at its foot, in place of the shared pictures' credit.


def whole_page(caption: str, paint: Painter, *, is_back: bool = False) -> Page:
    """A page to read rather than cut. `paint` has all of AREA_WIDTH by AREA_HEIGHT."""
    slot = Slot(Box(0, 0, AREA_WIDTH, AREA_HEIGHT), paint)
    return Page(caption, [slot], is_back, is_cut=False)


def impose(title: str, pieces: Sequence[Piece], gap: Gap = APART) -> list[Page]:
    """Pack pieces onto sheets, and return each sheet's front, then its back if it has one.

    Backs are mirrored for a flip on the long edge. Pieces whose edges are all one colour need no
    gap.
    """
    pages = []
    sheets = _pack(pieces, gap)
    for number, sheet in enumerate(sheets, 1):
        caption = title
        if len(sheets) > 1:
            # Translators: a sheet's caption. {title} is such as "Small World cards".
            caption = shown(
                "{title}, sheet {number} of {total}", title=title, number=number, total=len(sheets)
            )
        fronts = [Slot(box, piece.front, piece.inner_cuts) for box, piece in sheet]
        backs = [
            Slot(box._replace(x=AREA_WIDTH - box.right), piece.back)
            for box, piece in sheet
            if piece.back
        ]
        if backs:
            # Translators: the caption on the front of a two-sided sheet.
            pages.append(Page(shown("{sheet}, front", sheet=caption), fronts))
            # Translators: the caption on the back of a two-sided sheet.
            pages.append(Page(shown("{sheet}, back", sheet=caption), backs, is_back=True))
        else:
            pages.append(Page(caption, fronts))
    return pages


def folded(piece: Piece) -> Piece:
    """A two-sided piece as a one-sided one, to fold: its back is upside down above its front."""
    width, height, front, back, inner_cuts = piece
    if back is None:
        return piece

    def paint(pen: Pen) -> None:
        below_fold = Box(-BLEED, 0, width + 2 * BLEED, height + BLEED)
        for painter, x, angle in ((front, 0, 0), (back, width, 180)):
            with pen.at(x, height, angle), pen.clipped(below_fold):
                painter(pen)
        pen.line(WHITE, 0.3, (0, height), (width, height))  # or the dashes vanish in a dark sky
        pen.fold((0, height), (width, height))

    return Piece(width, 2 * height, paint, None, inner_cuts)


def separated(piece: Piece) -> list[Piece]:
    """A two-sided piece as two one-sided ones, to glue back to back."""
    return [piece._replace(front=side, back=None) for side in (piece.front, piece.back) if side]


def _pack(pieces: Sequence[Piece], gap: Gap) -> list[list[tuple[Box, Piece]]]:
    sheets: list[list[tuple[Box, Piece]]] = []
    for piece in pieces:
        box = _free_place(piece, [box for box, _ in sheets[-1]], gap) if sheets else None
        if box is None:
            sheets.append([])
            box = Box(0, 0, piece.width, piece.height)
        sheets[-1].append((box, piece))
    return [_centred(sheet) for sheet in sheets]


def _free_place(piece: Piece, taken: Sequence[Box], gap: Gap) -> Box | None:
    for y in sorted({0, *(box.bottom + gap.down for box in taken)}):
        for x in sorted({0, *(box.right + gap.across for box in taken)}):
            place = Box(x, y, piece.width, piece.height)
            spaced = Box(
                x - gap.across,
                y - gap.down,
                piece.width + 2 * gap.across,
                piece.height + 2 * gap.down,
            )
            fits = place.right <= AREA_WIDTH and place.bottom <= AREA_HEIGHT
            if fits and not any(spaced.overlaps(box) for box in taken):
                return place
    return None


def _centred(sheet: list[tuple[Box, Piece]]) -> list[tuple[Box, Piece]]:
    across = (AREA_WIDTH - max(box.right for box, _ in sheet)) / 2
    down = (AREA_HEIGHT - max(box.bottom for box, _ in sheet)) / 2
    return [(box._replace(x=box.x + across, y=box.y + down), piece) for box, piece in sheet]
