"""Draws the ride: the view glides from room to room, and the boards turn with the servos."""

import math
from collections.abc import Sequence

from pi_app.games.small_world.rules.world import ROOMS, SCENES, boards_of, faces_of, scenes_of
from pi_app.games.small_world.stage.canal import boat_aspect, draw_boat, draw_lily, draw_water
from pi_app.games.small_world.stage.glide import GLIDE_SECONDS, Glide
from pi_app.games.small_world.stage.parade import PARADE_SECONDS, draw_parade
from pi_app.games.small_world.stage.scenery import Scenery
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.games.small_world.stage.walls import (
    CANAL,
    RADIUS,
    RIM,
    cells_of,
    draw_wall,
    halves_of,
    round_off,
)
from pi_app.games.small_world.stage.waterway import draw_table
from pi_app.plugin import BoardPlan, OnBoard, OnScene, Score, Target
from pi_app.plugin.screen import (
    HONEY,
    INK,
    POINTER,
    ROOM_COLOURS,
    WHITE,
    Box,
    Canvas,
    Easel,
    draw_badge,
    eased,
    ring_found,
    towards,
    turned,
)

_BOAT, _DOORWAY = 88, 20  # a boat's height; the gap between rooms


class Rooms:
    """What it shows at rest depends on the latest stage alone."""

    def __init__(self, stage: RoomStage, easel: Easel) -> None:
        self._easel = easel
        self._time = 0.0
        self._begin(stage)

    def _begin(self, stage: RoomStage) -> None:
        self._stage = stage
        self._turns = list(map(float, stage.flipped))  # each board's, from 0 at home to 1 flipped
        self._boats = [Glide(space, len(stage.edition.waterway)) for space in stage.boats]
        self._camera = Glide(stage.room - 1, len(ROOMS))
        self._scenery = Scenery(stage.scenes, self._easel)
        self._parade_began = -math.inf

    def show(self, stage: RoomStage, now: float) -> None:
        self._advance(now)
        last = self._stage
        if _showing(stage) != _showing(last):
            self._begin(stage)
            self._parade_began = now
            return
        self._stage = stage
        # A look from the room ahead to the one behind goes back past the boat.
        is_forward = stage.boat_room % len(ROOMS) + 1 != last.room
        self._camera.aim(stage.room - 1, now, is_forward=is_forward)
        for boat, space in zip(self._boats, stage.boats, strict=True):
            boat.aim(space, now)
        if stage.room != last.room or stage.boats != last.boats:
            homes, in_view = stage.edition.homes, scenes_of(stage.room, stage.flipped)
            friends = (card for card in _matched(stage) if homes[card] in in_view)
            self._scenery.greet(friends, now + GLIDE_SECONDS / 2)
        self._scenery.greet(_matched(stage) - _matched(last), now)

    def is_moving(self) -> bool:
        stage, now = self._stage, self._time
        return (
            (self._turns != list(stage.flipped) and not stage.halted)
            or any(glide.heading(now) for glide in (self._camera, *self._boats))
            or self._scenery.is_moving(now)
            or (stage.winners is not None and now < self._parade_began + PARADE_SECONDS)
        )

    def draw_room(
        self,
        canvas: Canvas[Target],
        box: Box,
        pick: BoardPlan | None,
        scores: Sequence[Score],
        now: float,
    ) -> None:
        stage = self._stage
        self._advance(now)
        if stage.winners is not None:
            draw_parade(canvas, box, stage, scores, self._easel, now - self._parade_began)
            return
        camera = self._camera.place(now)
        boxes = {
            index % len(ROOMS) + 1: box.moved((index - camera) * (box.w + _DOORWAY), 0)
            for index in range(math.floor(camera), math.ceil(camera) + 1)
        }
        self._prepare(canvas, box, now)
        window = Box.around(box.centre, box.w, 2 * box.h) if len(boxes) > 1 else canvas.bounds
        with canvas.clipped(window):
            for room, place in boxes.items():
                draw_wall(canvas, place, ROOM_COLOURS[room - 1])
            draw_water(canvas, box.cut_bottom(CANAL)[0], stage.tower.clock, RADIUS)
            self._draw_canal(canvas, box, scores, now)
            for room, place in boxes.items():
                self._draw_boards(canvas, place, room, pick, now)

    def draw_plan(
        self, canvas: Canvas[Target], box: Box, pick: BoardPlan | None, scores: Sequence[Score]
    ) -> None:
        stage = self._stage
        sailors = [next(iter(score.animals), "") for score in scores] + ["", ""]
        places = [boat.place(self._time) for boat in self._boats]
        draw_table(
            canvas,
            box,
            waterway=stage.edition.waterway,
            angles=[180 * eased(turn) for turn in self._turns],
            boats=list(zip(places, sailors, strict=False)),
            room=stage.room,
            hour=stage.tower.clock,
            plan=pick,
        )

    def _advance(self, now: float) -> None:
        seconds, self._time = now - self._time, now
        step = 0 if self._stage.halted else seconds / self._stage.turn_seconds
        self._turns = [
            towards(turn, goal, step)
            for turn, goal in zip(self._turns, self._stage.flipped, strict=True)
        ]

    def _sides(self) -> list[bool]:
        """Whether each board shows its flipped side."""
        preview = self._stage.preview or ()
        return [(turn > 0.5) != (n in preview) for n, turn in enumerate(self._turns, start=1)]

    def _prepare(self, canvas: Canvas[Target], box: Box, now: float) -> None:
        stage, sides = self._stage, self._sides()
        size = canvas.size_of(cells_of(halves_of(box)[0])[0])
        in_view = scenes_of(stage.room, sides)
        backs = scenes_of(stage.room, [not side for side in sides])
        self._scenery.prepare(canvas, size, stage.tower.clock, in_view, (*backs, *SCENES), now)

    def _draw_canal(
        self, canvas: Canvas[Target], box: Box, scores: Sequence[Score], now: float
    ) -> None:
        """A lily lies between each space and the next."""
        count, camera = len(self._stage.edition.waterway), self._camera.place(now)
        pitch, surface = box.w + _DOORWAY, box.y + box.h - CANAL / 2

        def across(space: float) -> float:
            rooms = (space + 0.5) / count * len(ROOMS) - camera
            return box.x - _DOORWAY / 2 + ((rooms + 1) % len(ROOMS) - 1) * pitch

        for x in (across(space + 0.5) for space in range(count)):
            if box.x + RADIUS < x < box.x + box.w - RADIUS:
                draw_lily(canvas, (x, surface), CANAL * 0.8)
        for team, boat in enumerate(self._boats, start=1):
            animals = scores[team - 1].animals if team <= len(scores) else ()
            centre = across(boat.place(now)), box.y + box.h - CANAL - RIM + _BOAT / 2
            width = min(_BOAT * boat_aspect(len(animals)), pitch * len(ROOMS) / count)
            place = Box.around(centre, width, _BOAT)
            if box.x < place.x + place.w and place.x < box.x + box.w:
                draw_boat(
                    canvas,
                    place,
                    team,
                    animals,
                    self._stage.tower.clock,
                    heading=boat.heading(now),
                    rocking=2 * boat.progress(now),
                )

    def _draw_boards(
        self, canvas: Canvas[Target], box: Box, room: int, pick: BoardPlan | None, now: float
    ) -> None:
        stage, matched = self._stage, _matched(self._stage)
        faces = faces_of(room, self._sides())
        for board, half, face in zip(boards_of(room), halves_of(box), faces, strict=True):
            width = abs(math.cos(math.pi * eased(self._turns[board - 1])))
            cells = dict(zip(face, cells_of(half, width), strict=True))
            for name, cell in cells.items():
                if width < 1:
                    self._scenery.draw_turning(canvas, cell, name)
                else:
                    self._scenery.draw(canvas, cell, name, matched, now)
                    round_off(canvas, cell, ROOM_COLOURS[room - 1])
                canvas.spot(cell, OnBoard(board) if pick else OnScene(name))
            if width == 1:
                self._draw_marks(canvas, cells)
                if board in (stage.preview or ()):
                    _mark_as_preview(canvas, half)
                badge = Box.around((half.x + half.w - 44, half.y + 44), 64 if pick else 44)
                draw_badge(canvas, badge, board, pick)

    def _draw_marks(self, canvas: Canvas[Target], cells: dict[str, Box]) -> None:
        for name, cell in cells.items():
            if name == self._stage.cursor:
                canvas.panel(cell.inset(-RIM), None, 30, INK, 26)
                canvas.panel(cell.inset(5 - RIM), None, 25, WHITE, 16)
                canvas.icon(turned(POINTER, 270), Box.around(cell.at(0.5, 1.02), 84))
            if around := self._scenery.box_of(self._stage.ringed, cell, name):
                ring_found(canvas, around.scaled(1.3))


def _showing(stage: RoomStage) -> object:
    """When this changes there is nothing to glide from: it is another game, or the parade."""
    return stage.scenes, len(stage.boats), stage.winners is None


def _matched(stage: RoomStage) -> set[str]:
    return {card for cards in stage.matched for card in cards}


def _mark_as_preview(canvas: Canvas[Target], half: Box) -> None:
    canvas.panel(half.inset(-RIM), None, 30, INK, 20)
    canvas.panel(half.inset(4 - RIM), None, 26, HONEY, 12)
    eyes = Box.around((half.x + half.w - 136, half.y + 34), 76)
    canvas.disc(eyes, HONEY, INK, 4)
    canvas.picture("icon-peek", eyes.scaled(0.8))
