"""Draws the parade that ends a game: each team's boat leads in the cards that it matched."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import Surface

from pi_app.games.small_world.stage.canal import TEAM_COLOURS, boat_aspect, draw_boat
from pi_app.games.small_world.stage.scenery import GREETING_SECONDS, hop, pose
from pi_app.games.small_world.stage.sky import LIGHTS, paint_sky, sketched
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.plugin import Score, Target
from pi_app.plugin.content import SKETCH_HEIGHT
from pi_app.plugin.screen import (
    DUSK,
    HONEY,
    INK,
    PAPER,
    ROOM_COLOURS,
    Box,
    Canvas,
    Easel,
    Pictures,
    Size,
    path,
    ring,
    round_corners,
)

PARADE_SECONDS = 5 * GREETING_SECONDS
_ARRIVAL_SECONDS = 5.0
_SHORE = 0.27  # of the height
_FLOAT_ASPECT = 0.84
_LARGEST_FLOAT = 230
_FIGURE = 0.7  # of its float's height

_CROWN = path("M14 80 L6 28 L32 48 L50 16 L68 48 L94 28 L86 80Z", HONEY, width=5)
_FLOATS = [
    path("M17 3 H67 q9 0 9 9 V84 H8 V12 q0 -9 9 -9Z", PAPER, width=1.6)
    + path("M1 79 H83 Q79 98 62 98 H22 Q5 98 1 79Z", colour, width=1.6)
    for colour in TEAM_COLOURS
]


def draw_parade(
    canvas: Canvas[Target],
    box: Box,
    stage: RoomStage,
    scores: Sequence[Score],
    easel: Easel,
    seconds: float,
) -> None:
    """The parade this long after it began. It comes to rest with every card in view."""
    hour, size = stage.tower.clock, canvas.size_of(box)
    if harbour := easel.get(("parade", hour, size), partial(_harbour, hour, size, canvas.px(28))):
        _draw_side_by_side(canvas, box, harbour)
    behind = box.w * (1 - min(1, seconds / _ARRIVAL_SECONDS)) ** 2
    seconds = seconds if seconds < PARADE_SECONDS else 0
    water = box.part(0, _SHORE, 1, 1 - _SHORE).inset(14)
    teams = sorted(range(1, len(scores) + 1), key=lambda team: team not in (stage.winners or ()))
    lanes = [water.part(0, n / len(teams), 1, 1 / len(teams)).inset(6) for n in range(len(teams))]
    longest = max(map(len, stage.matched), default=0)
    with canvas.clipped(box):
        for team, lane in zip(teams, lanes, strict=True):
            head, cells = _places(lane, longest)
            _draw_leader(canvas, head.moved(-behind, 0), team, scores[team - 1], stage, seconds)
            cards = stage.matched[team - 1] if stage.matched else ()
            if cards:
                px = canvas.px(cells[0].h * _FIGURE)
                easel.get((cards, px), partial(_poses, canvas.pictures, cards, px), is_needed=False)
            swell = math.sin(math.tau * seconds / GREETING_SECONDS) / 30
            for place, (card, cell) in enumerate(zip(cards, cells, strict=False)):
                if cell.x + cell.w - behind > box.x:
                    afloat = cell.moved(-behind, cell.h * swell * (-1) ** place)
                    _draw_float(canvas, afloat, team, card, seconds)


def _draw_side_by_side(canvas: Canvas[Target], box: Box, strips: Sequence[Surface]) -> None:
    """They are placed in whole pixels, so that no seam shows."""
    x, y = map(round, canvas.to_pixels((box.x, box.y)))
    for strip in strips:
        w, h = strip.get_size()
        canvas.put(strip, canvas.to_units((x + w / 2, y + h / 2)))
        x += w


def _poses(pictures: Pictures, cards: Sequence[str], px: int) -> list[Surface]:
    """While the easel holds them, a frame finds them already read."""
    return [pictures.small(name, px) for card in cards for name in (card, pose(card, 0))]


@lru_cache(maxsize=2)
def _places(lane: Box, count: int) -> tuple[Box, list[Box]]:
    """The leader's, and those of this many cards from the front back, in the lane's middle."""
    head, train = lane.cut_right(min(340, lane.w * 0.3), 12)
    cells = train.grid(count, _FLOAT_ASPECT, 8, _LARGEST_FLOAT) if count else []
    spare = min((cell.x for cell in cells), default=train.centre[0]) - train.x
    return head.moved(-spare, 0), sorted(cells, key=lambda cell: (-round(cell.x), cell.y))


def _draw_float(canvas: Canvas[Target], cell: Box, team: int, card: str, seconds: float) -> None:
    canvas.icon(_FLOATS[team - 1], cell, _FLOAT_ASPECT)
    figure = canvas.pictures.small(pose(card, seconds), canvas.px(cell.h * _FIGURE))
    canvas.put(figure, cell.at(0.5, 0.42 - _FIGURE * hop(card, seconds) / 2))


def _draw_leader(
    canvas: Canvas[Target], box: Box, team: int, score: Score, stage: RoomStage, seconds: float
) -> None:
    is_winner = team in (stage.winners or ())
    box = Box.around(box.centre, box.w, min(box.h, 250))
    banner, boat = box.cut_top(box.h * 0.3, 4)
    canvas.panel(banner, HONEY if is_winner else DUSK, banner.h, INK, 3)
    words = Box.around(banner.centre, banner.w - 36, banner.h - 16)  # clear of its round ends
    if is_winner:
        crown, words = words.cut_left(words.h, 2)
        canvas.disc(crown, DUSK)
        canvas.icon(_CROWN, crown.scaled(0.76))
    canvas.write(
        score.name,
        words.part(0.035, 0.07, 0.93, 0.86),
        colour=INK if is_winner else PAPER,
        room=words.scaled(0.96),
    )
    boat = boat.fitted(boat_aspect(len(score.animals)))
    rocking = seconds / GREETING_SECONDS
    draw_boat(canvas, boat, team, score.animals, stage.tower.clock, rocking=rocking)


def _harbour(hour: int, size: Size, radius: int) -> list[Surface]:
    """Open water, with a town of many roofs along its far shore, in strips from the left."""
    width, shore = round(SKETCH_HEIGHT * size[0] / size[1]), round(SKETCH_HEIGHT * _SHORE)
    houses = "".join(_house(index, x, shore) for index, x in enumerate(range(-6, width, 30)))
    water = path(f"M0 {shore} H{width + 1} V{SKETCH_HEIGHT + 1} H0Z", LIGHTS[hour].water, width=0)
    ripples = "".join(
        f"M{x + 45 * (row % 2)} {y} q6 5 12 0 q6 5 12 0"
        for row, y in enumerate(range(shore + 20, SKETCH_HEIGHT, 42))
        for x in range(10, width, 90)
    )
    harbour = paint_sky(hour, size)
    harbour.blit(sketched(houses + water + path(ripples, edge="#c9dcff", width=1.2), size))
    return _rounded_strips(harbour, radius)


def _rounded_strips(picture: Surface, radius: int) -> list[Surface]:
    """Only the ends are transparent, since blending all of it would take a quarter of a frame."""
    w, h = picture.get_size()
    left, right = (
        picture.subsurface(x, 0, 2 * radius, h).convert_alpha() for x in (0, w - 2 * radius)
    )
    round_corners(left, radius)
    round_corners(right, radius)
    return [
        left.subsurface(0, 0, radius, h),
        picture.subsurface(radius, 0, w - 2 * radius, h),
        right.subsurface(radius, 0, radius, h),
    ]


def _house(index: int, x: int, shore: int) -> str:
    eaves = shore - (18, 27, 14, 22, 31)[index % 5]
    roof = ("l13 -13 l13 13", "a13 13 0 0 1 26 0", "q12 -3 13 -19 q1 16 13 19")[index % 3]
    return (
        path(f"M{x} {shore} V{eaves} h26 V{shore}Z", ROOM_COLOURS[index % 4], width=1)
        + path(f"M{x} {eaves} {roof}Z", (PAPER, TEAM_COLOURS[0])[index % 2], width=1)
        + path(ring(x + 13, eaves + 8, 3.4), "#fff3b8", width=1)
    )
