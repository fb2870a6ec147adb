"""Draws the boards on the big screen and in the simulator. The daemon never imports this."""

import math
from functools import lru_cache

import pygame

from buzztower_hide_and_peek.boards import HORIZON, SKY, ground, scenery, shows_night
from buzztower_hide_and_peek.rules import Hider
from buzztower_hide_and_peek.views import Meadow, OnPlace
from pi_app.plugin import Target
from pi_app.plugin.screen import (
    HONEY,
    INK,
    PAPER,
    BoardPainter,
    Box,
    Canvas,
    Easel,
    Pictures,
    Size,
    eased,
    round_corners,
)

SECONDS = 0.8  # of a turn, and of a hop
CORNERS = {1: (0.5, 0), 2: (0.5, 0.5), 3: (0, 0.5), 4: (0, 0)}  # as on the cabinet, from above


@lru_cache(maxsize=16)
def paint_side(pictures: Pictures, board: int, is_night: bool, size: Size) -> pygame.Surface:
    width, height = size
    side = pygame.Surface(size, pygame.SRCALPHA)
    side.fill(SKY[is_night])
    side.fill(ground(board, is_night), (0, height * HORIZON, width, height))
    pictures.scatter(side, scenery(board, is_night, width / height))
    round_corners(side, height // 16)
    return side


def paint_board(pictures: Pictures, board: int, is_back: bool, size: Size) -> pygame.Surface:
    """The game's `board_art`."""
    return paint_side(pictures, board, shows_night(board, is_back), size)


class MeadowPainter(BoardPainter[Meadow]):
    def __init__(self, stage: Meadow, easel: Easel) -> None:
        super().__init__(stage, easel)
        self._began: dict[int | Hider, float] = {}  # each board's turn, and each creature's hop

    def show(self, stage: Meadow, now: float) -> None:
        for board in CORNERS:
            if stage.at_night[board - 1] != self.stage.at_night[board - 1]:
                self._began[board] = now
        for hider in set(stage.seen) - set(self.stage.seen):
            self._began[hider] = now
        super().show(stage, now)

    def is_moving(self, now: float) -> bool:
        return any(now < began + SECONDS for began in self._began.values())

    def draw_board(self, canvas: Canvas[Target], box: Box, now: float) -> None:
        for board, corner in CORNERS.items():
            cell = box.part(*corner, 0.5, 0.5).inset(14)
            if board == self.stage.cursor:
                canvas.panel(cell.inset(-14), HONEY, 44)
            self._draw_side(canvas, cell, board, now)
            here = [hider for hider in self.stage.seen if hider.board == board]
            for hider, left in zip(here, (0.03, 0.53), strict=False):
                height = abs(math.sin(math.tau * self._progress(hider, now))) * cell.h / 5
                canvas.picture(hider.creature, cell.part(left, 0.54, 0.44, 0.44).moved(0, -height))
            canvas.spot(cell, OnPlace(board))
        if self.stage.wanted:
            canvas.disc(box.scaled(0.2), PAPER, INK, 5)
            canvas.picture(self.stage.wanted, box.scaled(0.15))

    def _draw_side(self, canvas: Canvas[Target], cell: Box, board: int, now: float) -> None:
        """A turning board narrows to an edge, then widens with its other side showing."""
        turned = eased(self._progress(board, now))
        is_night = self.stage.at_night[board - 1] == (turned >= 0.5)
        side = paint_side(canvas.pictures, board, is_night, canvas.size_of(cell))
        if turned < 1:
            narrowed = cell._replace(w=cell.w * abs(math.cos(math.pi * turned)))
            side = pygame.transform.smoothscale(side, canvas.size_of(narrowed))
        canvas.put(side, cell.centre)

    def _progress(self, what: int | Hider, now: float) -> float:
        return min(1, (now - self._began.get(what, -math.inf)) / SECONDS)
