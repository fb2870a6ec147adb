"""Draws the nine Pictureka! tiles, as they lie or as they move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import pygame
from pygame import Surface

from pi_app.games.pictureka.rules.board import PLACE_COUNT, Arrangement, Find, Lying
from pi_app.games.pictureka.stage.views import MOVE_SECONDS, TilePlan, TileStage
from pi_app.games.pictureka.tiles.tile_set import TileSet, tile_set
from pi_app.plugin import OnTile, Target
from pi_app.plugin.screen import (
    DUSK,
    GLASS,
    HONEY,
    INK,
    SHADE,
    TICK,
    WHITE,
    Box,
    Canvas,
    Easel,
    Pictures,
    Point,
    between,
    cross_out,
    eased,
    ring_found,
    ring_revealed,
    round_corners,
    spotlight,
)

_GAP = 8
_VEIL = "#1916468c"
_HAZE = "#19164640"  # light enough to go on looking through


@dataclass
class _Face:
    surface: Surface
    tiles: TileSet  # with this face laid out, so asking about it takes no time

    @cached_property
    def upside_down(self) -> Surface:
        return pygame.transform.flip(self.surface, True, True)


class TileBoard:
    def __init__(self, stage: TileStage, easel: Easel) -> None:
        self._easel = easel
        self._stage = stage
        self._before: Arrangement = ()
        self._moved_at = -math.inf
        self._faces: dict[tuple[int, bool], _Face | None] = {}

    def show(self, stage: TileStage, now: float) -> None:
        last, self._stage = self._stage, stage
        if stage.kit != last.kit:
            self._moved_at = -math.inf
        elif stage.arrangement != last.arrangement:
            self._before, self._moved_at = last.arrangement, now

    def is_moving(self, now: float) -> bool:
        return now < self._moved_at + MOVE_SECONDS

    def picture_at(self, place: int, point: Point) -> str | None:
        """The object at a point of a place, given in fractions of it."""
        tile, flipped, rotated = self._stage.arrangement[place - 1]
        face = self._faces.get((tile, flipped))
        return face.tiles.picture_at(tile, flipped, *_turned(point, rotated)) if face else None

    def draw(
        self, canvas: Canvas[Target], box: Box, stage: TileStage, plan: TilePlan | None, now: float
    ) -> None:
        cells = box.grid(PLACE_COUNT, 1, _GAP)
        self._fetch_faces(canvas.pictures, stage, canvas.px(cells[0].w))
        if stage.is_covered:  # the faces are still fetched, to be ready when play goes on
            for lying, cell in zip(stage.arrangement, cells, strict=True):
                _draw_blank(canvas, cell, is_coming=not self._faces[lying.tile, lying.flipped])
            return
        was = {lying.tile: (lying, cell) for lying, cell in zip(self._before, cells, strict=False)}
        movers = []
        for place, (lying, cell) in enumerate(zip(stage.arrangement, cells, strict=True), start=1):
            canvas.spot(cell, OnTile(place))
            if self.is_moving(now) and was[lying.tile] != (lying, cell):
                canvas.panel(cell, DUSK, cell.w / 28)
                movers.append((*was[lying.tile], lying, cell))
            elif surface := self._surface(lying):
                canvas.put(surface, cell.centre)
            else:
                _draw_blank(canvas, cell, is_coming=True)
        for mover in movers:
            self._draw_moving(canvas, *mover, eased((now - self._moved_at) / MOVE_SECONDS))
        if not movers:
            self._draw_marks(canvas, cells, stage)
        if plan and not movers:
            _draw_plan(canvas, cells, plan)

    def _fetch_faces(self, pictures: Pictures, stage: TileStage, px: int) -> None:
        """Those in view first, then their backs, to be ready for a flip."""
        self._faces = {}
        for is_up in (True, False):
            for tile, flipped, _ in stage.arrangement:
                side = tile, flipped == is_up
                paint = partial(_paint, pictures, stage.kit, *side, px)
                self._faces[side] = self._easel.get((stage.kit, side, px), paint, is_needed=is_up)

    def _surface(self, lying: Lying) -> Surface | None:
        face = self._faces[lying.tile, lying.flipped]
        if face is None:
            return None
        return face.upside_down if lying.rotated else face.surface

    def _draw_moving(
        self, canvas: Canvas[Target], old: Lying, start: Box, new: Lying, end: Box, share: float
    ) -> None:
        flips, swell = old.flipped != new.flipped, math.sin(math.pi * share)
        surface = self._surface(new if flips and share > 0.5 else old)
        if surface is None:
            return
        if flips:
            w, h = surface.get_size()
            size = max(2, w * abs(math.cos(math.pi * share))), h * (1 + 0.06 * swell)
            surface = pygame.transform.smoothscale(surface, size)
        elif old.rotated != new.rotated:
            # Shrinking keeps its corners off the neighbours.
            surface = pygame.transform.rotozoom(surface, -180 * share, 1 - 0.22 * swell**0.5)
        x, y = between(start.centre, end.centre, share)
        # Two tiles that swap bow to opposite sides, and so pass each other.
        bow = 0.12 * swell
        centre = x + (end.y - start.y) * bow, y - (end.x - start.x) * bow
        if start != end:
            canvas.panel(Box.around(centre, end.w).moved(14 * swell, 20 * swell), SHADE, end.w / 28)
        canvas.put(surface, centre)

    def _draw_marks(self, canvas: Canvas[Target], cells: list[Box], stage: TileStage) -> None:
        found = self._located(stage.found, cells, stage)
        revealed = self._located(stage.revealed, cells, stage)
        if revealed or (found and stage.colour == "blue"):  # the search is over: dim the rest
            for cell in cells:
                canvas.panel(cell, _VEIL, cell.w / 28)
            for picture, box in (*revealed, *found):
                spotlight(canvas, box, picture)
        for _, box in revealed:
            ring_revealed(canvas, box)
        for count, (_, box) in enumerate(found, start=1):
            ring_found(canvas, box, None if stage.colour == "blue" else count)
        for place, cell in enumerate(cells, start=1):
            if stage.clue and place not in stage.clue:
                canvas.panel(cell, _VEIL, cell.w / 28)
            elif stage.wait:
                canvas.panel(cell, _HAZE, cell.w / 28)
        for picture, box in self._located([stage.missed] if stage.missed else [], cells, stage):
            _draw_refusal(canvas, box, picture, stage.wait, cells[4].centre)

    def _located(
        self, finds: Sequence[Find], cells: list[Box], stage: TileStage
    ) -> list[tuple[str, Box]]:
        """Each find's picture with its box, leaving out any on a tile not yet painted."""
        located = []
        for place, picture in finds:
            tile, flipped, rotated = stage.arrangement[place - 1]
            face, cell = self._faces[tile, flipped], cells[place - 1]
            for placed in face.tiles.face(tile, flipped) if face else ():
                if placed.picture == picture:
                    centre = cell.at(*_turned((placed.x, placed.y), rotated))
                    located.append((picture, Box.around(centre, placed.size * cell.w)))
        return located


