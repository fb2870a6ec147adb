import os
import shutil
import subprocess
import sys
import unicodedata

import pytest
from PIL import Image

from pi_app.content import language, voice
from pi_app.content.gallery import Gallery
from pi_app.games.pictureka import ASSETS
from pi_app.games.pictureka.tiles.tasks import load_tasks
from pi_app.views.words import OwnName, OwnWords, capitalised, shown, spoken
from tests.pi_app.content.tongues import NAMED, add_language
from wiring.errors import Refusal

WORDS = {"{name}, find {thing}.": "Such {thing}, {name}!", "Fox": "Fuchs", "cat": "die Katze"}
FIND = spoken("{name}, find {thing}.", name="Fox", thing="cat")


def clips(gallery, words):
    return [f"{clip.parent.parent.name}/{clip.stem}" for clip in gallery.clips(words)]


def test_a_sentence_and_its_values_are_translated(tmp_path):
    add_language(tmp_path, WORDS)
    german = Gallery(tmp_path).in_language("de")
    assert german.translate(FIND) == "Such die Katze, Fuchs!"
    assert german.translate(capitalised("cat")) == "Die Katze"
    assert german.translate(shown("{name}: {count}", name="Fox", count=2)) == "Fuchs: 2"
    assert (german.label("cat"), german.in_language("en").translate(FIND)) == ("cat", FIND)


def test_a_missing_sentence_is_english_as_a_whole(tmp_path):
    add_language(tmp_path, WORDS, clips=["Fuchs"])
    german, text = Gallery(tmp_path).in_language("de"), spoken("Start {name}", name="Fox")
    assert german.translate(text) == "Start Fox"
    assert clips(german, text) == ["assets/start", "assets/fox"]


def test_a_language_has_its_own_plurals(tmp_path):
    rule = "nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;"
    forms = 'msgstr[0] "karta"\nmsgstr[1] "{count} karty"\nmsgstr[2] "{count} kart"'
    more = f'msgid "a card"\nmsgid_plural "{{count}} cards"\n{forms}'
    add_language(tmp_path, {}, code="pl", rule=rule, more=more)
    polish = Gallery(tmp_path).in_language("pl")
    cards = [polish.translate(shown("a card", "{count} cards", count=n)) for n in (1, 22, 12)]
    assert cards == ["karta", "22 karty", "12 kart"]


def test_clips_come_in_the_languages_own_order(tmp_path):
    add_language(tmp_path, WORDS, clips=["Such", "die Katze", "Fuchs"])
    assert clips(Gallery(tmp_path).in_language("de"), FIND) == [
        "de/such",
        "de/die-katze",
        "de/fuchs",
    ]


@pytest.mark.parametrize("recorded", [["Los"], ["3"]])
def test_a_sentence_that_lacks_a_clip_is_said_in_english(tmp_path, recorded):
    add_language(tmp_path, {"Start {count}": "{count} los"}, clips=recorded)
    german = Gallery(tmp_path).in_language("de")
    assert clips(german, spoken("Start {count}", count=3)) == ["assets/start", "assets/3"]


def test_the_familys_own_words_and_clips_work(tmp_path):
    add_language(tmp_path, WORDS, clips=["Fuchs"])
    (tmp_path / "clips").mkdir()
    for name in ("Such.wav", "Omas Hüte.wav"):
        (tmp_path / "clips" / name).touch()
    german = Gallery(tmp_path).in_language("de")
    text = spoken(FIND.message, name="Fox", thing="Omas {name} Hüte")
    assert german.translate(text) == "Such Omas {name} Hüte, Fuchs!"
    assert [clip.stem for clip in german.clips(text)] == ["Such", "fuchs"]
    text = spoken(FIND.message, name="Fox", thing="Omas Hüte")
    assert [clip.stem for clip in german.clips(text)] == ["Such", "Omas Hüte", "fuchs"]


def record(folder, *names):
    (folder / "clips").mkdir()
    for name in names:
        (folder / "clips" / f"{name}.wav").touch()


