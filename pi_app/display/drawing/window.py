"""An SDL window that draws only when something has changed."""

import os
import sys
import threading
import time
from collections.abc import Sequence
from typing import Protocol

import pygame
from pygame import Event, Rect

from pi_app.content.gallery import Gallery
from pi_app.display.drawing.backdrop import backdrop
from pi_app.display.drawing.canvas import HEIGHT, Sprite
from pi_app.display.drawing.compositor import Compositor
from pi_app.display.drawing.no_display import NoDisplay

FRAME_SECONDS = 1 / 60
_SMALLEST = (480, 270)
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")  # SDL falls back on these without a word
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Content(Protocol):
    @property
    def is_moving(self) -> bool: ...

    def frame(self, area: Rect, now: float) -> Sequence[Sprite]: ...

    def handle(self, event: Event) -> None: ...


class Window:
    """Use it on the main thread. Only `wake` and `stop` may be called from another."""

    def __init__(self, title: str, *, aspect: float, full_screen: bool = False) -> None:
        self.frames_drawn = 0
        self._compositor = Compositor()
        self._changed = threading.Event()
        self._is_stopping = False
        self._is_full = full_screen
        try:
            _start_video()
            self._desktop = pygame.display.get_desktop_sizes()[0]
            # Room is left for a title bar and a task bar.
            width = min(self._desktop[0] - 24, (self._desktop[1] - 100) * aspect, HEIGHT * aspect)
            self._windowed = (round(width), round(width / aspect))
            pygame.display.set_caption(title)
            pygame.display.set_icon(pygame.image.load(Gallery().colour("bee")))
            pygame.mouse.set_visible(not full_screen)  # on a television, until a mouse moves
            self._set_mode()
        except pygame.error as error:
            pygame.display.quit()
            raise _explain(error) from None

    def wake(self) -> None:
        """Ask for a frame."""
        self._changed.set()

    def repaint(self) -> None:
        """Ask for a frame that is painted whole."""
        self._compositor.forget()
        self.wake()

    def stop(self) -> None:
        self._is_stopping = True

    def run(self, content: Content, poll_seconds: float) -> None:
        """Until it is closed or stopped. At rest, input is looked for every `poll_seconds`."""
        self._changed.set()
        due = 0.0
        while not self._is_stopping:
            for event in pygame.event.get():
                self._handle(event, content)
            now = time.monotonic()
            if not (self._changed.is_set() or content.is_moving):
                self._changed.wait(poll_seconds)
            elif now < due:
                time.sleep(min(due - now, poll_seconds))
            else:
                due = now + FRAME_SECONDS
                self._changed.clear()
                if not self.draw(content, now):
                    # Pictures are being painted, and idle frames would take the CPU from them.
                    self._changed.wait(poll_seconds)

    def draw(self, content: Content, now: float) -> bool:
        """Whether anything changed."""
        surface = pygame.display.get_surface()
        assert surface is not None
        area = Rect((0, 0), tuple(map(max, surface.get_size(), _SMALLEST)))
        sprites = [Sprite(backdrop(area.size), 0, 0), *content.frame(area, now)]
        if patches := self._compositor.paint(surface, sprites):
            pygame.display.update(patches)
            self.frames_drawn += 1
        return bool(patches)

    def close(self) -> None:
        pygame.display.quit()

    def _handle(self, event: Event, content: Content) -> None:
        if event.type == pygame.QUIT:
            self.stop()
        elif event.type in _EXPOSURES:
            self.repaint()
        elif event.type == pygame.KEYUP and event.key in (pygame.K_F11, pygame.K_f):
            # Not as the key goes down, since that repeats.
            if is_on_console():  # there are no windows
                return
            if not self._is_full:
                self._windowed = pygame.display.get_window_size()
            else:  # SDL ignores a size that is asked for while it still fills the screen
                pygame.display.set_mode(self._desktop)
            self._is_full = not self._is_full
            self._set_mode()
        else:
            content.handle(event)

    def _set_mode(self) -> None:
        width, height = self._desktop
        if not self._is_full:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        elif height >= 2 * HEIGHT:  # 4K is four times the work; the graphics chip scales for free
            pygame.display.set_mode((width // 2, height // 2), pygame.FULLSCREEN | pygame.SCALED)
        else:
            pygame.display.set_mode(self._desktop, pygame.FULLSCREEN)
        self.repaint()


def is_on_console() -> bool:
    """Whether SDL drives the display itself, with no desktop."""
    return sys.platform == "linux" and os.getenv("SDL_VIDEODRIVER", "").lower() == "kmsdrm"


def _start_video() -> None:
    is_chosen = bool(os.getenv("SDL_VIDEODRIVER"))
    has_desktop = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    if not (is_chosen or has_desktop):
        # Straight to the HDMI port: looking for Wayland first would log a line at every try.
        os.environ["SDL_VIDEODRIVER"] = "kmsdrm"
    if is_on_console():
        # SDL would try desktop OpenGL first, and without libgl1 show nothing and say nothing.
        os.environ["SDL_RENDER_DRIVER"] = "opengles2"
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()
    if pygame.display.get_driver() in _BLIND_DRIVERS and not is_chosen:
        raise pygame.error("no display was found")
    if pygame.display.get_driver() == "x11":
        # X takes patches as they are. Through OpenGL each would cost a whole frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _explain(error: pygame.error) -> NoDisplay:
    if not is_on_console():
        return NoDisplay(str(error))
    from pi_app.display.drawing import kms

    return kms.explain(str(error))
