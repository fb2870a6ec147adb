"""Turns views into frames of the big screen, and touches into targets."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from pygame import Rect

from pi_app.display.big import confetti, layouts
from pi_app.display.big.adapt import adapted
from pi_app.display.big.hints import draw_hold
from pi_app.display.big.lamp_row import lamp_sprites, split_for_lamps
from pi_app.display.big.stage_painter import StagePainter
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.canvas import Canvas, Sprite
from pi_app.display.drawing.easel import Easel
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.translation import remembering_english
from pi_app.display.drawn_figure import without_game_drawing
from pi_app.engine.checks import expect
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.views.pointer import Target
from pi_app.views.screen_card import ScreenCard
from pi_app.views.view import Picture, Stage, Upcoming, View

_WAITING = View("Buzztower", Picture("bee"))


class Painter:
    """Times are seconds on any steady clock.

    When a game's drawing code fails, the view is drawn without it, and `when_failed` is called
    with the game's name and the reason.
    """

    def __init__(self, pictures: Pictures) -> None:
        self.is_moving = False  # the latest frame will not be the last
        self.is_unfinished = False  # it lacks a picture that is still being painted
        self.board_px = 0
        self.when_failed: Callable[[str, str], None] = lambda game, reason: None
        self._pictures = pictures
        self._view = _WAITING
        self._mood_since = 0.0
        self._memory: dict[object, Any] = {}
        self._easel = Easel()
        self._stage_painter: StagePainter[Any] | None = None
        self._canvas: Canvas[Target] | None = None
        self._prepared: tuple[Upcoming | None, Rect] | None = None

    def show(self, view: View, now: float) -> None:
        if view.mood != self._view.mood:
            self._mood_since = now
        self._memory = {}
        last, self._view = self._view.stage, adapted(remembering_english(view))
        try:
            self._show_stage(view.stage, last, now)
        except GAME_ERRORS as error:
            self._drop_game_drawing(error)

    def frame(self, area: Rect, now: float) -> list[Sprite]:
        """The sprites for this part of the window, to go over the backdrop."""
        try:
            canvas = self._draw(area, now)
        except GAME_ERRORS as error:
            self._drop_game_drawing(error)
            canvas = self._draw(area, now)
        for reason in self._pictures.take_failures():
            self.when_failed(self._view.game, reason)
        self._canvas, self.board_px = canvas, canvas.px(layouts.BOARD)
        return canvas.sprites

    def target_at(self, pixel: Point) -> Target | None:
        """What a click lands on in the latest frame."""
        hit = self._canvas.spot_at(pixel) if self._canvas else None
        if hit is None:
            return None
        try:
            target = self._stage_painter.target_at(*hit) if self._stage_painter else hit[0]
            expect(target, Target | None, "a touch's target")
        except GAME_ERRORS as error:
            self._drop_game_drawing(error)
            return None
        return target

    @property
    def is_whole(self) -> bool:
        """Whether the latest frame had every picture that is in view."""
        return self._easel.was_whole

    @property
    def is_preparing(self) -> bool:
        """Whether the view's upcoming stage is still being painted. That needs no frames."""
        return self._easel.is_preparing

    def close(self) -> None:
        self._easel.close()

    def _show_stage(self, stage: Stage | None, last: Stage | None, now: float) -> None:
        if stage is None:
            self._stage_painter = None
            return
        if self._stage_painter is None or type(stage) is not type(last):
            self._stage_painter = resolve_name(stage.painter)(stage, self._easel)
        self._stage_painter.show(stage, now)

    def _draw(self, area: Rect, now: float) -> Canvas[Target]:
        view, stage_painter = self._view, self._stage_painter
        lamps: list[Sprite] = []
        # They lie outside the canvas, so no layout need leave room. A test card needs every edge.
        if view.screen_lamps and not isinstance(view.stage, ScreenCard):
            strip, area = split_for_lamps(area)
            lamps = lamp_sprites(
                strip, self._pictures.in_language(view.language), view.screen_lamps, view.lamps
            )
        canvas = self._new_canvas(area, view.game)
        canvas.memory, canvas.shows_hints = self._memory, not view.held
        if stage_painter is None:
            focus = layouts.draw_scoreboard(canvas, view)
        else:
            focus = stage_painter.draw(canvas, view, now)
            expect(focus, Box, "what a painter's draw() returns")
        canvas.sprites += lamps
        draw_hold(canvas, view)
        mood_seconds = now - self._mood_since
        confetti.draw_confetti(canvas, focus, view.mood, mood_seconds)
        if self._prepared != (view.upcoming, area):
            self._prepared = view.upcoming, area.copy()
            self._prepare(view.upcoming, area, now)
        self.is_unfinished = self._easel.end_frame()
        self.is_moving = (
            self.is_unfinished
            or bool(stage_painter and stage_painter.is_moving(now))
            or mood_seconds < confetti.SECONDS[view.mood]
        )
        return canvas

    def _prepare(self, upcoming: Upcoming | None, area: Rect, now: float) -> None:
        """Draw the stage where nobody sees it, so that the easel starts on its slow pictures."""
        with self._easel.looking_ahead():
            if upcoming is None:
                return
            stage = upcoming.stage
            try:
                painter = resolve_name(stage.painter)(stage, self._easel)
                painter.show(stage, now)
                painter.draw(self._new_canvas(area, upcoming.game), View("", stage=stage), now)
            except GAME_ERRORS as error:
                self.when_failed(upcoming.game, describe_error(error))

    def _new_canvas(self, area: Rect, game: str) -> Canvas[Target]:
        pictures = self._pictures.for_game(game).in_language(self._view.language)
        return Canvas(area, pictures, layouts.NARROWEST, layouts.WIDEST, may_stand=True)

    def _drop_game_drawing(self, error: BaseException) -> None:
        self._view, self._stage_painter = without_game_drawing(self._view), None
        self.when_failed(self._view.game, describe_error(error))
