"""What a player needs in a turn can be read from a metre on a 2.42" OLED, in every mode.

In any language, it is also all translated, and no smaller than in English.
"""

import math
import re
from functools import partial

import pytest
from PIL import Image, ImageDraw

from pi_app.content.language import Language
from pi_app.display.oled import frame_of, lettering
from pi_app.display.oled.figures import draw_figure
from pi_app.games.pictureka.tiles.tasks import load_tasks
from pi_app.games.small_world.stage import oled as small_world_oled
from pi_app.games.small_world.stage.views import Tower
from pi_app.shell.victory import Victory
from pi_app.views.view import Countdown, Hint, Picture, ScreenLamps, View
from pi_app.views.words import marked, shown
from tests.pi_app.games.pictureka.playing import KIT
from tests.pseudo_language import CODE, unmarked, write_pseudo_language
from tests.screens import MODES, QUICK_MODE, play

PIXEL_MM, DISTANCE_MM = 0.43, 1000
# The least height of a capital, in minutes of arc. ISO 9241-3 asks for 16, and in a field study
# (doi:10.1177/001872087912210604) over 90% of printed letters were legible at 10. The line's 14
# lets most tasks fit one page.
LEAST_MINUTES = {"big": 16, "seconds": 16, "line": 14}
# The languages' own names, the kit's code and the letters with which one is typed.
THE_SAME_IN_ANY_LANGUAGE = re.compile(rf"^(English|Español|Français|[A-Z])$|{KIT}")


def minutes_of_arc(pixels):
    return 60 * math.degrees(math.atan(pixels * PIXEL_MM / DISTANCE_MM))


@pytest.fixture(scope="module")
def played():
    gallery, _, views, _ = play(MODES)
    assert len(views) > 300
    return gallery, views


def read(view, gallery):
    """Check every page, and return the height of each kind of text."""
    first = frame_of(view, gallery)
    page_of = partial(frame_of, view, gallery)
    frames = [first, *map(page_of, range(1, first.page_count))]
    rows = [row for frame in frames for row in frame.lettered]
    for row in rows:
        assert not row.is_clipped, (row, view)
        assert minutes_of_arc(row.capital_px) >= LEAST_MINUTES.get(row.role, 10), (row, view)
    for role in ("big", "line", "warning"):
        # Each letter must come, in order, on one page or another.
        letters = iter("".join(row.text for row in rows if row.role == role))
        assert all(letter in letters for letter in "".join(getattr(view, role).split())), view
    hinted = " ".join(row.text for row in rows if row.role == "hints")
    meanings = " ".join(hint.meaning for hint in view.hints if hint.gesture != "pause")
    gave_way = view.countdown and not hinted and frames[0].word_page_count == 1
    assert gave_way or set(meanings.split()) <= set(hinted.split()), view
    return rows


def heights(rows):
    return {row.role: row.capital_px for row in rows if row.role != "seconds"}


def read_translation(view, gallery):
    """As `read`, and no word is broken or lower than in English. Returns the rows."""
    rows = read(view, gallery)
    english = heights(frame_of(view.in_english(), gallery).lettered)
    assert all(px >= english.get(role, 0) for role, px in heights(rows).items()), view
    given = " ".join(words for words, _ in view.english)
    assert all(row.text in given for row in rows if row.text.endswith("-")), view
    return rows


def left_in_english(played):
    """The words, shown or said, that missed the pseudo-language's catalogue."""
    gallery = played.gallery.in_language(CODE)
    texts = {words for view in played.views for words, _ in view.english}
    texts |= {gallery.for_game(game).translate(sentence) for game, sentence in played.said}
    return {word for text in texts for word in unmarked(THE_SAME_IN_ANY_LANGUAGE.sub("", text))}


