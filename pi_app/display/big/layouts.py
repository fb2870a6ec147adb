"""Lays a view's prompt out on the big screen: across all of it, or in a panel beside a board."""

from pi_app.display.big.bunting import draw_bunting
from pi_app.display.big.centrepiece import can_lend, draw_centrepiece
from pi_app.display.big.hints import draw_hints
from pi_app.display.big.scores import draw_scores
from pi_app.display.big.spare_room import height_wanted, width_wanted
from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import HEIGHT, Canvas
from pi_app.display.drawing.lettering import ems
from pi_app.display.drawing.palette import CORAL, INK
from pi_app.display.drawing.still import still
from pi_app.display.drawing.translation import Translation, english_of, restyled
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import View

NARROWEST, WIDEST = 1560, 1920
MARGIN = 20  #: The space to leave round the frame's edge.
BOARD = HEIGHT - 2 * MARGIN


@still
def draw_scoreboard(canvas: Canvas[Target], view: View) -> Box:
    """The whole screen, for a view with no stage. Returns the box of its main part."""
    draw_bunting(canvas, Box(0, canvas.bounds.y, canvas.box.w, 70))
    box = draw_hints(canvas, canvas.box.inset(30).cut_top(40)[1], view.hints)
    if view.warning:
        strip, box = box.cut_top(56, 4)
        draw_warning(canvas, strip.fitted(11), view.warning, room=strip)
    if view.scores:
        strip, box = box.cut_bottom(400 if canvas.is_portrait else 220, 24)
        draw_scores(canvas, strip.part(0, 0, 1, 0.92), view.scores, won=view.mood == "victory")
    has_middle = view.figure or view.big or view.countdown or view.choices
    line, box = box.cut_top(130 * bool(view.line) if has_middle else box.h, 16)
    _draw_line_over_middle(canvas, line, 108, box.inset(20), view)
    return box if has_middle else line


def split_for_board(canvas: Canvas[Target]) -> tuple[Box, Box]:
    """The largest square, and the panel beside it: at its right, or on a portrait screen below."""
    box = canvas.box.inset(MARGIN)
    return box.cut_top(BOARD, 24) if canvas.is_portrait else box.cut_left(BOARD, 30)


@still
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


@still
def draw_prompt(canvas: Canvas[Target], box: Box, view: View, *, lent: float = 0) -> Box:
    """Draw the view's line over the rest of its prompt. Returns the box of the rest.

    It keeps clear of the top `lent` units, which `prompt_can_lend` must have allowed.
    """
    line, size, middle = _prompt_parts(box, view)
    if view.line:
        _draw_line_over_middle(canvas, line.moved(0, lent), size, middle, view, lent)
    else:
        draw_middle(canvas, middle, view, lent=lent)
    return middle


def prompt_can_lend(canvas: Canvas[Target], box: Box, view: View, height: float) -> bool:
    """Whether `draw_prompt` can do without so much of the box's top, and keep its type's size."""
    return can_lend(canvas, _prompt_parts(box, view)[2], view, height)


def _prompt_parts(box: Box, view: View) -> tuple[Box, float, Box]:
    """The line's box and size, and the box of the rest."""
    is_short = ems(english_of(view.line)) * 60 < box.w
    line, middle = box.cut_top(80 if is_short else 128, 10)
    return line, 76 if is_short or box.w > 700 else 58, middle if view.line else box


def _draw_line_over_middle(
    canvas: Canvas[Target], line: Box, size: float, middle: Box, view: View, lent: float = 0
) -> None:
    """A translated line that needs more rows borrows them from the middle, if it can."""
    more = height_wanted(canvas, restyled(view.line, _capitalised), line, size) - line.h
    if more and not can_lend(canvas, middle, view, lent + more):
        more = 0
    draw_line(canvas, line, view, size, room=line._replace(h=line.h + more))
    draw_middle(canvas, middle, view, lent=lent + more)


def draw_line(
    canvas: Canvas[Target], box: Box, view: View, size: float, *, room: Box | None = None
) -> None:
    """Draw the view's line. A touch on it stands for a click of the knob."""
    canvas.write(restyled(view.line, _capitalised), box, size, room=room)
    canvas.spot(room or box, OnPrompt())


def draw_middle(canvas: Canvas[Target], box: Box, view: View, *, lent: float = 0) -> None:
    """Draw the view's figure, big word, countdown and choices, clear of the top `lent` units."""
    if box.h > 0 and box.w > 0:
        if not view.choices:  # among choices, a near miss must not confirm another
            canvas.spot(box, OnPrompt())
        draw_centrepiece(canvas, box, view, lent)


def draw_warning(
    canvas: Canvas[Target], pill: Box, warning: str, *, room: Box | None = None
) -> None:
    """Draw a fault's brief in a red pill, which a translation may stretch as wide as `room`."""

    def parts(whole: Box) -> tuple[Box, Box]:
        sign, words = whole.inset(7).moved(10, 0).cut_left(whole.h - 14, 6)
        return sign, words.part(0, 0, 0.93, 1)

    english, size = parts(pill)[1], pill.h * 0.62
    if room and isinstance(warning, Translation):
        lack = (width_wanted(canvas, warning, english, size) - english.w) / 0.93
        pill = Box.around(pill.centre, min(room.w, pill.w + max(0, lack)), pill.h)
    sign, words = parts(pill)
    canvas.panel(pill, CORAL, pill.h)
    canvas.icon(icons.CAUTION, sign)
    canvas.write(warning, english, size, INK, room=words)


def _capitalised(line: str) -> str:
    return line[:1].upper() + line[1:]
