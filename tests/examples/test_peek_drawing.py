import pygame
import pypdfium2
import pytest
from click.testing import CliRunner

from buzztower_hide_and_peek.boards import SKY
from buzztower_hide_and_peek.game import HIDE_AND_PEEK
from buzztower_hide_and_peek.views import Eyes, OnPlace
from buzztower_hide_and_peek.words import ASSETS
from pi_app.commands import main
from pi_app.content.gallery import Gallery
from pi_app.display.drawing.pictures import Pictures
from pi_app.simulator.board_art import BoardArt
from tests.examples.playing import TITLE, buzz, reach_race, state_of, wait_until
from tests.pi_app.conftest import Television

NAME = HIDE_AND_PEEK.name
BOARDS = pygame.Rect(0, 0, 360, 360)


@pytest.fixture
def pictures():
    pygame.display.init()
    pygame.display.set_mode((16, 16))
    return Pictures(Gallery(assets={NAME: ASSETS}))


@pytest.fixture
def tv(pictures):
    tv = Television(pictures, (640, 360))
    tv.painter.when_failed = lambda game, reason: pytest.fail(reason)
    yield tv
    tv.painter.close()


@pytest.fixture
def table(make_table):
    table = make_table(big_screen=True)
    table.start(TITLE)
    return table


def test_a_touch_where_the_creature_was_drawn_finds_it(table, tv, pictures):
    wait_until(table, lambda: table.view.figure == Eyes(2))
    tv.show(table.view)
    tv.wait(1)
    hider = state_of(table).hiding[0]
    drawn = pictures.for_game(NAME).small
    (sprite,) = (s for s in tv.sprites if s.surface is drawn(hider.creature, s.rect.h))
    buzz(table, 2)
    tv.show(table.view)
    target = tv.painter.target_at(sprite.rect.center)
    assert target == OnPlace(hider.board)
    table.point(target)
    assert table.standing.scores == (0, 1)


def test_the_screen_gives_nothing_away_at_night(make_table, tv):
    frames = {}
    for seed in (1, 2):
        table = make_table(big_screen=True, seed=seed)
        table.start(TITLE)
        reach_race(table)
        tv.show(table.view)
        frames[state_of(table).hiding] = tv.pixels(BOARDS)
    assert (len(frames), len(set(frames.values()))) == (2, 1)


@pytest.mark.parametrize(
    "has_begun",
    [lambda stage: stage.seen, lambda stage: stage.at_night[0]],
    ids=["a hop", "a turn"],
)
def test_an_animation_runs_and_then_rests(table, tv, has_begun):
    tv.show(table.view)
    wait_until(table, lambda: has_begun(table.view.stage))
    tv.show(table.view)
    tv.wait(0.2)
    midway = tv.pixels(BOARDS)
    assert tv.painter.is_moving
    tv.wait(1)
    assert not tv.painter.is_moving
    assert tv.pixels(BOARDS) != midway


def test_the_oled_shows_a_pair_of_eyes_for_each_creature(table):
    wait_until(table, lambda: table.view.figure == Eyes(2))
    table.wait(0.2)
    left, right = table.oled.crop((0, 0, 25, 50)), table.oled.crop((25, 0, 50, 50))
    assert left.histogram()[-1] > 80
    assert right.histogram()[-1] > 80


def test_the_simulator_shows_day_on_the_sides_that_face_the_front(pictures):
    art = BoardArt({NAME: HIDE_AND_PEEK}, pictures)
    for board, is_back in [(1, True), (2, True), (3, False), (4, False)]:
        assert art.side(NAME, board, is_back, (150, 100)).get_at((5, 50)) == pygame.Color(
            SKY[False]
        )
        night = art.side(NAME, board, not is_back, (150, 100))
        assert night.get_at((5, 50)) == pygame.Color(SKY[True])


@pytest.mark.parametrize("options", [[], ["--single-sided"]])
def test_the_kit_has_the_rules_and_both_sides_of_each_board(tmp_path, options):
    arguments = ["kit", "--game", NAME, "--paper", "a4", "--out", str(tmp_path / "kit"), *options]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0, result.output
    (rules,) = pypdfium2.PdfDocument(tmp_path / "kit" / "a4-3-how-to-play.pdf")
    assert "By night, peek" in rules.get_textpage().get_text_range()
    areas = dict.fromkeys(SKY.values(), 0)
    pages = pypdfium2.PdfDocument(tmp_path / "kit" / f"a4-4-{NAME}-boards.pdf")
    for page in pages:
        for count, colour in page.render(scale=25.4 / 72).to_pil().getcolors(100_000):
            if (name := "#" + bytes(colour[:3]).hex()) in areas:
                areas[name] += count
    assert len(pages) == 4
    assert all(4 * 7000 < square_mm < 4 * 10_000 for square_mm in areas.values()), areas
