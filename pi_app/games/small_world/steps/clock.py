"""A Clock card's turn of the wheel."""

from pi_app.games.small_world.rules.moves import Clock
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import Effect, Speech, spoken

_EVENING = {5: spoken("Sunset"), 6: spoken("Stars"), 7: spoken("Sleepy moon")}


def hour_name(clock: int) -> str:
    return _EVENING.get(clock, str(clock))


def strike(sitting: SmallWorldSitting) -> Speech:
    """Play a Clock card, and give the words that announce the hour."""
    sitting.play(Clock())
    sitting.host.sound(Effect.CHIME)
    last_turn = (spoken("This is the last turn!"),) if sitting.is_last_turn else ()
    return spoken("The clock shows"), hour_name(sitting.state.clock), *last_turn
