from pi_app.display.big.pieces import Piece, cells_around_word
from pi_app.display.big.spare_room import widened_columns, widened_rows
from pi_app.display.drawing.box import Box

ROW = [Box(100, 0, 100, 50), Box(210, 0, 100, 50)]  # centred in a width of 410
BELOW = [cell.moved(0, 60) for cell in ROW]


def spans(cells):
    return [(round(cell.x), round(cell.x + cell.w)) for cell in cells]


def test_a_row_widens_about_its_middle_and_leaves_the_others_alone():
    cells = widened_rows(ROW + BELOW, [200, 50, 50, 50], 410)
    assert (spans(cells[:2]), cells[2:]) == ([(50, 250), (260, 360)], BELOW)


def test_a_full_row_takes_from_the_cells_with_room_to_spare_and_then_from_all():
    assert spans(widened_rows(ROW, [330, 50], 410)) == [(0, 330), (340, 410)]
    assert spans(widened_rows(ROW, [600, 200], 410)) == [(0, 300), (310, 410)]


def test_a_column_is_as_wide_as_its_widest_cell_wants():
    cells = widened_columns(ROW + BELOW, [50, 50, 200, 50], 410)
    assert spans(cells) == [(50, 250), (260, 360)] * 2
    assert [cell.y for cell in cells] == [0, 0, 60, 60]


def test_a_long_word_goes_under_the_figure_and_the_countdown(display):
    pieces = Piece(1), Piece(1, word="Recommencez"), Piece(1)
    figure, word, dial = cells_around_word(Box(0, 0, 700, 400), pieces, 200, 100)
    assert figure.y == dial.y <= word.y - 200
    assert figure.x + 200 < dial.x
