"""A routine's result for one part."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from hardware.faults import Fault


class Verdict(Enum):
    """How a test ended, from worst to best."""

    FAIL = "FAIL"
    WARN = "warn"
    SKIP = "skip"
    OK = "ok"


class Finding(NamedTuple):
    verdict: Verdict
    brief: str  # a few words, for the OLED
    detail: str  # whole sentences, with the wire and the remedy
    note: str = ""  # under `brief` on the OLED: the wire, or a figure


def ok(brief: str, detail: str, note: str = "") -> Finding:
    return Finding(Verdict.OK, brief, detail, note)


def warning(brief: str, detail: str, note: str = "") -> Finding:
    return Finding(Verdict.WARN, brief, detail, note)


def failure(brief: str, detail: str, note: str = "") -> Finding:
    return Finding(Verdict.FAIL, brief, detail, note)


def failure_of(fault: Fault) -> Finding:
    return failure(fault.brief, fault.detail)


def skipped(part: str, reason: str) -> Finding:
    return Finding(Verdict.SKIP, f"{part}: skipped", f"{part}: skipped, as {reason}.")


def cut_off(part: str) -> Finding:
    return failure("No bridge", f"{part}: out of reach, as the bridge does not answer.", part)


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: list(Verdict).index(finding.verdict))


def tally(findings: Iterable[Finding]) -> str:
    """Such as `2 failed, 17 OK`."""
    counts = Counter(finding.verdict for finding in findings)
    words = zip(Verdict, ("failed", "in doubt", "skipped", "OK"), strict=True)
    return ", ".join(f"{counts[verdict]} {word}" for verdict, word in words if counts[verdict])
