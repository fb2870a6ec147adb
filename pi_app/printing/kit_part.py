"""What the print kit asks of a game, and what the game gives back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pi_app.content.gallery import Gallery
from pi_app.content.kit_code import KitCode
from pi_app.printing.booklet import Booklet
from pi_app.printing.layout import Page, Painter, Piece

COVER_WIDTH, COVER_HEIGHT = 43.5, 58


class KitOrder(NamedTuple):
    """What a game's `kit` function is given."""

    code: KitCode  # draw anything random from its seed, so that a reprint is the same
    gallery: Gallery
    single_sided: bool  # the printer can't print backs


class KitPart(NamedTuple):
    """One game's share of the kit. Every field is optional."""

    how_to: Sequence[Page] = ()  # for the file of rules
    booklets: Sequence[Booklet] = ()  # a file each, named after the game and the booklet
    pieces: Mapping[str, Sequence[Piece]] = {}  # for the last file, by their sheets' caption
    pieces_are: str = ""  # those pieces, in a few words
    making: Mapping[str, str] = {}  # how to put the pieces together, by heading
    credit: str = ""  # for its art and its name
    footer: str = ""  # a short credit for its pages, if they use none of the shared pictures
    cover: Sequence[Painter] = ()  # pictures for the cover, each COVER_WIDTH by COVER_HEIGHT
    warnings: Sequence[str] = ()  # printed in the terminal
