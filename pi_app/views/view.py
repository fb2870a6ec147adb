"""One moment at the table, as plain data. The OLED, lamps and big screen each draw it their way."""

from typing import Literal

from msgspec import Struct

from pi_app.games.pictureka.rules.board import Arrangement, Colour, Find


class _Part(Struct, frozen=True, tag=True):
    pass


class Picture(_Part, frozen=True):
    name: str  # known to `pi_app.content.gallery`


class Die(_Part, frozen=True):
    pips: int


class Deck(_Part, frozen=True):
    """A Pictureka! colour. Each has its own shape, so none depends on colour alone."""

    colour: Colour


class Tower(_Part, frozen=True):
    """The clock tower: 1 to 4, then 5 for sunset, 6 for stars and 7 for the sleepy moon."""

    clock: int
    ends_at: int


class BoardPlan(_Part, frozen=True):
    """The four scene boards from above."""

    marked: frozenset[int] = frozenset()
    cursor: int | None = None


class TilePlan(_Part, frozen=True):
    """The nine places of the Pictureka! board."""

    marked: frozenset[int] = frozenset()
    cursor: int | None = None


class Crowd(_Part, frozen=True):
    """Up to six small pictures, such as the players who have joined."""

    names: tuple[str, ...]


class FlipCard(_Part, frozen=True):
    boards: int  # 1, 2 or 4


Figure = Picture | Die | Deck | Tower | BoardPlan | TilePlan | Crowd | FlipCard


class Hint(_Part, frozen=True):
    """What a gesture does on this screen, in a word or two."""

    gesture: Literal["press", "hold", "turn", "click"]  # a buzzer's two, then the knob's
    meaning: str


class Choice(_Part, frozen=True):
    label: str  # empty on a card, whose figure says it all
    figure: Figure | None = None
    note: str = ""  # an option's present value


class Score(_Part, frozen=True):
    name: str
    animals: tuple[str, ...]  # picture names: one for a player, several for a team
    points: int | None  # None before the game begins
    goal: int | None = None
    is_up: bool = False  # it is their go, or they have won


class Countdown(_Part, frozen=True):
    left: int  # whole seconds, rounded up
    total: int


class TileStage(_Part, frozen=True):
    """The board of a dealt game of Pictureka!"""

    kit: str  # the code of the tiles
    arrangement: Arrangement
    colour: Colour | None = None  # of the card in play
    task: str = ""  # a green or red card's words, once it is shown
    target: str = ""  # a blue card's picture, once it is shown
    found: tuple[Find, ...] = ()
    revealed: tuple[Find, ...] = ()  # answers that nobody found
    missed: Find | None = None  # the latest wrong try
    is_covered: bool = False  # nobody may look while the game is paused


class RoomStage(_Part, frozen=True):
    """The table of a dealt game of Small World."""

    flipped: tuple[bool, ...]  # the side that each board rests on, or has begun to turn to
    boats: tuple[int, ...]  # each team's space
    team: int  # whose turn it is
    room: int  # the room in view: the boat's, or one that is peeked into
    tower: Tower
    card: str = ""  # the Picture being matched
    cursor: str = ""  # the scene that the knob is on
    ringed: str = ""  # a subject to point out, after a match or as a hint
    turn_seconds: float = 1.2  # how long a board takes to turn
    halted: bool = False  # a press has stopped the turning board where it is


class View(_Part, frozen=True):
    line: str  # one short line
    figure: Figure | None = None
    big: str = ""  # one big number or word
    hints: tuple[Hint, ...] = ()
    lamps: frozenset[int] = frozenset()
    choices: tuple[Choice, ...] = ()  # what the knob turns through
    chosen: int = 0
    countdown: Countdown | None = None
    scores: tuple[Score, ...] = ()
    stage: TileStage | RoomStage | None = None
    mood: Literal["plain", "cheer", "victory"] = "plain"
    warning: str = ""  # a fault, briefly
