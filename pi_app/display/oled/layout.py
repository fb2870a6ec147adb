"""Places a view's parts: warning, lamps and time above, figure and words, then the hints.

What a player needs comes first. The lamps' names and the hints' second row give way to it, and
against the clock so do all the hints and the figure.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image, ImageDraw

from pi_app.content.gallery import Gallery
from pi_app.display.oled.body import GAP, PERFECT, Body, Cost, Row, arrange, enlarged
from pi_app.display.oled.figures import draw_figure
from pi_app.display.oled.frame import HEIGHT, WIDTH, Box, Frame, Lettered
from pi_app.display.oled.hints import HintRow, fewest_rows
from pi_app.display.oled.lamp_row import LampRow, lamp_row
from pi_app.display.oled.lettering import (
    LINE,
    LONGEST,
    SMALL,
    big_size,
    big_size_for,
    breadths,
    capital_height,
    headline,
    rows_of,
    words,
)
from pi_app.views.view import Countdown, View

BAR_HEIGHT = 4
_TALLEST_SECONDS = 20  # they are sent afresh each second
_HINTS_STAY_IN_COUNTDOWN = 3  # pages: a flicker would draw the eye from the search


class _Plan(NamedTuple):
    lamps: LampRow | None
    hint_pages: list[Sequence[HintRow]]
    room: Box  # what is left for the body
    body: Body
    big: Row
    line: Row
    has_hints: bool  # False if they gave way


def lay_out(view: View, gallery: Gallery, page: int = 0, least_headline_px: int = 0) -> Frame:
    """One page of the view. Pages count from 0, and go round."""
    frame = Frame()
    top = _warning(frame, view.warning, page) if view.warning else 0
    plan = _best_plan(view, gallery, top, big_size_for(least_headline_px))
    if plan.lamps:
        lettered = Lettered("lamps", plan.lamps.text, capital_height(SMALL), False)
        box = Box(0, top, WIDTH, plan.lamps.image.height)
        if lettered.text:
            frame.letter(lettered, plan.lamps.image, box)
        else:
            frame.centre(plan.lamps.image, box)
    if view.countdown:
        _time_bar(frame.image, view.countdown, plan.room.top - BAR_HEIGHT)
    if len(view.choices) > 1:
        _scroll_bar(frame.image, view, plan.room)
    if plan.body.figure.width and page % len(plan.body.pages) >= plan.body.figure_from:
        if view.figure:
            frame.figure_px = plan.body.figure.width
            frame.centre(draw_figure(view.figure, frame.figure_px, gallery), plan.body.figure)
        elif view.countdown:
            _timer(frame, view.countdown, plan.body.figure)
    if plan.has_hints:
        _hints(frame, view, gallery, plan, page)
    _words(frame, view, plan.body, page)
    return frame


def _best_plan(view: View, gallery: Gallery, top: int, least_size: int) -> _Plan:
    big = Row("big", view.big, max(least_size, big_size(view.big)))
    plan = _plan(view, gallery, top, big, has_figure=bool(view.countdown or view.figure))
    if view.countdown and len(plan.body.pages) > 1:
        # Pages would hide half of the task from those who search, and keep the bus busy.
        barer = _barer_plans(view, gallery, top, big._replace(size=least_size))
        plan = next((other for other in barer if _is_one_whole_page(other)), plan)
    body = enlarged(plan.body, plan.big, plan.line, plan.room, is_timed=bool(view.countdown))
    return plan._replace(body=body)


def _barer_plans(view: View, gallery: Gallery, top: int, big: Row) -> Iterator[_Plan]:
    """Least loss first. A child needs the picture; the ring only repeats the time bar."""
    # A question's hints are its answers, and a hold fills across its hint.
    needs_hints = "?" in view.line or view.choices or view.held
    unhinted = view if needs_hints else replace(view, hints=())
    one_loss = [(unhinted, True), (view, False)]
    ways = [(view, True), *(one_loss if view.figure else reversed(one_loss)), (unhinted, False)]
    return (_plan(shown, gallery, top, big, has_figure=has_figure) for shown, has_figure in ways)


def _is_one_whole_page(plan: _Plan) -> bool:
    cost = plan.body.cost
    return cost.pages == 1 and not (cost.overflows or cost.splits)


def _plan(view: View, gallery: Gallery, top: int, big: Row, *, has_figure: bool) -> _Plan:
    """A translation's letters are as wide as they can be without costing a page or the figure."""
    plan_for = partial(_plan_for, view, gallery, top, has_figure=has_figure)
    line = Row("line", view.line, LINE)
    widest = plan_for(big, line)
    bigs, lines = (
        [row._replace(breadth=each) for each in breadths(row.size, view.language)]
        for row in (big, line)
    )
    if _harm(widest) == PERFECT or len(lines) == 1:
        return widest
    narrowest = _least((plan_for(bigs[-1], each) for each in lines), _harm)
    wider = (plan_for(each, narrowest.line) for each in bigs)
    return min(widest, _least(wider, _harm, enough=_harm(narrowest)), key=_harm)


def _harm(plan: _Plan) -> Cost:
    """What narrower letters are worth avoiding."""
    return plan.body.cost._replace(blemish=0)


def _least(
    plans: Iterator[_Plan], cost_of: Callable[[_Plan], Cost], enough: Cost = PERFECT
) -> _Plan:
    """The first of the cheapest. No more are worked out once one is cheap enough."""
    best = next(plans)
    while cost_of(best) > enough and (plan := next(plans, None)):
        best = min(best, plan, key=cost_of)
    return best


