"""Judges USB races against the truth, beside a reader for which the first event wins."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from rich.table import Table

from benchmarks.evenness import FAIR_CHI_SQUARED, chi_squared
from benchmarks.usb_cabinet import UsbCabinet
from benchmarks.usb_races import LENGTH_US, RIGS, Pad, Race, make_race
from hardware.inputs.events import BUZZER_NUMBERS, Press
from hardware.inputs.race import finish
from wiring.config import Config


@dataclass
class Split:
    """Wins by seat, in races that each of their players should win equally often."""

    won: Counter[int] = field(default_factory=Counter)
    due: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, seats: list[int], winner: int) -> None:
        self.won[winner] += 1
        for seat in seats:
            self.due[seat] += 1 / len(seats)

    @property
    def chi_squared(self) -> float:
        return chi_squared(self.won, self.due)

    def __str__(self) -> str:
        total = max(1, self.won.total())
        shares = " ".join(f"{100 * self.won[seat] / total:.1f}" for seat in sorted(self.due))
        return f"{shares} (χ² {self.chi_squared:,.1f} of {self.won.total():,})"


@dataclass
class Score:
    past_one_interval: int = 0  # winners who were behind by more than the slower device's poll
    past_both_intervals: int = 0
    surely_beaten: int = 0  # winners whom the stamps prove to have been behind
    longest_lost_lead_us: int = 0
    shared: Split = field(default_factory=Split)  # among those in the winner's report
    together: Split = field(default_factory=Split)  # all pressed in the same microsecond
    duels: Split = field(default_factory=Split)
    overall: Split = field(default_factory=Split)

    def add(self, race: Race, pads: dict[int, Pad], winner: int) -> None:
        contacts, seats = race.contacts, list(race.contacts)
        first = min(seats, key=contacts.__getitem__)
        lead_us, ahead, behind = contacts[winner] - contacts[first], pads[first], pads[winner]
        self.past_one_interval += lead_us > max(ahead.poll_us, behind.poll_us)
        self.past_both_intervals += lead_us >= ahead.poll_us + behind.poll_us
        self.longest_lost_lead_us = max(self.longest_lost_lead_us, lead_us)
        self.surely_beaten += any(
            race.stamps[winner] - stamp_us >= (1 if pads[seat] is behind else behind.poll_us)
            for seat, stamp_us in race.stamps.items()
        )
        self.overall.add(seats, winner)
        if len(seats) == 2:
            self.duels.add(seats, winner)
        if len(set(contacts.values())) == 1:
            self.together.add(seats, winner)
        report = [s for s in seats if pads[s] is behind and race.stamps[s] == race.stamps[winner]]
        if len(report) > 1:
            self.shared.add(report, winner)


@dataclass
class Results:
    races: int = 0
    miscounted: int = 0  # races with a press lost, made up or wrongly stamped
    ours: Score = field(default_factory=Score)
    first_event: Score = field(default_factory=Score)

    def is_faultless(self, devices: int) -> bool:
        ours = self.ours
        too_far_behind = ours.past_one_interval if devices == 1 else ours.past_both_intervals
        splits = ours.shared, ours.together, ours.duels
        is_even = all(split.chi_squared < FAIR_CHI_SQUARED for split in splits)
        return is_even and not (self.miscounted or ours.surely_beaten or too_far_behind)

    def add(self, race: Race, pads: dict[int, Pad], presses: list[Press]) -> None:
        self.races += 1
        stamps = {BUZZER_NUMBERS[press.input]: press.time_us for press in presses}
        self.miscounted += stamps != race.stamps or len(presses) != len(stamps)
        if presses:
            self.ours.add(race, pads, BUZZER_NUMBERS[finish(presses[0]).winner.input])
        # It is given the reports in true order, and takes a report's keys as they are listed.
        self.first_event.add(race, pads, min(race.stamps, key=race.stamps.__getitem__))


def run(races: int, seed: int) -> dict[str, Results]:
    """The races are shared equally among the kinds of rig."""
    all_results = {}
    for place, (name, rigs) in enumerate(RIGS.items()):
        rng, results = random.Random(f"{seed}/{name}"), Results()
        numbers = range(1 + place, 1 + races, len(RIGS))
        for turn, pads in enumerate(rigs):
            cabinet = UsbCabinet(pads, Config())
            by_seat = {seat: pad for pad in pads for seat in pad.seats}
            for number in numbers[turn :: len(rigs)]:
                race = make_race(rng, pads, number * LENGTH_US)
                results.add(race, by_seat, cabinet.hear(race.deliveries, (number + 1) * LENGTH_US))
        all_results[name] = results
    return all_results


def is_faultless(all_results: dict[str, Results]) -> bool:
    return all(each.is_faultless(len(RIGS[name][0])) for name, each in all_results.items())


def tabulate(name: str, results: Results) -> Table:
    table = Table(f"{name}: {results.races:,} races", "Buzztower", "First event wins")
    scores = results.ours, results.first_event
    table.add_row("Races with a press lost or made up", f"{results.miscounted:,}")
    for label, cell in {
        "Winners who were surely beaten": "{0.surely_beaten:,}",
        "Wrong at a lead over one interval": "{0.past_one_interval:,}",
        "Wrong at a lead over both": "{0.past_both_intervals:,}",
        "Longest lead that lost, µs": "{0.longest_lost_lead_us:,}",
        "Shared reports, % by seat": "{0.shared}",
        "Presses at one instant, % by seat": "{0.together}",
        "Races of two, % by seat": "{0.duels}",
        "All races, % by seat": "{0.overall}",
    }.items():
        table.add_row(label, *map(cell.format, scores))
    return table
