"""Finds any picture by name, ours or the family's."""

from pathlib import Path
from typing import TYPE_CHECKING

from pi_app.content.catalogue import PICTURES, catalogue

if TYPE_CHECKING:
    from PIL.Image import Image

    from pi_app.content.photos import Photo


class Gallery:
    """The packaged pictures, with those in the family's `folder`. A bad file is a `Refusal`."""

    def __init__(self, folder: Path | str | None = None) -> None:
        self.folder = Path(folder) if folder else None  # a config says "" for no folder
        self.photos: dict[str, Photo] = {}
        if self.folder is not None:
            from pi_app.content.photos import read_photos

            self.photos = read_photos(self.folder)

    def __contains__(self, name: str) -> bool:
        return name in self.photos or name in catalogue()

    def label(self, name: str) -> str:
        """What a child calls it."""
        return self.photos[name].label if name in self.photos else catalogue()[name].label

    def colour(self, name: str) -> Path:
        """A square picture: an SVG of ours, or a PNG of the family's that lasts as long as this."""
        if name in self.photos:
            return self.photos[name].square()
        return PICTURES / "colour" / f"{name}.svg"

    def outline(self, name: str, size: int) -> "Image":
        """Lit lines on black, in mode "1". The image is shared, so do not draw on it."""
        from pi_app.content.outlines import drawn_outline, traced_outline

        if name in self.photos:
            return traced_outline(self.colour(name), size)
        return drawn_outline(PICTURES / "outline" / f"{name}.png", size)
