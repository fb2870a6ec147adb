"""Decodes a PNG or JPEG of any size to a small upright picture, within a 512 MB Pi's memory."""

import io
import math
import os
import warnings
from collections.abc import Iterable
from contextlib import suppress
from typing import BinaryIO

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from pi_app.content.jpeg_preview import first_scan_as_baseline
from pi_app.content.png_strips import can_be_stripped, strips_of

MOST_MEGAPIXELS = 250  # the largest phone cameras have 200
MOST_WHOLE_MEGAPIXELS = 16  # for a picture that has to be decoded in one piece

_LONGEST_SIDE = 65_535  # as in a JPEG
_STRIP_PIXELS = 500_000
_MOST_PROGRESSIVE_BYTES = 40e6  # of libjpeg's buffers. Above it, only the first scan is decoded.
_MEMORY_SHARE = 0.25


class TooLarge(Exception):
    """The message gives the limit that the picture is over."""


class _Jpeg(JpegImageFile):
    def getexif(self) -> Image.Exif:
        return Image.Exif()  # Pillow looks for a resolution as it opens, and trips on a bad one


def shrunk(file: BinaryIO, side: int) -> Image.Image:
    """In RGBA, and at most twice `side` across. A damaged file raises whatever Pillow does."""
    file.seek(0)
    signature = file.read(3)
    file.seek(0)
    if signature not in (b"\xff\xd8\xff", b"\x89PN"):
        raise UnidentifiedImageError
    with warnings.catch_warnings(action="ignore"):
        # Not `Image.open`, whose own limit is below a phone's 200 megapixels.
        source = PngImageFile(file) if signature == b"\x89PN" else _Jpeg(file)
        _require_within(source, MOST_MEGAPIXELS, "a picture")
        if isinstance(source, JpegImageFile):
            image = _reduced(_drafted(source, file, side), side)
        elif can_be_stripped(source):
            factor, rows = _reduction(source, side)
            image = _joined(strips_of(source, file, rows), source, factor)
        else:
            kind = "a PNG that is interlaced, has a palette, or is not of 8 bits a channel"
            _require_within(source, MOST_WHOLE_MEGAPIXELS, kind)
            image = _reduced(source, side)
        image.thumbnail((2 * side, 2 * side))
        # Of the tags, only this one is carried over, so no other can be at fault.
        image.getexif()[ExifTags.Base.Orientation] = _orientation_of(source)
        return ImageOps.exif_transpose(image) or image


def _require_within(image: Image.Image, megapixels: int, kind: str) -> None:
    if image.width * image.height > megapixels * 1e6:
        raise TooLarge(f"{kind} may have {megapixels} megapixels")
    if max(image.size) > _LONGEST_SIDE:
        raise TooLarge(f"a side may have {_LONGEST_SIDE:,} pixels")


def _drafted(jpeg: JpegImageFile, file: BinaryIO, side: int) -> Image.Image:
    """Set to decode at a fraction of its size."""
    blocks = [across * down for _, across, down, _ in jpeg.layer]
    buffer_bytes = 2 * jpeg.width * jpeg.height * sum(blocks) / max(blocks)
    if jpeg.info.get("progressive") and buffer_bytes > _MOST_PROGRESSIVE_BYTES:
        file.seek(0)
        if preview := first_scan_as_baseline(file.read()):
            jpeg, side = JpegImageFile(io.BytesIO(preview)), 1  # it has no finer detail
        elif buffer_bytes > _memory_bytes() * _MEMORY_SHARE:
            raise TooLarge(f"this progressive JPEG needs {buffer_bytes / 1e6:.0f} MB of memory")
    jpeg.draft("RGB", (side, side))
    _require_within(jpeg, MOST_WHOLE_MEGAPIXELS, "so narrow a JPEG")
    return jpeg


def _memory_bytes() -> float:
    if not hasattr(os, "sysconf"):
        return math.inf
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")


def _reduction(image: Image.Image, side: int) -> tuple[int, int]:
    """The factor to shrink by, and the rows in a strip, which it divides."""
    factor = max(1, max(image.size) // (2 * side))
    return factor, factor * max(1, _STRIP_PIXELS // (factor * image.width))


def _reduced(image: Image.Image, side: int) -> Image.Image:
    """By strips too, since converting it whole would make copies of its full size."""
    factor, rows = _reduction(image, side)
    tops = range(0, image.height, rows)
    strips = (image.crop((0, top, image.width, min(top + rows, image.height))) for top in tops)
    return _joined(strips, image, factor)


def _joined(strips: Iterable[Image.Image], whole: Image.Image, factor: int) -> Image.Image:
    joined = Image.new("RGBA", (math.ceil(whole.width / factor), math.ceil(whole.height / factor)))
    top = 0
    for strip in strips:
        if strip.mode in ("I", "I;16"):  # Converting would clip its greys to white.
            strip = strip.point(lambda level: level / 256).convert("L")
        small = strip.convert("RGBA").reduce(factor)
        joined.paste(small, (0, top))
        top += small.height
    return joined


def _orientation_of(image: Image.Image) -> int:
    with suppress(Exception):  # malformed tags raise errors of many kinds
        # The base class's method, since a PNG's own would decode the whole picture.
        return range(9).index(Image.Image.getexif(image)[ExifTags.Base.Orientation])
    return 1
