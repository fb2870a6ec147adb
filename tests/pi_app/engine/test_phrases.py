from pi_app.content.voice import clip_of
from pi_app.engine.phrases import all_phrases


def test_every_phrase_has_a_clip():
    phrases = all_phrases()
    assert {"Get ready!", "Team Owl", "99", "llama", "things with wheels"} <= set(phrases)
    assert [phrase for phrase in phrases if clip_of(phrase) is None] == []
