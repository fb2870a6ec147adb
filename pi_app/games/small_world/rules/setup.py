"""The header of a game of Small World."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from pi_app.plugin.rules import Name, Setup

GENTLE_GOAL = 20
LATEST_EDITION = 2

_HINT_LIMITS = {5: 2, 6: 3, 7: 4}  # by the last hour


class SmallWorldSetup(Setup, frozen=True, kw_only=True):
    game: str = "small-world"
    mode: Literal["teams", "gentle"] = "teams"
    ends_at: Annotated[int, Meta(ge=5, le=7)] = 6
    first: int = 1
    players: tuple[Name, ...] = ()  # the teams' names, or empty
    deal: bool = False
    printed: bool = False  # a dealt game's boards stand on the table, not on the screen
    kit: Annotated[str, Meta(max_length=20)] = ""  # the code of those boards, if it was set
    edition: Annotated[int, Meta(ge=1, le=LATEST_EDITION)] = 1  # see `Edition`
    scene_seed: int = 0  # of the second edition's scenes
    tries_a_turn: Annotated[int, Meta(ge=1)] | None = None  # for each card; None for no limit
    hint_limit: Annotated[int, Meta(ge=0)] | None = None  # the cards that a team may ask about

    def __post_init__(self) -> None:
        if not 1 <= self.first <= self.team_count:
            raise ValueError(f'"first" must be a team from 1 to {self.team_count}')
        if len(self.players) not in (0, self.team_count):
            raise ValueError(f'"players" must name {self.team_count} teams, or be left out')

    @property
    def team_count(self) -> int:
        return 1 if self.mode == "gentle" else 2


def for_new_game(setup: SmallWorldSetup, seed: int) -> SmallWorldSetup:
    """A dealt game gets the limits on guessing, and new scenes unless they are printed."""
    if setup.deal and not setup.printed:
        setup = replace(setup, edition=LATEST_EDITION, scene_seed=seed)
    return with_house_limits(setup) if setup.deal else setup


def with_house_limits(setup: SmallWorldSetup) -> SmallWorldSetup:
    """With the limits on tries and hints that keep guessing from beating looking."""
    tries = 2 if setup.mode == "gentle" else 1
    return replace(setup, tries_a_turn=tries, hint_limit=_HINT_LIMITS[setup.ends_at])