def _draw_refusal(canvas: Canvas[Target], box: Box, picture: str, wait: int, middle: Point) -> None:
    """The picture stays clear, for the table to judge. The wait is on the side with more room."""
    x, y = box.centre
    reach = max(box.w, 76) / 2
    spotlight(canvas, box, picture)
    cross_out(canvas, Box.around((x + reach * 0.6, y + reach * 0.6), 0))
    if wait:
        pill = Box.around((x + math.copysign(reach + 96, middle[0] - x), y), 170, 96)
        canvas.panel(pill, INK, 48, WHITE, 4)
        glass, seconds = pill.inset(14).cut_left(70)
        canvas.picture("icon-timer", glass)
        canvas.write(str(wait), seconds, colour=WHITE)


def _draw_blank(canvas: Canvas[Target], cell: Box, *, is_coming: bool) -> None:
    canvas.panel(cell, GLASS, cell.w / 28)
    if is_coming:
        canvas.picture("icon-timer", cell.scaled(0.3))


def _paint(pictures: Pictures, kit: str, tile: int, flipped: bool, px: int) -> _Face:
    tiles = tile_set(kit, pictures.gallery)
    face = Surface((px, px))  # opaque until its corners are cut, which is quicker to paint on
    face.fill(tiles.tint(tile, flipped))
    pictures.scatter(face, tiles.face(tile, flipped))
    face = face.convert_alpha()
    round_corners(face, px // 28)
    return _Face(face, tiles)


def _turned(point: Point, is_rotated: bool) -> Point:
    return (1 - point[0], 1 - point[1]) if is_rotated else point


def _draw_plan(canvas: Canvas[Target], cells: list[Box], plan: TilePlan) -> None:
    for place in plan.marked:
        cell = cells[place - 1]
        canvas.panel(cell.inset(-_GAP / 2), None, 18, WHITE, 12)
        canvas.icon(TICK, Box.around(cell.at(0.84, 0.16), 96))
    if plan.cursor:
        cell = cells[plan.cursor - 1]
        canvas.panel(cell.inset(-_GAP), None, 24, INK, 26)
        canvas.panel(cell.inset(4 - _GAP), None, 20, HONEY, 18)
        badge = Box.around(cell.at(0.14, 0.14), 76)
        canvas.disc(badge, INK, HONEY, 6)
        canvas.write(str(plan.cursor), badge.scaled(0.68), colour=WHITE)
