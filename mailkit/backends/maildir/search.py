"""The messages of some folders that may match, merged by arrival. The layer above has the last word."""

import heapq
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from mailkit.backends.maildir.files import File, count_live
from mailkit.backends.maildir.sieve import Sieve, TextOf
from mailkit.deadline import patience
from mailkit.errors import MailError, Unreachable
from mailkit.query import EVERYTHING, Query
from mailkit.values import MessageId, Position, Summary


class MaildirHits:
    def __init__(
        self,
        summary: Callable[[MessageId, File], Summary],
        summaries: Callable[[Sequence[MessageId]], dict[MessageId, Summary]],
        text_of: TextOf,
        listings: Mapping[str, Collection[File]],
        query: Query,
        below: Position | None,
        failures: dict[str, MailError],
    ) -> None:
        self._summary, self._summaries, self.failures = summary, summaries, failures
        self._sieve = Sieve(query, text_of)
        self.total = sum(map(count_live, listings.values())) if query == EVERYTHING else None

        def entries(folder: str) -> Iterator[tuple[float, int, str, File]]:
            newest = below[0].timestamp() + 1e-6 if below else float("inf")
            return ((file.mtime, file.number, folder, file) for file in listings[folder] if file.mtime <= newest)

        self._entries = heapq.merge(*map(entries, listings), reverse=True)

    def take(self, count: int) -> list[Summary]:
        summaries: list[Summary] = []
        for _, number, folder, file in self._entries:
            patience()
            id = MessageId(folder, 0, number)
            try:
                if self._sieve.passes(id, file):
                    summaries.append(self._summary(id, file))
            except FileNotFoundError:
                summaries += self._summaries([id]).values()
            except OSError as error:
                self.failures[f"{folder}/{file.name}"] = Unreachable(f"Cannot read {file.path}: {error.strerror}.")
            if len(summaries) >= count:
                break
        return summaries
