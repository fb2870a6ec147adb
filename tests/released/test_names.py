"""The names that d74b9c8 made public, which programs import."""

import hashlib
import importlib

import pytest

from tests.installing import EXAMPLES

PUBLIC = {
    "pi_app.plugin": "BUZZER_NUMBERS Correct Effect Entry FixedMenu Game Hint Host IllegalMove "
    "Item Move NotReady Notice OneOf Picture Press Referee Setup Sitting Standing Step View "
    "call_of finish portrait",
    "pi_app.testing": "Table",
    "pi_app.views.pointer": "OnBoard OnChoice OnPrompt OnScene OnTile Target",
    "wiring.load": "load_config",
}


@pytest.mark.parametrize("module", PUBLIC)
def test_every_name_is_still_there(module):
    assert set(PUBLIC[module].split()) <= set(dir(importlib.import_module(module)))


def test_the_quiz_is_as_it_was_released():
    """It stands for every game that was written against the release."""
    text = (EXAMPLES / "quiz" / "buzztower_quiz.py").read_text()
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "3a4b6f2bfcc363e6"
