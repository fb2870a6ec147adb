"""Reads a PDF as someone holding the paper would: in millimetres from its top left corner."""

import ctypes
from functools import cached_property
from itertools import pairwise

import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4


class Side:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (length / MM for length in page.get_size())
        self._text = page.get_textpage()

    @property
    def words(self):
        return self.words_in(0, 0, self.width, self.height)

    def words_in(self, left, top, right, bottom):
        edges = left, self.height - bottom, right, self.height - top
        return " ".join(self._text.get_text_bounded(*(edge * MM for edge in edges)).split())

    @cached_property
    def image(self):
        """Two pixels to the millimetre."""
        return self.page.render(2 / MM).to_pil().convert("RGB")

    def colour_at(self, x, y):
        return "#{:02x}{:02x}{:02x}".format(*self.image.getpixel((int(2 * x), int(2 * y))))

    def lines(self, thickness):
        """The middle, width and height of each line of one thickness."""
        found, stroke = [], ctypes.c_float()
        for shape in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            raw.FPDFPageObj_GetStrokeWidth(shape, stroke)
            if abs(stroke.value - thickness) < 1e-4 and raw.FPDFPath_CountSegments(shape) == 2:
                left, bottom, right, top = (edge / MM for edge in shape.get_bounds())
                middle = (left + right) / 2, self.height - (top + bottom) / 2
                found.append((*middle, right - left, top - bottom))
        return found

    @cached_property
    def cuts(self):
        """Where the cut marks say to cut: across the page, then down it."""
        marks = self.lines(0.15)
        across = {round(x, 2) for x, _, width, height in marks if height > width}
        down = {round(y, 2) for _, y, width, height in marks if width > height}
        return sorted(across), sorted(down)

    def pieces(self, width, height):
        """The rectangles of one size that lie between cuts."""
        across, down = self.cuts
        return [
            (left, top, right, bottom)
            for top, bottom in pairwise(down)
            for left, right in pairwise(across)
            if abs(right - left - width) < 0.03 and abs(bottom - top - height) < 0.03
        ]

    def behind(self, left, top, right, bottom):
        """The same paper, once the sheet is flipped on its long edge."""
        return self.width - right, top, self.width - left, bottom


def sides_of(pdf):
    return [Side(page) for page in pypdfium2.PdfDocument(pdf)]


def sheets_of(pdf):
    sides = sides_of(pdf)
    return list(zip(sides[::2], sides[1::2], strict=True))
