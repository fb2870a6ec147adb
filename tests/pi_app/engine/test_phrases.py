import pytest

from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import installed_games
from pi_app.engine.phrases import phrases_of, shared_phrases


def test_every_shared_phrase_has_a_clip():
    phrases, gallery = shared_phrases(), Gallery()
    assert {"Mind your fingers!", "Team Owl", "99", "ladybird"} <= phrases
    assert [phrase for phrase in phrases if gallery.clip(phrase) is None] == []


@pytest.mark.parametrize(
    ("name", "samples"),
    [("pictureka", {"Get ready!", "things with wheels"}), ("small-world", {"sail on!", "llama"})],
)
def test_a_game_has_a_clip_for_every_phrase_without_the_other(name, samples):
    game = installed_games()[name]
    phrases, gallery = phrases_of(game), Gallery(assets={name: game.assets}).for_game(name)
    assert samples <= phrases
    assert [phrase for phrase in phrases if gallery.clip(phrase) is None] == []
