"""Lays out the big screen for a dealt game: the room, over the waterway, hand and scores."""

from msgspec.structs import replace

from pi_app.games.small_world.stage.rooms import Rooms, draw_room_name
from pi_app.games.small_world.stage.tower import draw_day
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.plugin import CARD_ASPECT, BoardPlan, Picture, Target, View
from pi_app.plugin.screen import (
    HONEY,
    MARGIN,
    PAPER,
    Box,
    Canvas,
    Easel,
    StagePainter,
    draw_hints,
    draw_line,
    draw_middle,
    draw_scores,
    draw_warning,
)

_WIDEST_ROOM = 1820  # any wider would leave too little height for the hand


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
        stage = self.stage
        box = canvas.box.inset(MARGIN)
        top, box = Box.around(box.centre, min(box.w, _WIDEST_ROOM), box.h).cut_top(72, 12)
        name, top = top.cut_left(330, 20)
        corner, line = top.cut_right(330, 20)
        draw_room_name(canvas, name, stage)
        draw_line(canvas, line, view, 68)
        if view.warning:
            draw_warning(canvas, corner.part(0, 0.12, 1, 0.76), view.warning)
        else:
            draw_day(
                canvas, corner, stage.tower.clock, stage.tower.ends_at, columns=stage.tower.ends_at
            )
        strip, box = box.cut_top(Rooms.height_for(box.w), 24)
        pick = view.figure if isinstance(view.figure, BoardPlan) else None
        self._rooms.draw_room(canvas, strip, stage, pick, now)
        table, box = box.cut_left(min(box.h, 350), 24)
        self._rooms.draw_plan(canvas, table, stage, pick, view.scores)
        scores, box = box.cut_right(250, 24)
        draw_scores(canvas, scores.part(0, 0.04, 1, 0.94), view.scores, won=view.mood == "victory")
        box = draw_hints(canvas, box, view.hints)
        if pick or view.figure == Picture(stage.card):
            view = replace(view, figure=None)
        if stage.card and Picture(stage.card) not in [choice.figure for choice in view.choices]:
            is_alone = not (view.figure or view.big or view.choices)
            place, box = box.cut_left(box.w if is_alone else box.h, 20)
            card = place.fitted(CARD_ASPECT).scaled(0.96)
            canvas.card(card, PAPER, card.w / 9, HONEY, 8)
            canvas.picture(stage.card, card.scaled(0.9))
        draw_middle(canvas, box, view)
        return box
