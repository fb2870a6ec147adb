import pytest

from benchmarks.percentiles import p99


@pytest.mark.parametrize(("count", "rank"), [(1, 1), (99, 99), (100, 99), (101, 100), (500, 495)])
def test_p99_is_by_nearest_rank(count, rank):
    assert p99(range(count, 0, -1)) == rank