def _plan_for(
    view: View, gallery: Gallery, top: int, big: Row, line: Row, *, has_figure: bool
) -> _Plan:
    """The first way to share the height that serves the body as well as any."""
    lamp_rows: list[LampRow | None] = [None]
    if lamps := view.screen_lamps:
        slims = (False,) if lamps.is_race_won else (False, True)
        lamp_rows = [
            lamp_row(lamps, view.lamps, WIDTH, gallery, is_slim=is_slim) for is_slim in slims
        ]
    hints = fewest_rows(view.hints, WIDTH, gallery)
    shared = partial(_shared, view, top, big, line, has_figure=has_figure)
    plans = (shared(row, _in_pages(hints, at_once)) for at_once in (2, 1) for row in lamp_rows)
    best = _least(plans, lambda plan: plan.body.cost)
    return shared(lamp_rows[-1], []) if best.body.cost.overflows else best


def _in_pages(rows: Sequence[HintRow], at_once: int) -> list[Sequence[HintRow]]:
    return [rows[at : at + at_once] for at in range(0, len(rows), at_once)]


def _shared(
    view: View,
    top: int,
    big: Row,
    line: Row,
    lamps: LampRow | None,
    hint_pages: list[Sequence[HintRow]],
    *,
    has_figure: bool,
) -> _Plan:
    top += (lamps.image.height + 1 if lamps else 0) + BAR_HEIGHT * bool(view.countdown)
    foot = max((sum(row.image.height for row in rows) + 1 for rows in hint_pages), default=0)
    room = Box(0, top, WIDTH - (GAP + 1) * (len(view.choices) > 1), HEIGHT - foot - top)
    body = arrange(big, line, room, has_figure=has_figure, is_timed=bool(view.countdown))
    return _Plan(lamps, hint_pages, room, body, big, line, bool(view.hints))


def _words(frame: Frame, view: View, body: Body, page: int) -> None:
    sizes = (row.size for rows in body.pages for row, _ in rows if row.role == "big")
    frame.headline_px = max(map(capital_height, sizes), default=0)
    frame.word_page_count = len(body.pages)
    frame.page_count = max(frame.page_count, len(body.pages))
    page %= len(body.pages)
    rows = body.pages[page]
    coming = [row for later in body.pages[page + 1 :] for row, _ in later]
    last_rows = {row.role: index for index, (row, _) in enumerate(rows)}
    shown = {row for row, _ in rows}
    for index, (row, box) in enumerate(rows):
        has_more = any(later.role == row.role and later not in shown for later in coming)
        dotted = row._replace(text=f"{row.text}…")
        has_dots = has_more and index == last_rows[row.role] and dotted.width <= box.width
        is_cut = len(getattr(view, row.role)) > LONGEST
        lettered = Lettered(row.role, row.text, capital_height(row.size, row.breadth), is_cut)
        frame.letter(lettered, (dotted if has_dots else row).image, box)


def _hints(frame: Frame, view: View, gallery: Gallery, plan: _Plan, page: int) -> None:
    if not plan.hint_pages:
        frame.lettered += [Lettered("hints", hint.meaning, 0, True) for hint in view.hints]
        return
    pages, stay = plan.hint_pages, _HINTS_STAY_IN_COUNTDOWN if view.countdown else 1
    if view.held:  # the bar fills across what the hold will do, and no other hint
        holds = fewest_rows((hint for hint in view.hints if hint.gesture == "hold"), WIDTH, gallery)
        pages = _in_pages(holds, len(pages[0])) or pages
    if len(pages) > 1:
        frame.page_count = max(frame.page_count, len(pages) * stay)
    y = HEIGHT
    for row in reversed(pages[page // stay % len(pages)]):
        y -= row.image.height
        lettered = Lettered("hints", row.text, capital_height(SMALL), row.is_clipped)
        frame.letter(lettered, row.image, Box(0, y, WIDTH, row.image.height))
    if view.held:
        top = plan.room.top + plan.room.height
        frame.invert(Box(0, top, round(WIDTH * view.held), HEIGHT - top))


def _warning(frame: Frame, text: str, page: int) -> int:
    """A bright strip, a row at a time. Returns the height that it takes."""
    rows = rows_of(text, SMALL, WIDTH)
    frame.page_count = len(rows)
    height, row = max(words(row).height for row in rows) + 1, rows[page % len(rows)]
    lettered = Lettered("warning", row, capital_height(SMALL), len(text) > LONGEST)
    part = words(row)
    frame.letter(lettered, part, Box(0, height - part.height, WIDTH, part.height))
    frame.invert(Box(0, 0, WIDTH, height))
    return height + 1


def _timer(frame: Frame, countdown: Countdown, box: Box) -> None:
    """The ring sets the seconds apart from the count of finds beside them."""
    size, seconds = box.width, str(countdown.left)
    number = headline(seconds, size * 3 // 4, min(size // 2, _TALLEST_SECONDS))
    frame.letter(Lettered("seconds", seconds, number.height, False), number, box)
    top = box.top + (box.height - size) // 2
    corners = (box.left, top, box.left + size - 1, top + size - 1)
    ImageDraw.Draw(frame.image).ellipse(corners, outline=255)


def _time_bar(image: Image.Image, countdown: Countdown, top: int) -> None:
    if length := WIDTH * countdown.left // countdown.total:
        ImageDraw.Draw(image).rectangle((0, top, length - 1, top + BAR_HEIGHT - 2), fill=255)


def _scroll_bar(image: Image.Image, view: View, room: Box) -> None:
    pen, count = ImageDraw.Draw(image), len(view.choices)
    thumb = max(4, room.height // count)
    y = room.top + (room.height - thumb) * view.chosen // (count - 1)
    pen.point([(WIDTH - 1, dot) for dot in range(room.top, room.top + room.height, 2)], 255)
    pen.rectangle((WIDTH - 2, y, WIDTH - 1, y + thumb - 1), fill=255)
