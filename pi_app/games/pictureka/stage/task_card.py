"""Draws the Pictureka! card in play."""

from pi_app.display.big.figures import draw_deck_shape
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.palette import DECKS, INK, PAPER, WHITE
from pi_app.views.pointer import Target
from pi_app.views.view import TileStage


def draw_task_card(canvas: Canvas[Target], card: Box, stage: TileStage) -> None:
    colour = stage.colour or "blue"
    canvas.card(card, DECKS[colour], 30, WHITE, 6)
    band, face = card.inset(18).cut_left(min(96, card.w / 7), 12)
    draw_deck_shape(canvas, band.scaled(0.8), colour)
    canvas.panel(face, PAPER, 16)
    if stage.target:
        canvas.picture(stage.target, face.inset(4))
    else:
        canvas.write(stage.task[:1].upper() + stage.task[1:], face.inset(14), 104, INK)
