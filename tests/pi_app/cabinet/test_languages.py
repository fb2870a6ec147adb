import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pygame
import pytest
from click.testing import CliRunner

from hardware.faults import brief
from pi_app.cabinet.fittings import Fittings
from pi_app.cabinet.lessons import Lessons
from pi_app.commands import main
from pi_app.content.family_folder import FamilyFolder
from pi_app.content.gallery import Gallery
from pi_app.daemon.daemon import Daemon
from pi_app.daemon.events.feed import Feed
from pi_app.display.big.messages import PackedView, Settings, line_of, message_in
from pi_app.display.big.monitor import Monitor
from pi_app.display.big.stage_painter import StagePainter
from pi_app.display.drawing.box import Box
from pi_app.display.oled import frame_of
from pi_app.testing import Table
from pi_app.views.buttons import HANDSET
from pi_app.views.view import Picture, Stage, View
from pi_app.views.words import shown, spoken
from tests.pi_app.content.tongues import NAMED, add_language
from wiring.config import Config, Pictures

WORDS = {
    "Choose a game": "Wähl ein Spiel",
    "Fox": "Fuchs",
    "Buzzer {number} is stuck": "Knopf {number} klemmt",
    "cat": "die Katze",
    "things with wheels": "Dinge mit Rädern",
}


@pytest.fixture
def home(tmp_path):
    add_language(tmp_path / "home", WORDS, more=NAMED, clips=["Fuchs"])
    add_language(tmp_path / "home", {}, code="it")
    return tmp_path / "home"


@pytest.fixture
def opened(home, tmp_path):
    def opened(language, data=None, **more):
        config = Config(language=language, pictures=Pictures(folder=str(home)))
        return closing(Table(config, data=data and tmp_path / data, **more))

    return opened


def test_a_table_follows_the_config_and_changes_in_mid_game(opened, home):
    with opened("de", "data", big_screen=True) as table:
        assert (table.view.line, table.view.language) == ("Wähl ein Spiel", "de")
        table.reach_blue_card()
        assert table.view.scores[0].name == "Fuchs"
        table.daemon.host.say("Fox")
        table.wait(0.1)
        assert table.mixer.spoken[-1] == home / "languages/de/voice/fuchs.wav"
        table.daemon.host.presenter.language = "en"
        table.wait(0.1)
        assert (table.view.scores[0].name, table.screen.view.language) == ("Fox", "en")
        assert (table.mixer.spoken[-1].name, table.faults) == ("fox.opus", [])


def test_the_oled_changes_at_once(opened):
    with opened("de") as german, opened("en") as english:
        assert german.oled != english.oled
        english.daemon.host.presenter.language = "de"
        english.wait(0.1)
        assert german.oled == english.oled


def test_a_choice_on_the_cabinet_wins_until_the_config_is_changed(opened):
    def language_after(configured, choice=None):
        with opened(configured, "data") as table:
            started_in = table.view.language
            if choice:
                table.daemon.host.presenter.language = choice
            return started_in

    runs = [("en", "de"), ("en",), ("it",), ("en",), ("it", "en"), ("it",)]
    assert [language_after(*run) for run in runs] == ["en", "de", "it", "en", "it", "en"]


def test_the_flag_wins_for_one_run(opened, monkeypatch):
    with opened("en", "data") as table:
        table.daemon.host.presenter.language = "de"
    with monkeypatch.context() as patch:
        patch.setattr("pi_app.testing.Daemon", lambda *a, **k: Daemon(*a, **k, language="it"))
        with opened("en", "data") as table:
            assert table.view.language == "it"
    with opened("en", "data") as table:
        assert table.view.language == "de"


def test_a_language_that_is_gone_is_a_fault(opened):
    with opened("nl") as table:
        assert (table.view.line, table.view.language) == ("Choose a game", "en")
        assert '"nl" is not installed. These are: en, de, es, fr, it.' in table.faults[0]


