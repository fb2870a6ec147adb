import itertools

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw

from hardware.oled.display import SLEEP_SECONDS
from pi_app.content.gallery import Gallery
from pi_app.display.oled import PAGE_SECONDS, frame_of, lettering, paint
from pi_app.display.oled.frame import Box, Frame, Lettered
from pi_app.display.oled.hints import fewest_rows
from pi_app.display.oled.layout import lay_out
from pi_app.games.pictureka.stage.views import Deck, TilePlan
from pi_app.games.pictureka.tiles.tasks import load_tasks
from pi_app.games.small_world.stage.views import FlipCard, Tower
from pi_app.views.view import BoardPlan, Choice, Countdown, Die, Hint, Picture, ScreenLamps, View

GALLERY = Gallery()


def test_every_figure_looks_different():
    subsets = [frozenset(s) for n in range(5) for s in itertools.combinations(range(1, 5), n)]
    figures = [
        *map(Die, range(1, 7)),
        *map(Deck, ("green", "red", "blue")),
        *map(FlipCard, (1, 2, 4)),
        *map(BoardPlan, subsets),
        *(TilePlan(frozenset({2}), cursor) for cursor in range(1, 10)),
        *(Tower(clock, ends_at) for ends_at in (5, 6, 7) for clock in range(1, ends_at + 1)),
    ]
    assert len({paint(View("", figure), GALLERY).tobytes() for figure in figures}) == len(figures)


@pytest.mark.parametrize("text", ["W" * 500, "a b " * 500, "Zoë 象\n\x1b", " "])
def test_any_words_stay_clear_of_the_figure_and_the_hints(text):
    plain = View("", Picture("fox"), hints=(Hint("press", "go"),))
    frame = frame_of(View(text, Picture("fox"), text, hints=plain.hints), GALLERY)
    foot = (0, 54, 128, 64)
    assert frame.image.crop(foot) == paint(plain, GALLERY).crop(foot)
    assert frame.figure_px >= 32
    assert any(row.is_clipped for row in frame.lettered) == (len(text) > lettering.LONGEST)


def test_text_that_leaves_its_box_or_meets_other_ink_is_reported():
    frame, fox = Frame(), lettering.words("Fox")
    boxes = Box(0, 0, 40, 10), Box(0, 0, 40, 10), Box(50, 0, 9, 10), Box(0, 60, 40, 10)
    for box in boxes:
        frame.letter(Lettered("line", "Fox", 7, False), fox, box)
    assert [row.is_clipped for row in frame.lettered] == [False, True, True, True]


@pytest.mark.parametrize("size", [lettering.SMALL, lettering.LINE, lettering.BIG_WORDS])
@pytest.mark.parametrize("text", ["Œ", "¡", "¿", "Å", "Ç", "j"])
def test_no_accent_or_tail_is_cut_off(text, size):
    roomy = Image.new("1", (60, 60))
    ImageDraw.Draw(roomy).text((20, 40), text, 1, lettering._font(size), anchor="ls")
    drawn = lettering.words(text, size)
    assert drawn.crop(drawn.getbbox()).tobytes() == roomy.crop(roomy.getbbox()).tobytes()


def ink(text, size, breadth):
    image = lettering.words(text, size, breadth)
    return image.crop(image.getbbox())


@pytest.mark.parametrize("size", [lettering.SMALL, lettering.LINE, *lettering.BIG_SIZES])
def test_accents_stand_above_whole_letters_and_differ_at_every_breadth(size):
    for breadth in lettering.breadths(size, "fr"):
        assert lettering.capital_height(size, breadth) >= lettering.capital_height(size)
        for bare, accented in ("E", "ÉÈÊ"), ("A", "ÁÀ"), ("N", "Ñ"), ("I", "ÍÎ"), ("O", "ÓÔ"):
            plain, *others = (ink(letter, size, breadth) for letter in bare + accented)
            assert all(other.height >= plain.height + 2 for other in others), (accented, breadth)
            assert len({other.tobytes() for other in others}) == len(others), (accented, breadth)
        assert len({ink(letter, size, breadth).tobytes() for letter in "eéèê"}) == 4


def translated(view, words):
    return view.translated("xx", lambda english: words.get(english, english))


