"""What the steps of Small World need to know of the game in progress."""

from abc import ABC

from hardware.servos import Motion
from pi_app.cabinet.host import Host
from pi_app.engine.game import Game
from pi_app.engine.record import Record
from pi_app.engine.sitting import Sitting
from pi_app.games.small_world.rules.dealer import room_of
from pi_app.games.small_world.rules.setup import GENTLE_GOAL, SmallWorldSetup
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.stage.views import RoomStage, Tower


class SmallWorldSitting(Sitting[SmallWorldSetup, State], ABC):
    def __init__(
        self,
        host: Host,
        game: Game[SmallWorldSetup, State],
        setup: SmallWorldSetup,
        record: Record[State],
    ) -> None:
        super().__init__(host, game, setup, record)
        self.goal = GENTLE_GOAL if setup.mode == "gentle" else None
        self.standing_sides = record.state.flipped  # how the table's boards were last left
        self.is_set_out = not setup.printed  # printed boards and boats have been checked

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
    def tray(self) -> str:
        """The playing team's score."""
        score = self.state.scores[self.state.team - 1]
        return f"{score} of {self.goal}" if self.goal else str(score)

    def stage(
        self, *, room: int | None = None, card: str = "", cursor: str = "", ringed: str = ""
    ) -> RoomStage | None:
        state, cabinet = self.state, self.host.cabinet
        if state.deal is None:
            return None
        return RoomStage(
            flipped=cabinet.boards.sides if cabinet.boards.is_motorised else state.flipped,
            boats=state.deal.boats,
            team=state.team,
            room=room or room_of(state),
            tower=self.tower,
            card=card,
            cursor=cursor,
            ringed=ringed,
            turn_seconds=cabinet.config.servos.turn_seconds,
            halted=cabinet.boards.motion is Motion.HALTED,
        )
