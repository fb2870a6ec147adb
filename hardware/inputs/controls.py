"""Runs the decoder on the event loop, for edges that arrive from any thread."""

from collections.abc import Callable, Iterable, Mapping, Set
from functools import cached_property, partial
from typing import TYPE_CHECKING

from hardware.faults import Faults
from hardware.inputs.debounce import NEVER
from hardware.inputs.decoder import Decoder
from hardware.inputs.events import Button, Device, Edge, Gesture, Hum, Input, Press, Release, Report
from hardware.inputs.noisy import report_hum
from hardware.inputs.stuck import FOUND_CLOSED_SECONDS, HELD_SECONDS, StuckWatch
from hardware.loop import Loop, Timer
from wiring.config import Config, Knob

if TYPE_CHECKING:
    from hardware.inputs.report_feed import ReportFeed


class Controls:
    """The buzzers and the knob, as gestures. Hand it to `Switches.start`, for each source.

    `when_gesture` hears presses in the order of first contact, and a `Release` only after its
    `Press`. `when_edge` hears every raw edge as it arrives. Both are called on the loop.
    `levels` has each contact's latest raw level, True for closed. Sampled devices' reports take
    a path of their own, `reports`, and show in all three.
    """

    def __init__(self, loop: Loop, config: Config, faults: Faults) -> None:
        self.when_gesture: Callable[[Gesture], None] = lambda gesture: None
        self.when_edge: Callable[[Edge], None] = lambda edge: None
        self.levels = dict.fromkeys(Input, False)
        self.lost_until_us = -NEVER  # the end of the latest span whose edges are gone for good
        self._level_times_us = dict.fromkeys(Input, -NEVER)
        self._loop = loop
        self._config = config
        self._faults = faults
        self._decoder = Decoder(config)
        self._watch = StuckWatch(loop, config, faults)
        self._pressed: set[Input] = set()
        self._lag_us = self._decoder.timing.reorder_us  # how far decisions trail the clock
        self._progress_us = NEVER
        self._timer = Timer()
        self._timer_us = NEVER

    @cached_property
    def reports(self) -> "ReportFeed":
        """Made on first use, since a cabinet with no USB buttons has no need of it."""
        from hardware.inputs.report_feed import ReportFeed

        return ReportFeed(self._loop, self._decoder.timing.reorder_us, self._deliver)

    @property
    def stuck(self) -> Set[Input]:
        """The switches that have been closed since start-up, or for too long."""
        return self._watch.stuck

    def use_knob(self, knob: Knob) -> None:
        """Count clicks with this `step` and `reversed` from now on."""
        self._decoder.use_knob(knob)

    def on_edge(self, edge: Edge) -> None:
        self._loop.call_soon(partial(self._take_edge, edge))

    def on_levels(self, levels: Mapping[Input, bool]) -> None:
        self._loop.call_soon(partial(self._take_levels, dict(levels)))

    def on_progress(self, time_us: int | None) -> None:
        self._loop.call_soon(partial(self._take_progress, time_us))

    def on_loss(self, start_us: int, end_us: int) -> None:
        self._loop.call_soon(partial(self._take_loss, start_us, end_us))

    def on_attach(self, device: Device, levels: Mapping[Button, bool]) -> None:
        self._loop.call_soon(partial(self._take_device, device, dict(levels)))

    def on_report(self, report: Report) -> None:
        self._loop.call_soon(partial(self._take_report, report._replace(levels={**report.levels})))

    def on_detach(self, device: Device) -> None:
        self._loop.call_soon(partial(self._take_device, device, {}))

    def _take_device(self, device: Device, levels: Mapping[Button, bool]) -> None:
        before = self.reports.devices.get(device, {})
        self.reports.attach(device, levels)
        for input in self._note_sampled_levels({**before, **levels}):
            if self.levels[input]:
                self._watch.went_down(input, FOUND_CLOSED_SECONDS)

    def _take_report(self, report: Report) -> None:
        change = self.reports.take(report)
        for input in self._note_sampled_levels(change.levels):
            self.when_edge(Edge(change.time_us, input, self.levels[input]))

    def _note_sampled_levels(self, buttons: Iterable[Button]) -> list[Input]:
        """Brings `levels` up to date for the inputs among these, and returns them."""
        inputs = [button for button in buttons if isinstance(button, Input)]
        for input in inputs:
            self.levels[input] = any(each.get(input) for each in self.reports.devices.values())
        return inputs

    def _take_edge(self, edge: Edge) -> None:
        self._decoder.feed(edge)
        # An overdue edge heads a backlog, so the edges behind it will be just as late. A source
        # that reports its progress says so itself.
        overdue_us = self._loop.now_us() - edge.time_us if self._progress_us == NEVER else 0
        self._lag_us = max(self._decoder.timing.reorder_us, overdue_us)
        if edge.time_us >= self._level_times_us[edge.input]:
            self._level_times_us[edge.input] = edge.time_us
            self.levels[edge.input] = edge.closed
        self._set_timer()
        self.when_edge(edge)

    def _take_levels(self, levels: Mapping[Input, bool]) -> None:
        self.levels.update(levels)
        self._decoder.assume(levels, self._loop.now_us())
        for input in levels:
            if self._decoder.is_down(input):
                self._watch.went_down(input, FOUND_CLOSED_SECONDS)
        self._set_timer()

    def _take_loss(self, start_us: int, end_us: int) -> None:
        self.lost_until_us = max(self.lost_until_us, end_us)
        self._decoder.doubt(start_us, end_us)
        self.reports.doubt(start_us, end_us)

    def _take_progress(self, time_us: int | None) -> None:
        self._progress_us = NEVER if time_us is None else time_us
        self._set_timer()

    def _set_timer(self) -> None:
        due_us = self._decoder.due_us
        if due_us == NEVER or due_us > self._progress_us:
            return
        if due_us + self._lag_us < self._timer_us:
            self._timer.cancel()
            self._timer_us = due_us + self._lag_us
            self._timer = self._loop.call_at(self._timer_us, self._decide)

    def _decide(self) -> None:
        self._timer_us = NEVER
        known_us = min(self._loop.now_us() - self._lag_us, self._progress_us)
        for gesture in self._decoder.advance(known_us):
            if isinstance(gesture, Hum):
                report_hum(gesture, self._config, self._faults)
            else:
                self._deliver(gesture)
        self._set_timer()

    def _deliver(self, gesture: Gesture) -> None:
        if isinstance(gesture, Release):
            self._watch.came_up(gesture.input)
            if gesture.input not in self._pressed:
                return
            self._pressed.remove(gesture.input)
        self.when_gesture(gesture)
        if isinstance(gesture, Press):
            self._pressed.add(gesture.input)
            self._watch.went_down(gesture.input, HELD_SECONDS)
