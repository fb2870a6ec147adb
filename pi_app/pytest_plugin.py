"""The pytest fixtures that installing Buzztower provides."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from pi_app.testing import Table

__all__ = ["make_table", "table"]


@pytest.fixture
def make_table() -> Iterator[Callable[..., "Table"]]:
    """A fixture: a function that makes a `Table` from its arguments, and closes it afterwards."""
    from pi_app.testing import Table

    tables: list[Table] = []

    def make(*args: Any, **kwargs: Any) -> Table:
        tables.append(Table(*args, **kwargs))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def table(make_table: Callable[..., "Table"]) -> "Table":
    """A fixture: the default cabinet as a `Table`, at its first screen."""
    return make_table()
