"""The big screen's test card, as plain data."""

from pi_app.views.pointer import Target
from pi_app.views.view import Stage

# Each corner's mark, as fractions across and down.
CORNERS = {
    "top left": (0.08, 0.12),
    "top right": (0.92, 0.12),
    "bottom right": (0.92, 0.88),
    "bottom left": (0.08, 0.88),
}


class ScreenCard(Stage, frozen=True):
    painter = "pi_app.display.big.screen_card:ScreenCardPainter"
    corner: str = ""  # the one to touch


class OnScreenCard(Target, frozen=True):
    across: float = 0
    down: float = 0
