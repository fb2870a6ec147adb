"""Fetches a game's part of the kit, so that any error in it names that game."""

from collections.abc import Iterator, Mapping, Sequence
from pkgutil import resolve_name

from pi_app.content.gallery import Gallery
from pi_app.engine.checks import expect, expect_each
from pi_app.engine.errors import naming_failures
from pi_app.engine.game import AnyGame
from pi_app.printing.booklet import Booklet
from pi_app.printing.geometry import AREA_HEIGHT, AREA_WIDTH, Box
from pi_app.printing.kit_part import KitOrder, KitPart
from pi_app.printing.layout import Page, Painter, Piece, Slot
from pi_app.printing.lettering import translated
from pi_app.printing.pen import Pen
from pi_app.printing.sheets import PAPERS, paper_size


def part_of(game: AnyGame, order: KitOrder, papers: Sequence[str] = tuple(PAPERS)) -> KitPart:
    """Raises `GameFailure`, now or when a page is painted, if the game's code fails."""
    with naming_failures(game.name):
        gallery = order.gallery.for_game(game.name)
        part = resolve_name(game.kit)(order._replace(gallery=gallery))
        expect(part, KitPart, "what a game's kit function returns")
        part = _PartChecker(game.name, part.footer, gallery).part(part)
        return part._replace(warnings=[*part.warnings, *_overflows(game.name, part, papers)])


def _overflows(game: str, part: KitPart, papers: Sequence[str]) -> Iterator[str]:
    """Warns of each piece that one of the papers can't hold. Raises `ValueError` if none can.

    A piece that is only larger than the printed area is centred, and so prints whole.
    """
    pages = [*part.how_to, *(page for booklet in part.booklets for page in booklet.pages)]
    sizes = {(slot.box.width, slot.box.height) for page in pages for slot in page.slots}
    sizes |= {(piece.width, piece.height) for each in part.pieces.values() for piece in each}
    for width, height in sorted(sizes):
        too_small = [paper for paper in papers if not _holds(paper, width, height)]
        words = f"piece of {width:g} by {height:g} mm runs off {' and '.join(too_small)} paper"
        if len(too_small) == len(papers):
            raise ValueError(
                f"a {words}. Keep it within {AREA_WIDTH} by {AREA_HEIGHT} mm, with its back if "
                "it is folded"
            )
        if too_small:
            yield f"In the game {game}, a {words}. Print it on the other size."


def _holds(paper: str, width: float, height: float) -> bool:
    most_width, most_height = paper_size(paper)
    return width <= most_width and height <= most_height


class _PartChecker:
    """Checks each value's type, and gives each painter its game's pictures and name.

    Words that go on shared pages are translated here, where the game's catalogue is known.
    """

    def __init__(self, game: str, footer: str, gallery: Gallery) -> None:
        self._gallery = gallery
        self._footer = footer
        self._game = game

    def part(self, part: KitPart) -> KitPart:
        expect_each(part.booklets, Booklet, "a kit's booklets")
        expect(part.making, Mapping, "a kit's making")
        expect_each(part.warnings, str, "a kit's warnings")
        words = (
            part.pieces_are,
            part.credit,
            part.footer,
            *part.pieces,
            *part.making,
            *part.making.values(),
        )
        expect_each(words, str, "a kit's words")
        return part._replace(
            how_to=self._pages(part.how_to),
            booklets=list(map(self._booklet, part.booklets)),
            pieces={
                self._words(caption): list(map(self._piece, each))
                for caption, each in part.pieces.items()
            },
            pieces_are=self._words(part.pieces_are),
            making={self._words(heading): self._words(how) for heading, how in part.making.items()},
            credit=self._words(part.credit),
            cover=list(map(self._painter, part.cover)),
        )

    def _words(self, words: str) -> str:
        return translated(words, self._gallery)

    def _booklet(self, booklet: Booklet) -> Booklet:
        expect_each((booklet.name, booklet.holds, booklet.stock), str, "a booklet's words")
        return booklet._replace(holds=self._words(booklet.holds), pages=self._pages(booklet.pages))

    def _pages(self, pages: Sequence[Page]) -> list[Page]:
        expect_each(pages, Page, "a kit's pages")
        expect_each([page.caption for page in pages], str, "the pages' captions")
        return [
            page._replace(
                caption=self._words(page.caption),
                slots=list(map(self._slot, page.slots)),
                credit=self._words(self._footer),
            )
            for page in pages
        ]

    def _slot(self, slot: Slot) -> Slot:
        return Slot(Box(*map(float, slot.box)), self._painter(slot.paint), int(slot.inner_cuts))

    def _piece(self, piece: Piece) -> Piece:
        expect(piece, Piece, "each of a kit's pieces")
        back = self._painter(piece.back) if piece.back else None
        front = self._painter(piece.front)
        return Piece(float(piece.width), float(piece.height), front, back, int(piece.inner_cuts))

    def _painter(self, paint: Painter) -> Painter:
        def paint_as_game(pen: Pen) -> None:
            with naming_failures(self._game):
                paint(pen.for_game(self._game))

        return paint_as_game
