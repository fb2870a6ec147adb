"""Repaints only where one frame's sprites differ from the last's."""

from collections.abc import Sequence

from pygame import Rect, Surface

from pi_app.display.drawing.canvas import Sprite

_MOST_PATCHES = 24  # beyond this, one large patch is quicker


class Compositor:
    def __init__(self) -> None:
        self._shown: dict[Sprite, Rect] = {}

    def forget(self) -> None:
        """The window's contents are lost, so the next frame is painted whole."""
        self._shown = {}

    def paint(self, window: Surface, sprites: Sequence[Sprite]) -> list[Rect]:
        """Bring the window up to date, and return the rectangles that changed.

        The sprites are in order from back to front, and must cover the whole window.
        """
        rects = [sprite.rect for sprite in sprites]
        shown, wanted = self._shown, dict(zip(sprites, rects, strict=True))
        self._shown = wanted
        changed = [rect for sprite, rect in wanted.items() if sprite not in shown]
        changed += [rect for sprite, rect in shown.items() if sprite not in wanted]
        patches = _merged(list(filter(None, map(window.get_rect().clip, changed))))
        for patch in patches:
            window.set_clip(patch)
            window.fblits([(sprites[i].surface, rects[i]) for i in patch.collidelistall(rects)])
        window.set_clip(None)
        return patches


def _merged(rects: Sequence[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
        if len(patches) > _MOST_PATCHES:
            return [rect.unionall(rects)]
    return patches