def test_a_damaged_catalogue_is_a_fault_until_it_is_left(opened, home):
    path = add_language(home, {**WORDS, **{f"Hi {n}": "{name.__class__}" for n in range(5)}})
    with opened("de") as table:
        assert (table.view.line, table.view.warning) == ("Wähl ein Spiel", "Check the language")
        assert f"{path}: line " in table.faults[0]
        assert "And 2 more" in table.faults[0]
        table.daemon.host.presenter.language = "it"
        assert table.faults == []


def test_a_chosen_language_that_is_removed_is_a_fault_until_another_is_chosen(opened, home):
    with opened("fr", "data") as table:
        table.daemon.host.presenter.language = "de"
    shutil.rmtree(home / "languages/de")
    with opened("fr", "data") as table:
        assert (table.view.language, '"de" is not installed' in table.faults[0]) == ("fr", True)
        table.daemon.host.presenter.language = "fr"
    with opened("fr", "data") as table:
        assert table.faults == []


def test_a_clip_for_another_language_is_not_logged_as_unused(opened, home, caplog):
    (home / "clips").mkdir()
    for name in ("die Katze.wav", "zzz.wav"):
        (home / "clips" / name).touch()
    with opened("en"):
        assert ("zzz.wav is not used" in caplog.text, "Katze" in caplog.text) == (True, False)


def test_lamps_light_before_any_word_is_translated_or_clip_found(opened, monkeypatch):
    def note(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: order.append(name) or real(*args))

    with opened("de") as table:
        host, order = table.daemon.host, []
        note(host.cabinet.lamps, "show")
        note(Gallery, "clips")
        note(Gallery, "translate")
        for act in (host.open_menu, lambda: host.run(lambda: host.say("Fox"))):
            order.clear()
            act()
            table.wait(0)
            assert (order[0], set(order)) == ("show", {"show", "clips", "translate"})


def test_a_warning_is_translated_but_not_its_detail(opened):
    with opened("de") as table:
        table.press(2, hold_ms=60_000)
        table.wait(40)
        assert table.view.warning == "Knopf 2 klemmt"
        assert table.faults[0].startswith("Buzzer 2 is stuck: ")


def test_nothing_that_is_kept_depends_on_the_language(opened, tmp_path, monkeypatch):
    events, add = [], Feed.add

    def noting(feed, event, **place):
        events.append(event.line())
        add(feed, event, **place)

    monkeypatch.setattr(Feed, "add", noting)
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)

    def kept(language):
        events.clear()
        with opened(language, language, teach=True) as table:
            table.reach_blue_card()
            table.tap(1)
            table.daemon.faults.report("part", brief("No OLED"), "detail")
            table.wait(1)
        path = tmp_path / language / "games.sqlite3"
        with closing(sqlite3.connect(path)) as database:
            return table.record, list(database.iterdump()), list(events), table.standing

    french = kept("fr")
    assert french == kept("en")
    assert all(french)
    with opened("en", "fr") as table:
        table.choose("Resume")
        assert (table.standing, table.view.scores[0].name) == (french[-1], "Fox")


def test_a_lesson_that_was_taught_in_pieces_stays_taught(opened):
    with opened("de") as table:
        store = table.daemon.sittings.store
        store.remember("lessons", '{"quiz": {"tries": {"Can you find this many?": 2}}}')
        lessons = Lessons(store, is_on=True)
        old = spoken("{name}, can you find this many: {count}?", name="Fox", count=3)
        assert lessons.take("quiz", [old], is_speaking=False) == ()
        assert lessons.take("quiz", ["Something new."], is_speaking=False) == ("Something new.",)


def test_a_handsets_version_is_chosen_and_then_translated(tmp_path):
    (tmp_path / "wording.toml").write_text('["{name}, click"]\nbuzz = "{name}, press green"')
    add_language(tmp_path, {"{name}, press green": "Grün, {name}", "Fox": "Fuchs"})
    german = Gallery(assets={"quiz": tmp_path}).for_game("quiz").in_language("de")
    text = Fittings(HANDSET).reword(shown("{name}, click", name="Fox"), german)
    assert german.translate(text) == "Grün, Fuchs"


