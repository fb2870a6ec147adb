"""The choice of boards for a Flip card."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.games.small_world.names import title_of
from pi_app.games.small_world.rules.dealer import room_of, scenes_after, scenes_in_room
from pi_app.games.small_world.rules.moves import Flip
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.rules.world import boards_of
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.steps.picker import Picker
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.games.small_world.steps.words import in_a_row
from pi_app.plugin import BoardPlan, Crowd, Item, OnBoard, Speech, Target, View, shown, spoken

# Translators: flipping these boards would bring no new scene into the boat's room.
_NOTHING_NEW = spoken("Nothing new in this room")


class PickBoards(Picker):
    """A menu of the sets of boards that a Flip card may turn."""

    # Translators: the four boards stand between the rooms, and have two scenes on each side.
    title = shown("Flip which boards?")

    def __init__(
        self, sitting: SmallWorldSitting, flips: Sequence[Flip], back: Callable[[], object]
    ) -> None:
        self._flips = flips
        self._pointed: int | None = None
        super().__init__(sitting, BoardPlan(), back)

    def picks(self) -> Sequence[Item]:
        return [self._item(flip) for flip in self._flips]

    def speech(self) -> Speech:
        return (spoken("Which boards? Turn the knob to choose."),)

    def reminder(self) -> Speech:
        return (spoken("Turn the knob to choose the boards, then press. Or hold to go back."),)

    def on_point(self, target: Target) -> None:
        """A board pointed at is flipped, or paired with the one pointed at before."""
        if not isinstance(target, OnBoard):
            super().on_point(target)
            return
        pointed = {target.board, self._pointed or target.board}
        self._pointed = target.board
        fitting = [i for i, flip in enumerate(self._flips) if pointed <= set(flip.boards)]
        if len(fitting) == 1:
            self.chosen = fitting[0]
            self.on_click()
        elif fitting:
            self.chosen = fitting[0]
            self.host.say(str(target.board), spoken("And which other board?"))

    def _item(self, flip: Flip) -> Item:
        numbers = tuple(map(str, flip.boards))
        # Translators: all four boards, as a choice in a menu.
        all_four = spoken("All four")
        label, speech = (
            (all_four, (all_four,)) if len(numbers) == 4 else (" + ".join(numbers), numbers)
        )
        plan = BoardPlan(frozenset(flip.boards))
        return Item(label, plan, partial(self._flip, flip), speech=speech)

    def _flip(self, flip: Flip) -> None:
        self.sitting.play(flip)
        self.sitting.carry_on()


class PreviewBoards(PickBoards):
    """In a dealt game, it shows what each choice would bring into the room.

    Those scenes face the two neighbouring rooms, so a peek would show them too.
    """

    def view(self) -> View:
        """On Back it shows all that a Flip could bring, for a team about to touch a board."""
        view, state = super().view(), self.sitting.state
        picked = self._flips[self.chosen].boards if self.chosen < len(self._flips) else ()
        previewed = Flip(picked or boards_of(room_of(state)))
        stage = self.sitting.room_stage()
        stage = replace(
            stage, preview=frozenset(previewed.boards), pick=BoardPlan(frozenset(picked))
        )
        emblems = tuple(EMBLEMS[scene] for scene in _brought_by(state, previewed))
        has_emblems = emblems and (picked or self.is_undecided)
        return replace(view, stage=stage, figure=Crowd(emblems) if has_emblems else view.figure)

    def lesson(self) -> Speech:
        return (spoken("These scenes are behind the boards. Can you see one of your cards?"),)

    def _item(self, flip: Flip) -> Item:
        item = super()._item(flip)
        titles = [title_of(scene) for scene in _brought_by(self.sitting.state, flip)]
        # Translators: said after the numbers of one, two or four boards, and before the titles of
        # the scenes that flipping them would bring into the room. It must fit any number of boards.
        brings = (spoken("Brings:"), *titles) if titles else (_NOTHING_NEW,)
        # Translators: {scenes} lists the two or four scenes that this flip would bring, such as
        # "Beach, Reef". Keep it short.
        note = shown("Brings {scenes}", scenes=in_a_row(titles)) if titles else _NOTHING_NEW
        return item._replace(note=note, speech=(*(item.speech or ()), *brings))


def _brought_by(state: State, flip: Flip) -> list[str]:
    """The scenes that a Flip would bring into the boat's room."""
    here = scenes_in_room(state)
    return [scene for scene in scenes_after(state, flip) if scene not in here]


def flipped_in(state: State, flip: Flip) -> Speech:
    """The scenes that the Flip just played has brought: those that it would take away again."""
    kept = scenes_after(state, flip)
    titles = [title_of(scene) for scene in scenes_in_room(state) if scene not in kept]
    # Translators: the titles of two or four scenes follow.
    return (spoken("New in this room:"), *titles) if titles else ()
