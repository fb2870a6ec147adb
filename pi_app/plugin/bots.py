"""For a game's bot."""

from pi_app.bots.bot import Bot
from pi_app.bots.fingers import Actions, Fingers

__all__ = ["Actions", "Bot", "Fingers"]
