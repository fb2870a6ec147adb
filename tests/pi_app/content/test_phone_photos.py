"""Photos as phones make them: very large, and with tags of any quality."""

import struct
import sys
import zlib

import pytest
from PIL import Image, ImageChops, ImageStat

from benchmarks.photos import cost_of
from pi_app.content import shrinking
from pi_app.content.gallery import Gallery
from wiring.errors import Refusal

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def square_of(folder):
    gallery = Gallery(folder)
    with Image.open(gallery.colour("own_photo")) as square:
        return square.copy()


def exif_of(*tags):
    """Each tag is its number, type, count and four bytes of value."""
    entries = b"".join(struct.pack(">HHI4s", *tag) for tag in tags)
    return b"Exif\0\0MM\0*\0\0\0\x08" + len(tags).to_bytes(2) + entries + bytes(4)


def chunk(kind, body):
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


def plain_png(width, height, rows):
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    data = zlib.compress(bytes((1 + 3 * width) * rows), 1)
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", data) + chunk(b"IEND", b"")


def halves():
    image = Image.new("RGB", (80, 60), "blue")
    image.paste("red", (0, 0, 40, 60))
    return image


def busy(mode, size):
    bands = [Image.effect_noise((40, 30), 60) for _ in Image.new(mode, (1, 1)).getbands()]
    return Image.merge(mode, bands).resize(size, Image.Resampling.BILINEAR)


def mean_error(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


SIDEWAYS = (0x0112, 3, 1, b"\0\6")


@pytest.mark.parametrize("suffix", ["jpg", "png"])
@pytest.mark.parametrize(
    ("exif", "is_turned"),
    [
        (exif_of(SIDEWAYS, (0x011A, 2, 3, b"72")), True),
        (exif_of(SIDEWAYS, (0x010F, 11, 1, b"\x3f\x80")), True),
        (exif_of(SIDEWAYS, (0x8769, 2, 3, b"no")), True),
        (exif_of(SIDEWAYS, (0x011A, 2, 2, b"7"), (0x0128, 3, 1, b"\0\2")), True),
        (exif_of((0x0112, 2, 3, b"up")), False),
        (b"Exif\0\0MM\0*", False),
        (b"Exif\0\0nonsense", False),
    ],
    ids=[
        "text for ratio",
        "number for text",
        "pointer",
        "resolution",
        "bad way up",
        "short",
        "garbage",
    ],
)
def test_a_photo_with_a_malformed_tag_is_used(tmp_path, suffix, exif, is_turned):
    halves().save(tmp_path / f"photo.{suffix}", exif=exif)
    top_right = square_of(tmp_path).getpixel((400, 100))
    assert top_right == pytest.approx(RED if is_turned else BLUE, abs=8)


def test_a_png_is_turned_by_a_tag_that_follows_its_picture(tmp_path):
    path = tmp_path / "photo.png"
    halves().save(path)
    saved = path.read_bytes()
    path.write_bytes(saved[:-12] + chunk(b"eXIf", exif_of(SIDEWAYS)[6:]) + saved[-12:])
    assert square_of(tmp_path).getpixel((400, 100)) == pytest.approx(RED, abs=8)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_large_photo_is_read_in_little_memory(tmp_path, suffix):
    path = tmp_path / f"photo.{suffix}"
    if suffix == "png":
        path.write_bytes(plain_png(5000, 3400, rows=3400))
    else:
        Image.new("L", (6400, 4800)).save(path, progressive=True)
    assert cost_of(tmp_path)[0] < 70


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("RGB", {"subsampling": 0, "quality": 100}),
        ("RGB", {"subsampling": 1}),
        ("RGB", {"subsampling": 2, "restart_marker_blocks": 7}),
        ("L", {}),
        ("CMYK", {}),
    ],
)
def test_a_progressive_jpegs_first_scan_is_the_picture_at_an_eighth(
    tmp_path, monkeypatch, mode, options
):
    monkeypatch.setattr(shrinking, "_MOST_PROGRESSIVE_BYTES", 0)
    monkeypatch.setattr("pi_app.content.jpeg_preview._CHUNK_BYTES", 500)
    picture, path = busy(mode, (1001, 747)), tmp_path / "photo.jpg"
    picture.save(path, progressive=True, **options)
    with path.open("rb") as file:
        small = shrinking.shrunk(file, 512).convert("RGB")
    expected = picture.reduce(8).convert("RGB")
    assert small.size == expected.size
    assert mean_error(small.convert("L"), expected.convert("L")) < 2
    assert mean_error(small, expected) < (15 if options.get("subsampling") else 2)


def test_a_half_copied_progressive_jpeg_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(shrinking, "_MOST_PROGRESSIVE_BYTES", 0)
    path = tmp_path / "photo.jpg"
    busy("RGB", (400, 300)).save(path, progressive=True)
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(Refusal, match="cut short"):
        Gallery(tmp_path)


@pytest.mark.parametrize("mode", ["L", "LA", "RGB", "RGBA"])
def test_a_png_read_in_strips_has_the_same_pixels(tmp_path, monkeypatch, mode):
    monkeypatch.setattr(shrinking, "_STRIP_PIXELS", 3000)
    picture, path = busy(mode, (401, 299)), tmp_path / "photo.png"
    picture.save(path)
    with path.open("rb") as file:
        assert shrinking.shrunk(file, 512).tobytes() == picture.convert("RGBA").tobytes()


def test_a_pngs_transparent_colour_is_kept(tmp_path):
    halves().save(tmp_path / "photo.png", transparency=BLUE[:3])
    assert square_of(tmp_path).getpixel((20, 256))[3] == 0


def test_a_picture_over_the_limit_is_told_the_limit(tmp_path):
    (tmp_path / "photo.png").write_bytes(plain_png(20_000, 13_000, rows=1))
    with pytest.raises(Refusal, match="may have 250 megapixels"):
        Gallery(tmp_path)


def test_a_pngs_tag_is_found_beyond_data_that_its_picture_does_not_need(tmp_path):
    path = tmp_path / "photo.png"
    halves().save(path)
    saved, extra = path.read_bytes(), chunk(b"IDAT", b"\0") + chunk(b"eXIf", exif_of(SIDEWAYS)[6:])
    path.write_bytes(saved[:-12] + extra + saved[-12:])
    assert square_of(tmp_path).getpixel((400, 100)) == pytest.approx(RED, abs=8)
