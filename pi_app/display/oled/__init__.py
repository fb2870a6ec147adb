"""Draws a view on the OLED's 128 x 64 pixels."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hardware.loop import Loop, Timer
from hardware.parts import Display
from pi_app.content.gallery import Gallery
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.views.view import View

if TYPE_CHECKING:
    from PIL.Image import Image

    from pi_app.display.oled.frame import Frame

WhenFailed = Callable[[str, str], None]
Overlay = Callable[["Image"], None]

PAGE_SECONDS = 2.5


def frame_of(view: View, gallery: Gallery, page: int = 0, *, least_headline_px: int = 0) -> "Frame":
    """A page, with the size of each text. Pillow is imported here, off the start-up path.

    A translated view's headline is no smaller than its English one, or than `least_headline_px`.
    """
    from pi_app.display.oled.layout import lay_out

    if view.english and view.big and not least_headline_px:
        least_headline_px = frame_of(view.in_english(), gallery).headline_px
    gallery = gallery.for_game(view.game).in_language(view.language)
    return lay_out(view, gallery, page, least_headline_px)


def paint(view: View, gallery: Gallery) -> "Image":
    """The view's first page, in mode "1". A live picture must turn pages, as `Pager` does."""
    return frame_of(view, gallery).image


def frame_safely(view: View, gallery: Gallery, when_failed: WhenFailed, page: int = 0) -> "Frame":
    """As `frame_of`, but leaves out a figure that fails, and calls `when_failed(game, reason)`."""
    try:
        return frame_of(view, gallery, page)
    except GAME_ERRORS as error:
        frame = frame_of(replace(view, figure=None), gallery, page)
        when_failed(view.game, describe_error(error))
        return frame


class Pager:
    """Shows views on the OLED, and turns the pages of one that has several.

    Only painting tells how many there are, so a sleeping or missing OLED sets no timer.
    `when_failed` is called on the loop.
    """

    def __init__(self, loop: Loop, display: Display, when_failed: WhenFailed) -> None:
        self._loop = loop
        self._display = display
        self._when_failed = when_failed
        self._shown: tuple[View, Gallery, Overlay | None] | None = None
        self._page = 0
        self._next_page = Timer()

    def show(self, view: View, gallery: Gallery, overlay: Overlay | None = None) -> None:
        """New words start at their first page. `overlay` draws over each page."""
        if self._shown is None or words_of(view) != words_of(self._shown[0]):
            self._next_page.cancel()
            self._page = 0
        self._shown = view, gallery, overlay
        self._display.show(partial(self._paint, view, gallery, overlay, self._page))

    def _paint(self, view: View, gallery: Gallery, overlay: Overlay | None, page: int) -> "Image":
        """On the OLED's worker."""
        frame = frame_safely(view, gallery, self._on_failed, page)
        if overlay:
            overlay(frame.image)
        if frame.page_count > 1:
            self._loop.call_soon(partial(self._on_paged, view))
        return frame.image

    def _on_failed(self, game: str, reason: str) -> None:
        self._loop.call_soon(partial(self._when_failed, game, reason))

    def _on_paged(self, view: View) -> None:
        if self._shown and self._shown[0] is view and not self._next_page.is_pending:
            self._next_page = self._loop.call_later(PAGE_SECONDS, self._turn_page)

    def _turn_page(self) -> None:
        assert self._shown
        self._page += 1
        self.show(*self._shown)


def words_of(view: View) -> object:
    """What restarts the pages: not a count or a one-word answer, under a question being read."""
    is_brief = view.countdown or " " not in view.big
    return view.line, view.warning, "" if is_brief else view.big
