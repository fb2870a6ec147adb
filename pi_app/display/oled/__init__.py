"""Draws a view on the OLED's 128 x 64 pixels."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.views.view import View

if TYPE_CHECKING:
    from PIL.Image import Image


def paint(view: View, gallery: Gallery) -> "Image":
    """The view in mode "1". Pillow is imported here, off the daemon's start-up path."""
    from pi_app.display.oled.layout import lay_out

    return lay_out(view, gallery.for_game(view.game))


def paint_safely(view: View, gallery: Gallery, when_failed: Callable[[str, str], None]) -> "Image":
    """As `paint`, but leaves out a figure that fails, and calls `when_failed(game, reason)`."""
    try:
        return paint(view, gallery)
    except GAME_ERRORS as error:
        image = paint(replace(view, figure=None), gallery)
        when_failed(view.game, describe_error(error))
        return image
