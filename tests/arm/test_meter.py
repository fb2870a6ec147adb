"""The figures of `make bench-arm` are only as good as its meter."""

import pytest

from benchmarks.arm.emulator import Emulator
from benchmarks.arm.job import Job
from benchmarks.arm.meter import Meter
from benchmarks.arm.rows import ROWS
from benchmarks.emulation.host import CHECKOUT

pytestmark = [pytest.mark.arm, pytest.mark.usefixtures("wheel")]

# Each of some threads runs `subs x0, x0, 1; b.ne .-4; ret`, all at once: ctypes drops the GIL.
LOOPS = """
import ctypes, mmap, struct, sys, threading
turns, count = map(int, sys.argv[1:])
page = mmap.mmap(-1, 4096, prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
page.write(struct.pack("<3I", 0xF1000400, 0x54FFFFE1, 0xD65F03C0))
loop = ctypes.CFUNCTYPE(None, ctypes.c_uint64)(ctypes.addressof(ctypes.c_char.from_buffer(page)))
threads = [threading.Thread(target=loop, args=[turns]) for _ in range(count)]
for thread in threads:
    thread.start()
"""


@pytest.fixture(scope="module")
def emulator(tmp_path_factory):
    return Emulator(CHECKOUT, tmp_path_factory.mktemp("scratch"))


def measure(emulator, path, *arguments):
    meter = Meter(path)
    emulator.run(*emulator.python(path, watches_memory=True), "-c", *arguments)
    return meter


@pytest.mark.parametrize("threads", [1, 3])
def test_a_loop_of_known_length_is_counted_on_every_thread(emulator, tmp_path, threads):
    short, long = (
        measure(emulator, tmp_path / turns, LOOPS, turns, str(threads)).instructions
        for turns in ("100000000", "200000000")
    )
    assert long - short == pytest.approx(2 * 100_000_000 * threads, rel=1e-4)


def test_peak_memory_is_the_guests_own_and_takes_in_what_it_has_freed(emulator, tmp_path):
    small, large = (
        measure(emulator, tmp_path / size, f"len(b'x' * int('{size}'))").peak_bytes
        for size in ("10000000", "60000000")
    )
    assert large - small == pytest.approx(50e6, rel=0.01)
    assert 5e6 < small - 10e6 < 15e6  # a bare Python; with the emulator it is over 30 MB


def test_a_rows_count_repeats(emulator):
    (first,), (second,) = (ROWS["room"](emulator, Job()) for _ in range(2))
    assert first.count == pytest.approx(second.count, rel=0.005)
    assert first.count > 1e8
