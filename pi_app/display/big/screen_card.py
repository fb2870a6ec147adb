"""Draws the test card: a frame on the picture's very edge, colour bars, and a corner to touch."""

from pi_app.display.big.hints import draw_hints
from pi_app.display.big.stage_painter import StagePainter
from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.palette import CORAL, HONEY, INK, WHITE
from pi_app.views.pointer import Target
from pi_app.views.screen_card import CORNERS, OnScreenCard, ScreenCard
from pi_app.views.view import View

_BARS = ("#ffffff", "#ffff00", "#00ffff", "#00ff00", "#ff00ff", "#ff0000", "#0000ff", "#000000")
_FRAME = 10


class ScreenCardPainter(StagePainter[ScreenCard]):
    def draw(self, canvas: Canvas[Target], view: View, now: float) -> Box:
        whole = canvas.bounds
        # Four bars, since one panel would be a surface as large as the screen.
        for cut in (whole.cut_top, whole.cut_bottom, whole.cut_left, whole.cut_right):
            canvas.panel(cut(_FRAME)[0], HONEY, 0)
        middle = canvas.box.part(0.17, 0.04, 0.66, 0.92)
        arrow, middle = middle.cut_top(110, 10)
        canvas.icon(icons.turned(icons.POINTER, 270), arrow)
        bars, middle = middle.cut_top(200, 30)
        for index, colour in enumerate(_BARS):
            canvas.panel(bars.part(index / len(_BARS), 0, 1 / len(_BARS), 1), colour, 0)
        line, middle = draw_hints(canvas, middle, view.hints).cut_top(190, 10)
        canvas.write(view.line, line, 90)
        circle = middle.fitted(tallest=420).scaled(0.94)  # it is oval on a stretched picture
        canvas.disc(circle, None, WHITE, 8)
        canvas.write(view.big, circle.scaled(0.68), 130, HONEY)
        if self.stage.corner:
            mark = Box.around(whole.at(*CORNERS[self.stage.corner]), 150)
            canvas.disc(mark, WHITE, CORAL, 26)
            canvas.disc(mark.scaled(0.24), INK)
        canvas.spot(whole, OnScreenCard())
        return circle

    def target_at(self, spot: Target, point: Point) -> Target:
        return OnScreenCard(*point)
