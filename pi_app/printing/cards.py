"""What every card has in common."""

from collections.abc import Sequence

from pi_app.printing.layout import BLEED, Box, Gap, Page, Piece, folded, impose
from pi_app.printing.palette import WHITE, Hue
from pi_app.printing.pen import Art, Pen

WIDTH, HEIGHT = 45, 58
MIDDLE = WIDTH / 2
PANEL = Box(0, 0, WIDTH, HEIGHT).grown(-BLEED)


def card_pages(title: str, cards: Sequence[Piece], *, single_sided: bool) -> list[Page]:
    if single_sided:
        return impose(title, [folded(card) for card in cards], Gap(0, 2 * BLEED))
    return impose(title, cards, Gap(0, 0))


def paint_frame(pen: Pen, hue: Hue, fill: str = WHITE) -> None:
    """A white margin, which hides a cut that strays, round a coloured frame."""
    pen.box(fill, PANEL.grown(-0.4), 3, 0.8, hue.bright)


def paint_heading(pen: Pen, words: str, hue: Hue, sign: Art) -> None:
    pen.art(sign, 9, 9, 7)
    pen.label(words, Box(13.5, 5, 26, 8), 3.8, hue.dark)
    pen.line(hue.bright, 0.4, (6, 14.2), (WIDTH - 6, 14.2))


def paint_name(pen: Pen, words: str, colour: str) -> None:
    pen.label(words, Box(6, 45.5, WIDTH - 12, 8), 4.6, colour)
