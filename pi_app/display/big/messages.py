"""What passes between the daemon and the big screen's process, one JSON value a line."""

from msgspec import Struct, json

from pi_app.views.pointer import Target


class Settings(Struct, frozen=True):
    """The daemon's first line. Each later line is a `View`."""

    full_screen: bool
    shows_oled: bool
    pictures: str  # the family's folder, if any


class Shown(Struct, frozen=True, tag=True):
    """The window is open, has taken a view, or has changed size."""

    board_px: int


class Lost(Struct, frozen=True, tag=True):
    """The process's last words."""

    reason: str


Reply = Shown | Lost | Target


def line_of(message: Struct) -> bytes:
    return json.encode(message) + b"\n"
