import subprocess
import sys
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from hardware.faults import Faults
from hardware.loop import Loop
from pi_app.display.big import process
from pi_app.display.big.messages import Lost
from pi_app.display.big.process import ScreenProcess
from pi_app.games.pictureka.rules.board import rearranged
from pi_app.views.pointer import OnTile
from pi_app.views.view import Stage, View
from tests.pi_app.display.samples import TILES
from wiring.config import Config, Screen

WINDOW = Config(screen=Screen("window"))

# Answers each view with a click that names its line, so a test can tell which were drawn.
ECHO = """
import sys, time
from pi_app.display.big.messages import Lost, PackedView, Shown, line_of, message_in
from pi_app.views.pointer import OnTile
out = sys.stdout.buffer
out.write(b"a graphics driver says hello@home\\nand leaves its line open")
for message in map(message_in, sys.stdin.buffer):
    said = message.unpack()[0].line if isinstance(message, PackedView) else ""
    if said == "crash": sys.exit(1)
    if said == "console": out.write(line_of(Lost("it was asked for", "Console", is_final=True)))
    if said == "hang": time.sleep(60)
    if said: out.write(line_of(OnTile(1, said[:9])))
    out.write(line_of(Shown(700)))
    out.flush()
"""


class Bench:
    def __init__(self, config, **options):
        self.loop, self.faults, self.pointed = Loop(), Faults(), []
        self.screen = ScreenProcess(self.loop, config, self.faults, **options)
        self.screen.when_pointed = self.pointed.append

    def until(self, condition):
        give_up_us = self.loop.now_us() + 60_000_000
        while not condition():
            assert self.loop.now_us() < give_up_us
            self.loop.call_later(0.01, self.loop.stop)
            self.loop.run()

    @property
    def detail(self):
        return "".join(fault.detail for fault in self.faults.open.values())


@pytest.fixture
def make_bench(monkeypatch):
    monkeypatch.setattr(process, "RETRY_SECONDS", (0.2,))
    made = []

    def make(config=WINDOW, **options):
        made.append(Bench(config, **options))
        return made[-1]

    yield make
    for bench in made:
        bench.screen.close()


@pytest.fixture
def bench(make_bench):
    return make_bench(command=(sys.executable, "-c", ECHO))


def test_the_daemon_need_not_import_pygame():
    code = "import sys, pi_app.display.big.process; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_slow_screen_skips_to_the_newest_view(bench):
    for number in range(500):
        bench.screen.show(View(str(number)))
    bench.until(lambda: bench.pointed)
    assert bench.pointed == [OnTile(1, "499")]
    assert bench.screen.board_px == 700


def test_a_crash_is_a_fault_until_the_screen_is_back_with_the_newest_view(bench):
    bench.screen.show(View("crash"))
    bench.until(lambda: bench.faults.open)
    assert "its process ended" in bench.detail
    assert bench.screen.board_px == 0
    bench.screen.show(View("later"))
    bench.until(lambda: bench.pointed)
    assert bench.pointed == [OnTile(1, "later")]
    assert not bench.faults.open


def test_a_screen_that_hangs_holds_nothing_up_and_is_replaced(bench, monkeypatch):
    bench.until(lambda: bench.screen.board_px)
    with monkeypatch.context() as patch:
        patch.setattr(process, "ANSWER_SECONDS", 0.2)
        bench.screen.show(View("hang"))
    bench.screen.show(View("x" * 1_000_000))  # far more than a pipe holds
    bench.until(lambda: bench.faults.open)
    assert "stopped answering" in bench.detail
    bench.until(lambda: bench.pointed)
    assert bench.pointed == [OnTile(1, "x" * 9)]


def test_a_screen_that_gave_way_to_the_console_is_not_started_again(bench, monkeypatch):
    monkeypatch.setattr(process, "RETRY_SECONDS", (0,))
    starts = []
    monkeypatch.setattr(bench.screen, "_start", lambda: starts.append("again"))
    bench.screen.show(View("console"))
    bench.until(lambda: bench.faults.open)
    bench.loop.call_later(0.01, bench.loop.stop)
    bench.loop.run()
    assert (bench.faults.open[process.PART].brief, starts) == ("Console", [])


def test_a_process_that_cannot_start_is_a_fault(make_bench, tmp_path):
    bench = make_bench(command=(str(tmp_path / "absent"),))
    bench.until(lambda: bench.faults.open)
    assert "would not start" in bench.detail


def test_the_real_process_reports_its_board(make_bench):
    bench = make_bench()
    bench.until(lambda: bench.screen.board_px or bench.faults.open)
    assert bench.screen.board_px > 400
    assert not bench.faults.open


def test_without_a_display_the_fault_gives_the_reason(make_bench, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    bench = make_bench()
    bench.until(lambda: bench.faults.open)
    assert "none-such" in bench.detail
    assert 'screen.output = "none"' in bench.detail


def test_the_real_process_names_a_game_whose_painter_fails_and_carries_on(make_bench):
    bench, failures = make_bench(), []
    bench.screen.when_failed = lambda game, reason: failures.append((game, reason))
    bench.screen.show(View("Look", stage=Stage(), game="quiz"))
    bench.until(lambda: failures)
    assert failures[0][0] == "quiz"
    assert "painter" in failures[0][1]
    bench.until(lambda: bench.screen.board_px)
    assert not bench.faults.open


def test_the_real_process_says_when_each_board_is_painted(make_bench):
    bench = make_bench()
    flipped = replace(TILES, arrangement=rearranged(TILES.arrangement, "flip", [1]))
    swapped = replace(TILES, arrangement=rearranged(TILES.arrangement, "swap", [1, 2]))
    bench.screen.show(View("Look", stage=TILES))
    bench.until(lambda: bench.screen.board_px)
    assert not bench.screen.has_painted(TILES)
    bench.until(lambda: bench.screen.has_painted(TILES))
    assert (bench.screen.has_painted(swapped), bench.screen.has_painted(flipped)) == (True, False)
    board_px = bench.screen.board_px
    bench.screen.place(10, 0)
    bench.until(lambda: bench.screen.board_px != board_px)
    assert bench.screen.board_px == pytest.approx(0.8 * board_px, abs=2)


def test_the_wait_to_try_again_grows_until_the_screen_has_run_steadily(make_bench, monkeypatch):
    monkeypatch.setattr(process, "RETRY_SECONDS", (1, 5, 30))
    bench = make_bench(command=("",))  # its first loss is that it won't start
    bench.until(lambda: bench.faults.open)
    monkeypatch.setattr(bench.loop, "call_later", call_later := Mock())
    for steady_seconds in (600, 600, 600, -1):
        monkeypatch.setattr(process, "STEADY_SECONDS", steady_seconds)
        bench.screen._lose(Lost("it ended"))
    assert [each.args[0] for each in call_later.call_args_list] == [5, 30, 30, 1]
