"""One time limit over everything that a block of code waits for."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from mailkit.errors import Unreachable

_deadline: ContextVar[float] = ContextVar("mailkit_deadline", default=float("inf"))


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Make mail operations in this block raise `Unreachable` rather than outlast `seconds`."""
    token = _deadline.set(min(_deadline.get(), time.monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    """Infinite outside `time_limit`, and negative once it has passed."""
    return _deadline.get() - time.monotonic()


def patience(timeout: float = float("inf")) -> float:
    """How long the next wait may last. Raises once the time limit has passed."""
    left = seconds_left()
    if left <= 0:
        raise Unreachable("The time limit passed before the work was done. Try again, or ask for less at once.")
    return min(timeout, left)


@contextmanager
def holding(lock: "threading.Lock | threading.RLock") -> Iterator[None]:
    """Take a lock, within the time limit."""
    while not lock.acquire(timeout=patience(60)):
        pass
    try:
        yield
    finally:
        lock.release()
