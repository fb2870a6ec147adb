"""Small World's own parts of a view, as plain data. Their drawing code is loaded when needed."""

from typing import TYPE_CHECKING

from msgspec import Struct

from pi_app.games.small_world.rules.edition import Edition
from pi_app.plugin import CARD_ASPECT, BoardPlan, DrawnFigure, Stage, Target, shown

if TYPE_CHECKING:
    from PIL.Image import Image

    from pi_app.plugin.screen import Box, Canvas


class Tower(DrawnFigure, frozen=True):
    """The clock tower: 1 to 4, then 5 for sunset, 6 for stars and 7 for the sleepy moon."""

    aspect = 2.1  # with the day's hours beside it
    is_lettered = True
    clock: int
    ends_at: int

    def draw_oled(self, image: "Image") -> None:
        from pi_app.games.small_world.stage.oled import draw_tower

        draw_tower(image, self.clock, self.ends_at)

    def draw(self, canvas: "Canvas[Target]", box: "Box") -> None:
        from pi_app.games.small_world.stage.tower import draw_tower

        draw_tower(canvas, box, self.clock, self.ends_at, self.aspect)

    def words(self) -> str:
        # Translators: stands for the clock tower where no picture can be drawn.
        return shown("clock {hour} of {last}", hour=self.clock, last=self.ends_at)


class FlipCard(DrawnFigure, frozen=True):
    aspect = CARD_ASPECT
    boards: int  # 1, 2 or 4

    def draw_oled(self, image: "Image") -> None:
        from pi_app.games.small_world.stage.oled import draw_flip_card

        draw_flip_card(image, self.boards)

    def draw(self, canvas: "Canvas[Target]", box: "Box") -> None:
        from pi_app.games.small_world.stage.flip_card import draw_card

        draw_card(canvas, box.fitted(self.aspect), self.boards)

    def draw_on_card(self, canvas: "Canvas[Target]", box: "Box") -> None:
        from pi_app.games.small_world.stage.flip_card import draw_signs

        draw_signs(canvas, box, self.boards)


class HeldCard(Struct, frozen=True):
    """A card in the playing team's hand, with what the team knows of it."""

    name: str
    scene: str = ""  # once the team has found it out
    is_resting: bool = False
    is_new: bool = False  # drawn this turn


class RoomStage(Stage, frozen=True):
    """The table of a dealt game of Small World."""

    painter = "pi_app.games.small_world.stage.painter:RoomPainter"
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
    scenes: int | None = None  # their seed, or None for the first edition's
    # While a Flip card's boards are being chosen: those that the knob is on, which may be none.
    # The room shows their other sides, as a peek would.
    preview: frozenset[int] | None = None
    matched: tuple[tuple[str, ...], ...] = ()  # each team's Pictures, in the order matched
    winners: tuple[int, ...] | None = None  # once the game is over, which starts the parade
    pick: BoardPlan | None = None  # the boards to mark meanwhile; a touch then means a board
    hand: tuple[HeldCard, ...] = ()  # in the order of the menu
    ruled_out: frozenset[str] = frozenset()  # the scenes where `card` has been tried wrongly

    @property
    def edition(self) -> Edition:
        return Edition(self.scenes)

    @property
    def boat_room(self) -> int:
        """The room that the playing team's boat is in."""
        return self.edition.waterway[self.boats[self.team - 1]].room

    @property
    def is_looking_about(self) -> bool:
        """Whether the team is peeking, or previewing a Flip."""
        return self.preview is not None or self.room != self.boat_room

    def artwork(self) -> object:
        return self.scenes
