"""What this process has changed, so that the messages it holds can follow."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from cachetools import FIFOCache

from mailkit.values import MessageId, Summary

_MESSAGES, _STEPS = 20_000, 20  # beyond these, an old Message is merely stale


class Trail:
    def __init__(self) -> None:
        self.clock = 0
        self._lock = threading.Lock()
        self._steps: FIFOCache[MessageId, list[tuple[int, str, Any]]] = FIFOCache(_MESSAGES)

    def record(self, field: Literal["id", "flags", "labels"], values: Mapping[MessageId, Any]) -> None:
        """These messages now have these values for a field of their summaries."""
        with self._lock:
            self.clock += 1
            for id, value in values.items():
                self._steps[id] = [*self._steps.get(id, ())[-_STEPS:], (self.clock, field, value)]

    def follow(self, summary: Summary, since: int) -> tuple[Summary, int]:
        """The summary after the steps that are later than `since`, and the clock that it now holds for."""
        with self._lock:
            while step := next((step for step in self._steps.get(summary.id, ()) if step[0] > since), None):
                since, field, value = step
                summary = replace(summary, **{field: value})
            return summary, self.clock
