"""Small World as the lobby offers it."""

from collections.abc import Sequence

from pi_app.cabinet.host import Host
from pi_app.content.gallery import Gallery
from pi_app.engine.game import Entry, Game
from pi_app.engine.options import OneOf, Option, cards_option
from pi_app.engine.referee import Referee
from pi_app.games.small_world.rules.dealer import SmallWorldDealer
from pi_app.games.small_world.rules.moves import MOVES
from pi_app.games.small_world.rules.referee import SmallWorldReferee
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.stage.views import Tower
from pi_app.games.small_world.steps.flow import SmallWorldFlow
from pi_app.views.view import Picture
from pi_app.views.words import spoken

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
    team_count=lambda answers: 1 if answers.get("mode") == "gentle" else 2,
)
