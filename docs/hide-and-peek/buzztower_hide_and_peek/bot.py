"""How bots play, for `buzztower demo` and `Table.finish_game`."""

from buzztower_hide_and_peek.pick import Pick
from buzztower_hide_and_peek.rules import PLACES
from buzztower_hide_and_peek.sitting import PeekSitting
from buzztower_hide_and_peek.views import OnPlace
from pi_app.plugin import Picture, Step
from pi_app.plugin.bots import Actions, Bot

REMEMBERS_PERCENT = 65


class PeekBot(Bot[PeekSitting]):
    demo_players = 3

    def act(self, step: Step) -> Actions:
        if isinstance(step, Pick):
            board = self.sitting.state.hiding[0].board
            if self.chance.below(100) >= REMEMBERS_PERCENT:
                board = self.chance.choice(list(PLACES))
            if self.sitting.host.board_px:
                yield from self.fingers.point(OnPlace(board))
            else:
                yield from self.fingers.choose(Picture(PLACES[board]))
        elif lit := sorted(self.fingers.view.lamps):
            yield from self.fingers.tap(self.chance.choice(lit))
