"""Draws a Flip card on the big screen."""

from pi_app.plugin import Target
from pi_app.plugin.screen import HONEY, INK, PAPER, Box, Canvas, path, turned

_FLIP = "".join(
    turned(path("M16 44 A35 35 0 0 1 72 23", width=11) + path("M88 40 L60 35 L82 11Z", INK), half)
    for half in (0, 180)
)


def draw_card(canvas: Canvas[Target], card: Box, boards: int) -> None:
    canvas.card(card, PAPER, card.h / 11)
    draw_signs(canvas, card.scaled(0.86), boards)


def draw_signs(canvas: Canvas[Target], box: Box, boards: int) -> None:
    for cell in box.scaled(0.92).grid(boards, 1, box.h / 30):
        canvas.disc(cell, HONEY)
        canvas.icon(_FLIP, cell.scaled(0.72))
