"""Plays on the guest and on its twin at once. Before each act, their pictures must agree."""

import numpy as np

from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.pick_tiles import PickTiles
from pi_app.games.pictureka.steps.race import Race
from pi_app.games.small_world.rules.dealer import flip_card
from pi_app.games.small_world.rules.moves import EndTurn, Flip, Match
from pi_app.games.small_world.rules.tactics import careful_move
from pi_app.games.small_world.rules.world import FLIPS
from pi_app.games.small_world.stage.views import FlipCard
from pi_app.games.small_world.steps.flip import PickBoards
from pi_app.games.small_world.steps.turn_end import EndTheGame
from pi_app.views.pointer import OnBoard, OnChoice, OnPrompt, OnScene, OnTile
from pi_app.views.view import Picture
from tests.system.cabinet import Cabinet

_ROUNDING = 16  # of 255: pygame blends a little differently on each kind of processor


def is_alike(picture, other):
    if picture.size != other.size:
        return False
    return np.abs(np.asarray(picture, np.int16) - np.asarray(other, np.int16)).max() <= _ROUNDING


class Player:
    def __init__(self, room, twin, folder):
        self.room, self.twin = room, twin
        self._folder = folder

    def look(self):
        """Wait until the guest shows what the twin does. Both pictures are left in the folder."""
        expected = self.twin.settle()
        try:
            self.room.wait_until(
                lambda: is_alike(self.room.look(), expected),
                f"{self.twin.table.view.line!r} on the display: see {self._folder}",
            )
        finally:
            expected.save(self._folder / "expected.png", compress_level=1)
            self.room.look().save(self._folder / "seen.png", compress_level=1)

    def touch(self, target):
        self.room.ask("sleep", self.twin.seconds_until_touchable)
        self.room.touch(self.twin.pixel_of(target))
        self.twin.table.point(target)
        self.look()

    def choose(self, *wanted):
        """Touch each choice in turn, known by its label or its figure."""
        for each in wanted:
            choices = self.twin.table.view.choices
            offered = [c.label if isinstance(each, str) else c.figure for c in choices]
            self.touch(OnChoice(offered.index(each)))

    def press(self, buzzer):
        Cabinet(self.room).press(buzzer)
        self.twin.table.tap(buzzer)
        self.look()

    def act_in_pictureka(self):
        step = self.twin.step
        if isinstance(step, PickTiles):
            self.touch(OnTile(step.view().figure.cursor))
        elif isinstance(step, Race):
            self.press(1)
        elif isinstance(step, Claim):
            self.choose("Yes")
        else:
            self.touch(OnPrompt())

    def act_in_small_world(self):
        sitting = self.twin.sitting
        match move := careful_move(sitting.state, sitting.setup.ends_at):
            case Match(cards=(card,)):
                self.choose(Picture(card))
                self.touch(OnScene(sitting.state.deal.edition.homes[card]))
            case Flip(boards):
                self.choose(FlipCard(FLIPS[flip_card(move)]))
                for board in boards:
                    if isinstance(self.twin.step, PickBoards):
                        self.touch(OnBoard(board))
            case EndTurn() if isinstance(self.twin.step, EndTheGame):
                self.choose("Yes")
            case EndTurn():
                self.choose("End turn")
            case _:
                self.choose("Sail")
