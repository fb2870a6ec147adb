"""The size, frame and heading that the kit's cards share."""

from collections.abc import Sequence

from pi_app.printing.geometry import BLEED, Box
from pi_app.printing.layout import Gap, Page, Piece, folded, impose
from pi_app.printing.palette import WHITE, Hue
from pi_app.printing.pen import Art, Pen

CARD_WIDTH, CARD_HEIGHT = 45, 58  #: A card's size.
CARD_MIDDLE = CARD_WIDTH / 2  #: The x of a card's centre.
PANEL = Box(0, 0, CARD_WIDTH, CARD_HEIGHT).grown(-BLEED)
#: The most of a card that a translated name may take.
CARD_WORDS_ROOM = Box(5, 28.4, CARD_WIDTH - 10, 25)


def card_pages(title: str, cards: Sequence[Piece], *, single_sided: bool) -> list[Page]:
    """Sheets of cards, with backs behind their fronts, or beside them to fold."""
    if single_sided:
        return impose(title, [folded(card) for card in cards], Gap(0, 2 * BLEED))
    return impose(title, cards, Gap(0, 0))


def paint_card_frame(pen: Pen, hue: Hue, fill: str = WHITE) -> None:
    """Paint a coloured frame inside a white margin, which hides an inexact cut."""
    pen.box(fill, PANEL.grown(-0.4), 3, 0.8, hue.bright)


def paint_card_heading(pen: Pen, words: str, hue: Hue, sign: Art) -> None:
    """Paint a sign and a heading across the top of a card."""
    pen.art(sign, 9, 9, 7)
    pen.label(words, Box(13.5, 5, 26, 8), 3.8, hue.dark, room=Box(12.8, 4.2, 27.4, 9.6))
    pen.line(hue.bright, 0.4, (6, 14.2), (CARD_WIDTH - 6, 14.2))


def paint_card_name(pen: Pen, words: str, colour: str) -> float:
    """Paint a name at the foot of a card. Returns the depth that it takes from the picture."""
    return pen.label(words, Box(6, 45.5, CARD_WIDTH - 12, 8), 4.6, colour, CARD_WORDS_ROOM)
