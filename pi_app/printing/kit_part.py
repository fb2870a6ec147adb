"""What the print kit asks of a game, and what the game gives back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pi_app.content.gallery import Gallery
from pi_app.content.kit_code import KitCode
from pi_app.printing.booklet import Booklet
from pi_app.printing.layout import Page, Painter, Piece
from pi_app.views.words import shown
from wiring.config import ENGLISH

COVER_WIDTH, COVER_HEIGHT = 43.5, 58  #: The size of each picture on the kit's cover.


class KitOrder(NamedTuple):
    """What a game's `kit` function is given."""

    #: The kit's code. Draw anything random from its seed, so that a reprint is the same.
    code: KitCode
    gallery: Gallery  #: The game's gallery, in the kit's language.
    single_sided: bool  #: Whether the printer can't print backs.
    #: Whether to give only what play with the cabinet needs. A game may ignore it.
    starter: bool = False
    #: Whether to save ink. The `Pen` already pales large shapes, so most games can ignore it.
    low_ink: bool = False


class KitPart(NamedTuple):
    """One game's share of the kit. Every field is optional."""

    how_to: Sequence[Page] = ()  #: Its pages for the file of rules.
    booklets: Sequence[Booklet] = ()  #: A file each, named after the game and the booklet.
    #: Its pieces for the last file, by their sheets' caption.
    pieces: Mapping[str, Sequence[Piece]] = {}
    pieces_are: str = ""  #: Those pieces, in a few words.
    making: Mapping[str, str] = {}  #: How to put the pieces together, by heading.
    credit: str = ""  #: The credit for its art and its name.
    footer: str = ""  #: A short credit for its pages, if they use none of the shared pictures.
    cover: Sequence[Painter] = ()  #: Pictures for the cover, each `COVER_WIDTH` by `COVER_HEIGHT`.
    warnings: Sequence[str] = ()  #: Lines to print in the terminal.


def kit_name(code: KitCode | str) -> str:
    """The words that tell one kit's pieces from another's."""
    # Translators: on every printed page, and on tiles. {code} is six letters and digits.
    return shown("Kit {code}", code=str(code))


def reprint_command(order: KitOrder) -> str:
    """The command that makes the same kit again."""
    flags = {
        "--starter": order.starter,
        "--low-ink": order.low_ink,
        "--single-sided": order.single_sided,
        f"--language {order.gallery.language}": order.gallery.language != ENGLISH,
    }
    chosen = (flag for flag, is_set in flags.items() if is_set)
    return " ".join((f"buzztower kit --out DIR --code {order.code}", *chosen))