def untranslated(words, language, game):
    """The sentence, or those of its values, that the language has no entry for."""
    words = marked(words)
    if isinstance(words, str) and any(map(str.isalpha, THE_SAME_IN_ANY_LANGUAGE.sub("", words))):
        if not language.template(words, game):
            yield words
        for value in getattr(words, "values", {}).values():
            yield from untranslated(value, language, game)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_pseudo_language(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture
def drawn(monkeypatch):
    """All that is lettered, by the layout or by a figure."""
    texts, draw = set(), ImageDraw.ImageDraw.text

    def noted(pen, place, text, *args, **keywords):
        texts.add(text)
        draw(pen, place, text, *args, **keywords)

    for cached in (draw_figure, lettering.headline, lettering.words):
        cached.cache_clear()
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", noted)
    return texts


def check_pseudo_language(modes, folder):
    played = play(modes, CODE, folder)
    assert len(played.oled_views) > 20
    assert len(played.said) > 20
    assert not left_in_english(played)
    for view in played.oled_views:
        lamps = [row.text for row in read_translation(view, played.gallery) if row.role == "lamps"]
        assert not unmarked(" ".join(lamps)), view


def test_one_short_game_in_the_pseudo_language_is_marked_whole_and_as_large(folder):
    check_pseudo_language([QUICK_MODE], folder)


@pytest.mark.guide
def test_every_mode_in_the_pseudo_language_is_marked_whole_and_as_large(folder):
    check_pseudo_language(MODES, folder)


@pytest.mark.guide
def test_unmarked_words_are_found_on_the_screen_and_aloud(folder, monkeypatch):
    monkeypatch.setattr(Victory, "_line", lambda self: f"Final: {self._sitting.final_score()}")
    monkeypatch.setattr(Victory, "speech", lambda self: ("Hooray",))
    assert left_in_english(play([QUICK_MODE], CODE, folder)) == {"Final:", "Hooray"}


@pytest.mark.guide
def test_no_figure_has_words_of_its_own(played, drawn):
    gallery, views = played
    for game, figure in {(view.game, view.figure) for view in views if view.figure}:
        draw_figure(figure, 40, gallery.for_game(game))
    assert drawn
    assert not unmarked(" ".join(drawn))


@pytest.mark.guide
@pytest.mark.parametrize("code", ["es", "fr"])
def test_every_mode_is_all_in_our_language_and_seldom_takes_more_pages(code, monkeypatch):
    missed, translate = set(), Language.translate

    def checked(language, words, game):
        missed.update(untranslated(words, language, game))
        return translate(language, words, game)

    monkeypatch.setattr(Language, "translate", checked)
    gallery, _, views, said = play(MODES, code)
    for game, sentence in said:
        gallery.in_language(code).for_game(game).translate(sentence)
    longer = 0
    for view in views:
        read_translation(view, gallery)
        frame, english = frame_of(view, gallery), frame_of(view.in_english(), gallery)
        assert frame.figure_px or not view.figure or view.countdown, view
        assert frame.word_page_count == 1 or not view.countdown or view.choices, view
        longer += frame.word_page_count > english.word_page_count
    assert not missed
    assert longer < len(views) / 40


@pytest.mark.guide
def test_every_screen_is_large_enough_and_whole(played):
    gallery, views = played
    for view in views:
        read(view, gallery)
        frame = frame_of(view, gallery)
        assert frame.word_page_count <= 4, view
        assert frame.figure_px >= 32 or not view.figure or view.countdown, view
        assert frame.word_page_count == 1 or not view.countdown or view.choices, view


@pytest.mark.guide
@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_every_task_is_whole_in_a_search(played, code):
    gallery, _ = played
    hints = Hint("press", "found"), Hint("click", "got all"), Hint("hold", "give up")
    count = shown("{found} of {count}", found=10, count=12)
    translate = gallery.in_language(code).for_game("pictureka").translate
    for task in load_tasks(gallery).values():
        view = View(task.words, Picture("fox"), count, hints, countdown=Countdown(9, 30))
        view = view if code == "en" else view.translated(code, translate)
        read(view, gallery)
        assert frame_of(view, gallery).word_page_count == 1, view


@pytest.mark.guide
def test_a_warning_leaves_the_words_whole_on_the_fullest_screen(played):
    gallery, _ = played
    view = View(
        "By 8 ms. Found it?",
        Picture("fox"),
        "Team Fox!",
        (Hint("click", "yes"),),
        frozenset({1}),
        countdown=Countdown(3, 5),
        warning="Écran absent, or a longer warning than fits",
        screen_lamps=ScreenLamps(4),
    )
    read(view, gallery)


@pytest.mark.guide
def test_the_hour_is_large_enough(played, monkeypatch):
    gallery, views = played
    sizes = {frame_of(view, gallery).figure_px for view in views if isinstance(view.figure, Tower)}
    heights, headline = [], small_world_oled.headline

    def measured(*args):
        heights.append(headline(*args).height)
        return headline(*args)

    monkeypatch.setattr(small_world_oled, "headline", measured)
    for hour in range(1, 5):
        Tower(hour, 7).draw_oled(Image.new("1", (min(sizes),) * 2))
    assert len(heights) == 4
    assert minutes_of_arc(min(heights)) >= LEAST_MINUTES["big"]
