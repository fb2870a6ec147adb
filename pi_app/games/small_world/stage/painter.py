"""Lays out the big screen for a dealt game: the room, over the waterway, hand and scores."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from pi_app.games.small_world.rules.world import FLIPS
from pi_app.games.small_world.stage.hand import draw_cards
from pi_app.games.small_world.stage.room_sign import draw_room_name
from pi_app.games.small_world.stage.rooms import Rooms
from pi_app.games.small_world.stage.tower import draw_day
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.games.small_world.stage.walls import height_for, stacked_width_for
from pi_app.plugin import BoardPlan, Choice, Picture, Target, View
from pi_app.plugin.screen import (
    MARGIN,
    Box,
    Canvas,
    Easel,
    StagePainter,
    draw_hints,
    draw_line,
    draw_middle,
    draw_scores,
    draw_warning,
    still,
)

_EDGE = 10  # above the top bar and below the hints, which have margins of their own
_BAR, _HINTS, _GAP = 64, 64, 10
_SHORTEST_HAND = 210


class _Places(NamedTuple):
    name: Box
    line: Box
    day: Box
    room: Box
    table: Box
    scores: Box
    hand: Box
    hints: Box


@lru_cache(maxsize=1)
def _places(whole: Box) -> _Places:
    box = Box.around(whole.centre, whole.w - 2 * MARGIN, whole.h - 2 * _EDGE)
    return _portrait(box) if box.h > box.w else _landscape(box)


def _landscape(box: Box) -> _Places:
    top, box = box.cut_top(_BAR, _GAP)
    name, top = top.cut_left(300, 20)
    day, line = top.cut_right(330, 20)
    room, box = box.cut_top(height_for(box.w), _GAP)
    table, box = box.cut_left(min(box.h, 350), 14)
    scores, box = box.cut_right(220, 14)
    hints, hand = box.cut_bottom(_HINTS)
    return _Places(name, line, day, room, table.inset(8), scores.part(0, 0.05, 1, 0.9), hand, hints)


def _portrait(box: Box) -> _Places:
    top, box = box.cut_top(2 * _BAR + 3 * _GAP, _GAP)
    table, top = top.cut_left(top.h, 14)
    scores, top = top.cut_right(170, 14)
    line, top = top.cut_bottom(_BAR + _GAP, _GAP)
    name, day = top.cut_top(_BAR)[0].cut_left(280, 20)
    hints, box = box.cut_bottom(_HINTS)
    height = box.h - _SHORTEST_HAND - _GAP
    strip, hand = box.cut_top(height, _GAP)
    room = Box.around(strip.centre, stacked_width_for(height), height)
    return _Places(
        name, line, day, room, table.inset(4), scores.part(0, 0.06, 1, 0.94), hand, hints
    )


class RoomPainter(StagePainter[RoomStage]):
    def __init__(self, stage: RoomStage, easel: Easel) -> None:
        super().__init__(stage, easel)
        self._rooms = Rooms(stage, easel)

    def show(self, stage: RoomStage, now: float) -> None:
        super().show(stage, now)
        self._rooms.show(stage, now)

    def is_moving(self, now: float) -> bool:
        return self._rooms.is_moving()

    def draw(self, canvas: Canvas[Target], view: View, now: float) -> Box:
        stage, places = self.stage, _places(canvas.box)
        _draw_top_bar(canvas, places, view, stage)
        pick = view.figure if isinstance(view.figure, BoardPlan) else stage.pick
        self._rooms.draw_room(canvas, places.room, pick, view.scores, now)
        self._rooms.draw_plan(canvas, places.table, pick, view.scores)
        _draw_scores_and_hand(canvas, places, view, stage)
        return places.hand


@still
def _draw_top_bar(canvas: Canvas[Target], places: _Places, view: View, stage: RoomStage) -> None:
    draw_room_name(canvas, places.name, stage)
    draw_line(canvas, places.line, view, 60)
    if view.warning:
        draw_warning(canvas, places.day.part(0, 0.12, 1, 0.76), view.warning)
    else:
        clock, ends_at = stage.tower.clock, stage.tower.ends_at
        draw_day(canvas, places.day, clock, ends_at, columns=ends_at)


@still
def _draw_scores_and_hand(
    canvas: Canvas[Target], places: _Places, view: View, stage: RoomStage
) -> None:
    draw_scores(canvas, places.scores, view.scores, won=view.mood == "victory")
    _draw_prompt(canvas, places.hand, view, stage)
    draw_hints(canvas, places.hints, view.hints)


def _draw_prompt(canvas: Canvas[Target], box: Box, view: View, stage: RoomStage) -> None:
    """Whatever the team is looking for stays in sight, beside the choices."""
    if any(not choice.label for choice in view.choices):
        draw_cards(canvas, box, stage, view.choices, view.chosen)
    elif stage.card:
        place, box = box.cut_left(box.h, 40)
        draw_cards(canvas, place.inset(-10), stage, [Choice("", Picture(stage.card))], None)
        if view.choices:
            draw_cards(canvas, box.scaled(0.94), stage, view.choices, view.chosen)
        else:
            draw_middle(canvas, box, replace(view, figure=None))
    elif stage.is_looking_about:
        cards = [Choice("", Picture(card.name)) for card in stage.hand if card.name not in FLIPS]
        place, box = box.cut_left(min(len(cards) * box.h * 0.85, box.w * 0.6), 20)
        draw_cards(canvas, place, stage, cards, None)
        draw_middle(canvas, box.inset(8), replace(view, figure=None, big=""))
    else:
        is_on_plan = isinstance(view.figure, BoardPlan)
        draw_middle(canvas, box.inset(8), replace(view, figure=None) if is_on_plan else view)
