"""Everything that a game may import.

This module is for a game's steps and its `Game`. The submodules are loaded only when asked for:
`rules`, `content`, `bots`, `oled` (Pillow), `screen` (pygame) and `printing` (ReportLab).
"""

from typing import TYPE_CHECKING

from hardware.inputs.events import BUZZER_NUMBERS, Press
from hardware.inputs.race import finish, margin_us
from hardware.loop import Timer, microseconds
from pi_app.content.gallery import Gallery
from pi_app.display.drawn_figure import CARD_ASPECT, DrawnFigure
from pi_app.engine.burst import Burst
from pi_app.engine.deferred import deferred
from pi_app.engine.game import Entry, Game, NotReady
from pi_app.engine.menu import FixedMenu, Item, Menu, Question, back_item
from pi_app.engine.notice import Notice
from pi_app.engine.record import Record
from pi_app.engine.referee import Correct, IllegalMove, Move, Referee, Setup
from pi_app.engine.result import Result
from pi_app.engine.ruleset import Ruleset
from pi_app.engine.scene_boards import SceneBoards
from pi_app.engine.sitting import Sitting
from pi_app.engine.standing import Standing
from pi_app.engine.step import Host, Step
from pi_app.engine.timer import PlayTimer
from pi_app.views.cast import portrait, score_line, seat_name
from pi_app.views.pointer import OnBoard, OnChoice, OnPrompt, OnScene, OnTile, Target
from pi_app.views.sounds import Effect, call_of
from pi_app.views.view import (
    BoardPlan,
    Choice,
    Countdown,
    Crowd,
    Die,
    Figure,
    Hint,
    Picture,
    Score,
    Stage,
    View,
)
from pi_app.views.words import LARGEST_SPOKEN_NUMBER, Speech, Text, capitalised, shown, spoken

if TYPE_CHECKING:
    from pi_app.engine.kit_code_option import KitCodeOption
    from pi_app.engine.options import AnyOf, Done, OneOf, Option, cards_option
else:

    def __getattr__(name: str) -> object:
        """Import the lobby's options on first use, so that the cabinet starts sooner."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from pi_app.engine import kit_code_option, options

        return getattr(kit_code_option if name == "KitCodeOption" else options, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "BUZZER_NUMBERS",
    "CARD_ASPECT",
    "LARGEST_SPOKEN_NUMBER",
    "AnyOf",
    "BoardPlan",
    "Burst",
    "Choice",
    "Correct",
    "Countdown",
    "Crowd",
    "Die",
    "Done",
    "DrawnFigure",
    "Effect",
    "Entry",
    "Figure",
    "FixedMenu",
    "Gallery",
    "Game",
    "Hint",
    "Host",
    "IllegalMove",
    "Item",
    "KitCodeOption",
    "Menu",
    "Move",
    "NotReady",
    "Notice",
    "OnBoard",
    "OnChoice",
    "OnPrompt",
    "OnScene",
    "OnTile",
    "OneOf",
    "Option",
    "Picture",
    "PlayTimer",
    "Press",
    "Question",
    "Record",
    "Referee",
    "Result",
    "Ruleset",
    "SceneBoards",
    "Score",
    "Setup",
    "Sitting",
    "Speech",
    "Stage",
    "Standing",
    "Step",
    "Target",
    "Text",
    "Timer",
    "View",
    "back_item",
    "call_of",
    "capitalised",
    "cards_option",
    "deferred",
    "finish",
    "margin_us",
    "microseconds",
    "portrait",
    "score_line",
    "seat_name",
    "shown",
    "spoken",
]
