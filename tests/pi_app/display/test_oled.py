import itertools

import pytest
from PIL import ImageChops

from pi_app.content.gallery import Gallery
from pi_app.display.oled import lettering, paint
from pi_app.games.pictureka.stage.views import Deck, TilePlan
from pi_app.games.pictureka.tiles.tasks import load_tasks
from pi_app.games.small_world.stage.views import FlipCard, Tower
from pi_app.views.view import BoardPlan, Choice, Die, Hint, Picture, View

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


def test_every_task_is_shown_whole_beside_the_timer():
    for task in load_tasks(GALLERY).values():
        lines = lettering.wrap(task.words, lettering.SMALL, 75)
        assert len(lines) <= 3
        assert all(lettering.words(line).width <= 75 for line in lines), task.words


@pytest.mark.parametrize("text", ["W" * 500, "a b " * 500, "Zoë 象\n\x1b", " "])
def test_any_words_stay_clear_of_the_figure_and_the_hints(text):
    plain = View("", Picture("fox"), hints=(Hint("press", "go"),))
    wordy = View(text, Picture("fox"), text, hints=plain.hints)
    for box in ((0, 0, 50, 64), (0, 54, 128, 64)):
        assert (
            paint(wordy, GALLERY).crop(box).tobytes() == paint(plain, GALLERY).crop(box).tobytes()
        )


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
