"""One time limit over everything that a block of code waits for."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from typing import TypeVar

from mailkit.errors import InvalidInput, Unreachable

T = TypeVar("T")

_deadline: ContextVar[float] = ContextVar("mailkit_deadline", default=float("inf"))


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Make mail operations in this block raise `Unreachable` rather than outlast `seconds`."""
    if not isinstance(seconds, int | float):
        raise InvalidInput(f"A time limit is a number of seconds, not {seconds!r}.")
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


def in_time(work: Callable[[], T], timeout: float = float("inf")) -> T:
    """Wait for work that cannot be told to stop, such as a name's look-up.

    Raises `TimeoutError` at `timeout` or the time limit, and leaves the work to end in its own thread.
    """
    if (seconds := patience(timeout)) == float("inf"):
        return work()
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=copy_context().run, args=[run], name="mailkit-wait", daemon=True).start()
    return outcome.result(min(seconds, threading.TIMEOUT_MAX))


@contextmanager
def holding(lock: "threading.Lock | threading.RLock") -> Iterator[None]:
    """Take a lock, within the time limit."""
    while not lock.acquire(timeout=patience(60)):
        pass
    try:
        yield
    finally:
        lock.release()
