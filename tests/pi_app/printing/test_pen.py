from io import BytesIO
from unittest.mock import Mock

import pytest
from reportlab.pdfgen.canvas import Canvas

from pi_app.content.gallery import Gallery
from pi_app.printing.badges import badges
from pi_app.printing.geometry import Box
from pi_app.printing.lettering import LEADING, Translated
from pi_app.printing.pen import Pen


@pytest.mark.parametrize(("file", "encoding"), [("a.SVG", "utf-8"), ("a.svg", "iso-8859-1")])
def test_a_games_picture_is_printed_however_its_editor_saved_it(tmp_path, file, encoding):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures" / file).write_text(
        f'<?xml version="1.0" encoding="{encoding}"?>'
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">'
        '<title>café</title><circle cx="4" cy="4" r="3" fill="#ff00ff"/></svg>',
        encoding,
    )
    canvas = Canvas(BytesIO())
    Pen(canvas, Gallery(assets={"quiz": tmp_path}).for_game("quiz")).picture("a", 5, 5, 10)
    assert "1 0 1 rg" in canvas.getCurrentPageContent()


def pen_saying(words):
    """A pen that translates anything so, and the words, x, y and size of each line it writes."""
    pen, lines = Pen(Canvas(BytesIO()), Gallery()), []
    pen.translate = lambda english: english if isinstance(english, Translated) else words
    pen.picture = Mock()
    pen._write = lambda *args, **_: lines.append(args[:4])
    return pen, lines


@pytest.mark.parametrize(
    ("words", "rows"),
    [
        ("Grand canard", ["Grand", "canard"]),
        ("Grand canard sauvage", ["Grand", "canard", "sauvage"]),
        ("Canard-mandarin", ["Canard-", "mandarin"]),
    ],
)
def test_a_translated_label_rises_into_its_room_and_keeps_its_size(words, rows):
    pen, lines = pen_saying(words)
    rise = pen.label("Duck", Box(0, 22, 26, 8), 5, room=Box(0, 0, 26, 30))
    assert [(line[0], line[3]) for line in lines] == [(row, 5) for row in rows]
    assert lines[-1][2] == pytest.approx(30 - 5 * LEADING / 2)
    assert rise == pytest.approx(len(rows) * 5 * LEADING - 8)


def test_a_long_name_sends_a_badges_number_to_the_corner():
    pen, lines = pen_saying("Grenouille")
    badge = badges()[2]
    badge.front(pen)
    (_, x, y, _), (name, _, name_y, _) = lines
    assert max(x, y) < 5
    assert (name, name_y) == ("Grenouille", badge.height - 5)
