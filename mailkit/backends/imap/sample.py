"""Some arrival times from all over a folder, by which to guess how many messages lie between two days."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import NamedTuple

from mailkit.backends.imap.catalog import DATE_ITEMS, SUMMARY_ITEMS
from mailkit.backends.imap.criteria import FIRST_DAY, LAST_DAY, WESTMOST
from mailkit.backends.imap.syntax import number_sets
from mailkit.backends.imap.wire import Command

_TAIL, _SPREAD = 250, 100  # the last messages, and some from all over

Sample = list[tuple[int, float]]  # newest first: an arrival, and how many messages it stands for


class Sampling(NamedTuple):
    exists: int
    guesses: int  # so many more of the last messages, with their summaries

    @property
    def _tail(self) -> int:
        return self.guesses + _TAIL

    @property
    def _spread(self) -> range:
        return range(1, max(self.exists - self._tail + 1, 1), max(1, self.exists // _SPREAD))

    @property
    def leaves_gaps(self) -> bool:
        return self.exists > self._tail + _SPREAD

    def commands(self) -> list[Command]:
        last = range(1, self.exists + 1)[-self._tail :]
        cut = max(0, len(last) - self.guesses)
        return [
            [b"FETCH", numbers, b"(%s)" % items]
            for places, items in (([*self._spread, *last[:cut]], DATE_ITEMS), (last[cut:], SUMMARY_ITEMS))
            for numbers in number_sets(places)
        ]

    def weighed(self, times: Iterable[int]) -> Sample:
        """`times` are the answers, in the folder's order."""
        spread = len(self._spread)
        weights = [max(1.0, (self.exists - self._tail) / max(1, spread))] * spread + [1.0] * self._tail
        return sorted(zip(times, weights, strict=False), reverse=True)


def day_back(sample: Sample, below: int, depth: float) -> tuple[date | None, float]:
    """The day that lies about `depth` messages before the second `below`, if any, and how many that makes."""
    covered = 0.0
    for seconds, weight in sample:
        if seconds < below and (since := _day_covering(seconds)) and (covered := covered + weight) >= depth:
            return since, covered
    return None, covered


def likely_day(first: int, last: int, exists: int, count: int) -> date | None:
    """Before there is a sample: since when a little more than `count` messages have come, at the average rate."""
    return _day_covering(max(0, last - 1.5 * count * (last - first) / exists)) if count <= _TAIL else None


def _day_covering(seconds: float) -> date | None:
    """SINCE this day finds that time in any zone."""
    since = (datetime.fromtimestamp(seconds, UTC) - WESTMOST).date()
    return since if FIRST_DAY <= since < LAST_DAY else None
