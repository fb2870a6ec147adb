"""What a game's rules may import. Nothing here does I/O or reads a clock."""

from pi_app.engine.chance import Chance
from pi_app.engine.referee import (
    Correct,
    IllegalMove,
    Move,
    Name,
    Referee,
    Setup,
    require,
    require_seat,
    with_seat,
)
from pi_app.engine.standing import Standing

__all__ = [
    "Chance",
    "Correct",
    "IllegalMove",
    "Move",
    "Name",
    "Referee",
    "Setup",
    "Standing",
    "require",
    "require_seat",
    "with_seat",
]
