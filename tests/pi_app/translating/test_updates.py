from dataclasses import replace

import pytest

from pi_app.content.message import Message
from pi_app.games.pictureka.game import PICTUREKA
from pi_app.translating import updates
from wiring.errors import Refusal

YES = Message("Yes")


def finding(monkeypatch, folders):
    """In place of a search of the source, which is slow."""
    found = {folder: {each.key: each for each in messages} for folder, messages in folders.items()}
    monkeypatch.setattr(updates, "messages_by_folder", lambda games: found)


def test_a_message_that_moves_between_our_catalogues_takes_its_translation(tmp_path, monkeypatch):
    old, new = (tmp_path / name / "languages/de/messages.po" for name in ("shared", "game"))
    old.parent.mkdir(parents=True)
    old.write_text('msgid "Yes"\nmsgstr "Ja"\n')
    finding(monkeypatch, {tmp_path / "shared": [], tmp_path / "game": [YES]})
    found = {each.path: b'msgstr "Ja"' in each.content for each in updates.our_updates("de", [])}
    assert found == {old: False, new: True}


def test_a_games_catalogue_goes_in_its_assets_and_never_hides_a_compiled_one(tmp_path, monkeypatch):
    game = replace(PICTUREKA, assets=tmp_path)
    finding(monkeypatch, {tmp_path: [YES]})
    update = updates.game_update("de", game)
    assert (update.path, update.untranslated) == (tmp_path / "languages/de/messages.po", 1)
    update.path.parent.mkdir(parents=True)
    update.path.with_suffix(".mo").touch()
    with pytest.raises(Refusal, match=r"would hide .*messages\.mo"):
        updates.game_update("de", game)


def test_a_game_with_no_assets_has_nowhere_for_a_catalogue():
    with pytest.raises(Refusal, match="has no assets folder"):
        updates.game_update("de", replace(PICTUREKA, assets=None))
