"""What the benchmark says to the stepped screen, down the pipe that carries the views."""

from typing import Literal

from msgspec import Struct


class Order(Struct, frozen=True):
    kind: Literal["frame", "painting", "picture", "start profile", "print profile"]
    now: float = 0  # of a frame
    text: str = ""  # a picture's path, or a profile's title


class Done(Struct, frozen=True):
    """The answer to every order. It travels as JSON, in a `Failed` that names `ANSWER`."""

    instructions: int
    has_drawn: bool
    had_news: bool  # the daemon had sent something since the last frame
    is_moving: bool
    has_paintings: bool  # some are waiting


ANSWER = "benchmark"
