"""The options of Small World, and the header and referee that they lead to."""

from collections.abc import Sequence

from pi_app.games.small_world.rules.dealer import SmallWorldDealer
from pi_app.games.small_world.rules.referee import SmallWorldReferee
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.stage.views import Tower
from pi_app.plugin import (
    Entry,
    Gallery,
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


def options(host: Host, entry: Entry) -> Sequence[Option]:
    return cards_option(host), _MODE, _LENGTH


def new_setup(host: Host, entry: Entry) -> SmallWorldSetup:
    is_gentle = entry.answers["mode"] == "gentle"
    return SmallWorldSetup(
        mode=entry.answers["mode"],
        ends_at=entry.answers["ends_at"],
        first=entry.first,
        players=(spoken("Everyone"),) if is_gentle else entry.names,
        deal=entry.answers["cards"] != "box",
        printed=entry.answers["cards"] == "printed",
    )


def referee_for(setup: SmallWorldSetup, gallery: Gallery) -> Referee[State]:
    if setup.deal and setup.seed is not None:
        return SmallWorldDealer(setup)
    return SmallWorldReferee(setup)
