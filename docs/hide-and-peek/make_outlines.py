"""Makes the OLED's line drawing of each picture: its ink in white, and all else in black."""

import io
import re
from pathlib import Path

import pygame

ASSETS = Path(__file__).parent / "buzztower_hide_and_peek" / "assets"
INK = "#2b2233"
SIZE = 200, 200


def outline(svg: str) -> pygame.Surface:
    lines = re.sub("#[0-9a-f]{6}", lambda colour: "white" if colour[0] == INK else "black", svg)
    image = pygame.Surface(SIZE)
    image.blit(pygame.image.load_sized_svg(io.BytesIO(lines.encode()), SIZE))
    return image


if __name__ == "__main__":
    for picture in (ASSETS / "pictures").glob("*.svg"):
        pygame.image.save(outline(picture.read_text()), ASSETS / "outlines" / f"{picture.stem}.png")
