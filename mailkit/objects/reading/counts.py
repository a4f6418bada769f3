"""Counting messages by their headers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from mailkit.errors import InvalidInput, did_you_mean
from mailkit.objects.access import Access, Item
from mailkit.objects.reading.listing import Listing
from mailkit.objects.reading.results import Results
from mailkit.values import SEEN, Summary

Grouping = Literal["sender", "domain", "list", "folder", "day", "month"]

_KEYS: dict[str, Callable[[Summary], str]] = {
    "sender": lambda summary: summary.headers.sender.email.lower(),
    "domain": lambda summary: summary.headers.sender.domain,
    "list": lambda summary: summary.headers.list_id.lower(),
    "folder": lambda summary: summary.id.folder,
    "day": lambda summary: summary.received.astimezone().date().isoformat(),
    "month": lambda summary: summary.received.astimezone().date().isoformat()[:7],
}


@dataclass(frozen=True, slots=True)
class Count:
    """One group of messages."""

    key: str
    """The address, domain, list id, folder, day or month. Empty for the messages that have none."""
    name: str
    """For a sender or list, the name on its newest message."""
    count: int
    unread: int
    size: int
    """Bytes, with attachments."""
    newest: datetime
    """The latest arrival, in UTC."""
    unsubscribe: str
    """For a sender or list, the newest address for leaving it."""


@dataclass(slots=True)
class _Tally:
    newest: Summary
    leavable: Summary | None = None  # the newest with an unsubscribe address
    count: int = 0
    unread: int = 0
    size: int = 0

    def add(self, summary: Summary) -> None:
        self.count += 1
        self.unread += SEEN not in summary.flags
        self.size += summary.size
        if summary.received > self.newest.received:
            self.newest = summary
        if summary.headers.unsubscribe and (not self.leavable or summary.received > self.leavable.received):
            self.leavable = summary

    def result(self, key: str, named: bool) -> Count:
        name = self.newest.headers.sender.name if named else ""
        unsubscribe = self.leavable.headers.unsubscribe[0] if named and self.leavable else ""
        return Count(key, name, self.count, self.unread, self.size, self.newest.received, unsubscribe)


class Countable(ABC):
    _results: Results

    @abstractmethod
    def _items(self) -> Iterator[Item]: ...

    def count_by(self, by: Grouping) -> Listing[Count]:
        """Group these messages, from their headers alone.

        Senders, domains, lists and folders come largest first. Days and months, by local arrival time, come in order.
        """
        if not isinstance(by, str) or by not in _KEYS:
            raise InvalidInput(f"Cannot count by {by!r}.{did_you_mean(str(by), _KEYS)} Use one of: {', '.join(_KEYS)}.")
        if len(self._results.scopes) == 1:  # before any request, and also when nothing matches
            self._results.scopes[0].access.require("count_messages")
        key_of, tallies, allowed = _KEYS[by], dict[str, _Tally](), set[Access]()
        for access, summary in self._items():
            if access not in allowed:
                access.require("count_messages")
                allowed.add(access)
            if (key := key_of(summary)) not in tallies:
                tallies[key] = _Tally(summary)
            tallies[key].add(summary)
        counts = [tallies[key].result(key, named=bool(key) and by in ("sender", "list")) for key in sorted(tallies)]
        if by not in ("day", "month"):
            counts.sort(key=lambda count: -count.count)
        return Listing(counts, self._results.failures, self._results.notes)
