"""In any language, the big screen's and the simulator's words are whole, and English's size."""

import re
from contextlib import closing
from functools import cache

import pygame
import pytest
from msgspec.structs import replace
from rich.console import Console

from pi_app.assets import ASSETS
from pi_app.content.gallery import Gallery
from pi_app.display.big import layouts
from pi_app.display.big.adapt import adapted
from pi_app.display.big.centrepiece import can_lend
from pi_app.display.big.painter import Painter
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.lettering import lettering
from pi_app.display.drawing.pictures import Pictures
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.engine.messages import messages_by_folder
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.games.pictureka.tiles.tasks import packaged_tasks
from pi_app.games.small_world.stage.views import RoomStage
from pi_app.plugin.content import EDITION
from pi_app.simulator import cabinet
from pi_app.simulator.advice import advice_sprites
from pi_app.simulator.board_art import BoardArt
from pi_app.simulator.glance import Glance
from pi_app.simulator.text_cabinet import text_cabinet
from pi_app.views.view import Choice, Countdown, Hint, Picture, Score, View
from pi_app.views.words import PLACEHOLDER, Text
from tests.pi_app.display.reading import leave_out_artwork, misfits, written_in
from tests.pi_app.display.samples import (
    ALL_HINTS,
    PLAYERS,
    ROOM,
    SAMPLES,
    TILES,
    YES_OR_NO,
    labelled,
    menu,
)
from tests.pseudo_language import CODE, unmarked, write_pseudo_language
from tests.screens import MODES, play

LANGUAGES = [CODE, "es", "fr"]
LANDSCAPE, PORTRAIT = pygame.Rect(0, 0, 1280, 720), pygame.Rect(0, 0, 720, 1280)
NEVER_TRANSLATED = (
    r"English|Español|Français|\b[0-9A-Z]{6}\b|^[A-Z]$"  # nor kit codes, nor their keys
)


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = write_pseudo_language(tmp_path_factory.mktemp("family"))
    return Gallery(folder, assets_of(installed_games()))


@pytest.fixture(scope="module")
def english_frames():
    return {}


@pytest.fixture
def read(display, gallery, monkeypatch):
    """Gives the words that are drawn for a view, once it has settled."""
    leave_out_artwork(monkeypatch)
    with closing(Painter(Pictures(gallery))) as painter:
        painter.when_failed = lambda _game, reason: pytest.fail(reason)

        def read(view, area):
            painter.show(View(""), 0)
            painter.show(view, 0)
            return written_in(painter.frame(area, 60), area)

        yield read


@cache
def played(language, folder):
    """Views that the big screen draws with the same words in the same places are kept once."""

    def words(view):
        view = adapted(view)
        labels = tuple((choice.label, choice.note) for choice in view.choices)
        is_zoomed = isinstance(view.stage, RoomStage) and labels and any(labels[view.chosen])
        chosen = view.chosen if is_zoomed else None
        lines = re.sub(r"\d", "0", f"{view.line}|{view.big}")
        return lines, view.hints, labels, chosen, type(view.stage), view.screen_lamps

    return list({words(view): view for view in play(MODES, language, folder).views}.values())


def faults_in(written, english, language):
    yield from misfits(written, english)
    if language == CODE:
        for each in written:
            if unmarked(re.sub(NEVER_TRANSLATED, "", each.text)):
                yield f"unmarked: {each.text!r}"


def faults_of(read, views, known=None):
    """`known` keeps the English frames, most of which every language has."""
    known = {} if known is None else known

    def english(view, area):
        key = view.in_english(), area.size
        if key not in known:
            known[key] = read(key[0], area)
        return known[key]

    return sorted(
        {
            f"{area.w} wide, {fault}"
            for area in (LANDSCAPE, PORTRAIT)
            for view in views
            for fault in faults_in(read(view, area), english(view, area), view.language)
        }
    )


def translated(view, gallery, language):
    return view.translated(language, gallery.for_game(view.game).in_language(language).translate)


@pytest.mark.guide
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_mode_and_menu_fits(read, gallery, english_frames, language):
    views = played(language, gallery.folder)
    assert {type(view.stage) for view in views} == {type(None), TileStage, RoomStage}
    faults = faults_of(read, views, english_frames)
    assert not faults, "\n".join(faults)


@pytest.mark.guide
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_task_fits_its_card(read, gallery, language):
    tasks = [task.words for task in packaged_tasks(EDITION).values()]
    search = View("", countdown=Countdown(9, 30), scores=PLAYERS, game="pictureka")
    bid = replace(search, countdown=None, choices=(Choice("1"),))
    views = [
        replace(view, stage=replace(TILES, colour="red", task=task, sign="bee"))
        for view in (search, bid)
        for task in tasks
    ]
    assert faults_of(read, [translated(view, gallery, language) for view in views]) == []


