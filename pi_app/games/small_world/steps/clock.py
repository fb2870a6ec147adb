"""A Clock card's turn of the wheel."""

from pi_app.games.small_world.rules.moves import Clock
from pi_app.games.small_world.steps.table import SmallWorldTable
from pi_app.views.sounds import Effect
from pi_app.views.words import Speech, spoken

_EVENING = {5: spoken("Sunset"), 6: spoken("Stars"), 7: spoken("Sleepy moon")}


def hour_name(clock: int) -> str:
    return _EVENING.get(clock, str(clock))


def strike(table: SmallWorldTable) -> Speech:
    """Play a Clock card, and give the words that announce the hour."""
    table.play(Clock())
    table.host.sound(Effect.CHIME)
    last_turn = (spoken("This is the last turn!"),) if table.is_last_turn else ()
    return spoken("The clock shows"), hour_name(table.state.clock), *last_turn
