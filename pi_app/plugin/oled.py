"""For drawing a `DrawnFigure` on the OLED. It loads Pillow."""

from pi_app.display.oled.lettering import headline

__all__ = ["headline"]
