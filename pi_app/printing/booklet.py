"""One PDF of the kit, before it is put on paper of any size."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pi_app.printing.layout import Page


class Booklet(NamedTuple):
    """One PDF. All its pages go through the printer with the same settings."""

    name: str  #: A part of the file's name.
    holds: str  #: What is in it, for the cover's table.
    pages: Sequence[Page]  #: Its pages, in order.
    stock: Literal["paper", "card"] = "card"  #: What to print it on.

    @property
    def is_two_sided(self) -> bool:
        """Whether any page is the back of a sheet."""
        return any(page.is_back for page in self.pages)

    @property
    def sheet_count(self) -> int:
        """How many sheets of paper it takes."""
        return sum(not page.is_back for page in self.pages)
