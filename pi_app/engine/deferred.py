"""Lets a game put off importing most of itself until it is chosen."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def deferred(name: str) -> Callable[..., Any]:
    """A stand-in for the function or class "module:name", which imports it when first called.

    Every installed game is loaded as the daemon starts, so a large one uses this in its `Game`.
    """
    return lambda *arguments: resolve_name(name)(*arguments)
