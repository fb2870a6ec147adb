"""The base classes with which a game draws its stage on the big screen."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pi_app.display.big.layouts import draw_panel_edges, draw_prompt, split_for_board
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.easel import Easel
from pi_app.views.pointer import Target
from pi_app.views.view import Stage, View

StageT = TypeVar("StageT", bound=Stage)


class StagePainter(ABC, Generic[StageT]):
    """Draws the whole big screen while the view has one kind of `Stage`.

    It is made when such a stage appears, and dropped when the stage goes. It runs in the screen's
    own process, so it knows only what the view holds. `now` is in seconds, on a steady clock.
    If a method raises, the screen shows the prompt alone, and a fault names the game.
    """

    def __init__(self, stage: StageT, easel: Easel) -> None:
        self.stage = stage  #: The newest stage.
        self.easel = easel  #: Paints the pictures that are too slow for one frame.

    def show(self, stage: StageT, now: float) -> None:
        """Take the newest stage. Override it to start an animation from `self.stage`."""
        self.stage = stage

    @abstractmethod
    def draw(self, canvas: Canvas[Target], view: View, now: float) -> Box:
        """Draw a frame: the stage and the view's prompt. Returns the box that confetti leaves."""

    def is_moving(self, now: float) -> bool:
        """Whether to draw another frame although the view has not changed."""
        return False

    def target_at(self, spot: Target, point: Point) -> Target | None:
        """What a touch means, given the spot that it hit and where, in fractions of its box."""
        return spot


class BoardPainter(StagePainter[StageT]):
    """A `StagePainter` for a square board, with the prompt and the scores at its right."""

    @abstractmethod
    def draw_board(self, canvas: Canvas[Target], box: Box, now: float) -> None:
        """Draw `self.stage` in a square box. Mark what can be touched with `canvas.spot`."""

    def draw(self, canvas: Canvas[Target], view: View, now: float) -> Box:
        board, panel = split_for_board(canvas)
        prompt = draw_prompt(canvas, draw_panel_edges(canvas, panel, view), view)
        self.draw_board(canvas, board, now)
        return prompt
