"""A search result."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from numbers import Integral
from typing import NamedTuple, SupportsIndex, overload

from mailkit.errors import InvalidInput, MailError, StaleReference
from mailkit.objects.access import Item
from mailkit.objects.organizing.organize import Organizable
from mailkit.objects.organizing.selection import Selection
from mailkit.objects.parallel import attempt_each
from mailkit.objects.reading.counts import Countable
from mailkit.objects.reading.exporting import Exportable
from mailkit.objects.reading.indexing import required_index
from mailkit.objects.reading.message import Message, Neighbours
from mailkit.objects.reading.results import Results, decode_cursor, encode_cursor
from mailkit.objects.reading.search import Scope
from mailkit.objects.shown import Shown

SHOWN, _FIRST_PAGE, _LARGEST_PAGE = 20, 50, 4000
_BULK_PAGE = 25_000  # when all of it is sure to be used


class Page(NamedTuple):
    """One page of a result."""

    messages: "Messages"
    cursor: str | None
    """Leads to the next page, also in another process. None after the last."""
    total: int | None
    """The number of all matches, when that is known without fetching them."""


class Messages(Shown, Organizable, Countable, Exportable, Sequence[Message]):
    """Messages, newest first by arrival, fetched as they are used.

    Rows stay as they were first loaded. Search again to see later changes.
    """

    def __init__(self, results: Results) -> None:
        self._results = results
        self._window: dict[int, Message] = {}

    @classmethod
    def _searching(cls, scopes: Sequence[Scope], limit: int | None = None) -> "Messages":
        if limit is not None and (not isinstance(limit, SupportsIndex) or limit < 0):
            raise InvalidInput(f"limit must be a whole number from 0 up, not {limit!r}.")
        if len(scopes) == 1:
            scopes[0].check()
        return cls(Results(scopes, limit and int(limit)))

    @classmethod
    def _of(cls, items: Sequence[Item], failures: dict[str, MailError] | None = None) -> "Messages":
        return cls(Results.of(items, failures))

    def _items(self) -> Iterator[Item]:
        for page in self._pages(_BULK_PAGE):
            yield from page.values()

    def _select(self, *operations: str) -> Selection:
        searched = {scope.access: None for scope in self._results.scopes}
        for access in searched if len(searched) == 1 else ():
            access.require(*operations)  # before a long search rather than after it
        selection = Selection.of(self._items(), searched, self._results.failures)
        selection.notes = self._results.notes
        for access in selection.messages:
            access.require(*operations)
        return selection

    def _pages(self, size: int) -> Iterator[dict[int, Item]]:
        start = 0
        largest = min([_LARGEST_PAGE, *(s.access.settings.preset.read_ahead * 4 for s in self._results.scopes)])
        while start < len(self._results.keys) or not self._results.complete:
            yield self._results.items(start, start + size)
            start, size = start + size, max(size, min(size * 4, largest))

    def _first_page_size(self) -> int:
        limit = self._results.limit
        return min(limit, _BULK_PAGE) if limit else _FIRST_PAGE

    def __iter__(self) -> Iterator[Message]:
        neighbours = Neighbours()
        for page in self._pages(self._first_page_size()):
            yield from neighbours.messages(list(page.values()))

    def __len__(self) -> int:
        results = self._results
        if not results.keys:
            results.load(self._first_page_size())
        return results.count()

    def __bool__(self) -> bool:
        self._results.load(1)
        return bool(self._results.keys)

    @overload
    def __getitem__(self, index: int) -> Message: ...
    @overload
    def __getitem__(self, index: slice) -> "Messages": ...
    def __getitem__(self, index: int | slice) -> "Message | Messages":
        results = self._results
        if isinstance(index, slice):
            from_the_top = index.stop is not None and min(index.start or 0, index.stop, index.step or 1) >= 0
            results.load(index.stop if from_the_top else sys.maxsize)
            return Messages(results.subset(range(len(results.keys))[index]))
        if not isinstance(index, Integral):
            raise InvalidInput(
                "Index a result by a number or a slice. For rows of a DataFrame, use account.messages()."
            )
        results.load(sys.maxsize if index < 0 else index + 1 if results.keys else max(index + 1, 10))
        if not -len(results.keys) <= index < len(results.keys):
            raise IndexError(f"There is no message {index}: the result has {len(results.keys)}.")
        index %= len(results.keys)
        if index not in self._window:
            items = results.items(index, min(index + _FIRST_PAGE, len(results.keys)))
            self._window = dict(zip(items, Neighbours().messages(list(items.values())), strict=True))
        if index not in self._window:
            raise StaleReference(f"Message {index} of this result has been moved or deleted. Search again.")
        return self._window[index]

    @property
    def failures(self) -> Mapping[str, MailError]:
        """What could not be searched or found, by "account", "account/folder" or ref. Empty for a whole result."""
        self._results.load(1)
        return dict(self._results.failures)

    @property
    def notes(self) -> list[str]:
        """What the search can miss although nothing failed: Gmail finds whole words only. Usually empty."""
        self._results.load(1)
        return self._results.notes

    @property
    def as_of(self) -> datetime | None:
        """For an offline result, when the index was last compared with the server. Otherwise None."""
        failed = self.failures
        scopes = [scope for scope in self._results.scopes if scope.offline and scope.access.name not in failed]
        times = [required_index(scope.access).checked(scope.find_folders()) for scope in scopes]
        return min(filter(None, times), default=None)

    def fetch_text(self) -> None:
        """Fetch the bodies now, in one batch for each account. Meant for a page: a loop reads ahead by itself."""
        ids = defaultdict(list)
        for access, summary in self._items():
            ids[access].append(summary.id)
        for access in ids:
            access.require("read_message")
        attempt_each(lambda access: access.session.bodies(ids[access]), list(ids))  # a failure shows again in `.text`

    def page(self, size: int, cursor: str | None = None) -> Page:
        """Up to `size` matches of this search, after the page that gave `cursor`."""
        if not isinstance(size, Integral) or size < 1 or not self._results.scopes:
            raise InvalidInput("page() needs a search result and a size that is a whole number from 1 up.")
        results = Results(self._results.scopes, size, decode_cursor(cursor) if cursor else None)
        results.load(size)
        # After a failure such as a spent quota, a short page is not the end.
        more = len(results.keys) == size != results.total or bool(results.keys and results.failures)
        return Page(Messages(results), encode_cursor(results.last) if more and results.last else None, results.total)

    def _glance(self, size: int) -> tuple["Messages", str, str]:
        """The first rows, a title and a note on what is not shown, from one page."""
        self._results.load(SHOWN + 1)  # a notebook asks for both forms, which then share one page
        shown, results = self[: size + 1], self._results
        count = f"{len(self):,}" if results.complete or results.total is not None else f"more than {size}"
        age = f", offline, as of {as_of.astimezone():%Y-%m-%d %H:%M}" if (as_of := self.as_of) else ""
        notes = [f"incomplete: {what}: {error}" for what, error in results.failures.items()]
        more = [f"The newest {size} are shown."] * (len(shown) > size)
        return shown[:size], f"{count} message{'s' * (count != '1')}{age}", "\n".join([*more, *notes, *self.notes])

    def __repr__(self) -> str:
        try:
            shown, title, note = self._glance(10)
        except MailError as error:
            return f"<Messages: {error}>"
        return "\n  ".join([f"<Messages: {title}>", *map(repr, shown), *note.splitlines()])
