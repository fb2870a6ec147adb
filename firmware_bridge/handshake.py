"""Detects a bridge on an open port, writing nothing until one has sent a greeting."""

import random
from collections.abc import Callable

from firmware_bridge import protocol, troubles
from firmware_bridge.protocol import Greeting, Message, OtherVersion
from firmware_bridge.troubles import Trouble

# The old bootloader keeps the firmware from starting for up to 2 s after its port is opened.
PATIENCE_SECONDS = 4.0
_HELLO_EVERY_US = 200_000


class Handshake:
    """Waits for a greeting, which a bridge with no host sends four times a second, and answers.

    Waiting keeps our bytes from the bootloader, and from any device that merely has a Nano's
    USB chip.
    """

    def __init__(self, port_name: str, watched: int, write: Callable[[bytes], None]) -> None:
        self.bytes_heard = 0
        self.asked_us = 0
        self._port_name = port_name
        self._watched = watched
        self._write = write
        self._session: int | None = None

    def hear(self, message: Message | None, now_us: int) -> Greeting | None:
        """The greeting that answers our latest hello, once it comes."""
        if isinstance(message, OtherVersion):
            raise troubles.other_version(self._port_name, message.version)
        if not isinstance(message, Greeting):
            return None
        if message.session == self._session:
            return message
        if self._session is None or now_us - self.asked_us >= _HELLO_EVERY_US:
            self.ask(message, now_us)
        return None

    def ask(self, last: Greeting, now_us: int) -> None:
        """Send a hello with a session id that is neither the last one nor zero."""
        self._session = (last.session + random.randrange(0x8000)) % 0xFFFF + 1
        self.asked_us = now_us
        self._write(protocol.hello(self._session, self._watched))

    def why_no_answer(self) -> Trouble:
        return troubles.no_answer(
            self._port_name, bytes_heard=self.bytes_heard, has_greeted=self._session is not None
        )
