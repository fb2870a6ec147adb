"""The example game as d74b9c8 released it."""

import hashlib

from tests.installing import EXAMPLES


def test_the_quiz_is_as_it_was_released():
    """It stands for every game that was written against the release."""
    text = (EXAMPLES / "quiz" / "buzztower_quiz.py").read_text()
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "3a4b6f2bfcc363e6"
