"""The big screen as a whole: views go in, frames come out."""

from pygame import Rect

from pi_app.display.big import confetti, layouts
from pi_app.display.big.adapt import adapted
from pi_app.display.drawing.box import Point
from pi_app.display.drawing.canvas import Canvas, Sprite
from pi_app.display.drawing.pictures import Pictures
from pi_app.games.pictureka.stage.tile_board import TileBoard
from pi_app.games.small_world.stage.rooms import Rooms
from pi_app.views.pointer import OnTile, Target
from pi_app.views.view import Picture, RoomStage, TileStage, View

_WAITING = View("Buzztower", Picture("bee"))


class Painter:
    """Times are seconds on any steady clock."""

    def __init__(self, pictures: Pictures) -> None:
        self.is_moving = False  # the latest frame will not be the last
        self.is_unfinished = False  # it lacks a tile or scene that is still being painted
        self.board_px = 0
        self._pictures = pictures
        self._view = _WAITING
        self._mood_since = 0.0
        self._tiles = TileBoard()
        self._rooms = Rooms()
        self._canvas: Canvas[Target] | None = None

    def show(self, view: View, now: float) -> None:
        if view.mood != self._view.mood:
            self._mood_since = now
        self._view = adapted(view)
        self._tiles.show(view.stage if isinstance(view.stage, TileStage) else None, now)
        self._rooms.show(view.stage if isinstance(view.stage, RoomStage) else None, now)

    def frame(self, area: Rect, now: float) -> list[Sprite]:
        """The sprites for this part of the window, to go over the backdrop."""
        canvas: Canvas[Target] = Canvas(area, self._pictures, layouts.NARROWEST, layouts.WIDEST)
        view = self._view
        match view.stage:
            case TileStage():
                focus = layouts.draw_around_tiles(canvas, view, view.stage, self._tiles, now)
            case RoomStage():
                focus = layouts.draw_under_room(canvas, view, view.stage, self._rooms, now)
            case None:
                focus = layouts.draw_scoreboard(canvas, view)
        mood_seconds = now - self._mood_since
        confetti.draw_confetti(canvas, focus, view.mood, mood_seconds)
        self.is_unfinished = self._tiles.easel.end_frame() | self._rooms.easel.end_frame()
        self.is_moving = (
            self.is_unfinished
            or self._tiles.is_moving(now)
            or self._rooms.is_moving()
            or mood_seconds < confetti.SECONDS[view.mood]
        )
        self._canvas, self.board_px = canvas, canvas.px(layouts.BOARD)
        return canvas.sprites

    def target_at(self, pixel: Point) -> Target | None:
        """What a click lands on in the latest frame."""
        match self._canvas.spot_at(pixel) if self._canvas else None:
            case OnTile(place), point:
                return OnTile(place, self._tiles.picture_at(place, point))
            case target, _:
                return target
        return None

    def close(self) -> None:
        self._tiles.easel.close()
        self._rooms.easel.close()
