"""Chooses what is on each face, so that every card can be won however the tiles lie.

Printed kits depend on every draw made here.
"""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pi_app.games.pictureka.rules.board import PLACE_COUNT, Card, Colour, Symbol
from pi_app.games.pictureka.tiles.density import Density
from pi_app.games.pictureka.tiles.picture_set import PictureSet
from pi_app.games.pictureka.tiles.tasks import FEWEST_ANSWERS
from pi_app.plugin.rules import Chance

BLUE_CARDS = 3 * PLACE_COUNT
# Green needs the highest roll of the number die; red needs only enough to bid over.
SURE_ANSWERS: Mapping[Colour, int] = {"green": 6, "red": 4}

_SYMBOLS: tuple[Symbol | None, ...] = ("swap", None, None, "flip", None, None, "rotate", None, None)
_MOST_OWN_TASKS = 8
_MOST_OWN_PICTURES = 2 * PLACE_COUNT  # that are always in view; the rest take their chance

Answers = frozenset[str]
Face = list[str]
Tile = tuple[Face, Face]


class Contents(NamedTuple):
    tiles: Sequence[Tile]
    decks: Mapping[Colour, Sequence[Card]]


def choose_contents(pictures: PictureSet, density: Density, chance: Chance) -> Contents:
    own = chance.shuffled(pictures.own_tasks)[:_MOST_OWN_TASKS]
    tasks = iter(own + chance.shuffled(sorted(set(pictures.tasks) - set(pictures.own_tasks))))
    # A blue object is used once, which would starve a family's task of its few answers.
    needed = {name for task in own for name in sorted(pictures.tasks[task].yes)[:FEWEST_ANSWERS]}
    blue = [name for name in chance.shuffled(pictures.blue) if name not in needed][:BLUE_CARDS]

    stock = [name for name in chance.shuffled(pictures.objects) if name not in blue]
    board = _Board(density.per_face, stock, chance)
    for name in blue + chance.shuffled(pictures.own_pictures)[:_MOST_OWN_PICTURES]:
        board.keep_in_view(name)
    subjects: dict[Colour, list[str]] = {"green": [], "red": [], "blue": blue}
    for colour in list(SURE_ANSWERS) * density.task_cards:
        for task in tasks:
            if board.provide(SURE_ANSWERS[colour], pictures.tasks[task].yes):
                subjects[colour].append(task)
                break
    board.fill()

    decks = {
        colour: tuple(map(Card, chance.shuffled(names), itertools.cycle(_SYMBOLS)))
        for colour, names in subjects.items()
    }
    return Contents(board.tiles, decks)


class _Board:
    """Tiles that are being filled, from a stock that gives out its least used objects first."""

    def __init__(self, count: int, stock: Sequence[str], chance: Chance) -> None:
        self.tiles: list[Tile] = [([], []) for _ in range(PLACE_COUNT)]
        self._faces = [face for tile in self.tiles for face in tile]
        self._count = count
        self._stock = stock
        self._uses = Counter(dict.fromkeys(stock, 0))
        self._chance = chance

    def keep_in_view(self, name: str) -> None:
        """Puts it on both faces of the emptiest tile."""
        for face in min(self.tiles, key=lambda tile: len(tile[0])):
            self._add(face, name)

    def provide(self, wanted: int, answers: Answers) -> bool:
        """Adds answers until the tiles' poorer faces hold enough between them, if there is room."""
        spare = [name for name in self._stock if name in answers]
        tiles = self._chance.shuffled(self.tiles)
        costs = [_cost(tile, answers) for tile in tiles]
        short = wanted - sum(poorer for poorer, _, _ in costs)
        while short > 0 and tiles:
            index = costs.index(min(costs))
            if self._raise_poorer_faces(tiles[index], answers, spare):
                short -= 1
                costs[index] = _cost(tiles[index], answers)
            else:
                del tiles[index], costs[index]
        return short <= 0

    def fill(self) -> None:
        queue = itertools.cycle(sorted(self._stock, key=self._uses.__getitem__))
        for _ in range(self._count):
            for face in self._faces:
                if len(face) < self._count:
                    face.append(next(name for name in queue if name not in face))

    def _raise_poorer_faces(self, tile: Tile, answers: Answers, spare: Sequence[str]) -> bool:
        tally = _tally(tile, answers)
        for face, held in zip(tile, tally, strict=True):
            if held == min(tally):
                choices = [name for name in spare if name not in face]
                if not choices or len(face) == self._count:
                    return False
                self._add(face, min(choices, key=self._uses.__getitem__))
        return True

    def _add(self, face: Face, name: str) -> None:
        face.append(name)
        self._uses[name] += 1


def _tally(tile: Tile, answers: Answers) -> tuple[int, int]:
    front, back = tile
    return len(answers.intersection(front)), len(answers.intersection(back))


def _cost(tile: Tile, answers: Answers) -> tuple[int, bool, int]:
    """Spreads answers over the board, then prefers a tile where one more object will do."""
    front, back = _tally(tile, answers)
    return min(front, back), front == back, len(tile[0]) + len(tile[1])
