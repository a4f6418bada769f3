"""The rows of a result: loaded on demand, and stable once loaded."""

import base64
import json
import sys
import threading
import warnings
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from mailkit.deadline import holding
from mailkit.errors import IncompleteWarning, InvalidInput, MailError
from mailkit.objects.access import Access, Item
from mailkit.objects.reading.search import Mark, Scope, Search, mark_of
from mailkit.objects.row_keys import RowKeys
from mailkit.values import MessageId, Summary

# Beyond this many, a row keeps only its id, and its headers are fetched again if they are needed again.
_KEPT_SUMMARIES = 25_000


class Results:
    def __init__(self, scopes: Sequence[Scope] = (), limit: int | None = None, below: Mark | None = None) -> None:
        self.scopes, self.limit = scopes, limit
        self.keys = RowKeys()
        self.failures: dict[str, MailError] = {}
        self.complete = not scopes
        self.total: int | None = None  # of all matches, whatever the limit
        self.last = below
        self._summaries: dict[int, Summary] = {}
        self._search: Search | None = None
        self._from_start = below is None
        self._clocks: dict[Access, int] = {}  # of each account's trail, when its first row was loaded
        self._lock = threading.RLock()

    @classmethod
    def of(cls, items: Sequence[Item], failures: dict[str, MailError] | None = None) -> "Results":
        results = cls()
        results._add(items)
        results.failures = failures or {}
        return results

    def subset(self, indexes: range) -> "Results":
        results = Results()
        results.scopes, results.failures = self.scopes, self.failures
        results._clocks = dict(self._clocks)
        results.keys = RowKeys(self.keys[index] for index in indexes)
        results._summaries = {new: kept for new, old in enumerate(indexes) if (kept := self._summaries.get(old))}
        return results

    def load(self, count: int) -> None:
        """Know the first `count` rows, or all if there are fewer."""
        with holding(self._lock):
            count = count if self.limit is None else min(count, self.limit)
            while len(self.keys) < count and not self.complete:
                wanted = min(count - len(self.keys), _KEPT_SUMMARIES)
                # A search that raised, even by Ctrl-C, is dropped. The next one resumes after the last row.
                search, self._search = self._search or Search(self.scopes, self.last), None
                items = search.take(wanted)
                self._add(items)
                self._search = search
                self.complete = len(items) < wanted
                self.note(search.failures)
                whole = self.complete and self._from_start and not self.failures
                self.total = len(self.keys) if whole else search.total or self.total
            if len(self.keys) == self.limit:
                self.complete = True

    @property
    def notes(self) -> list[str]:
        return [note for scope in self.scopes if scope.access.name not in self.failures and (note := scope.note)]

    def count(self) -> int:
        """The number of rows, loading them all only when nothing cheaper can tell."""
        with holding(self._lock):
            if self.total is None and self._search and not self.complete:
                self.total = self._search.count()
            if self.total is None:
                self.load(sys.maxsize)
            if self.complete or self.total is None:
                return len(self.keys)
            return min(self.total, self.limit or self.total)

    def _add(self, items: Sequence[Item]) -> None:
        if len(self._summaries) > _KEPT_SUMMARIES:
            self._summaries = {index: kept for index, kept in self._summaries.items() if index < _KEPT_SUMMARIES}
        self._summaries.update(enumerate((item.summary for item in items), len(self.keys)))
        for access in {item.access for item in items}:
            self._clocks.setdefault(access, access.session.trail.clock)
        self.keys.extend((item.access, item.summary.id) for item in items)
        self.last = mark_of(items[-1]) if items else self.last

    def note(self, failures: dict[str, MailError]) -> None:
        for what, error in failures.items():
            if what not in self.failures:
                self.failures[what] = error
                warnings.warn(f"The result lacks {what}: {error}", IncompleteWarning, stacklevel=5)

    def items(self, start: int, stop: int) -> dict[int, Item]:
        """These rows by index, without those that were forgotten and have since been deleted."""
        self.load(stop)
        indexes, kept = range(start, min(stop, len(self.keys))), self._summaries
        forgotten: dict[Access, list[MessageId]] = defaultdict(list)
        for index in indexes:
            if index not in kept:
                forgotten[self.keys[index][0]].append(self.keys[index][1])
        for scope in self.scopes if forgotten else ():
            if scope.access in forgotten:
                scope.check()
        fetched = {access: access.store.summaries(ids) for access, ids in forgotten.items()}
        items = {
            index: Item(access, summary)
            for index in indexes
            for access, id in [self.keys[index]]
            if (summary := kept.get(index) or fetched[access].get(id))
        }
        if any(access.session.trail.clock != clock for access, clock in self._clocks.items()):
            for index, (access, summary) in items.items():
                items[index] = Item(access, access.session.trail.follow(summary, self._clocks[access])[0])
        return items


def encode_cursor(mark: Mark) -> str:
    (received, number, folder), account = mark
    text = json.dumps([1, received.isoformat(), number, folder, account], separators=(",", ":"))
    return base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def decode_cursor(cursor: str) -> Mark:
    try:
        match json.loads(base64.urlsafe_b64decode(cursor + "==")):
            case [1, str(received), int(number), str(folder), str(account)] if received.endswith("+00:00"):
                return (datetime.fromisoformat(received), max(number, 0), folder), account
    except ValueError:
        pass
    raise InvalidInput("That is not a cursor. Pass the one from the previous page unchanged, or none.")
