"""Draws each kind of `Figure`."""

from collections.abc import Sequence

from pi_app.display.big.plan import draw_board_plan
from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.palette import DECKS, GLASS, HONEY, INK, PAPER, WHITE
from pi_app.games.small_world.stage import tower
from pi_app.views.pointer import OnTile, Target
from pi_app.views.view import (
    BoardPlan,
    Crowd,
    Deck,
    Die,
    Figure,
    FlipCard,
    Picture,
    TilePlan,
    Tower,
)

CARD_ASPECT = 0.76


def aspect_of(figure: Figure) -> float:
    """The width that the figure would like, over its height."""
    match figure:
        case Crowd(names):
            return max(1, len(names) * 0.8)
        case Tower():
            return tower.TRACK_ASPECT
        case Deck() | FlipCard():
            return CARD_ASPECT
    return 1


def draw_figure(canvas: Canvas[Target], box: Box, figure: Figure) -> None:
    """The figure against the night sky."""
    match figure:
        case Picture(name):
            draw_portraits(canvas, box, [name])
        case Crowd(names):
            draw_portraits(canvas, box, names)
        case Die(pips):
            canvas.icon(icons.die(pips), box.scaled(0.92))
        case Deck(colour):
            card = box.fitted(CARD_ASPECT)
            canvas.card(card, DECKS[colour], card.h / 11, WHITE, card.h / 32)
            draw_deck_shape(canvas, card.scaled(0.62), colour)
        case FlipCard():
            card = box.fitted(CARD_ASPECT)
            canvas.card(card, PAPER, card.h / 11)
            draw_face(canvas, card.scaled(0.86), figure)
        case Tower():
            tower.draw_tower(canvas, box, figure)
        case BoardPlan():
            draw_board_plan(canvas, box, figure)
        case TilePlan():
            _draw_tile_plan(canvas, box.fitted(), figure)


def draw_face(canvas: Canvas[Target], box: Box, figure: Figure) -> None:
    """The figure on a card, where it needs no ground of its own."""
    match figure:
        case Picture(name):
            canvas.picture(name, box)
        case FlipCard(boards):
            for cell in box.scaled(0.92).grid(boards, 1, box.h / 30):
                canvas.disc(cell, HONEY)
                canvas.icon(icons.FLIP, cell.scaled(0.72))
        case Die():
            canvas.panel(box.fitted().scaled(0.92), INK, box.fitted().h / 4.6)
            draw_figure(canvas, box.scaled(0.98), figure)
        case _:
            draw_figure(canvas, box, figure)


def draw_deck_shape(canvas: Canvas[Target], box: Box, colour: str) -> None:
    canvas.icon(icons.path(icons.DECK_SHAPES[colour], WHITE, WHITE, 10), box)


def draw_portraits(canvas: Canvas[Target], box: Box, names: Sequence[str]) -> None:
    """Pictures on pale discs, without which their black outlines would be lost."""
    if names:
        for name, cell in zip(names, box.grid(len(names), 1, box.h / 16), strict=True):
            canvas.disc(cell, PAPER)
            canvas.picture(name, cell.scaled(0.84))


def _draw_tile_plan(canvas: Canvas[Target], box: Box, plan: TilePlan) -> None:
    for place, cell in enumerate(box.grid(9, 1, box.h / 24), start=1):
        is_marked = place in plan.marked
        edge = HONEY if place == plan.cursor else None
        canvas.panel(cell, PAPER if is_marked else GLASS, cell.h / 7, edge, cell.h / 10)
        if is_marked:
            canvas.icon(icons.TICK, cell.scaled(0.62))
        else:
            canvas.write(str(place), cell.scaled(0.6))
        canvas.spot(cell, OnTile(place))
