from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from pi_app.content.gallery import Gallery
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
