"""Everything that another package may use to add a game. See docs/adding-a-game.md."""

from hardware.inputs.events import BUZZER_NUMBERS, Press
from hardware.inputs.race import finish
from pi_app.cabinet.host import Host
from pi_app.engine.game import Entry, Game, NotReady
from pi_app.engine.menu import FixedMenu, Item
from pi_app.engine.notice import Notice
from pi_app.engine.options import OneOf
from pi_app.engine.referee import Correct, IllegalMove, Move, Referee, Setup
from pi_app.engine.sitting import Sitting
from pi_app.engine.standing import Standing
from pi_app.engine.step import Step
from pi_app.views.cast import portrait
from pi_app.views.sounds import Effect, call_of
from pi_app.views.view import Hint, Picture, View

__all__ = [
    "BUZZER_NUMBERS",
    "Correct",
    "Effect",
    "Entry",
    "FixedMenu",
    "Game",
    "Hint",
    "Host",
    "IllegalMove",
    "Item",
    "Move",
    "NotReady",
    "Notice",
    "OneOf",
    "Picture",
    "Press",
    "Referee",
    "Setup",
    "Sitting",
    "Standing",
    "Step",
    "View",
    "call_of",
    "finish",
    "portrait",
]