def test_a_translated_headline_keeps_its_english_size():
    gallery, view = Gallery(), View("Find", Picture("cat"), "cat")
    long = {"Find": "Such", "cat": "die kleine Katze"}
    english, german = frame_of(view, gallery), frame_of(view.translated("de", long.get), gallery)
    unaided = frame_of(View("Such", view.figure, long["cat"]), gallery)
    assert unaided.headline_px < english.headline_px <= german.headline_px


class Caption(Stage, frozen=True):
    painter = f"{__name__}:CaptionPainter"
    words: str


class CaptionPainter(StagePainter):
    drawn = None

    def draw(self, canvas, view, now):
        words = canvas.pictures.gallery.translate(view.stage.words)
        CaptionPainter.drawn = words, view.line, view.in_english().line
        return Box(0, 0, 10, 10)


def test_the_screens_process_follows_each_views_language(display, home):
    view = View("Fox", stage=Caption(shown("Buzzer {number} is stuck", number=1)))
    german = view.translated("de", Gallery(home).in_language("de").translate)
    settings = message_in(line_of(Settings(False, False, FamilyFolder(home))))
    drawn = []
    with closing(Monitor(settings, lambda reply: None)) as monitor:
        for each in (german, view):
            monitor.receive(message_in(line_of(PackedView.of(each))))
            monitor.frame(pygame.Rect(0, 0, 160, 90), 0)
            drawn.append(CaptionPainter.drawn)
    assert drawn == [("Knopf 1 klemmt", "Fuchs", "Fox"), ("Buzzer 1 is stuck", "Fox", "Fox")]


def test_english_starts_without_the_reader_or_openssl(monkeypatch):
    monkeypatch.delenv("COVERAGE_PROCESS_CONFIG", raising=False)  # coverage.py would load OpenSSL
    code = "import sys; from pi_app.testing import Table; Table().close(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    readers = ("content.language", "content.translations", "content.po_file", "language_choice")
    assert "pi_app.cabinet.presenter" in modules
    assert "_hashlib" not in modules  # it takes 4 MiB
    assert [name for name in modules if any(each in name for each in (*readers, "babel"))] == []


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize(
    ("value", "status", "words"),
    [
        ('"DE"', 0, "Language    de"),
        ('"nl"', 2, 'line 1: language: the language "nl" is not installed. These are: en, de, es'),
        ('"../es"', 2, "is not a language code"),
        ("true", 2, "is not a language code"),
    ],
)
def test_check_judges_the_language(home, value, status, words):
    path = home.parent / "cabinet.toml"
    path.write_text(f'language = {value}\n[pictures]\nfolder = "home"\n')
    result = run("check", path)
    assert (result.exit_code, words in result.output) == (status, True), result.output


@pytest.mark.parametrize("command", ["pictures", "demo pictureka --headless"])
@pytest.mark.parametrize(("code", "words"), [("nl", "en, es, fr"), ("", "not a language code")])
def test_a_command_refuses_an_unknown_language(command, code, words):
    result = run(*command.split(), "--language", code)
    assert (result.exit_code, result.stdout, words in result.stderr) == (2, "", True)


def test_pictures_lists_a_languages_words_and_what_is_misplaced(home):
    (home / "clips").mkdir()
    slips = ["de/fuchs.wav", "de/voice/eule.m4a", "de.po", "it/italian.po"]
    slips = [f"languages/{name}" for name in slips]
    for name in ("clips/die Katze.wav", *slips):
        (home / name).touch()
    (home / "languages/it/messages.po").unlink()
    found = json.loads(run("pictures", home, "--language", "de", "--json").stdout)
    assert ("die Katze" in found["pictures"], "Dinge mit Rädern" in found["tasks"]) == (True, True)
    assert list(found["unused"]) == slips
