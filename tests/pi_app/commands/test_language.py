import dataclasses
import json
import sys

import pytest
from click.testing import CliRunner
from PIL import Image

from pi_app.commands import main
from pi_app.content.gallery import Gallery
from pi_app.content.languages import Installed, Languages
from pi_app.content.message import Message
from pi_app.translating import inventory, updates
from pi_app.translating.writing import PoFile
from pi_app.views.words import spoken
from tests.pi_app.content.family import family_gallery
from tests.pi_app.plugin.probe import PROBE

FIND = Message("Find the {thing}.")
CARDS = Message("{count} card", plural="{count} cards", is_spoken=False)
NAME = Message("English", context="language name", is_spoken=False)


@pytest.fixture(autouse=True)
def messages(monkeypatch):
    """A few, since searching the source is slow. test_our_catalogues.py does that."""
    few = [FIND, CARDS, NAME, Message("cat"), Message("7")]
    monkeypatch.setattr(inventory, "shared_messages", lambda: {m.key: m for m in few})
    monkeypatch.setattr(inventory, "messages_of", lambda game: {FIND.key: FIND})
    monkeypatch.setattr(updates, "family_messages", lambda *_: ())
    return few


def language(*arguments):
    return CliRunner().invoke(main, ["language", *map(str, arguments)])


def written(folder, code="de", translations=()):
    assert language("write", code, "--pictures", folder).exit_code == 0
    path = folder / "languages" / code / "messages.po"
    for english, words in dict(translations).items():
        blank = f'msgid "{english}"\nmsgstr ""'
        path.write_text(path.read_text("utf-8").replace(blank, f'{blank[:-1]}{words}"'), "utf-8")
    return path


def missing(folder):
    result = language("missing", "de", "--pictures", folder, "--json")
    return result.exit_code, json.loads(result.stdout)


def test_a_photo_that_is_named_as_a_message_has_an_entry_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr(updates, "family_messages", inventory.family_messages)
    Image.new("RGB", (80, 60)).save(tmp_path / "cat.png")
    text = written(tmp_path).read_text("utf-8")
    assert (text.count('msgid "cat"'), 'msgctxt "your own"\nmsgid "cat"' in text) == (2, True)


def test_a_new_language_is_written_translated_listed_and_played(tmp_path):
    words = {FIND.text: "{thing} suchen!", "cat": "die Katze", "English": "Deutsch"}
    written(tmp_path / "new", translations=words)
    assert "de     Deutsch\n" in language("list", "--pictures", tmp_path / "new").stdout
    german = Gallery(tmp_path / "new").in_language("de")
    assert german.translate(spoken(FIND.text, thing="cat")) == "die Katze suchen!"


def test_missing_names_words_and_the_clips_of_translated_pieces_once(tmp_path, monkeypatch):
    path = written(tmp_path, translations={FIND.text: "Such {thing} doch!", "English": "Deutsch"})
    (path.parent / "voice").mkdir()
    (path.parent / "voice" / "Such.wav").touch()
    monkeypatch.setitem(sys.modules, "babel", None)
    status, found = missing(tmp_path)
    assert (status, found["problems"]) == (0, [])
    assert [each["message"] for each in found["words"]] == ["{count} card", "cat"]
    assert [each["file"] for each in found["clips"]] == ["doch.opus", "7.opus"]
    assert "doch.opus: doch!" in language("missing", "de", "--pictures", tmp_path).stdout
    assert "[translate]" in language("write", "de", "--pictures", tmp_path).stderr


@pytest.mark.parametrize(
    ("words", "problem"), [("Such!", "leaves out {thing}"), ("Such {Ding}", "not a placeholder")]
)
def test_a_wrong_placeholder_is_a_mistake(tmp_path, words, problem):
    written(tmp_path, translations={FIND.text: words})
    status, found = missing(tmp_path)
    assert (status, [problem in each for each in found["problems"]]) == (1, [True])


@pytest.mark.parametrize(("code", "forms"), [("pl", 3), ("ja", 1), ("es_MX", 3), ("qaa", 2)])
def test_a_new_code_gets_its_plural_forms(tmp_path, code, forms):
    text = written(tmp_path, code).read_text("utf-8")
    assert (text.count("msgstr["), f"nplurals={forms};" in text) == (forms, True)
    assert 'msgid "7"' not in text
    assert f"[{forms - 1}] is for 0," in " ".join(text.replace("#.", "").split())
    assert Gallery(tmp_path).in_language(code).language_problems == []


def test_writing_again_changes_nothing_and_a_folder_keeps_what_is_obsolete(tmp_path, messages):
    path = written(tmp_path, translations={"cat": "die süße Katze"})
    before = path.read_bytes()
    assert written(tmp_path).read_bytes() == before
    cat = messages.pop(3)
    assert '#~ msgstr "die süße Katze"' in written(tmp_path).read_text("utf-8")
    messages.insert(3, cat)
    assert written(tmp_path).read_bytes() == before


def test_in_place_the_obsolete_goes_and_a_moved_message_keeps_its_words(tmp_path):
    old = PoFile(written(tmp_path, translations={"cat": "die Katze"}), "de")
    assert b"Katze" not in old.updated([FIND]).content
    assert b"Katze" in PoFile(tmp_path / "b.po", "de").updated([Message("cat")], [old]).content
    reshaped = old.updated([Message("cat", plural="cats")]).content
    assert b"fuzzy" in reshaped
    assert b'msgstr[0] "die Katze"' in reshaped


