"""The steps that look into rooms other than the boat's."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.games.small_world.rules.dealer import deal_of, room_of
from pi_app.games.small_world.rules.world import ROOMS, WATERWAY, scenes_of
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import Crowd, Hint, Item, Menu, Notice, OnChoice, Speech, Target, View, spoken

ROOM_NAMES = (
    spoken("Yellow room"),
    spoken("Blue room"),
    spoken("Pink room"),
    spoken("Green room"),
)


class _Rooms(Menu):
    """The knob turns through rooms, each shown by its scenes' emblems. A click leaves."""

    def __init__(
        self, sitting: SmallWorldSitting, rooms: Sequence[int], leave: Callable[[], object]
    ) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._rooms = rooms
        self._leave = leave
        self.buzzers = sitting.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(ROOM_NAMES[room - 1], self._emblems(room), self._leave) for room in self._rooms
        ]

    def hints(self) -> tuple[Hint, ...]:
        return Hint("turn", "room"), Hint("press", "done")

    def view(self) -> View:
        return replace(super().view(), stage=self._sitting.stage(room=self._rooms[self.chosen]))

    def on_point(self, target: Target) -> None:
        """Pointing at another room looks into it; pointing at this one leaves."""
        if isinstance(target, OnChoice) and target.index != self.chosen:
            self.on_turn(target.index - self.chosen)
        else:
            super().on_point(target)

    def _emblems(self, room: int) -> Crowd:
        return Crowd(
            tuple(EMBLEMS[scene] for scene in scenes_of(room, self._sitting.state.flipped))
        )


class Peek(_Rooms):
    title = "Peeking"

    def __init__(self, sitting: SmallWorldSitting, back: Callable[[], object]) -> None:
        here = room_of(sitting.state)
        ahead, behind = here % len(ROOMS) + 1, (here - 2) % len(ROOMS) + 1
        super().__init__(sitting, (ahead, behind), back)


class SetOut(_Rooms):
    """Shows how printed boards must stand, once their bases have turned. Then places the boats."""

    title = "Stand the boards like this"

    def __init__(self, sitting: SmallWorldSitting) -> None:
        super().__init__(sitting, range(1, len(ROOMS) + 1), partial(_place_boat, sitting, 1))

    def speech(self) -> Speech:
        return (spoken("Stand the boards so that each room shows these scenes. Then press."),)


def _place_boat(sitting: SmallWorldSitting, team: int) -> None:
    boats = deal_of(sitting.state).boats
    if team > len(boats):
        sitting.is_set_out = True
        sitting.carry_on()
        return
    at = boats[team - 1]
    room = WATERWAY[at].room
    count = sum(space.room == room for space in WATERWAY[: at + 1])
    is_grey = WATERWAY[at].is_grey
    view = View(
        f"Your boat: {'the grey space' if is_grey else f'space {count}'}",
        figure=sitting.portrait_of(team),
        big=ROOM_NAMES[room - 1],
        hints=(Hint("press", "done"),),
        lamps=sitting.everyone,
    )
    space = (spoken("on the grey space."),) if is_grey else (spoken("on space"), str(count))
    speech = sitting.name_of(team), spoken("put your boat in the"), view.big, *space
    sitting.host.go(Notice(sitting.host, view, speech, partial(_place_boat, sitting, team + 1)))
