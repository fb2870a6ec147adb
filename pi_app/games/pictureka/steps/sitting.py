"""A game of Pictureka! in progress, with what its steps need to know."""

from abc import ABC

import msgspec

from pi_app.games.pictureka.rules.board import PLACE_COUNT, Arrangement, Find
from pi_app.games.pictureka.rules.dealer import PicturekaDealer, deal_of
from pi_app.games.pictureka.rules.setup import PicturekaSetup
from pi_app.games.pictureka.rules.state import Phase, State, Turn
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.plugin import Host, Record, Ruleset, Sitting


class PicturekaSitting(Sitting[PicturekaSetup, State], ABC):
    def __init__(
        self,
        host: Host,
        game: Ruleset[PicturekaSetup, State],
        setup: PicturekaSetup,
        record: Record[State],
    ) -> None:
        super().__init__(host, game, setup, record)
        self.goal = setup.wins
        self.needs_screen = setup.deal and not setup.printed
        self.dealer = record.referee if isinstance(record.referee, PicturekaDealer) else None
        self.laid: Arrangement | None = None  # how printed tiles lie, once that is known
        self.is_judging = False  # the cabinet judges, once a player has pointed at the screen
        self._tiles = tile_set(setup.kit, host.gallery) if self.dealer else None

    @property
    def turn(self) -> Turn:
        return self.state.turn

    @property
    def name(self) -> str:
        """Who is to act."""
        return self.name_of(self.turn.seat)

    @property
    def lamps(self) -> frozenset[int]:
        """The buzzers of the seat that is to act."""
        return frozenset(self.buzzers_of(self.turn.seat))

    @property
    def is_symbol_due(self) -> bool:
        return bool(self.state.deal and self.state.deal.symbol)

    @property
    def subject(self) -> str:
        """What a dealt card asks for, once its symbol is obeyed."""
        deal = self.state.deal
        return deal.card.subject if deal and deal.card and not deal.symbol else ""

    @property
    def task(self) -> str:
        """The words of a dealt green or red card."""
        if self._tiles and self.subject and self.turn.colour != "blue":
            return self._tiles.words(self.subject)
        return ""

    def take_as_laid(self, laid: Arrangement) -> None:
        """The table has said that the printed tiles lie like this."""
        self.laid = laid
        self.note("tiles", msgspec.json.encode(laid).decode())

    def last_laid(self) -> Arrangement:
        """How they lay when the table last said so, which may be before the latest move."""
        try:
            laid = msgspec.json.decode(self.noted("tiles"), type=Arrangement)
        except msgspec.MsgspecError:  # none was noted
            laid = ()
        return laid if len(laid) == PLACE_COUNT else deal_of(self.state).arrangement

    def acting_seat(self) -> int | None:
        return None if self.turn.phase is Phase.RACE and not self.is_symbol_due else self.turn.seat

    def is_answer(self, find: Find) -> bool:
        return self.dealer is not None and find in self.dealer.answers(self.state, arguable=True)

    def stage(self, *, missed: Find | None = None, show_target: bool = False) -> TileStage | None:
        deal = self.state.deal
        if deal is None:
            return None
        if self.turn.phase is Phase.OVER:  # a corrected score can end the game in mid-turn
            return TileStage(self.setup.kit, deal.arrangement)
        return TileStage(
            kit=self.setup.kit,
            arrangement=deal.arrangement,
            colour=self.turn.colour,
            task=self.task,
            target=self.subject if show_target or self.turn.phase is Phase.CLAIM else "",
            found=deal.finds,
            missed=missed,
            is_covered=self.is_paused and self.turn.colour is not None,
        )
