"""Draws a row of cards: a team's hand, with what it knows of each card, or the scenes to try."""

from collections.abc import Sequence
from itertools import groupby

from pi_app.games.small_world.rules.world import room_with
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.stage.views import HeldCard, RoomStage
from pi_app.plugin import Choice, DrawnFigure, OnChoice, Picture, Target
from pi_app.plugin.screen import (
    CORAL,
    HONEY,
    INK,
    MIST,
    PAPER,
    POINTER,
    ROOM_COLOURS,
    WHITE,
    Box,
    Canvas,
    caption_width,
    cross_out,
    draw_caption,
    path,
    spiky,
    turned,
    widened_rows,
)

_ASPECT, _GAP, _TALLEST = 0.84, 18, 300
_ROOMY = 10  # more cards than this close up
_CLEAR_HEIGHT, _MOST_ZOOM = 140, 1.4  # in a large hand, the chosen card grows towards this
_THINNEST = 0.9  # a picture card gives way this far to a translated label
_RIM = 10  # round the chosen card
_NEW = path(spiky(5, 46, 22), CORAL, WHITE, 6)
_ASLEEP = path("M14 44 H48 L14 84 H48 M60 16 H86 L60 46 H86", edge=INK, width=11)


def draw_cards(
    canvas: Canvas[Target],
    box: Box,
    stage: RoomStage,
    choices: Sequence[Choice],
    chosen: int | None,
) -> None:
    """With `chosen` None, they are only to be looked at."""
    gap = _GAP if len(choices) <= _ROOMY else _GAP / 2
    cells = box.inset(12).grid(len(choices), _ASPECT, gap, _TALLEST) if choices else []
    is_translated = canvas.pictures.gallery.language != "en"
    zooms = [_zoom(cell) if index == chosen else 1 for index, cell in enumerate(cells)]
    plain = [cell.scaled(zoom) for cell, zoom in zip(cells, zooms, strict=True)]
    faces = plain
    if is_translated and chosen is not None and any(choice.label for choice in choices):
        cells, faces = _spread(canvas, box.w, cells, plain, choices, chosen, gap)
    held = {Picture(card.name): card for card in stage.hand}
    known = [
        held.get(choice.figure) if isinstance(choice.figure, Picture) else None
        for choice in choices
    ]
    tried = {Picture(EMBLEMS[scene]) for scene in stage.ruled_out}
    _draw_groups(canvas, stage, cells, [card.scene if card else "" for card in known])
    # The chosen one goes last, since it stands over its neighbours.
    for index in sorted(range(len(choices)), key=lambda index: index == chosen):
        cell, choice, card = faces[index], choices[index], known[index]
        if index == chosen:
            canvas.card(cell.inset(-_RIM), HONEY, cell.w / 9 + _RIM, INK, 2)
        _draw_face(canvas, plain[index], cell, choice, is_resting=bool(card and card.is_resting))
        if card:
            _draw_signs(canvas, cell, stage, card)
        if choice.figure in tried:
            cross_out(canvas, cell)
        if index == chosen:
            canvas.icon(turned(POINTER, 90), Box.around(cell.at(0.5, -0.04), 46))
        if chosen is not None:
            canvas.spot(cells[index], OnChoice(index))


def _zoom(cell: Box) -> float:
    return min(max(_CLEAR_HEIGHT / cell.h, 1), _MOST_ZOOM)


def _spread(
    canvas: Canvas[Target],
    width: float,
    cells: Sequence[Box],
    plain: Sequence[Box],
    choices: Sequence[Choice],
    chosen: int,
    gap: float,
) -> tuple[list[Box], list[Box]]:
    """Cells widened for translated labels, and the cards on them.

    Those fill their cards, so the chosen card pushes its neighbours aside and covers none.
    """
    overhang = min(plain[chosen].w - cells[chosen].w, 2 * (gap - _RIM))
    wanted = [
        face.w + caption_width(canvas, choice.label, *_caption(face))
        if choice.label
        else face.w * _THINNEST
        for face, choice in zip(plain, choices, strict=True)
    ]
    wanted[chosen] -= overhang
    spread = widened_rows(cells, wanted, width)
    faces = list(spread)
    faces[chosen] = Box.around(spread[chosen].centre, spread[chosen].w + overhang, plain[chosen].h)
    return spread, faces


def _draw_groups(
    canvas: Canvas[Target], stage: RoomStage, cells: Sequence[Box], scenes: Sequence[str]
) -> None:
    """Cards that are known to share a scene stand in one holder, of its room's colour."""
    runs = groupby(zip(scenes, cells, strict=True), key=lambda pair: (pair[0], pair[1].y))
    for (scene, _), run in runs:
        if scene:
            group = [cell for _, cell in run]
            holder = group[0]._replace(w=group[-1].x + group[-1].w - group[0].x)
            canvas.panel(holder.inset(-7), _colour_of(stage, scene), holder.h / 9 + 4)


def _caption(cell: Box) -> tuple[Box, float]:
    """The box and size of a card's English label."""
    inside = cell.inset(cell.w / 30)
    return inside.cut_bottom(inside.h * 0.28)[0], max(26, cell.w / 5.5)


def _draw_face(
    canvas: Canvas[Target], plain: Box, cell: Box, choice: Choice, *, is_resting: bool
) -> None:
    """`plain` is the cell as it would be in English."""
    canvas.panel(cell, MIST if is_resting else PAPER, cell.w / 9, INK, 2)
    inside = cell.inset(cell.w / 30)
    if choice.label:
        inside = draw_caption(canvas, choice.label, *_caption(plain), inside)
    match choice.figure:
        case Picture(name):
            canvas.picture(name, inside.scaled(0.7) if is_resting else inside)
        case DrawnFigure() as figure:
            figure.draw_on_card(canvas, inside.scaled(0.9))


def _draw_signs(canvas: Canvas[Target], cell: Box, stage: RoomStage, card: HeldCard) -> None:
    if card.scene:
        badge = Box.around(cell.at(0.12, 0.1), cell.w * 0.38)
        canvas.disc(badge, WHITE, _colour_of(stage, card.scene), badge.w / 10)
        canvas.picture(EMBLEMS[card.scene], badge.scaled(0.74))
    corner = Box.around(cell.at(0.86, 0.11), cell.w * 0.34)
    if card.is_resting:
        canvas.disc(corner.scaled(1.1), WHITE, INK, 2)
        canvas.icon(_ASLEEP, corner.scaled(0.7))
    elif card.is_new:
        canvas.icon(_NEW, corner.scaled(0.8))


def _colour_of(stage: RoomStage, scene: str) -> str:
    return ROOM_COLOURS[room_with(scene, stage.flipped) - 1]
