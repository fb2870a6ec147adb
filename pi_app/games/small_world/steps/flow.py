"""Chooses the step for each state of Small World."""

from pi_app.games.small_world.rules.moves import Clock, EndTurn, Flip, Match, Sail
from pi_app.games.small_world.steps.box_turn import BoxTurn
from pi_app.games.small_world.steps.hand import HandMenu, clock_card_step
from pi_app.games.small_world.steps.rooms import SetOut
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import Move, Step

_DESCRIPTIONS: dict[type[Move], str] = {
    Clock: "the Clock card",
    Flip: "the Flip card",
    Match: "the match",
    EndTurn: "the end of the turn",
    Sail: "the boat's move",
}


class SmallWorldFlow(SmallWorldSitting):
    def step(self) -> Step:
        if not self.is_set_out:
            return SetOut(self)
        if self.state.deal is None:
            return BoxTurn(self)
        return clock_card_step(self) if self.state.deal.clocks_due else HandMenu(self)

    def skip_move(self) -> Move | None:
        deal = self.state.deal
        return EndTurn() if deal is None or (deal.has_sailed and not deal.clocks_due) else None

    def final_score(self) -> str:
        standing = self.record.standing
        is_tie_broken = len(standing.winners) < standing.scores.count(max(standing.scores))
        reason = ", with more Clock cards" if standing.winners and is_tie_broken else ""
        return super().final_score() + reason

    def describe(self, move: Move) -> str:
        return _DESCRIPTIONS.get(type(move)) or super().describe(move)