@pytest.mark.guide
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_drivers_warnings_and_a_held_buzzer_fit(read, gallery, language):
    briefs = [
        Text(each.text, each.plural, values=dict.fromkeys(re.findall(PLACEHOLDER, each.text), 2))
        for each in messages_by_folder([])[ASSETS].values()
        if any(file.startswith(("hardware", "firmware_bridge")) for file in each.files)
    ]
    assert len(briefs) > 20
    views = [View("", warning=brief, stage=on) for brief in briefs for on in (None, TILES, ROOM)]
    views.append(View("", hints=(Hint("hold", "leave"),), held=0.5))
    assert faults_of(read, [translated(view, gallery, language) for view in views]) == []


@pytest.mark.guide
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_simulators_window_and_terminal_fit(read, gallery, language):
    def window(code):
        pictures = Pictures(gallery).in_language(code)
        column, strip = pygame.Rect(0, 0, 345, 720), pygame.Rect(0, 0, 1280, 158)
        canvas = Canvas(column, pictures, cabinet.WIDTH, cabinet.WIDTH)
        cabinet.draw_cabinet(canvas, Glance(6), BoardArt({}, pictures))
        advice = advice_sprites(strip, pictures, "1 2 3")
        return written_in(canvas.sprites, column), written_in(advice, strip)

    for ours, english in zip(window(language), window("en"), strict=True):
        assert list(faults_in(ours, english, language)) == []
    console = Console(width=80)
    for view in played(language, gallery.folder)[::5]:
        lines = text_cabinet(Glance(6, view=view), 80, 8, ascii_only=False, gallery=gallery)
        with console.capture() as capture:
            console.print(lines)
        words = " ".join(line.renderable.plain for line in lines.renderables)
        assert capture.get().split() == words.split()


@pytest.mark.parametrize(
    ("fault", "words", "box"),
    [
        ("unmarked", "Surprise", Box(300, 700, 400, 90)),
        ("shrunken", "1", Box(300, 700, 400, 60)),
        ("clipped", "1", Box(-200, 700, 400, 90)),
        ("overlapping", "1", Box(300, 500, 400, 90)),
    ],
)
def test_a_planted_fault_is_found(read, gallery, monkeypatch, fault, words, box):
    def planted(canvas, _middle, view, **_):
        canvas.write("1", Box(300, 500, 400, 90))
        canvas.write(*(("1", Box(300, 700, 400, 90)) if view.language == "en" else (words, box)))

    views = [translated(View("Paused"), gallery, CODE)]
    assert faults_of(read, views) == []
    monkeypatch.setattr(layouts, "draw_middle", planted)
    assert {each.split()[2] for each in faults_of(read, views)} == {f"{fault}:"}


def test_french_punctuation_stays_with_its_word(display):
    tied, loose = (lettering(f"Oui{space}!", (70, 200), 40, "#ffffff") for space in "\u202f ")
    assert tied.text == "Oui\u00a0!"
    assert tied.get_height() < 50 < loose.get_height()


def longer(view, **words):
    """The view in a language in which these words alone differ."""
    return view.translated("fr", lambda english: words.get(english.replace(" ", "_"), english))


WHEN = "Quand vous voulez, et seulement quand vous voulez, choisissez donc ce qui vous plaît"
KEYS = tuple(map(Choice, ("1", "2", "3", "Undo")))
FOX = Score("Fox", ("fox",), 3, 6)


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (menu("Go", labelled(Play="play", Back="back")), {"Back": "Recommencement"}),
        (menu("Go", (Choice("Play"), Choice("", Picture("fox")))), {"Play": "Commencer"}),
        (menu("Go", (Choice("Volume", note="Low"), Choice("Resume"))), {"Low": WHEN[:45]}),
        (View("Go", choices=KEYS), {"Undo": "Revenir en arrière"}),
        (View("Go", Picture("owl"), choices=YES_OR_NO), {"Yes": "Mais oui, bien entendu"}),
        (View("Go", Picture("owl"), choices=KEYS), {"Go": WHEN}),
        (View("Go", choices=KEYS), {"Go": WHEN}),
        (View("Go", hints=ALL_HINTS), {"match": "paire trouvée ici", "flip": "retourner un décor"}),
        (View("Go", hints=ALL_HINTS, held=0.5), {"end_turn": "passer la main"}),
        (View("Go", warning="No sound"), {"No_sound": WHEN[:50]}),
        (View("Go", scores=(FOX,) * 2), {"Fox": "Le très grand renard roux"}),
        (SAMPLES["room-hand"], {"End_turn": "Terminer le tour"}),
    ],
    ids=lambda each: next(iter(each)) if isinstance(each, dict) else "",
)
def test_each_part_makes_room_for_longer_words(read, view, words):
    for area in (LANDSCAPE, PORTRAIT):
        written = read(longer(view, **words), area)
        assert list(misfits(written, read(view, area), narrowest=0.85)) == []
        assert all(any(each in line.text for line in written) for each in words.values())


def test_a_prompt_cannot_lend_more_height_than_its_choices_leave(display, pictures):
    canvas, box = Canvas(LANDSCAPE, pictures, 1920, 1920), Box(0, 0, 900, 300)
    keys, many = (View("", choices=KEYS * count) for count in (1, 9))
    assert [can_lend(canvas, box, keys, height) for height in (5, 290, 301)] == [True, False, False]
    assert not can_lend(canvas, box, many, 5)
