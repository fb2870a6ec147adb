"""Our own rooms and boards, and the first edition's cards and waterway. See also `Edition`.

Dealt games and printed kits name these, so nothing here may change.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# In sailing order. Board N stands between room N and the next.
ROOMS = ("yellow", "blue", "pink", "green")

# Each scene, with the subjects of its four first-edition Pictures.
SCENES: Mapping[str, tuple[str, ...]] = {
    "beach": ("crab", "palm-tree", "sunglasses", "bucket"),
    "reef": ("octopus", "tropical-fish", "dolphin", "turtle"),
    "jungle": ("monkey", "parrot", "snake", "banana"),
    "savannah": ("giraffe", "zebra", "elephant", "flamingo"),
    "farm": ("cow", "pig", "tractor", "horse"),
    "garden": ("butterfly", "snail", "sunflower", "carrot"),
    "mountains": ("goat", "eagle", "skis", "llama"),
    "ice": ("penguin", "snowman", "sled", "spouting-whale"),
    "desert": ("camel", "cactus", "scorpion", "lizard"),
    "market": ("watermelon", "basket", "teapot", "grapes"),
    "city": ("bus", "bicycle", "fire-engine", "helicopter"),
    "harbour": ("anchor", "sailboat", "lobster", "swan"),
    "castle": ("dragon", "crown", "unicorn", "old-key"),
    "fair": ("balloon", "drum", "lollipop", "teddy-bear"),
    "forest": ("hedgehog", "mushroom", "deer", "tent"),
    "moon": ("rocket", "ringed-planet", "telescope", "robot"),
}
SCENE_OF = {subject: scene for scene, subjects in SCENES.items() for subject in subjects}

Face = tuple[str, str]  # its scenes, left and right

# Each board's two faces. Unflipped, board N shows its first face to room N.
BOARDS: tuple[tuple[Face, Face], ...] = (
    (("beach", "reef"), ("jungle", "savannah")),
    (("farm", "garden"), ("mountains", "ice")),
    (("desert", "market"), ("city", "harbour")),
    (("castle", "fair"), ("forest", "moon")),
)
UNFLIPPED = (False,) * len(BOARDS)

SUNSET, STARS, MOON = 5, 6, 7  # the clock's hours after 1 to 4


class Space(NamedTuple):
    room: int  # 1 to 4
    draw: int  # the cards that a boat draws on arriving
    is_grey: bool = False  # a boat starts here


def ring_of(draws: Sequence[int]) -> tuple[Space, ...]:
    """A waterway whose spaces draw these numbers of cards. Two opposite spaces are grey."""
    in_a_room = len(draws) // len(ROOMS)
    return tuple(
        Space(room=index // in_a_room + 1, draw=draw, is_grey=index % (2 * in_a_room) == 0)
        for index, draw in enumerate(draws)
    )


# In sailing order. Spaces count from 0. The starting team takes the first grey space, and the
# other meets a 2 sooner, which makes up for the reply that it may not get.
WATERWAY: tuple[Space, ...] = ring_of((1, 1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 2))

CLOCK = "clock"
FLIPS: Mapping[str, int] = {"flip-1": 1, "flip-2": 2, "flip-4": 4}  # boards turned

# With fewer Clock cards the gentle game is hardly ever lost. See `benchmarks/tuning.py`.
DECK: tuple[str, ...] = (
    *SCENE_OF,
    *[CLOCK] * 19,
    *["flip-1"] * 9,
    *["flip-2"] * 6,
    *["flip-4"] * 2,
)


def boards_of(room: int) -> tuple[int, int]:
    """The numbers of a room's two boards: the one behind the boats, then the one ahead."""
    return (room - 2) % len(BOARDS) + 1, room


def faces_of(room: int, flipped: Sequence[bool]) -> tuple[Face, Face]:
    """The faces that a room sees: of the board behind the boats, then of the board ahead."""
    behind, ahead = (board - 1 for board in boards_of(room))
    return BOARDS[behind][not flipped[behind]], BOARDS[ahead][flipped[ahead]]


def scenes_of(room: int, flipped: Sequence[bool]) -> tuple[str, ...]:
    behind, ahead = faces_of(room, flipped)
    return (*behind, *ahead)


def rooms_beside(room: int) -> tuple[int, int]:
    """Those that a team may peek into: the room ahead of its boat, then the one behind."""
    return room % len(ROOMS) + 1, (room - 2) % len(ROOMS) + 1


def room_with(scene: str, flipped: Sequence[bool]) -> int:
    return next(room for room in range(1, len(ROOMS) + 1) if scene in scenes_of(room, flipped))