def test_a_familys_words_stay_theirs_though_english_has_them_too(tmp_path):
    Image.new("RGB", (80, 60)).save(tmp_path / "cat.png")
    (tmp_path / "tasks.txt").write_text("Back: crab, cow, bus\nthings with wheels: cow")
    french = Gallery(tmp_path, {"pictureka": ASSETS}).in_language("fr")
    tasks = load_tasks(french)
    cat, back = french.label("own_cat"), tasks["back"].words
    assert [french.translate(words) for words in (cat, capitalised(cat), back)] == [
        "cat",
        "Cat",
        "Back",
    ]
    assert french.clips(back) == []
    for ours in ("cat", "Back", tasks["things-with-wheels"].words):
        assert french.translate(ours) != ours


def test_a_familys_catalogue_may_translate_their_words(tmp_path):
    for name in ("cat", "Rex"):
        Image.new("RGB", (80, 60)).save(tmp_path / f"{name}.png")
    own = 'msgctxt "your own"\nmsgid "cat"\nmsgstr "Mieze"\n'
    add_language(tmp_path, {**WORDS, "Rex": "Hasso"}, more=own)
    german = Gallery(tmp_path).in_language("de")
    labels = [german.translate(german.label(name)) for name in ("own_cat", "own_rex", "cat")]
    assert labels == ["Mieze", "Hasso", "die Katze"]


def test_a_familys_clip_of_an_english_phrase_plays_only_in_english(tmp_path):
    add_language(tmp_path / "quiz", {**WORDS, "Fox": "Fox"}, clips=["3", "Fox", "die Katze"])
    record(tmp_path, "3", "fox", "Such", "bee")
    Image.new("RGB", (80, 60)).save(tmp_path / "bee.png")
    english = Gallery(tmp_path, {"quiz": tmp_path / "quiz"})
    words = ("3", spoken(FIND.message, name="Fox", thing=english.label("own_bee")))
    found = [clip for each in words for clip in english.in_language("de").clips(each)]
    assert [f"{clip.parent.name}/{clip.stem}" for clip in found] == [
        "voice/3",
        "clips/Such",
        "clips/bee",
        "voice/fox",
    ]
    assert english.clips("3") == [tmp_path / "clips/3.wav"]


