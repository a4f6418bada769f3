"""Pacing by Gmail's quota: what each call costs, and how much of the last minute's allowance is left."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import ceil

from mailkit.deadline import seconds_left
from mailkit.errors import Unreachable

UNITS_PER_MINUTE = 6000
# A call that is about to run out of time keeps this much, to hand back what it has.
_SPARE_SECONDS = 3.0
# Fetching and changing leave this many units to the cheap calls that list known mail and confirm a change.
_RESERVE, _DEAR = 100, 20

_UNITS = {
    "getProfile": 1,
    "labels.list": 1,
    "labels.get": 1,
    "history.list": 2,
    "messages.list": 5,
    "drafts.list": 5,
    "labels.create": 5,
    "labels.patch": 5,
    "labels.delete": 5,
    "drafts.create": 10,
    "drafts.delete": 10,
    "messages.get": 20,
    "messages.attachments.get": 20,
    "threads.get": 40,
    "messages.batchModify": 50,
    "messages.send": 100,
}


class OutOfQuota(Unreachable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"Gmail's quota for this minute is used up. Ask for the rest in {ceil(seconds)} seconds.")


def units(method: str, format: object = None) -> int:
    return _UNITS[method] * (3 if format in ("full", "raw") else 1)


def can_wait(seconds: float) -> bool:
    return seconds + _SPARE_SECONDS <= seconds_left()


class Pacer:
    """A sliding window. Google counts fixed ones, which a token bucket would overrun."""

    def __init__(self) -> None:
        self.limit = UNITS_PER_MINUTE
        self.window = 61.0  # a second more than Google's, since a request is counted there later than here
        self._spent: deque[tuple[float, int]] = deque()
        self._lock = threading.Lock()

    def admit(self, costs: Sequence[int]) -> int:
        """Charge for as many of these calls as fit, and return how many. Waits until the first one does."""
        reserve = _RESERVE if max(costs) >= _DEAR else 0
        while True:
            with self._lock:
                now = time.monotonic()
                while self._spent and self._spent[0][0] + self.window <= now:
                    self._spent.popleft()
                left = self.limit - reserve - sum(cost for _, cost in self._spent)
                if fitting := [total for total in accumulate(costs) if total <= left]:
                    self._spent.append((now, fitting[-1]))
                    return len(fitting)
                freed = zip(self._spent, accumulate(cost for _, cost in self._spent), strict=True)
                wait = next(at for (at, _), total in freed if left + total >= costs[0]) + self.window - now
            if not can_wait(wait):
                raise OutOfQuota(wait)
            time.sleep(wait)


@cache
def pacer_for(mailbox: str) -> Pacer:
    """The quota is the user's, so every Account of one mailbox in this process shares it."""
    return Pacer()
