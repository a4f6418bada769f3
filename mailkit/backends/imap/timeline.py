"""Messages in order of arrival, as plain numbers, and what is remembered of that order between searches."""

import threading
from array import array
from bisect import bisect_left
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from cachetools import LRUCache

from mailkit.backends.imap.criteria import EASTMOST, FIRST_DAY, LAST_DAY, WESTMOST
from mailkit.backends.imap.replies import FolderState
from mailkit.backends.imap.sample import Sample

END = 2**64  # above every entry
MAX_TIMELINE_BYTES = 16_000_000


def entry(seconds: int, uid: int) -> int:
    """A message as one number that sorts by arrival."""
    return (seconds << 32) + uid


def seconds_of(entry: int) -> int:
    return entry >> 32


def uid_of(entry: int) -> int:
    return entry & 0xFFFFFFFF


def first_entry_from(moment: datetime) -> int:
    return entry(max(0, -int(-moment.timestamp() // 1)), 0)


def between(entries: "array[int]", lowest: int, highest: int) -> "array[int]":
    return entries[bisect_left(entries, lowest) : bisect_left(entries, highest)]


class Reach(NamedTuple):
    """How far back the matches are known. Days are the server's, whose zone is unknown."""

    sure: int  # every match from this entry up
    before: date | None = None  # BEFORE this day finds all the others, and may find some again

    @classmethod
    def since(cls, calendar_day: date) -> "Reach":
        return cls(first_entry_from(datetime.combine(calendar_day, time(), UTC) + WESTMOST), calendar_day)

    @classmethod
    def after(cls, seconds: int) -> "Reach | None":
        """None for a time that servers cannot be asked about."""
        before = (datetime.fromtimestamp(seconds, UTC) + EASTMOST + timedelta(days=1)).date()
        return cls(entry(seconds + 1, 0), before) if FIRST_DAY <= before < LAST_DAY else None


NOWHERE, EVERYWHERE = Reach(END), Reach(0)


@dataclass(frozen=True)
class Timeline:
    """Every message of a folder within `reach`, as of `state`. Arrival times never change, so it can be reused."""

    state: FolderState
    reach: Reach
    entries: "array[int]"
    sample: Sample

    @property
    def weight(self) -> int:
        return min(500 + 8 * len(self.entries) + 100 * len(self.sample), MAX_TIMELINE_BYTES)


class Timelines:
    """By the folder's path."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._kept: LRUCache[str, Timeline] = LRUCache(MAX_TIMELINE_BYTES, lambda timeline: timeline.weight)

    def get(self, path: str) -> Timeline | None:
        with self._lock:
            return self._kept.get(path)

    def keep(self, path: str, timeline: Timeline) -> None:
        with self._lock:
            self._kept[path] = timeline

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
