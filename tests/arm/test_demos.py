"""A seed must give the same game on a Pi as on a laptop."""

import json
import sys
from functools import cache
from importlib.metadata import distribution

import pytest

from benchmarks.emulation.host import run
from tests.installing import GROUP

pytestmark = pytest.mark.arm

GAMES = sorted(distribution("buzztower").entry_points.select(group=GROUP).names)


@cache
def record_here(*words):
    return run(sys.executable, "-m", "pi_app", *words)


@pytest.mark.parametrize("cards", [[], ["--deal"]], ids=["box", "dealt"])
@pytest.mark.parametrize("game", GAMES)
def test_a_demos_record_is_byte_for_byte_that_of_x86(root, game, cards):
    words = "demo", game, "--headless", "--seed", "1", *cards
    record = root.buzztower(*words)
    assert record == record_here(*words)
    header, *moves = map(json.loads, record.splitlines())
    assert (header["game"], len(moves) > 10) == (game, True)
