"""One change while it is under way in one account."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from mailkit.backends.base import Copies
from mailkit.backends.moves import fingerprint
from mailkit.errors import MailError
from mailkit.objects import refs
from mailkit.objects.access import Access
from mailkit.progress import progress
from mailkit.state.changes import ChangeLog, Record
from mailkit.state.entries import Entry
from mailkit.state.places import account_file
from mailkit.values import Folder, MessageId, Summary

# IMAP takes a whole batch in the same few round trips. Elsewhere, smaller ones show progress.
_IMAP_BATCH, _OTHER_BATCH = 10_000, 1000


def state_file(access: Access, kind: str) -> Path:
    return account_file(access.session.state_dir, kind, access.session.identity)


@dataclass(eq=False)
class Work:
    """Outcomes go by the id that a message had when the change began."""

    access: Access
    log: ChangeLog
    record: Record
    changed: dict[MessageId, MessageId] = field(default_factory=dict)
    unchanged: dict[MessageId, MessageId] = field(default_factory=dict)
    failures: dict[MessageId, MailError] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)

    def ref(self, id: MessageId) -> str:
        return refs.encode(self.access.session.identity, id)

    def folders(self, fresh: bool = False) -> dict[str, Folder]:
        return {folder.name: folder for folder in self.access.store.folders(fresh=fresh)}

    def lost(self, ids: Iterable[MessageId]) -> None:
        self.failures.update((id, refs.gone(self.ref(id))) for id in ids)

    def existing(self, ids: Iterable[MessageId]) -> dict[MessageId, Summary]:
        """These messages as they are now, without those that are gone or whose folder is."""
        ids, folders = list(ids), self.folders()
        if any(id.folder not in folders for id in ids):
            folders = self.folders(fresh=True)
        ids = [id for id in ids if id.folder in folders]
        return self.access.store.summaries(ids) if ids else {}

    def current(self, summaries: Sequence[Summary]) -> list[Summary]:
        """As they are now. Those that are gone become failures."""
        found = self.existing(summary.id for summary in summaries)
        self.lost(summary.id for summary in summaries if summary.id not in found)
        return [found[summary.id] for summary in summaries if summary.id in found]

    def identify(self, entry: Entry, summary: Summary) -> Entry:
        """Give an entry what it takes to find its message again under another id."""
        entry.at, entry.received = summary.id, int(summary.received.timestamp())
        entry.fingerprint = fingerprint(summary, self.log.salt).hex()
        return entry

    def in_batches(self, summaries: Sequence[Summary], step: Callable[[Sequence[Summary]], None]) -> None:
        """An error ends the work, and becomes the failure of each message that was not dealt with."""
        size = _IMAP_BATCH if isinstance(self.access.store, Copies) else _OTHER_BATCH
        with progress(self.record.action.capitalize(), len(summaries)) as advance:
            for start in range(0, len(summaries), size):
                try:
                    self.access.require(*self.record.operations)
                    step(batch := summaries[start : start + size])
                except MailError as error:
                    for summary in summaries[start:]:
                        if summary.id not in self.changed and summary.id not in self.unchanged:
                            self.failures.setdefault(summary.id, error)
                    return
                advance(len(batch))
