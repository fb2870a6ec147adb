"""One game in progress: which step comes next, and how the boards stand."""

from buzztower_hide_and_peek.day import Day
from buzztower_hide_and_peek.pick import Pick
from buzztower_hide_and_peek.race import Race
from buzztower_hide_and_peek.rules import PLACES, PeekSetup, State
from buzztower_hide_and_peek.views import meadow_of
from pi_app.plugin import Host, Record, Ruleset, Sitting, Stage, Step


class PeekSitting(Sitting[PeekSetup, State]):
    def __init__(
        self, host: Host, game: Ruleset[PeekSetup, State], setup: PeekSetup, record: Record[State]
    ) -> None:
        super().__init__(host, game, setup, record)
        self.boards_are_on_table = not host.board_px  # a big screen turns its own

    def step(self) -> Step:
        if self.state.peeking:
            return Pick(self, self.state.peeking)
        return Race(self) if self.state.is_night else Day(self).morning()

    def stage(self) -> Stage:
        return meadow_of(self)

    def board_sides(self) -> tuple[bool, ...]:
        return (self.state.is_night,) * len(PLACES)