ACCENTS = """
import sys
from pathlib import Path
from hardware.sound.pygame_mixer import PygameMixer
from pi_app.content import voice
assert sys.getfilesystemencoding() == "ascii"
mixer = PygameMixer()
mixer.open("usb")
for folder in Path(sys.argv[1]).iterdir():
    mixer.speak(voice.rendered_clip(folder, "b\\xfaho"))
    mixer.speak(voice.clips_in(folder)["b\\xfaho"])
    print(folder.name)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_an_accented_clip_plays_in_either_normal_form_and_an_ascii_locale(tmp_path):
    for form in ("NFC", "NFD"):
        clip = tmp_path / form / unicodedata.normalize(form, "búho.opus")
        clip.parent.mkdir()
        shutil.copy(voice.VOICE / "owl.opus", clip)
        assert voice.rendered_clip(clip.parent, "búho") == clip
        assert voice.clips_in(clip.parent) == {"búho": clip}
    env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "SDL_AUDIODRIVER": "dummy"}
    command = [sys.executable, "-c", ACCENTS, tmp_path]
    assert sorted(subprocess.check_output(command, env=env, timeout=60).split()) == [b"NFC", b"NFD"]


def test_the_family_wins_phrase_by_phrase_and_then_the_game(tmp_path):
    add_language(tmp_path / "home", {"Fox": "Goupil"}, code="fr")
    add_language(tmp_path / "quiz", {"Fox": "-", "Owl": "Grand-duc", "Quiz": "Colle"}, code="fr")
    french = Gallery(tmp_path / "home", {"quiz": tmp_path / "quiz"}).in_language("fr")
    ours = Gallery().in_language("fr").translate
    words = ("Fox", "Owl", "Frog", "Quiz")
    in_game, in_lobby = (
        list(map(each.translate, words)) for each in (french.for_game("quiz"), french)
    )
    assert in_game == ["Goupil", "Grand-duc", ours("Frog"), "Colle"]
    assert in_lobby == ["Goupil", ours("Owl"), ours("Frog"), "Colle"]
    assert ours("Frog") != "Frog"


def test_a_regional_language_needs_only_what_differs(tmp_path):
    add_language(tmp_path, WORDS)
    add_language(tmp_path, {"cat": "das Büsi"}, code="de-ch")
    assert Gallery(tmp_path).in_language("de_CH").translate(FIND) == "Such das Büsi, Fuchs!"


def test_a_language_names_and_pictures_itself(tmp_path):
    add_language(tmp_path, {"Deutsch": "-"}, more=NAMED, clips=["Deutsch"])
    add_language(
        tmp_path, {}, code="it", more=NAMED.replace("pretzel", "../x").replace("Deutsch", "")
    )
    gallery = Gallery(tmp_path)
    found = {each.code: each for each in gallery.languages.installed()}
    assert next(iter(found.values())) == ("en", "English", "flag-en")
    assert found["de"] == ("de", "Deutsch", "pretzel")
    assert found["it"] == ("it", "it", "icon-language")
    assert clips(gallery, found["de"].name) == ["de/deutsch"]
    assert gallery.in_language("de").translate(found["de"].name) == "Deutsch"


def test_only_the_chosen_language_is_read(tmp_path, monkeypatch):
    for code in ("de", "it"):
        add_language(tmp_path, WORDS, code=code)
    read, real = [], language.Translations
    monkeypatch.setattr(language, "Translations", lambda path: read.append(path) or real(path))
    gallery = Gallery(tmp_path)
    for game in ("", "quiz", ""):
        gallery.for_game(game).in_language("de").translate(FIND)
    assert read == [tmp_path / "languages/de/messages.po"]


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(entry_points):
        info = tmp_path / "tongues-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: tongues\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[buzztower.languages]\n{entry_points}")
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    sys.modules.pop("german_tongue", None)


def test_a_package_adds_a_language_and_a_broken_one_is_named(tmp_path, install):
    add_language(tmp_path / "german_tongue", WORDS)
    install("de = german_tongue\nit = no_such_tongue\n")
    german = Gallery().in_language("de")
    assert (german.translate("Fox"), german.language_problems) == ("Fuchs", [])
    with pytest.raises(Refusal, match=r"en, de, es, fr\. .*no_such_tongue could not be loaded"):
        Gallery().languages.require("it")


def test_a_languages_own_name_is_said_without_looking_for_its_folders_again(monkeypatch):
    gallery, name = Gallery(), OwnName("Español", context="es")
    [clip] = gallery.clips(name)
    monkeypatch.setattr(language, "Language", lambda *_: pytest.fail("opened again"))
    assert gallery.for_game("other").clips(name) == [clip]


def test_a_package_with_no_languages_folder_is_named(tmp_path, install):
    (tmp_path / "german_tongue").mkdir()
    install("de = german_tongue\n")
    with pytest.raises(Refusal, match="german_tongue has no folder called languages"):
        Gallery().languages.require("de")


def test_own_words_with_no_entry_stay_and_a_mark_needs_no_clip(tmp_path):
    add_language(tmp_path, {"Start {count}": "Los {count}"}, clips=["Los"])
    german = Gallery(tmp_path).in_language("de")
    assert german.translate(OwnWords("Rex")) == "Rex"
    assert clips(german, spoken("Start {count}", count="–")) == ["de/los"]


def test_a_regional_language_takes_its_parents_picture_but_not_its_name(tmp_path):
    add_language(tmp_path, {}, more=NAMED)
    add_language(tmp_path, {}, code="de_AT")
    assert ("de_AT", "de_AT", "pretzel") in Gallery(tmp_path).languages.installed()
