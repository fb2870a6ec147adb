"""Small World as the lobby offers it."""

from collections.abc import Sequence
from pathlib import Path

from pi_app.games.small_world.rules.dealer import SmallWorldDealer
from pi_app.games.small_world.rules.moves import MOVES
from pi_app.games.small_world.rules.referee import SmallWorldReferee
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.stage.views import Tower
from pi_app.games.small_world.steps.flow import SmallWorldFlow
from pi_app.plugin import (
    Entry,
    Gallery,
    Game,
    Host,
    OneOf,
    Option,
    Picture,
    Referee,
    cards_option,
    spoken,
)

_MODE = OneOf(
    "mode",
    spoken("Teams"),
    Picture("icon-teams"),
    {"teams": spoken("Two teams"), "gentle": spoken("Gentle game")},
    figures={"gentle": Picture("icon-gentle")},
)
_LENGTH = OneOf(
    "ends_at",
    spoken("Length"),
    Tower(6, 6),
    {5: spoken("Short"), 6: spoken("Normal"), 7: spoken("Long")},
    6,
    {clock: Tower(clock, clock) for clock in (5, 6, 7)},
)


def _options(host: Host, entry: Entry) -> Sequence[Option]:
    return cards_option(host), _MODE, _LENGTH


def _new_setup(host: Host, entry: Entry) -> SmallWorldSetup:
    is_gentle = entry.answers["mode"] == "gentle"
    return SmallWorldSetup(
        mode=entry.answers["mode"],
        ends_at=entry.answers["ends_at"],
        first=entry.first,
        players=(spoken("Everyone"),) if is_gentle else entry.names,
        deal=entry.answers["cards"] != "box",
        printed=entry.answers["cards"] == "printed",
    )


def _referee(setup: SmallWorldSetup, gallery: Gallery) -> Referee[State]:
    if setup.deal and setup.seed is not None:
        return SmallWorldDealer(setup)
    return SmallWorldReferee(setup)


SMALL_WORLD = Game(
    name="small-world",
    title=spoken("Small World"),
    picture="icon-world",
    setup_type=SmallWorldSetup,
    moves=MOVES,
    referee=_referee,
    new_setup=_new_setup,
    sitting_type=SmallWorldFlow,
    options=_options,
    assets=Path(__file__).with_name("assets"),
    bot="pi_app.games.small_world.bot:SmallWorldBot",
    kit="pi_app.games.small_world.print.kit:kit_part",
    board_art="pi_app.games.small_world.stage.scene_art:paint_board",
    phrases="pi_app.games.small_world.scenes.emblems:spoken_phrases",
    team_count=lambda answers: 1 if answers.get("mode") == "gentle" else 2,
)
