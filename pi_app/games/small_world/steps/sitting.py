"""A game of Small World in progress, with what its steps need to know."""

from abc import ABC
from collections import Counter

from pi_app.games.small_world.rules.dealer import deal_of, room_of
from pi_app.games.small_world.rules.knowledge import known_scene, sorted_hand
from pi_app.games.small_world.rules.setup import GENTLE_GOAL, SmallWorldSetup
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.rules.world import SUNSET
from pi_app.games.small_world.stage.views import HeldCard, RoomStage, Tower
from pi_app.plugin import Host, Move, Record, Ruleset, Sitting, shown
from pi_app.plugin.rules import Roster


class SmallWorldSitting(Sitting[SmallWorldSetup, State], ABC):
    def __init__(
        self,
        host: Host,
        game: Ruleset[SmallWorldSetup, State],
        setup: SmallWorldSetup,
        record: Record[State],
    ) -> None:
        super().__init__(host, game, setup, record)
        self.goal = GENTLE_GOAL if setup.mode == "gentle" else None
        self.needs_screen = setup.deal and not setup.printed
        self.boards_are_on_table = not self.needs_screen
        self.is_set_out = not setup.printed  # printed boards have been checked
        self.placed_boats: dict[int, int] = {}  # the space where each team's printed boat was put
        self.just_played: Move | None = None  # while `play_on` chooses the next step

    @property
    def roster(self) -> Roster:
        return self.state.roster

    @property
    def name(self) -> str:
        """The team whose turn it is."""
        return self.name_of(self.state.team)

    @property
    def lamps(self) -> frozenset[int]:
        return frozenset(self.buzzers_of(self.state.team))

    @property
    def tower(self) -> Tower:
        return Tower(self.state.clock, self.setup.ends_at)

    @property
    def is_last_turn(self) -> bool:
        return self.state.clock == self.setup.ends_at

    @property
    def score(self) -> int:
        """The playing team's."""
        return self.state.scores[self.state.team - 1]

    @property
    def tray(self) -> str:
        # Translators: the points so far, out of those needed to win.
        return (
            shown("{score} of {goal}", score=self.score, goal=self.goal)
            if self.goal
            else str(self.score)
        )

    @property
    def music(self) -> str:  # type: ignore[override]
        if self.state.over and self.record.standing.winners:
            return "parade"
        return "evening" if self.state.clock >= SUNSET else "day"

    def play_on(self, move: Move) -> None:
        """Play a move and carry on. The next step can tell that from an undo or a resume."""
        self.play(move)
        self.just_played = move
        self.carry_on()
        self.just_played = None

    def board_sides(self) -> tuple[bool, ...]:
        return self.state.flipped

    def stage(self) -> RoomStage | None:
        return None if self.state.deal is None else self.room_stage()

    def room_stage(self) -> RoomStage:
        """A dealt game's table, seen from the playing team's boat."""
        state, deal, boards = self.state, deal_of(self.state), self.host.boards
        follows_servos = self.boards_are_on_table and boards.is_motorised
        return RoomStage(
            flipped=boards.sides if follows_servos else state.flipped,
            boats=deal.boats,
            team=state.team,
            room=room_of(state),
            tower=self.tower,
            turn_seconds=boards.turn_seconds,
            halted=follows_servos and boards.is_halted,
            scenes=deal.edition.scenes,
            matched=deal.matched,
            winners=self.record.standing.winners if state.over else None,
            hand=self._held_cards(),
        )

    def _held_cards(self) -> tuple[HeldCard, ...]:
        state, deal = self.state, deal_of(self.state)
        new, held = Counter(deal.drawn), []
        for card in sorted_hand(state):
            held.append(
                HeldCard(card, known_scene(state, card), card in deal.resting, new[card] > 0)
            )
            new[card] -= 1
        return tuple(held)
