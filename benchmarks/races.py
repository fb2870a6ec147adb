"""Seeded races for the buzzers, as raw edges with the truth beside them."""

import random
from itertools import cycle
from typing import NamedTuple

from hardware.inputs.events import BUZZERS, Edge, Input

# The conditions are written out here, not read from the code that they test.
LEAST_LEAD_US = 20
MOST_LEAD_US = 20_000
MOST_BOUNCE_US = 10_000
MOST_GAP_US = 2_999
MOST_SPIKE_US = 999
SPIKE_CLEARANCE_US = 5_000
MOST_DELAY_US = 2_000
HOLD_US = (8_000, 150_000)
DEAD_HEAT_SHARE = 0.1
SPIKE_SHARE = 0.15  # of buzzers, before the press; as many again after it
MOST_DROPOUT_US = 20_000
LEAST_TOUCH_US = 1_000  # before and after each dropout
DROPOUT_SHARE = 0.2  # of presses
HUM_SHARE = 0.1  # of races with an idle buzzer
HUM_HZ = (50, 60, 100, 120)
HUM_DUTY = (0.01, 0.99)
HUM_JITTER_US = 200
HUM_LEAD_IN_US = 250_000

ARMED_US = 300_000
FIRST_CONTACT_US = ARMED_US + 50_000
LENGTH_US = 7_000_000  # time for a wire that hummed to be heeded again


class Race(NamedTuple):
    contacts: dict[Input, int]  # each player's first contact
    leaders: list[Input]  # the true winner, or all in a dead heat, in seat order
    lead_us: int  # from the first contact to the second
    edges: list[Edge]  # in time order
    deliveries: list[tuple[int, Edge]]  # when each edge arrives
    sound_deliveries: list[tuple[int, Edge]]  # the same, had there been no dropout or hum
    dropouts: int
    humming: Input | None
    armed_us: int


def make_race(rng: random.Random, start_us: int = 0) -> Race:
    """A race that is over by `start_us + LENGTH_US`."""
    players = rng.sample(BUZZERS, rng.randint(2, 6))
    tied = rng.randint(2, len(players)) if rng.random() < DEAD_HEAT_SHARE else 1
    first_us = start_us + FIRST_CONTACT_US + rng.randrange(20_000)
    behind_us = [0, *(rng.randrange(LEAST_LEAD_US) for _ in range(tied - 1))]
    if tied < len(players):
        runner_up_us = _spread(rng, LEAST_LEAD_US, MOST_LEAD_US)
        rest_us = (runner_up_us + _spread(rng, 1, 50_000) for _ in players[tied + 1 :])
        behind_us += [runner_up_us, *rest_us]
    contacts = {player: first_us + gap for player, gap in zip(players, behind_us, strict=True)}

    idle = [buzzer for buzzer in BUZZERS if buzzer not in contacts]
    humming = rng.choice(idle) if idle and rng.random() < HUM_SHARE else None
    sound, faults = [], []
    for buzzer in BUZZERS:
        if buzzer is humming:
            continue
        times = []
        if buzzer in contacts:
            down = _bounce(rng, contacts[buzzer])
            up = _bounce(rng, down[-1] + rng.randint(*HOLD_US))
            times = down + up
            faults += _edges(buzzer, _dropouts(rng, down[-1], up[0]), first_closes=False)
        sound += _edges(buzzer, _with_spikes(rng, times, first_us), first_closes=True)
    dropouts = len(faults) // 2
    if humming:
        faults += _edges(humming, _hum(rng, start_us + ARMED_US, first_us), first_closes=True)
    sound_deliveries = _delayed(rng, sound)
    return Race(
        contacts,
        leaders=sorted(players[:tied]),
        lead_us=sorted(behind_us)[1],
        edges=sorted(sound + faults),
        deliveries=sound_deliveries + _delayed(rng, faults),
        sound_deliveries=sound_deliveries,
        dropouts=dropouts,
        humming=humming,
        armed_us=start_us + ARMED_US,
    )


def _edges(buzzer: Input, times: list[int], *, first_closes: bool) -> list[Edge]:
    """Edges that close and open by turns."""
    levels = cycle((first_closes, not first_closes))
    return [Edge(time_us, buzzer, closed) for time_us, closed in zip(times, levels, strict=False)]


def _delayed(rng: random.Random, edges: list[Edge]) -> list[tuple[int, Edge]]:
    return [(edge.time_us + int(rng.random() * (MOST_DELAY_US + 1)), edge) for edge in edges]


def _dropouts(rng: random.Random, from_us: int, until_us: int) -> list[int]:
    """When a worn switch opens and closes again, up to three times, while it is held."""
    times = []
    for _ in range(rng.randint(1, 3) if rng.random() < DROPOUT_SHARE else 0):
        opens_us = from_us + _spread(rng, LEAST_TOUCH_US, 50_000)
        closes_us = opens_us + rng.randint(1, MOST_DROPOUT_US)
        if closes_us + LEAST_TOUCH_US <= until_us:
            times += [opens_us, closes_us]
            from_us = closes_us
    return times


def _hum(rng: random.Random, armed_us: int, first_us: int) -> list[int]:
    """Hum that is there before the race, or sets in just behind the winner, and outlasts it."""
    period_us = 1e6 / rng.choice(HUM_HZ) * rng.uniform(0.99, 1.01)
    closed_us = period_us * rng.uniform(*HUM_DUTY)
    if rng.random() < 0.5:
        start_us = armed_us - HUM_LEAD_IN_US + rng.randrange(20_000)
    else:
        start_us = first_us + _spread(rng, 2 * LEAST_LEAD_US, MOST_LEAD_US)
    end_us = max(first_us + 100_000, start_us + HUM_LEAD_IN_US)
    times = [start_us - 1]
    for count in range(int((end_us - start_us) / period_us)):
        for offset_us in (0, closed_us):
            time_us = start_us + count * period_us + offset_us + rng.random() * HUM_JITTER_US
            times.append(max(round(time_us), times[-1] + 1))
    return times[1:]


def _bounce(rng: random.Random, time_us: int) -> list[int]:
    times = [time_us]
    end_us = time_us + (0 if rng.random() < 0.2 else rng.randint(1, MOST_BOUNCE_US))
    while True:
        away_us = times[-1] + _spread(rng, 5, MOST_GAP_US)
        back_us = away_us + _spread(rng, 5, MOST_GAP_US)
        if back_us > end_us:
            return times
        times += [away_us, back_us]


def _with_spikes(rng: random.Random, press: list[int], first_us: int) -> list[int]:
    """Spikes keep clear of the buzzer's own press. On an idle one they fall about the winner's."""
    before, after = [], []
    if rng.random() < SPIKE_SHARE:
        clear_us = SPIKE_CLEARANCE_US + _spread(rng, 1, 20_000) - 1
        end_us = press[0] - clear_us if press else first_us + rng.randint(-5_000, 2_000)
        before = [end_us - _spread(rng, 1, MOST_SPIKE_US), end_us]
    if press and rng.random() < SPIKE_SHARE:
        start_us = press[-1] + SPIKE_CLEARANCE_US + _spread(rng, 1, 20_000) - 1
        after = [start_us, start_us + _spread(rng, 1, MOST_SPIKE_US)]
    return before + press + after


def _spread(rng: random.Random, least: int, most: int) -> int:
    """A draw in which each factor of ten is as likely as the next."""
    return round(least * (most / least) ** rng.random())
