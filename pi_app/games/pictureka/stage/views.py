"""Pictureka!'s own parts of a view, as plain data. Their drawing code is loaded when needed."""

from typing import TYPE_CHECKING

from pi_app.games.pictureka.rules.board import Arrangement, Colour, Find
from pi_app.plugin import CARD_ASPECT, DrawnFigure, Stage, Target

if TYPE_CHECKING:
    from PIL.Image import Image

    from pi_app.plugin.screen import Box, Canvas

MOVE_SECONDS = 0.9  # for which the big screen shows tiles moving, and play waits


class Deck(DrawnFigure, frozen=True):
    """The back of a card. Each colour has its own shape, so none depends on colour alone."""

    aspect = CARD_ASPECT
    colour: Colour

    def draw_oled(self, image: "Image") -> None:
        from pi_app.games.pictureka.stage.oled import draw_deck

        draw_deck(image, self.colour)

    def draw(self, canvas: "Canvas[Target]", box: "Box") -> None:
        from pi_app.games.pictureka.stage.figures import draw_deck

        draw_deck(canvas, box, self.colour)


class TilePlan(DrawnFigure, frozen=True):
    """The nine places of the board."""

    is_lettered = True
    marked: frozenset[int] = frozenset()
    cursor: int | None = None

    def draw_oled(self, image: "Image") -> None:
        from pi_app.games.pictureka.stage.oled import draw_tile_plan

        draw_tile_plan(image, self.marked, self.cursor)

    def draw(self, canvas: "Canvas[Target]", box: "Box") -> None:
        from pi_app.games.pictureka.stage.figures import draw_tile_plan

        draw_tile_plan(canvas, box.fitted(), self.marked, self.cursor)


class TileStage(Stage, frozen=True):
    """The board of a dealt game of Pictureka!"""

    painter = "pi_app.games.pictureka.stage.painter:TilePainter"
    kit: str  # the code of the tiles
    arrangement: Arrangement
    colour: Colour | None = None  # of the card in play
    task: str = ""  # a green or red card's words, once it is shown
    question: str = ""  # replaces a line that would repeat those words beside the card
    sign: str = ""  # the picture that stands for those words
    target: str = ""  # a blue card's picture, once it is shown
    found: tuple[Find, ...] = ()
    revealed: tuple[Find, ...] = ()  # answers that nobody found
    missed: Find | None = None  # the latest wrong try
    wait: int = 0  # the seconds until the pointer may try again
    clue: frozenset[int] = frozenset()  # the places to look in, once a clue is given
    hides_choices: bool = False  # they are for the knob, and the pointer is for the board
    is_covered: bool = False  # nobody may look while the game is paused

    def artwork(self) -> object:
        return self.kit, frozenset((lying.tile, lying.flipped) for lying in self.arrangement)
