"""Waiting for new mail, for any store's `arrivals`."""

import time
from collections.abc import Callable

from mailkit.backends.base import Arrivals
from mailkit.deadline import patience
from mailkit.errors import ConfigError

_FIRST_PAUSE, _LONGEST_PAUSE = 0.2, 10.0


def poll(
    look: Callable[[str], Arrivals], cursor: str, wait: float, await_news: Callable[[float], bool] = lambda _: False
) -> Arrivals:
    """Look until something has come or `wait` is over. `await_news` may block instead, and says whether it did."""
    end, pause = time.monotonic() + wait, _FIRST_PAUSE
    while not (found := look(cursor)).messages and (left := end - time.monotonic()) > 0:
        cursor, due = found.cursor, time.monotonic() + min(pause, left)
        if not await_news(patience(left)):
            time.sleep(patience(max(0, due - time.monotonic())))
        pause = min(pause * 1.5, _LONGEST_PAUSE)
    return found


def unknown_cursor() -> ConfigError:
    return ConfigError("This watch's place was saved by a newer mailkit. Upgrade, or watch under another name.")
