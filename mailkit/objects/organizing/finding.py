"""Finding logged messages again, when their ids were never learned or have changed."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime

from mailkit.backends.base import Copies, Labels
from mailkit.backends.moves import fingerprint, pair_up
from mailkit.objects.organizing.work import Work
from mailkit.query import After, Before
from mailkit.state.entries import Entry
from mailkit.values import Folder, MessageId, Summary


def find_again(work: Work, entries: Sequence[Entry], folder: Folder) -> dict[MessageId, Summary]:
    """By `Entry.at`, the messages in `folder` that have these fingerprints."""
    guesses = work.existing(entry.at._replace(folder=folder.name) for entry in entries)  # some stores keep numbers
    found = {
        entry.at: guess
        for entry in entries
        if (guess := guesses.get(entry.at._replace(folder=folder.name)))
        and fingerprint(guess, work.log.salt).hex() == entry.fingerprint
    }
    rest = [entry for entry in entries if entry.at not in found]
    if rest and not isinstance(work.access.store, Labels):
        taken = {summary.id for summary in found.values()}
        found |= _match(work, rest, [it for it in _received_with(work, rest, folder) if it.id not in taken])
    return found


def find_copies(work: Work, entries: Sequence[Entry], folder: Folder) -> dict[MessageId, Summary] | None:
    """Like `find_again`, among what came into `folder` after the move began. None where that cannot be told."""
    store = work.access.store
    if not (isinstance(store, Copies) and entries[0].frontier):
        return None
    newcomers = store.since(MessageId(folder.name, *entries[0].frontier))
    return None if newcomers is None else _match(work, entries, newcomers)


def _match(work: Work, entries: Collection[Entry], candidates: Sequence[Summary]) -> dict[MessageId, Summary]:
    logged = work.log.at([candidate.id for candidate in candidates])
    accounted_for = {entry.at for entry in logged if entry.kind == "move" and not entry.pending}
    wanted = {entry.at: bytes.fromhex(entry.fingerprint) for entry in entries}
    return pair_up(wanted, (it for it in candidates if it.id not in accounted_for), work.log.salt)


def _received_with(work: Work, entries: Collection[Entry], folder: Folder) -> Iterator[Summary]:
    seconds = {entry.received for entry in entries}
    first, last = (datetime.fromtimestamp(second, UTC) for second in (min(seconds), max(seconds) + 1))
    hits = work.access.store.search([folder], After(first) & Before(last))
    while page := hits.take(4000):
        yield from (summary for summary in page if int(summary.received.timestamp()) in seconds)
    for error in hits.failures.values():
        raise error
