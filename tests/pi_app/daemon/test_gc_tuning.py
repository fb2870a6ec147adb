import gc
import sys

import pytest

from hardware.mock.clock import SimulatedLoop
from pi_app.daemon.gc_tuning import SETTLING_SECONDS, starting_up


@pytest.fixture(autouse=True)
def restore_the_interpreter():
    interval = sys.getswitchinterval()
    yield
    sys.setswitchinterval(interval)
    gc.unfreeze()


def is_looked_at(thing):
    return any(other is thing for other in gc.get_objects())


def test_the_collector_looks_only_at_what_is_made_after_start_up():
    loop = SimulatedLoop()
    with starting_up(loop):
        daemon = []
    lazy_import = []
    assert (is_looked_at(daemon), is_looked_at(lazy_import)) == (False, True)
    loop.advance(SETTLING_SECONDS)
    game = []
    assert (is_looked_at(lazy_import), is_looked_at(game), gc.isenabled()) == (False, True, True)


def test_a_failed_start_leaves_the_collector_on():
    with pytest.raises(OSError, match="no pins"), starting_up(SimulatedLoop()):
        raise OSError("no pins")
    assert gc.isenabled()
