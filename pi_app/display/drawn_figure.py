"""The base class of a figure that a game draws itself."""

from typing import TYPE_CHECKING, ClassVar

from msgspec.structs import replace

from pi_app.views.pointer import Target
from pi_app.views.view import Figure, View

if TYPE_CHECKING:
    from PIL.Image import Image

    from pi_app.display.drawing.box import Box
    from pi_app.display.drawing.canvas import Canvas

CARD_ASPECT = 0.76  #: A playing card's width over its height.


class DrawnFigure(Figure, frozen=True):
    """A figure of a game's own. A subclass adds immutable fields, `draw_oled` and `draw`.

    Import Pillow, pygame and `pi_app.plugin.screen` inside those methods, so that a cabinet with
    no big screen never loads them.
    """

    aspect: ClassVar[float] = 1  #: Its width over its height on the big screen.
    #: Whether it has words or numbers, and so never shrinks to make room for a translation.
    is_lettered: ClassVar[bool] = False

    def draw_oled(self, image: "Image") -> None:
        """Draw on a black square Pillow image of mode "1", at most 50 pixels wide."""
        raise NotImplementedError

    def draw(self, canvas: "Canvas[Target]", box: "Box") -> None:
        """Draw in a box of the big screen, against its dark background."""
        raise NotImplementedError

    def draw_on_card(self, canvas: "Canvas[Target]", box: "Box") -> None:
        """Draw on the pale card of a choice. By default, as `draw` does."""
        self.draw(canvas, box)

    def words(self) -> str:
        """What the terminal simulator prints for it, if anything."""
        return ""


def without_game_drawing(view: View) -> View:
    """The view with no stage and no drawn figure, to show when a game's drawing has failed."""

    def plain(figure: Figure | None) -> Figure | None:
        return None if isinstance(figure, DrawnFigure) else figure

    choices = tuple(replace(choice, figure=plain(choice.figure)) for choice in view.choices)
    return replace(view, figure=plain(view.figure), choices=choices, stage=None, upcoming=None)
