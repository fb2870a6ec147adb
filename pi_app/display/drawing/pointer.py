"""Reads a mouse and a touch screen as one pointer."""

import pygame
from pygame import Event

_MOUSE_AS_FINGER = -1  # SDL_MOUSE_TOUCHID, which a Mac's trackpad has too


def pressed_pixel(event: Event) -> tuple[int, int] | None:
    """Where in the window a click or a tap fell. SDL's copy of one as the other gives None."""
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        return None if getattr(event, "touch", False) else event.pos
    if _is_tap(event) and (surface := pygame.display.get_surface()):
        width, height = surface.get_size()
        return min(int(event.x * width), width - 1), min(int(event.y * height), height - 1)
    return None


def show_arrow_for_mouse(event: Event) -> None:
    """The arrow shows once a mouse moves, and goes at a tap."""
    # SDL starts with a motion of no distance.
    if event.type == pygame.MOUSEMOTION and any(event.rel) and not event.touch:
        pygame.mouse.set_visible(True)
    elif _is_tap(event):
        pygame.mouse.set_visible(False)


def _is_tap(event: Event) -> bool:
    return event.type == pygame.FINGERDOWN and event.touch_id != _MOUSE_AS_FINGER
