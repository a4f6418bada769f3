"""A running search: each folder's rows merged by arrival, and described only as they are taken."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from mailkit.backends.apple.model import Box, Reader, Row, Scan
from mailkit.deadline import patience
from mailkit.errors import MailError, NotFound, Unreachable, Unsupported
from mailkit.query import HasAttachment, Query
from mailkit.values import Folder, MessageId, Summary

if TYPE_CHECKING:
    from mailkit.backends.apple.reading import AppleReading


class AppleHits:
    def __init__(
        self, store: "AppleReading", reader: Reader, folders: Sequence[Folder], query: Query, newest: int
    ) -> None:
        self.failures: dict[str, MailError] = {}
        self._store, self._exact = store, HasAttachment() in query.terms()
        self._boxes: dict[str, Box] = {}
        self._scans: dict[str, Scan] = {}
        for folder in folders:
            try:
                box = self._boxes[folder.name] = store.box(folder.name, reader)
                self._scans[folder.name] = reader.scan(box, query, newest)
            except (NotFound, Unsupported, Unreachable) as error:
                patience()
                self.failures[folder.name] = error
        self._only = self._scans.get(folders[0].name) if len(folders) == 1 else None
        self.total = self._only.total if self._only else None
        self._entries = heapq.merge(*map(self._entries_of, self._scans), reverse=True)

    def _entries_of(self, name: str) -> Iterator[tuple[int, int, str, Row]]:
        return ((row.received, row.number, name, row) for row in self._scans[name].rows)

    def count(self) -> int | None:
        return self._only.count_matches() if self._only else None

    def take(self, count: int) -> list[Summary]:
        summaries: dict[MessageId, Summary] = {}
        while not summaries and (entries := list(islice(self._entries, count))):
            patience()
            by_folder: dict[str, dict[MessageId, Row]] = defaultdict(dict)
            for _, _, name, row in entries:
                by_folder[name][row.id_in(self._boxes[name])] = row
            for name, rows in by_folder.items():
                summaries |= self._store.summarise(self._boxes[name], rows, self._exact)
        return sorted(summaries.values(), key=lambda summary: summary.position, reverse=True)
