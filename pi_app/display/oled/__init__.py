"""Draws a view on the OLED's 128 x 64 pixels."""

from typing import TYPE_CHECKING

from pi_app.content.gallery import Gallery
from pi_app.views.view import View

if TYPE_CHECKING:
    from PIL.Image import Image


def paint(view: View, gallery: Gallery) -> "Image":
    """The view in mode "1". Pillow is imported here, off the daemon's start-up path."""
    from pi_app.display.oled.layout import lay_out

    return lay_out(view, gallery)
