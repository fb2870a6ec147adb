"""Prints a routine's prompts and findings, and reads keys."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from hardware.loop import Loop
from pi_app.workshop.findings import Finding, Verdict, tally, worst_first
from pi_app.workshop.prompts import Prompt
from wiring.user_text import printable

_COLOURS = {Verdict.FAIL: "red", Verdict.WARN: "yellow", Verdict.OK: "green"}
INDENT = " " * 6
_KEY_POLL_SECONDS = 0.03
_ERASE_LINE = "\r\x1b[K"


def has_keyboard() -> bool:
    return sys.platform != "win32" and sys.stdin is not None and sys.stdin.isatty()


@contextmanager
def keyboard(loop: Loop, when_key: Callable[[str], None]) -> Iterator[None]:
    """Single keys, on the loop. Input that is not a terminal is never read."""
    if not has_keyboard():
        yield
        return
    from pi_app.cabinet.terminal_keys import read_keys, single_keys

    def poll() -> None:
        loop.call_later(_KEY_POLL_SECONDS, poll)
        for key in read_keys(sys.stdin.fileno(), 0):
            when_key(key)

    with single_keys(sys.stdin.fileno()):
        loop.call_soon(poll)
        yield


class Terminal:
    """Prints each prompt once. On a real terminal, a last line shows what Enter would do."""

    def __init__(self) -> None:
        self._is_live = has_keyboard() and sys.stdout.isatty()
        self._words = self._status = ""

    def say(self, words: str, label: str = "") -> None:
        self._show_status("")
        words = "\n".join(map(printable, words.split("\n")))  # they may name a file
        if sys.stdout.isatty():  # a log keeps each sentence on one line, for grep
            width = max(40, shutil.get_terminal_size().columns) - len(INDENT) - 1
            lines = textwrap.wrap(words, width, break_long_words=False, break_on_hyphens=False)
            words = f"\n{INDENT * bool(label)}".join(lines)
        click.echo(label + words)

    def on_prompt(self, prompt: Prompt) -> None:
        if prompt.words and prompt.words != self._words:
            self.say(prompt.words, INDENT)
        self._words = prompt.words
        self._show_status(prompt.status)

    def on_finding(self, finding: Finding) -> None:
        label = finding.verdict.value.ljust(len(INDENT))
        self.say(finding.detail, click.style(label, _COLOURS.get(finding.verdict), bold=True))

    def sum_up(self, findings: Sequence[Finding]) -> None:
        self.say("")
        self.say(f"Summary: {tally(findings) or 'nothing was done'}.")
        for finding in worst_first(findings):
            if finding.verdict is not Verdict.OK:
                self.on_finding(finding)

    def _show_status(self, status: str) -> None:
        if self._is_live and status != self._status:
            self._status = status
            line = f"{INDENT}> {status}"[: shutil.get_terminal_size().columns - 1]
            click.echo(_ERASE_LINE + line * bool(status), nl=False)
