"""Turns the pictures in a family's folder into small upright squares."""

import hashlib
import warnings
import weakref
from pathlib import Path
from tempfile import NamedTemporaryFile

from PIL import Image, ImageDraw, ImageOps, UnidentifiedImageError

from pi_app.content.naming import key_of, one_line
from wiring.errors import Failure, Refusal

MOST_PHOTOS = 36
MOST_MEGAPIXELS = 16  # once a JPEG has been scaled down by its decoder
SIDE = 512

_CHECKING_SIDE = 16
_READABLE = {".png", ".jpg", ".jpeg"}
_UNREADABLE = {".avif", ".bmp", ".gif", ".heic", ".heif", ".svg", ".tif", ".tiff", ".webp"}


class Photo:
    """One of the family's pictures. It is decoded at once, so a bad file raises `Refusal`."""

    def __init__(self, path: Path) -> None:
        self.label = one_line(path.stem.replace("_", " "))
        self._path = path
        self._square: Path | None = None
        _, self.digest = _load(path, _CHECKING_SIDE)

    def square(self) -> Path:
        """A temporary PNG. It is made again if the system has swept it away."""
        if self._square is None or not self._square.exists():
            image, _ = _load(self._path, SIDE)
            try:
                with NamedTemporaryFile(prefix="buzztower-", suffix=".png", delete=False) as file:
                    weakref.finalize(self, Path(file.name).unlink, missing_ok=True)
                    _squared(image).save(file, "PNG", compress_level=1)
            except OSError as error:
                raise Failure(
                    f"{self._path}: no small copy could be made: {error.strerror}. "
                    "Make room in the temporary folder."
                ) from None
            self._square = Path(file.name)
        return self._square


def read_photos(folder: Path) -> dict[str, Photo]:
    """Each picture by name, or a `Refusal`."""
    photos: dict[str, Photo] = {}
    for path in _picture_files(folder):
        key = key_of(path.stem)
        if not key:
            raise Refusal(f"{path}: the name has no letters. Name the file after what it shows.")
        name = f"own_{key}"  # No packaged name has an underscore.
        if name in photos:
            raise Refusal(f"{path}: another picture has the same name. Rename one of them.")
        photos[name] = Photo(path)
    return dict(sorted(photos.items()))


def _picture_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise Refusal(
            f"{folder}: {error.strerror}. Check `folder` under [pictures] in the config."
        ) from None
    for path in paths:
        if path.suffix.lower() in _UNREADABLE:
            raise Refusal(f"{path}: only PNG and JPEG can be shown. Save it as one, or remove it.")
    pictures = [path for path in paths if path.suffix.lower() in _READABLE]
    if len(pictures) > MOST_PHOTOS:
        raise Refusal(
            f"{folder}: {len(pictures)} pictures, but the tiles have room for {MOST_PHOTOS}. "
            "Take some out."
        )
    return pictures


def _load(path: Path, side: int) -> tuple[Image.Image, str]:
    too_large = Refusal(f"{path}: too large to open. Shrink it to about {SIDE} pixels across.")
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            digest = hashlib.file_digest(file, "sha256").hexdigest()
            image: Image.Image = Image.open(file, formats=("PNG", "JPEG"))
            image.draft("RGB", (side, side))
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise too_large
            if image.mode == "I;16":  # Converting would clip its greys to white.
                image = image.point(lambda level: level / 256).convert("L")
            if image.mode not in ("RGB", "RGBA"):  # A palette would shrink without smoothing.
                image = image.convert("RGBA")
            image.thumbnail((2 * side, 2 * side))
            return ImageOps.exif_transpose(image).convert("RGBA"), digest
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        cause = "not a PNG or JPEG inside"
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "damaged or cut short"
    raise Refusal(f"{path}: {cause}. Save it again as a PNG or JPEG, or remove it.")


def _squared(image: Image.Image) -> Image.Image:
    """A cut-out keeps all of its ink; a photo is cropped to its middle, and framed."""
    ink = image.getchannel("A")
    if ink.getextrema()[0] != 255:
        return ImageOps.pad(image.crop(ink.getbbox()), (SIDE, SIDE), color=(0, 0, 0, 0))
    square = ImageOps.fit(image, (SIDE, SIDE))
    box, radius = (0, 0, SIDE - 1, SIDE - 1), SIDE // 8
    ImageDraw.Draw(square).rounded_rectangle(box, radius, outline="black", width=SIDE // 32)
    corners = Image.new("L", square.size)
    ImageDraw.Draw(corners).rounded_rectangle(box, radius, fill=255)
    square.putalpha(corners)
    return square
