"""Gathers the games' parts into the kit's numbered files."""

from collections.abc import Mapping, Sequence
from functools import partial

from pi_app.content.naming import key_of
from pi_app.printing import start_here
from pi_app.printing.alignment import alignment_pages
from pi_app.printing.badges import badges
from pi_app.printing.booklet import Booklet
from pi_app.printing.kit_part import KitOrder, KitPart
from pi_app.printing.layout import impose, whole_page
from pi_app.printing.pen import Point


def booklets(parts: Mapping[str, KitPart], order: KitOrder, back_shift: Point) -> list[Booklet]:
    """`parts` is by the game's name."""
    code, single_sided = str(order.code), order.single_sided
    test_sheet = alignment_pages(code, back_shift, single_sided=single_sided)
    how_to = [page for part in parts.values() for page in part.how_to]
    files = [
        Booklet("printer-test", "A check of size and alignment", test_sheet, "paper"),
        Booklet("how-to-play", "A page for each game", how_to, "paper"),
        *(
            booklet._replace(name=key_of(f"{game} {booklet.name}"))
            for game, part in parts.items()
            for booklet in part.booklets
        ),
        _pieces(list(parts.values())),
    ]
    listed = [
        booklet._replace(name=f"{number}-{booklet.name}")
        for number, booklet in enumerate((file for file in files if file.pages), start=2)
    ]
    cover = partial(start_here.paint_cover, code, list(parts.values()), listed)
    making = start_here.making_pages(list(parts.values()), single_sided=single_sided)
    guide = [whole_page("Start here", cover), *making]
    return [Booklet("1-start-here", "The kit code and instructions", guide, "paper"), *listed]


def _pieces(parts: Sequence[KitPart]) -> Booklet:
    """The badges share the last sheet, to save card."""
    *sheets, (caption, last) = [item for part in parts for item in part.pieces.items()] or [
        ("", ())
    ]
    sheets.append((f"{caption} and buzzer badges" if last else "Buzzer badges", [*last, *badges()]))
    holds = ", ".join([*(part.pieces_are for part in parts if part.pieces_are), "buzzer badges"])
    pages = [page for caption, pieces in sheets for page in impose(caption, pieces)]
    return Booklet("pieces", holds[0].upper() + holds[1:], pages)
