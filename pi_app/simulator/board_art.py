"""Paints the sides of the simulated scene boards, with a game's art where there is some."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name

from pygame import Surface

from pi_app.display.drawing.lettering import lettering
from pi_app.display.drawing.palette import INK, MIST, PAPER
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.surfaces import Size
from pi_app.engine.checks import expect
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.engine.game import AnyGame


class BoardArt:
    """Art that fails is left out from then on, and `when_failed(game, reason)` is called."""

    def __init__(self, games: Mapping[str, AnyGame], pictures: Pictures) -> None:
        self.when_failed: Callable[[str, str], None] = lambda game, reason: None
        self._painters = {name: game.board_art for name, game in games.items() if game.board_art}
        self._pictures = pictures

    def owner(self, game: str) -> str:
        """Whose art is on the boards: this game's, or else that of the first game with any."""
        return game if game in self._painters else next(iter(self._painters), "")

    def side(self, game: str, board: int, is_back: bool, size: Size) -> Surface:
        if game in self._painters:
            try:
                paint = resolve_name(self._painters[game])
                art: Surface = paint(self._pictures.for_game(game), board, is_back, size)
                expect(art, Surface, "what a game's board_art returns")
            except GAME_ERRORS as error:
                del self._painters[game]
                self.when_failed(game, describe_error(error))
            else:
                return art
        return _plain_side(board, is_back, size)


def _plain_side(board: int, is_back: bool, size: Size) -> Surface:
    side = Surface(size)
    side.fill(MIST if is_back else PAPER)
    name = lettering(f"{board}{'AB'[is_back]}", size, size[1] * 2 // 3, INK)
    side.blit(name, name.get_rect(center=side.get_rect().center))
    return side
