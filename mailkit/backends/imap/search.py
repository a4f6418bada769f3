"""A search over several folders, merged by arrival."""

import heapq
from collections import Counter
from collections.abc import Callable, Sequence

from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import Steps
from mailkit.backends.imap.scan import Scan
from mailkit.backends.imap.timeline import uid_of
from mailkit.errors import MailError
from mailkit.values import MessageId, Summary


class ImapHits:
    def __init__(
        self, link: Link, scans: list[Scan], summaries: Callable[[Sequence[MessageId]], dict[MessageId, Summary]]
    ) -> None:
        self._failures: dict[str, MailError] = {}
        self._link, self._summaries = link, summaries
        self._scans = {scan.folder.name: scan for scan in scans}

    @property
    def failures(self) -> dict[str, MailError]:
        # Matches that are asked for by id after a renumbering only seem to be gone, here and in the caller's filter.
        return {name: scan.stale() for name, scan in self._scans.items() if scan.was_renumbered} | self._failures

    @property
    def total(self) -> int | None:
        totals = [scan.total for scan in self._scans.values()]
        return None if None in totals else sum(filter(None, totals))

    def take(self, count: int) -> list[Summary]:
        while True:
            self._link.drive([self._fill(scan, count) for scan in self._scans.values()])
            self._failures |= {f"{name} (older mail)": s.shortfall for name, s in self._scans.items() if s.shortfall}
            entries = ((entry, name) for name, scan in self._scans.items() for entry in scan.newest(count))
            page = heapq.nlargest(count, entries)
            ids = [MessageId(name, self._scans[name].uidvalidity, uid_of(entry)) for entry, name in page]
            found = {id: summary for id in ids if (summary := self._scans[id.folder].ready.get(id.number))}
            found |= self._summaries([id for id in ids if id not in found])
            taken = Counter(name for _, name in page)
            for name, scan in self._scans.items():
                scan.drop(taken[name])
                scan.ready.clear()
            if found or not page:
                return [found[id] for id in ids if id in found]

    def _fill(self, scan: Scan, count: int) -> Steps:
        try:
            yield from scan.fill(count, guesses=count // len(self._scans))
        except MailError as error:
            self._failures[scan.folder.name] = error
            del self._scans[scan.folder.name]
