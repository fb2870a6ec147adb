"""Notifies the loop that a mock chip has changed, from whichever thread wrote to it."""

from collections.abc import Callable

from hardware.loop import Loop


class Watched:
    """A mock chip's base. `when_changed` is called on the loop, once for a burst of changes."""

    def __init__(self, loop: Loop) -> None:
        #: Set it to be called on the loop, once for a burst of changes.
        self.when_changed: Callable[[], None] | None = None
        self.changed_at_us = loop.now_us()
        self._loop = loop
        self._is_telling = False

    def _note_change(self) -> None:
        self.changed_at_us = self._loop.now_us()
        if self.when_changed and not self._is_telling:
            self._is_telling = True
            self._loop.call_soon(self._tell)

    def _tell(self) -> None:
        self._is_telling = False
        if self.when_changed:
            self.when_changed()
