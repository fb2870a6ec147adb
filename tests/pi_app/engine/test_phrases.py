from pi_app.engine.phrases import all_phrases
from tests.speech import clip_of


def test_every_phrase_has_a_clip():
    phrases = all_phrases()
    assert {"Get ready!", "Team Owl", "99", "llama", "things with wheels"} <= set(phrases)
    assert [phrase for phrase in phrases if clip_of(phrase) is None] == []
