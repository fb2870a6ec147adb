"""Lays a view's prompt out on the big screen: across all of it, or in a panel beside a board."""

from pi_app.display.big.bunting import draw_bunting
from pi_app.display.big.centrepiece import draw_centrepiece
from pi_app.display.big.hints import draw_hints
from pi_app.display.big.scores import draw_scores
from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import HEIGHT, Canvas
from pi_app.display.drawing.lettering import ems
from pi_app.display.drawing.palette import CORAL, INK
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import View

NARROWEST, WIDEST = 1560, 1920
MARGIN = 20
BOARD = HEIGHT - 2 * MARGIN


def draw_scoreboard(canvas: Canvas[Target], view: View) -> Box:
    """The whole screen, for a view with no stage. Returns the box of its main part."""
    draw_bunting(canvas, Box(0, canvas.bounds.y, canvas.box.w, 70))
    box = draw_hints(canvas, canvas.box.inset(30).cut_top(40)[1], view.hints)
    if view.warning:
        strip, box = box.cut_top(56, 4)
        draw_warning(canvas, strip.fitted(11), view.warning)
    if view.scores:
        strip, box = box.cut_bottom(400 if canvas.is_portrait else 220, 24)
        draw_scores(canvas, strip.part(0, 0, 1, 0.92), view.scores, won=view.mood == "victory")
    has_middle = view.figure or view.big or view.countdown or view.choices
    line, box = box.cut_top(130 * bool(view.line) if has_middle else box.h, 16)
    draw_line(canvas, line, view, 108)
    draw_middle(canvas, box.inset(20), view)
    return box if has_middle else line


def split_for_board(canvas: Canvas[Target]) -> tuple[Box, Box]:
    """The largest square, and the panel beside it: at its right, or on a portrait screen below."""
    box = canvas.box.inset(MARGIN)
    return box.cut_top(BOARD, 24) if canvas.is_portrait else box.cut_left(BOARD, 30)


def draw_panel_edges(
    canvas: Canvas[Target], panel: Box, view: View, *, has_button: bool = True
) -> Box:
    """Draw the warning, scores and hints in a panel. Returns the room that is left.

    Without `has_button`, a touch on the knob's hint does nothing.
    """
    side = draw_hints(canvas, panel._replace(w=panel.w - 10), view.hints, has_button=has_button)
    if view.warning:
        strip, side = side.cut_top(50, 8)
        draw_warning(canvas, strip, view.warning)
    if view.scores:
        is_crowded = len(view.scores) > (4 if side.w > 700 else 3)
        height = 110 if canvas.is_portrait else 200 if is_crowded else 160
        strip, side = side.cut_bottom(height, 28)
        draw_scores(canvas, strip.part(0, 0, 1, 0.95), view.scores, won=view.mood == "victory")
    return side


def draw_prompt(canvas: Canvas[Target], box: Box, view: View) -> Box:
    """Draw the view's line over the rest of its prompt. Returns the box of the rest."""
    if view.line:
        is_short = ems(view.line) * 60 < box.w
        line, box = box.cut_top(80 if is_short else 128, 10)
        draw_line(canvas, line, view, 76 if is_short or box.w > 700 else 58)
    draw_middle(canvas, box, view)
    return box


def draw_line(canvas: Canvas[Target], box: Box, view: View, size: float) -> None:
    """Draw the view's line. A touch on it stands for a click of the knob."""
    canvas.write(view.line[:1].upper() + view.line[1:], box, size)
    canvas.spot(box, OnPrompt())


def draw_middle(canvas: Canvas[Target], box: Box, view: View) -> None:
    """Draw the view's figure, big word, countdown and choices."""
    if box.h > 0 and box.w > 0:
        if not view.choices:  # among choices, a near miss must not confirm another
            canvas.spot(box, OnPrompt())
        draw_centrepiece(canvas, box, view)


def draw_warning(canvas: Canvas[Target], pill: Box, warning: str) -> None:
    """Draw a fault's brief in a red pill."""
    canvas.panel(pill, CORAL, pill.h)
    sign, words = pill.inset(7).moved(10, 0).cut_left(pill.h - 14, 6)
    canvas.icon(icons.CAUTION, sign)
    canvas.write(warning, words.part(0, 0, 0.93, 1), pill.h * 0.62, INK)
