"""Draws the Small World room in view, keeping its boards in step with the servos."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface

from pi_app.games.small_world.rules.world import BOARDS, ROOMS, WATERWAY, faces_of
from pi_app.games.small_world.scenes import scene
from pi_app.games.small_world.stage.scene_art import paint_scene
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.games.small_world.stage.waterway import draw_table
from pi_app.plugin import BoardPlan, OnBoard, OnScene, Score, Target
from pi_app.plugin.content import SKETCH_HEIGHT, SKETCH_WIDTH
from pi_app.plugin.screen import (
    GLASS,
    INK,
    POINTER,
    ROOM_COLOURS,
    ROOM_SIGNS,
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

_SAIL_SECONDS = 0.7
_RIM, _HINGE, _CORNER = 12, 6, 22  # around the scenes, between a board's two, between boards


class Rooms:
    def __init__(self, stage: RoomStage, easel: Easel) -> None:
        self._easel = easel
        self._stage = stage
        self._turns = list(map(float, stage.flipped))  # each board's, from 0 at home to 1 flipped
        self._boats = list(map(float, stage.boats))
        self._time = 0.0

    @staticmethod
    def height_for(width: float) -> float:
        return (width - 2 * (_RIM + _HINGE) - _CORNER) / 4 * SKETCH_HEIGHT / SKETCH_WIDTH + 2 * _RIM

    @staticmethod
    def stacked_width_for(height: float) -> float:
        """With one board's scenes over the other's."""
        scene_height = (height - 2 * _RIM - _CORNER) / 2
        return 2 * scene_height * SKETCH_WIDTH / SKETCH_HEIGHT + _HINGE + 2 * _RIM

    def show(self, stage: RoomStage, now: float) -> None:
        self._advance(now)
        if len(stage.boats) != len(self._boats):
            self._turns = list(map(float, stage.flipped))
            self._boats = list(map(float, stage.boats))
        self._stage = stage

    def is_moving(self) -> bool:
        is_turning = self._turns != list(self._stage.flipped) and not self._stage.halted
        return is_turning or self._boats != list(self._stage.boats)

    def draw_room(
        self, canvas: Canvas[Target], box: Box, stage: RoomStage, pick: BoardPlan | None, now: float
    ) -> None:
        self._advance(now)
        canvas.card(box, ROOM_COLOURS[stage.room - 1], 28)
        inside = box.inset(_RIM)
        if inside.h > inside.w:
            halves = inside.cut_top((inside.h - _CORNER) / 2, _CORNER)
        else:
            halves = inside.cut_left((inside.w - _CORNER) / 2, _CORNER)
        boards = ((stage.room - 2) % len(BOARDS) + 1, stage.room)  # behind the boats, then ahead
        sides = [turn > 0.5 for turn in self._turns]
        size = canvas.size_of(halves[0].cut_left((halves[0].w - _HINGE) / 2)[0])
        faces = faces_of(stage.room, sides)
        backs = faces_of(stage.room, [not side for side in sides])
        surfaces = {
            name: self._easel.get(
                (name, size),
                partial(paint_scene, canvas.pictures, name, size),
                is_needed=face in faces,
            )
            for face in (*faces, *backs)
            for name in face
        }
        for board, half, face in zip(boards, halves, faces, strict=True):
            width = abs(math.cos(math.pi * eased(self._turns[board - 1])))
            narrowed = Box.around(half.centre, half.w * width, half.h)
            cells = narrowed.cut_left((half.w - _HINGE) * width / 2, _HINGE * width)
            for name, cell in zip(face, cells, strict=True):
                _draw_scene(canvas, cell, surfaces[name], is_turning=width < 1)
                canvas.spot(cell, OnBoard(board) if pick else OnScene(name))
            if width == 1:
                _draw_marks(canvas, face, cells, stage)
                badge = Box.around((half.x + half.w - 44, half.y + 44), 64 if pick else 44)
                draw_badge(canvas, badge, board, pick)

    def draw_plan(
        self,
        canvas: Canvas[Target],
        box: Box,
        stage: RoomStage,
        pick: BoardPlan | None,
        scores: Sequence[Score],
    ) -> None:
        sailors = [next(iter(score.animals), "") for score in scores] + ["", ""]
        draw_table(
            canvas,
            box,
            angles=[180 * eased(turn) for turn in self._turns],
            boats=list(zip(self._boats, sailors, strict=False)),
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
        self._boats = [
            _sailed(at, goal, seconds / _SAIL_SECONDS)
            for at, goal in zip(self._boats, self._stage.boats, strict=True)
        ]


def draw_room_name(canvas: Canvas[Target], pill: Box, stage: RoomStage) -> None:
    is_peeking = WATERWAY[stage.boats[stage.team - 1]].room != stage.room
    name = ROOMS[stage.room - 1]
    canvas.panel(pill, ROOM_COLOURS[stage.room - 1], pill.h)
    sign, words = pill.inset(7).moved(8, 0).cut_left(pill.h - 14, 4)
    canvas.icon(ROOM_SIGNS[stage.room - 1], sign)
    text = f"Peek: {name}" if is_peeking else f"{name.capitalize()} room"
    canvas.write(text, words.part(0, 0, 0.92, 1), pill.h * 0.56, INK)


def _sailed(at: float, goal: int, step: float) -> float:
    """The short way round, which is backwards after an undo."""
    spaces = len(WATERWAY)
    left = (goal - at + spaces / 2) % spaces - spaces / 2
    return goal if abs(left) <= step else at + math.copysign(step, left)


def _draw_scene(
    canvas: Canvas[Target], cell: Box, surface: Surface | None, *, is_turning: bool
) -> None:
    if surface and is_turning:
        size = canvas.px(cell.w), surface.get_height()
        canvas.put(pygame.transform.scale(surface, size), cell.centre)
    elif surface:
        canvas.put(surface, cell.centre)
    elif not is_turning:
        canvas.panel(cell, GLASS, cell.w / 24)
        canvas.picture("icon-timer", cell.scaled(0.3))


def _draw_marks(
    canvas: Canvas[Target], face: Sequence[str], cells: Sequence[Box], stage: RoomStage
) -> None:
    for name, cell in zip(face, cells, strict=True):
        if name == stage.cursor:
            canvas.panel(cell.inset(-_RIM), None, 30, INK, 26)
            canvas.panel(cell.inset(5 - _RIM), None, 25, WHITE, 16)
            canvas.icon(turned(POINTER, 270), Box.around(cell.at(0.5, 0.975), 100))
        for placed in scene(name).placed if stage.ringed else ():
            if placed.picture == stage.ringed:
                around = Box.around(cell.at(placed.x, placed.y), placed.size * cell.w)
                ring_found(canvas, around)
