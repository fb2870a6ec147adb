"""The options of Small World, and the header and referee that they lead to."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from pi_app.games.small_world.rules.dealer import SmallWorldDealer, room_of
from pi_app.games.small_world.rules.edition import Edition
from pi_app.games.small_world.rules.referee import SmallWorldReferee
from pi_app.games.small_world.rules.setup import SmallWorldSetup, for_new_game
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.rules.world import UNFLIPPED
from pi_app.games.small_world.stage.views import RoomStage, Tower
from pi_app.plugin import (
    Entry,
    Gallery,
    Host,
    KitCodeOption,
    OneOf,
    Option,
    Picture,
    Referee,
    cards_option,
    spoken,
)
from pi_app.plugin.content import read_code


@dataclass(frozen=True)
class _Mode(OneOf):
    """A lone player gets the gentle game, until another joins."""

    is_alone: bool = False

    def settle(self, answer: object) -> object:
        return "gentle" if self.is_alone else super().settle(answer)


# Translators: how long the game lasts: a choice under "Length".
_LENGTHS = {
    5: spoken("Short", context="game length"),
    6: spoken("Normal", context="game length"),
    7: spoken("Long", context="game length"),
}
_LENGTH = OneOf(
    "ends_at",
    # Translators: the option for how long the game lasts.
    spoken("Length"),
    Tower(6, 6),
    _LENGTHS,
    6,
    {clock: Tower(clock, clock) for clock in (5, 6, 7)},
)


def options(host: Host, entry: Entry) -> Sequence[Option]:
    cards = cards_option(host)
    is_printed = cards.settle(entry.answers.get("cards")) == "printed"
    mode = _Mode(
        "mode",
        # Translators: the option for two teams, or all together.
        spoken("Teams"),
        Picture("icon-teams"),
        # Translators: in the gentle game, everyone plays together against the clock.
        {"teams": spoken("Two teams"), "gentle": spoken("Gentle game")},
        figures={"gentle": Picture("icon-gentle")},
        is_alone=_is_alone(entry),
    )
    return cards, *([KitCodeOption.for_cabinet(host)] if is_printed else []), mode, _LENGTH


def new_setup(host: Host, entry: Entry) -> SmallWorldSetup:
    is_everyone = entry.answers["mode"] == "gentle" and not _is_alone(entry)
    setup = SmallWorldSetup(
        mode=entry.answers["mode"],
        ends_at=entry.answers["ends_at"],
        first=entry.first,
        # Translators: the name of the gentle game's one team. It is shown by the score and called
        # out.
        players=(spoken("Everyone"),) if is_everyone else entry.names,
        deal=entry.answers["cards"] != "box",
        printed=entry.answers["cards"] == "printed",
    )
    if kit := entry.answers.get(KitCodeOption.for_cabinet(host).key):
        code = read_code(kit)
        setup = replace(setup, kit=kit, edition=code.edition, scene_seed=code.seed)
    return for_new_game(setup, entry.seed)


def first_stage(setup: SmallWorldSetup, state: State | None) -> RoomStage | None:
    """Only what decides the scenes in view is true to the game."""
    if not setup.deal:
        return None
    flipped, room, clock = (
        (state.flipped, room_of(state), state.clock) if state and state.deal else (UNFLIPPED, 1, 1)
    )
    scenes = Edition.of(setup.edition, setup.scene_seed).scenes
    return RoomStage(flipped, (0,), 1, room, Tower(clock, setup.ends_at), scenes=scenes)


def referee_for(setup: SmallWorldSetup, gallery: Gallery) -> Referee[State]:
    if setup.deal and setup.seed is not None:
        return SmallWorldDealer(setup)
    return SmallWorldReferee(setup)


def _is_alone(entry: Entry) -> bool:
    return sum(map(len, entry.seats)) == 1