@pytest.mark.parametrize(
    ("english", "big"), [("Fox!", "Renard\u00a0!"), ("Frog", "Grenouille"), ("Sail", "Avancer")]
)
def test_a_long_word_is_narrowed_to_stay_whole_beside_its_picture(english, big):
    view = View("Go?", Picture("fox"), english, (Hint("click", "yes"),))
    frame = frame_of(translated(view, {english: big}), GALLERY)
    assert frame.page_count == 1
    assert frame.figure_px >= 34
    [row] = (row for row in frame.lettered if row.role == "big")
    assert (row.text, row.capital_px) == (big, frame_of(view, GALLERY).headline_px)


def test_a_translation_that_fits_is_not_narrowed():
    view = View("Go?", Picture("fox"), "Fox!", (Hint("click", "yes"),))
    assert paint(translated(view, {}), GALLERY) == paint(view, GALLERY)


def test_translated_hints_are_narrowed_to_save_a_row():
    hints = Hint("turn", "more"), Hint("press", "bid"), Hint("hold", "pass")
    words = {"more": "plus", "bid": "parier", "pass": "passer"}
    frame = frame_of(translated(View("", hints=hints), words), GALLERY)
    assert [row.text for row in frame.lettered] == ["plus parier passer"]


def test_french_punctuation_stays_with_its_word_under_the_figure():
    view = View("Mains en l'air\u00a0! Puis cherchez", Picture("fox"), "3")
    assert not any(row.text.startswith("!") for row in frame_of(view, GALLERY).lettered)


def test_a_hold_fills_across_its_own_hint():
    hints = Hint("turn", "choose"), Hint("press", "play"), Hint("hold", "end turn")
    view = View("Where's the boy with a fan?", Picture("fox"), "Castle", hints)

    def hinted(view):
        return [row.text for row in frame_of(view, GALLERY).lettered if row.role == "hints"]

    assert (hinted(view), hinted(replace(view, held=0.5))) == (["choose play"], ["end turn"])
    assert hinted(replace(view, line="Who?", hints=hints[1:], held=0.5)) == ["end turn"]
    assert hinted(replace(view, line="Who?", held=0.5)) == ["end turn"]


LONG = View("one two three four five six seven eight nine ten", Picture("fox"), "Fox")


def page_shown(table):
    table.wait(0.1)
    frames = [frame_of(LONG, GALLERY, page) for page in range(frame_of(LONG, GALLERY).page_count)]
    return [frame.image.tobytes() for frame in frames].index(table.oled.tobytes())


def test_pages_turn_and_go_round_and_new_words_start_at_the_first(table):
    pager, pages = table.daemon.host.presenter.oled, []
    pager.show(LONG, GALLERY)
    for _ in range(3):
        pages.append(page_shown(table))
        table.wait(PAGE_SECONDS)
        pager.show(replace(LONG, lamps=frozenset({len(pages)})), GALLERY)
    assert [*pages, page_shown(table)] == [0, 1, 0, 1]
    pager.show(View("other"), GALLERY)
    pager.show(LONG, GALLERY)
    assert page_shown(table) == 0


def test_turning_the_knob_does_not_hold_back_the_questions_last_page(table):
    pager = table.daemon.host.presenter.oled
    for bid in "123":
        pager.show(replace(LONG, big=bid), GALLERY)
        table.wait(1)
    pager.show(LONG, GALLERY)
    assert page_shown(table) == 1


def test_pages_turn_under_an_overlay(table):
    def dot(image):
        image.putpixel((0, 0), 255)

    table.daemon.host.presenter.oled.show(LONG, GALLERY, dot)
    table.wait(0.1)
    for page in (0, 1):
        expected = frame_of(LONG, GALLERY, page).image
        dot(expected)
        assert table.oled.tobytes() == expected.tobytes()
        table.wait(PAGE_SECONDS)


def test_pages_rest_while_the_oled_sleeps(table):
    presenter = table.daemon.host.presenter
    presenter.oled.show(LONG, GALLERY)
    table.wait(SLEEP_SECONDS + PAGE_SECONDS)
    assert not presenter.oled._next_page.is_pending
    presenter.wake()
    first = page_shown(table)
    table.wait(PAGE_SECONDS)
    assert page_shown(table) != first


