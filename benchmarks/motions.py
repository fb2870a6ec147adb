"""Each kind of motion on the big screen, as the view that sets it off from a view at rest."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from pi_app.games.pictureka.rules.board import Symbol, rearranged
from pi_app.games.small_world.rules.world import ROOMS, scenes_of
from pi_app.views.view import View

Motion = Callable[[View], View]

SUNSET = 5


def move_tiles(symbol: Symbol, view: View, places: tuple[int, int] = (1, 5)) -> View:
    return _staging(view, arrangement=rearranged(view.stage.arrangement, symbol, places))


def turn_board(view: View) -> View:
    """One that is in view."""
    flipped, board = list(view.stage.flipped), view.stage.room - 1
    flipped[board] = not flipped[board]
    return _staging(view, flipped=tuple(flipped))


def sail_on(view: View) -> View:
    stage, waterway = view.stage, view.stage.edition.waterway
    boats = list(stage.boats)
    boats[stage.team - 1] = (boats[stage.team - 1] + len(waterway) // len(ROOMS)) % len(waterway)
    return _staging(view, boats=tuple(boats), room=waterway[boats[stage.team - 1]].room)


def match_card(view: View) -> View:
    stage = view.stage
    in_view = scenes_of(stage.room, stage.flipped)
    card = next(card for card, scene in stage.edition.homes.items() if scene in in_view)
    return replace(_staging(view, matched=((card,), ()), ringed=card), mood="cheer")


def set_sun(view: View) -> View:
    return _staging(view, tower=replace(view.stage.tower, clock=SUNSET, ends_at=SUNSET + 2))


def parade(view: View) -> View:
    cards = tuple(view.stage.edition.homes)
    view = _staging(view, matched=(cards[::4], cards[1::5]), winners=(1,))
    return replace(view, mood="victory")


def _staging(view: View, **changes: object) -> View:
    return replace(view, stage=replace(view.stage, **changes))


MOTIONS: dict[str, dict[str, Motion]] = {
    "pictureka": {
        "rotate": partial(move_tiles, "rotate"),
        "flip": partial(move_tiles, "flip"),
        "swap": partial(move_tiles, "swap"),
        "cheer": partial(replace, mood="cheer"),
        "victory": partial(replace, mood="victory"),
    },
    "small-world": {
        "turn": turn_board,
        "glide": sail_on,
        "match": match_card,
        "sunset": set_sun,
        "parade": parade,
    },
}
