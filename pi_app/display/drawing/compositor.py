"""Repaints only where one frame's sprites differ from the last's."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Surface

from pi_app.display.drawing.canvas import Sprite

_MOST_PATCHES = 24  # beyond this, one large patch is quicker


class Compositor:
    def __init__(self) -> None:
        self._shown: set[Sprite] = set()

    def forget(self) -> None:
        """The window's contents are lost, so the next frame is painted whole."""
        self._shown = set()

    def paint(self, window: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        """Bring the window up to date, and return the rectangles that changed.

        The sprites are in order from back to front, and must cover the whole window.
        """
        wanted = set(sprites)
        whole = window.get_rect()
        patches = _merged(sprite.rect.clip(whole) for sprite in wanted ^ self._shown)
        self._shown = wanted
        rects = [sprite.rect for sprite in sprites]
        for patch in patches:
            window.set_clip(patch)
            window.fblits([(sprites[i].surface, rects[i]) for i in patch.collidelistall(rects)])
        window.set_clip(None)
        return patches


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches
