import importlib.util
import sys
from dataclasses import replace

import pytest

from pi_app.content.family_folder import FamilyFolder
from pi_app.content.gallery import Gallery
from pi_app.content.language import Language
from pi_app.content.languages import Languages
from pi_app.content.message import Message
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.engine.phrases import phrases_of, pieces_in, shared_phrases


def test_every_shared_phrase_has_a_clip():
    pieces, gallery = shared_phrases(), Gallery()
    assert {"Mind your fingers!", "Team Owl", "99", "ladybird"} <= pieces
    assert [phrase for phrase in pieces if gallery.clip(phrase) is None] == []


@pytest.mark.parametrize(
    ("name", "samples"),
    [
        ("pictureka", {"Get ready!", "things with wheels"}),
        ("small-world", {"Yellow room", "llama"}),
    ],
)
def test_a_game_has_a_clip_for_every_phrase_without_the_other(name, samples):
    game = installed_games()[name]
    pieces, gallery = phrases_of(game), Gallery(assets={name: game.assets}).for_game(name)
    assert samples <= pieces
    assert [phrase for phrase in pieces if gallery.clip(phrase) is None] == []


def test_a_spoken_message_is_cut_into_pieces_in_each_language():
    messages = [Message("Find the {thing}."), Message("7"), Message("OK", is_spoken=False)]
    assets = assets_of(installed_games())
    spanish = Language("es", Languages(FamilyFolder(None), assets))
    assert pieces_in(messages, None, "pictureka") == {"Find the", "7"}
    assert pieces_in(messages, spanish, "pictureka") == {"Busca", "7"}


@pytest.mark.parametrize(
    ("init", "expected"), [("", {"Ready!"}), ("__init__.py", {"Ready!", "Go!"})]
)
def test_a_game_with_no_assets_says_what_is_in_its_module_or_its_package(
    tmp_path, monkeypatch, init, expected
):
    (tmp_path / "lone.py").write_text('spoken = str\nspoken("Ready!")\nclass LoneSetup: pass\n')
    (tmp_path / "beside.py").write_text('spoken("Go!")')
    (tmp_path / (init or "notes.txt")).touch()
    spec = importlib.util.spec_from_file_location("lone", tmp_path / "lone.py")
    monkeypatch.setitem(sys.modules, "lone", lone := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(lone)
    game = replace(
        installed_games()["pictureka"], setup_type=lone.LoneSetup, assets=None, phrases=""
    )
    assert phrases_of(game) == expected