def test_a_bid_stays_large_beside_the_longest_task():
    def height_of_the_bid(task):
        bids = (Choice("11"), Choice("88"))
        views = (
            View(f"Over 10 {task}?", Picture("fox"), bid.label, hints, choices=bids) for bid in bids
        )
        _, top, _, bottom = ImageChops.difference(*(paint(v, GALLERY) for v in views)).getbbox()
        return bottom - top

    hints = (Hint("press", "bid"),)
    assert min(height_of_the_bid(task.words) for task in load_tasks(GALLERY).values()) >= 16


@pytest.mark.parametrize(
    ("big", "pixels"), [("Fox!", 24), ("7", 24), ("Castle", 14), ("Lighthouse", 12)]
)
def test_a_headline_is_as_large_as_leaves_room_for_a_longer_word(big, pixels):
    frame = frame_of(View("Found it?", Picture("fox"), big, (Hint("click", "yes"),)), GALLERY)
    assert (frame.headline_px, frame.page_count) == (pixels, 1)


def test_a_headline_does_not_grow_at_the_cost_of_a_page():
    view = View("Press to roll the die, then go", Picture("fox"), "Fox!", (Hint("click", "yes"),))
    frame = frame_of(view, GALLERY)
    assert frame.page_count == 1
    assert 12 <= frame.headline_px < 24


@pytest.mark.parametrize("big", ["Zorro!", "Renard!", "Le petit renard"])
def test_a_least_headline_size_is_kept_with_no_word_broken(big):
    view = View("Trouvé ?", Picture("fox"), big, (Hint("click", "oui"),))
    count = frame_of(view, GALLERY, least_headline_px=24).page_count
    frames = [frame_of(view, GALLERY, page, least_headline_px=24) for page in range(count)]
    rows = [row for frame in frames for row in frame.lettered]
    assert not any(row.is_clipped for row in rows)
    assert {row.capital_px for row in rows if row.role == "big"} == {24}
    assert " ".join(row.text for row in rows if row.role == "big") == big
    assert any(frame.figure_px for frame in frames)


@pytest.mark.parametrize(
    ("task", "held", "has_picture", "has_hints"),
    [
        ("a fox", 0, True, True),
        ("things that you can take to sea", 0, True, False),
        ("things that you can take to sea", 0.5, False, True),
        ("things that you can take to sea?", 0, False, True),
        ("things that you could take to the seaside in summer", 0, False, False),
    ],
)
def test_a_search_gives_up_hints_and_then_its_picture_for_one_page(
    task, held, has_picture, has_hints
):
    hints = (Hint("hold", "give up"),)
    view = View(task, Picture("fox"), "1 of 3", hints, countdown=Countdown(9, 30), held=held)
    frame = frame_of(view, GALLERY)
    assert frame.page_count == 1
    assert bool(frame.figure_px) == has_picture
    assert any(row.role == "hints" for row in frame.lettered) == has_hints


def test_a_headline_too_long_for_its_box_ends_in_dots_inside_it(monkeypatch):
    rows, stack = [], lettering._stack
    monkeypatch.setattr(lettering, "_stack", lambda images: stack(rows.append(images) or images))
    image = lettering.headline("one two three four five six seven", 48, 24)
    assert image.width <= 48
    assert image.height <= 24
    assert rows[-1] == [lettering.words("one two"), lettering.words("three f…")]


def test_a_letter_that_is_wider_than_its_room_is_kept():
    assert list(lettering.rows_of("W", lettering.SMALL, 2)) == ["W"]


def test_hints_that_give_way_to_crowded_words_are_reported_as_clipped():
    hints, lamps = (Hint("press", "go"),), ScreenLamps(6, is_race_won=True)
    view = View(
        "Who?",
        big="Fox",
        lamps=frozenset({1}),
        hints=hints,
        countdown=Countdown(3, 9),
        screen_lamps=lamps,
    )
    frame = lay_out(replace(view, warning="No sound"), GALLERY, least_headline_px=24)
    assert Lettered("hints", "go", 0, True) in frame.lettered


def test_a_hint_of_two_rows_has_its_sign_on_the_first_alone():
    hint = Hint("press", "say that everything has been found")
    first, second = (row.image for row in fewest_rows([hint], 128, GALLERY))
    sign = (0, 0, 6, 10)
    assert (bool(first.crop(sign).getbbox()), second.crop(sign).getbbox()) == (True, None)
