"""The steps that look into rooms other than the boat's."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from pi_app.games.small_world.names import room_name
from pi_app.games.small_world.rules.dealer import deal_of, room_of
from pi_app.games.small_world.rules.moves import Sail
from pi_app.games.small_world.rules.world import ROOMS, rooms_beside, scenes_of
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.steps.directions import put_boat_on, put_boat_on_grey
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import (
    Crowd,
    Hint,
    Item,
    Menu,
    Notice,
    OnChoice,
    Speech,
    Target,
    View,
    shown,
    spoken,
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
        return [Item(room_name(room), self._emblems(room), self._leave) for room in self._rooms]

    def hints(self) -> tuple[Hint, ...]:
        # Translators: what the knob does: it shows another room. One short word.
        turn = Hint("turn", shown("room"))
        return turn, Hint("press", shown("done"))

    def view(self) -> View:
        stage = replace(self._sitting.room_stage(), room=self._rooms[self.chosen])
        return replace(super().view(), stage=stage)

    def after_pause(self) -> None:
        """Start afresh, since the pause menu may have changed who is playing."""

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
    # Translators: heads the screen while a team looks into a neighbouring room.
    title = shown("Peeking")

    def __init__(self, sitting: SmallWorldSitting, back: Callable[[], object]) -> None:
        super().__init__(sitting, rooms_beside(room_of(sitting.state)), back)

    def lesson(self) -> Speech:
        return (
            spoken("This is the room next door. A Flip card can bring its nearest scenes to you."),
        )

    def reminder(self) -> Speech:
        return *self.speech(), spoken("Turn the knob for the other room. Press to go back.")


class SetOut(_Rooms):
    """Shows how printed boards must stand, once their bases have turned."""

    def __init__(self, sitting: SmallWorldSitting) -> None:
        super().__init__(sitting, range(1, len(ROOMS) + 1), self._finish)
        kit = sitting.setup.kit
        # Translators: {code} is the code printed on the paper kit.
        with_kit = shown("Stand the boards like this (kit {code})", code=kit)
        self.title = with_kit if kit else shown("Stand the boards like this")
        self.buzzers = sitting.everyone
        # Both editions have the same emblems, so nothing else here would show up the wrong kit.
        self._may_be_wrong_kit = not kit and sitting.record.latest is None

    def view(self) -> View:
        is_warning = self._may_be_wrong_kit and self.chosen == 0
        # Translators: a warning of one short line. The kit is the printed boards and cards.
        return replace(super().view(), warning=shown("New kit? Set its code") if is_warning else "")

    def speech(self) -> Speech:
        warning = spoken(
            "No kit code is set, so these cards are for the first boards. If your waterway shows a "
            "code, hold the knob, end this game, and set the kit code."
        )
        how = spoken("Stand the boards so that each room shows these scenes. Then press.")
        return (warning, how) if self._may_be_wrong_kit else (how,)

    def reminder(self) -> Speech:
        return *self.speech(), spoken("Turn the knob to see each room.")

    def _finish(self) -> None:
        self._sitting.is_set_out = True
        self._sitting.carry_on()


def boat_step(sitting: SmallWorldSitting) -> Notice | None:
    """Asks for a printed boat to be put where it belongs: at the start, or after an undo."""
    boats = dict(enumerate(deal_of(sitting.state).boats, start=1))
    if isinstance(sitting.just_played, Sail):  # the next step says to move it
        sitting.placed_boats = boats
    for team, at in boats.items():
        if sitting.placed_boats.get(team) != at:
            return _place_boat(sitting, team, at)
    return None


def _place_boat(sitting: SmallWorldSitting, team: int, at: int) -> Notice:
    def done() -> None:
        sitting.placed_boats[team] = at
        sitting.carry_on()

    waterway = deal_of(sitting.state).edition.waterway
    room, _, is_grey = waterway[at]
    count = sum(space.room == room for space in waterway[: at + 1])
    name = sitting.name_of(team)
    if is_grey:
        # Translators: where on the waterway to put the paper boat.
        line, order = shown("Your boat: the grey space"), put_boat_on_grey(room, name)
    else:
        # Translators: where to put the paper boat. {number} counts the spaces in the room.
        line = shown("Your boat: space {number}", number=count)
        order = put_boat_on(count, room, name)
    view = View(
        line,
        figure=sitting.portrait_of(team),
        big=room_name(room),
        hints=(Hint("press", shown("done")),),
        lamps=sitting.everyone,
        stage=replace(sitting.room_stage(), team=team, room=room),
    )
    reminder = order, spoken("Then press your buzzer.")
    return Notice(sitting.host, view, (order,), done, reminder=reminder)