def test_a_familys_own_words_are_offered(tmp_path, monkeypatch):
    monkeypatch.setattr(updates, "family_messages", inventory.family_messages)
    family_gallery(tmp_path, "Rex.png", tasks="our toys: kite, drum, doll")
    text = written(tmp_path).read_text("utf-8")
    assert 'msgid "Rex"' in text
    assert 'msgid "our toys"' in text


@pytest.mark.parametrize(
    ("damage", "reason"), [(b'msgid "a"\nmsgstr "b\n', "line 2"), (b'msgid "\xe9"\n', "UTF-8")]
)
def test_a_damaged_catalogue_is_refused_and_left_alone(tmp_path, damage, reason):
    path = written(tmp_path)
    path.write_bytes(damage)
    result = language("write", "de", "--pictures", tmp_path)
    assert (result.exit_code, reason in result.stderr, path.read_bytes()) == (2, True, damage)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["write", "../de"], "not a language's code"),
        (["write", "en"], "English needs no catalogue"),
        (["write", "de", "--game", "pictureka"], "Leave out --game"),
        (["missing", "de"], "not installed"),
    ],
)
def test_bad_input_is_refused(tmp_path, arguments, reason):
    result = language(*arguments, "--pictures", tmp_path)
    assert (result.exit_code, reason in result.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_missing_names_the_wording_that_would_never_be_used_or_filled(tmp_path, monkeypatch):
    game = dataclasses.replace(PROBE, assets=tmp_path)
    monkeypatch.setattr("pi_app.commands.games.usable_games", lambda: {game.name: game})
    path = tmp_path / "wording.toml"
    path.write_text(
        '["Find the {thing}."]\nbuzz = "Find the {thing}, {nmae}."\n'
        '["Find the {thing}"]\npad = "Go."\n'
        '["{count} cards"]\npad = "{count} to go"\n'
    )
    result = language("missing", "en", "--game", game.name, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["problems"] == [
        f"{path}: 'Find the {{thing}}.' has no {{nmae}}, which a version of it uses.",
        f"{path}: 'Find the {{thing}}' is no marked phrase. Copy it exactly from the code.",
    ]


def test_missing_names_the_recordings_that_are_never_played(tmp_path):
    Image.new("RGB", (80, 60)).save(tmp_path / "Oma.png")
    voice = written(tmp_path, translations={"cat": "die Katze"}).with_name("voice")
    voice.mkdir()
    for name in ("Die Katze.wav", "die-kaze.wav", "7.flac", "oma.wav", "find-the.wav", "../7.wav"):
        (voice / name).touch()
    status, found = missing(tmp_path)
    assert status == 0
    assert found["unused"] == {
        str(voice / "die-kaze.wav"): "the cabinet never says this. Did you mean die-katze.wav?",
        str(voice / "7.flac"): "only a .ogg, .opus, .wav or .mp3 file can be played. "
        "Convert it to one.",
        str(voice.parent / "7.wav"): "a recording belongs in de/voice/.",
    }
    assert "die-kaze.wav: the cabinet" in language("missing", "de", "--pictures", tmp_path).stdout


def test_a_translator_meets_the_lobby_before_faults_and_numbers_in_order(tmp_path, messages):
    messages[:] = [
        Message("No OLED", files=("hardware/i2c.py",)),
        Message("Start", files=("pi_app/printing/cover.py", "pi_app/shell/lobby/join.py")),
        NAME._replace(files=("pi_app/content/languages.py",)),
        Message("10"),
        Message("2"),
    ]
    text = written(tmp_path).read_text("utf-8")
    assert text.index('msgid "English"') < text.index('"Start"') < text.index('"No OLED"')
    assert [each["words"] for each in missing(tmp_path)[1]["clips"]] == ["2", "10"]


def test_the_list_is_the_default_and_names_a_broken_package(monkeypatch):
    def installed(languages):
        languages.problems += ["A package is broken."] * 2
        return [Installed("de", "Deutsch", "pretzel")]

    monkeypatch.setattr(Languages, "installed", installed)
    listed = language()
    assert (listed.stdout, listed.stderr) == ("de     Deutsch\n", "A package is broken.\n")
    (found,) = json.loads(language("list", "--json").stdout)
    assert (found["code"], found["name"]) == ("de", "Deutsch")


def test_a_damaged_catalogue_is_a_warning_in_plain_text(tmp_path):
    folder = tmp_path / "a\x1b[2Jb"
    written(folder).write_text("nonsense\x07")
    result = CliRunner().invoke(main, ["pictures", str(folder), "--language", "de"], color=True)
    assert "messages.po" in result.stderr
    assert not {"\x1b", "\x07"} & set(result.output)


def test_a_games_catalogue_is_written_in_its_own_assets(tmp_path, monkeypatch):
    game = dataclasses.replace(PROBE, assets=tmp_path)
    monkeypatch.setattr("pi_app.commands.games.usable_games", lambda: {game.name: game})
    monkeypatch.setattr(updates, "messages_by_folder", lambda games: {tmp_path: {FIND.key: FIND}})
    result = language("write", "de", "--game", game.name)
    assert result.stdout.startswith(f"{tmp_path / 'languages/de/messages.po'}: ")
    assert FIND.text in (tmp_path / "languages/de/messages.po").read_text("utf-8")
