import os

import pytest

from pi_app.content import voice
from pi_app.content.voice import clip_name
from tests.speech import clip_of


@pytest.fixture
def clips(tmp_path, monkeypatch):
    monkeypatch.setattr(voice, "VOICE", tmp_path)
    (tmp_path / "its-foxs-turn.opus").touch()
    (tmp_path / "family/clips").mkdir(parents=True)
    return tmp_path / "family/clips"


def test_a_phrase_finds_its_shipped_clip(clips):
    assert clip_of("It's Fox's turn!").name == "its-foxs-turn.opus"
    assert clip_of("It's Fox's turn!", clips.parent).name == "its-foxs-turn.opus"
    assert clip_of("It's Fox's turn!", clips).name == "its-foxs-turn.opus"
    assert clip_of("Something else", clips.parent) is None


@pytest.mark.parametrize(
    "name",
    ["It's Fox's turn!.wav", "it’s fox’s  turn.MP3", "its_foxs_turn.ogg", "ITS-FOXS-TURN.opus"],
)
def test_a_familys_clip_wins_however_they_typed_its_name(clips, name):
    (clips / name).touch()
    assert clip_of("It's Fox's turn!", clips.parent) == clips / name


def test_accents_match_as_a_mac_stores_them(clips):
    (clips / "pin\u0303ata.wav").touch()
    assert clip_of("Piñata", clips.parent)


def test_what_is_no_clip_is_passed_over(clips):
    for name in ("._hello.wav", "hello.txt"):
        (clips / name).touch()
    (clips / "hello.ogg").mkdir()
    assert clip_of("Hello", clips.parent) is None


def test_a_clip_added_during_play_is_found(clips):
    assert clip_of("Hello", clips.parent) is None
    (clips / "hello.wav").touch()
    os.utime(clips, (0, 0))
    assert clip_of("Hello", clips.parent) == clips / "hello.wav"


def test_any_phrase_makes_a_short_plain_file_name(clips):
    assert clip_name("Cats/dogs: 2?") == "cats-dogs-2"
    long_names = {clip_name("very " * 100 + end) for end in ("big", "small")}
    assert [len(name) <= 60 for name in long_names] == [True, True]
    assert clip_of("象" * 500) is None
