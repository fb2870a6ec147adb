"""Shares the big screen out: as a scoreboard, around the tiles, or under a room."""

from msgspec.structs import replace

from pi_app.display.big.bunting import draw_bunting
from pi_app.display.big.centrepiece import draw_centrepiece
from pi_app.display.big.choices import are_keys
from pi_app.display.big.figures import CARD_ASPECT
from pi_app.display.big.hints import draw_hints
from pi_app.display.big.scores import draw_scores
from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import HEIGHT, Canvas
from pi_app.display.drawing.lettering import ems
from pi_app.display.drawing.palette import CORAL, HONEY, INK, PAPER
from pi_app.games.pictureka.stage.task_card import draw_task_card
from pi_app.games.pictureka.stage.tile_board import TileBoard
from pi_app.games.small_world.stage.rooms import Rooms, draw_room_name
from pi_app.games.small_world.stage.tower import draw_day
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import BoardPlan, Picture, RoomStage, TilePlan, TileStage, View

NARROWEST, WIDEST = 1560, 1920
MARGIN = 20
BOARD = HEIGHT - 2 * MARGIN
_WIDEST_ROOM = 1820  # any wider would leave too little height for the hand


def draw_scoreboard(canvas: Canvas[Target], view: View) -> Box:
    """Each layout gives the box that the eye is on."""
    draw_bunting(canvas, Box(0, canvas.ceiling, canvas.box.w, 70))
    box = draw_hints(canvas, canvas.box.inset(30).cut_top(40)[1], view.hints)
    if view.warning:
        strip, box = box.cut_top(56, 4)
        _draw_warning(canvas, strip.fitted(11), view.warning)
    if view.scores:
        strip, box = box.cut_bottom(220, 24)
        draw_scores(canvas, strip.part(0, 0, 1, 0.92), view.scores, won=view.mood == "victory")
    has_middle = view.figure or view.big or view.countdown or view.choices
    line, box = box.cut_top(130 * bool(view.line) if has_middle else box.h, 16)
    _draw_line(canvas, line, view, 108)
    _draw_middle(canvas, box.inset(20), view)
    return box if has_middle else line


def draw_around_tiles(
    canvas: Canvas[Target], view: View, stage: TileStage, tiles: TileBoard, now: float
) -> Box:
    board, side = canvas.box.inset(MARGIN).cut_left(BOARD, 30)
    is_hunting = bool(view.countdown or stage.target)  # then the pointer is for finds
    side = draw_hints(canvas, side._replace(w=side.w - 10), view.hints, has_button=not is_hunting)
    if view.warning:
        strip, side = side.cut_top(50, 8)
        _draw_warning(canvas, strip, view.warning)
    if view.scores:
        is_crowded = len(view.scores) > (4 if side.w > 700 else 3)
        strip, side = side.cut_bottom(200 if is_crowded else 160, 28)
        draw_scores(canvas, strip.part(0, 0, 1, 0.95), view.scores, won=view.mood == "victory")
    plan = view.figure if isinstance(view.figure, TilePlan) else None
    if plan:  # the board itself shows it
        view = replace(view, figure=None)
    if (stage.task or stage.target) and not _is_long_menu(view):
        is_alone = not (view.figure or view.big or view.countdown or view.choices)
        share = (0.7 if is_alone else 0.5) if stage.target else 0.27 if view.choices else 0.36
        card, side = side.cut_top(min(side.h * share, side.w * 0.8), 20)
        draw_task_card(canvas, card, stage)
    if view.line:
        is_short = ems(view.line) * 60 < side.w
        line, side = side.cut_top(80 if is_short else 128, 10)
        _draw_line(canvas, line, view, 76 if is_short or side.w > 700 else 58)
    _draw_middle(canvas, side, view)
    tiles.draw(canvas, board, stage, plan, now)
    return side


def draw_under_room(
    canvas: Canvas[Target], view: View, stage: RoomStage, rooms: Rooms, now: float
) -> Box:
    box = canvas.box.inset(MARGIN)
    top, box = Box.around(box.centre, min(box.w, _WIDEST_ROOM), box.h).cut_top(72, 12)
    name, top = top.cut_left(330, 20)
    corner, line = top.cut_right(330, 20)
    draw_room_name(canvas, name, stage)
    _draw_line(canvas, line, view, 68)
    if view.warning:
        _draw_warning(canvas, corner.part(0, 0.12, 1, 0.76), view.warning)
    else:
        draw_day(canvas, corner, stage.tower, columns=stage.tower.ends_at)
    strip, box = box.cut_top(Rooms.height_for(box.w), 24)
    pick = view.figure if isinstance(view.figure, BoardPlan) else None
    rooms.draw_room(canvas, strip, stage, pick, now)
    table, box = box.cut_left(min(box.h, 350), 24)
    rooms.draw_plan(canvas, table, stage, pick, view.scores)
    scores, box = box.cut_right(250, 24)
    draw_scores(canvas, scores.part(0, 0.04, 1, 0.94), view.scores, won=view.mood == "victory")
    box = draw_hints(canvas, box, view.hints)
    if pick or view.figure == Picture(stage.card):
        view = replace(view, figure=None)
    if stage.card and Picture(stage.card) not in [choice.figure for choice in view.choices]:
        is_alone = not (view.figure or view.big or view.choices)
        place, box = box.cut_left(box.w if is_alone else box.h, 20)
        card = place.fitted(CARD_ASPECT).scaled(0.96)
        canvas.card(card, PAPER, card.w / 9, HONEY, 8)
        canvas.picture(stage.card, card.scaled(0.9))
    _draw_middle(canvas, box, view)
    return box


def _is_long_menu(view: View) -> bool:
    return len(view.choices) > 4 and not are_keys(view.choices)


def _draw_line(canvas: Canvas[Target], box: Box, view: View, size: float) -> None:
    canvas.write(view.line, box, size)
    canvas.spot(box, OnPrompt())


def _draw_middle(canvas: Canvas[Target], box: Box, view: View) -> None:
    if box.h > 0 and box.w > 0:
        if not view.choices:  # among choices, a near miss must not confirm another
            canvas.spot(box, OnPrompt())
        draw_centrepiece(canvas, box, view)


def _draw_warning(canvas: Canvas[Target], pill: Box, warning: str) -> None:
    canvas.panel(pill, CORAL, pill.h)
    sign, words = pill.inset(7).moved(10, 0).cut_left(pill.h - 14, 6)
    canvas.icon(icons.CAUTION, sign)
    canvas.write(warning, words.part(0, 0, 0.93, 1), pill.h * 0.62, INK)
