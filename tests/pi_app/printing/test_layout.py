import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pi_app.content.gallery import Gallery
from pi_app.printing import lettering
from pi_app.printing.geometry import AREA_HEIGHT, AREA_WIDTH, BLEED, Box
from pi_app.printing.layout import Piece, folded, impose
from pi_app.printing.pen import dry_pen

sizes = st.tuples(st.integers(10, AREA_WIDTH), st.integers(10, AREA_HEIGHT))


@given(st.lists(sizes, max_size=20))
def test_any_pieces_are_all_placed_with_their_bleeds_apart_and_their_backs_behind(sizes):
    pieces = [Piece(*size, f"front {n}", f"back {n}") for n, size in enumerate(sizes)]
    pages = impose("Pieces", pieces)
    placed = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for (box, paint, _), (behind, back_paint, _) in zip(front.slots, back.slots, strict=True):
            placed.append(Piece(box.width, box.height, paint, back_paint))
            assert (behind.x + box.right, behind.y) == (AREA_WIDTH, box.y)
            assert min(box.x, box.y, AREA_WIDTH - box.right, AREA_HEIGHT - box.bottom) >= 0
        for a, b in combinations(front.slots, 2):
            assert not a.box.grown(BLEED).overlaps(b.box.grown(BLEED))
    assert placed == pieces


@given(st.text("mi W-", max_size=120))
def test_any_words_are_shrunk_to_fit_a_card_and_none_is_lost(words):
    lines, size = lettering.fitted(words, 6, 33, 34)
    assert " ".join(lines).split() == words.split()
    assert max(lettering.width_of(line, size, bold=True) for line in lines) <= 33
    assert len(lines) * size * lettering.LEADING <= 34


def test_words_that_would_print_wrongly_are_noticed():
    assert not lettering.unprintable("Zoë’s piñata")
    assert all(map(lettering.unprintable, ["好的", "Łódź", "שלום"]))


@pytest.mark.parametrize(("width", "height"), [(40, 0), (-3, 10), (math.nan, 10)])
def test_a_label_with_no_room_is_an_error_and_not_an_endless_loop(width, height):
    with pytest.raises(ValueError, match="'Duck' can't fit"):
        dry_pen(Gallery()).label("Duck", Box(0, 0, width, height), 5)


def test_a_piece_with_no_back_is_not_doubled_to_fold():
    assert folded(Piece(10, 20, print)) == Piece(10, 20, print)


def test_a_picture_that_cant_be_drawn_is_named():
    pen = dry_pen(Gallery())
    with pytest.raises(LookupError, match="no picture called 'dodo egg'"):
        pen.picture("dodo egg", 0, 0, 10)
    with pytest.raises(ValueError, match="not an SVG picture: 'cat"):
        pen.svg("cat", 10)
