"""A list that says what it lacks."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from mailkit.errors import MailError
from mailkit.objects.shown import Shown

T = TypeVar("T")


class Listing(Shown, list[T]):
    """A list of rows, with the `failures` and `notes` of the search behind it. Both are usually empty."""

    def __init__(
        self, rows: Iterable[T] = (), failures: Mapping[str, MailError] | None = None, notes: Iterable[str] = ()
    ) -> None:
        super().__init__(rows)
        self.failures = dict(failures or {})
        self.notes = list(notes)
