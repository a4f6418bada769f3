"""Moves that survive a crash: the intent is logged first, and an unknown outcome is looked up later."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from mailkit.backends.base import Copies, Labels, ShedsLabels
from mailkit.errors import InvalidInput, MailError, Unreachable, Unsupported
from mailkit.objects.access import Access
from mailkit.objects.organizing.finding import find_again, find_copies
from mailkit.objects.organizing.renumbering import sort_out
from mailkit.objects.organizing.work import Work
from mailkit.state.entries import Entry
from mailkit.values import DELETED, DRAFT, Folder, MessageId, Summary


class Findings(NamedTuple):
    moved: dict[MessageId, MessageId]
    unmoved: list[Entry]  # still where they were


def check_move(access: Access, summaries: Sequence[Summary], target: Folder) -> None:
    """Refuse what could not be undone, or could end in the loss of mail."""
    for name in {target.name, *(summary.id.folder for summary in summaries)}:
        if access.settings.preset.quirks.is_view(name):
            raise Unsupported(f"{name!r} only shows mail that is kept in other folders. Move mail between those.")
    # A draft is erased when it is replaced or sent.
    if target.role == "drafts" and any(DRAFT not in it.flags and it.id.folder != target.name for it in summaries):
        raise InvalidInput(f"Only drafts can be moved to {target.name!r}. Choose another folder.")


def move(work: Work, summaries: Sequence[Summary], target: Folder, keep: bool = False) -> None:
    """With `keep`, on a server whose folders are labels, the messages also stay where they are."""
    work.in_batches(summaries, lambda batch: _move(work, batch, target, keep))


def _move(work: Work, summaries: Sequence[Summary], target: Folder, keep: bool) -> None:
    store = work.access.store
    earlier = recover(work, {summary.id for summary in summaries})
    work.unchanged.update((s.id, new) for s in summaries if (new := earlier.get(s.id)) and new.folder == target.name)
    work.unchanged.update((s.id, s.id) for s in work.current([s for s in summaries if s.id.folder == target.name]))
    summaries = [s for s in summaries if s.id.folder != target.name and s.id not in work.unchanged]
    if isinstance(store, Labels):
        summaries = work.current(summaries)  # an undo needs their present labels
    if not summaries:
        return
    entries = _intentions(work, summaries, target)
    with work.log.together():
        # From here on, whatever happens to these messages is this change's doing.
        work.log.drop(entry for entry in work.log.pending() if entry.kind == "move" and entry.at in entries)
        work.log.intend(work.record, entries.values())
    try:
        moved = (store.copy if keep and isinstance(store, Copies) else store.move)(list(entries), target)
    except MailError as error:
        _look_into(work, entries, dict.fromkeys(entries, error))
        raise
    if moved.unverified:
        with suppress(MailError):  # the failures then stand, and say where to look
            moved = sort_out(work, entries, moved, target)
    gone = [id for id in entries if id not in moved.new_ids and id not in moved.failures]
    with work.log.together():
        work.log.drop(entries[id] for id in gone)
        _settle(work, entries.values(), moved.new_ids)
    work.changed |= moved.new_ids
    work.lost(gone)
    _look_into(work, entries, moved.failures)


def _intentions(work: Work, summaries: Sequence[Summary], target: Folder) -> dict[MessageId, Entry]:
    """What it will take to find out about the move, and to undo it."""
    store, labels, entries = work.access.store, {summary.id: summary.labels for summary in summaries}, {}
    if isinstance(store, ShedsLabels) and target.role in ("trash", "junk"):
        labels |= store.labels_on(list(labels))
    frontier = frontier_of(work, target)
    for summary in summaries:
        entry = Entry("move", origin=summary.id.folder, target=target.name, before=labels[summary.id])
        entry.frontier, entry.was_deleted = frontier, summary.is_deleted
        entries[summary.id] = work.identify(entry, summary)
    return entries


def frontier_of(work: Work, folder: Folder) -> tuple[int, ...]:
    store = work.access.store
    return store.frontier(folder)[1:] if isinstance(store, Copies) else ()


def _look_into(work: Work, entries: Mapping[MessageId, Entry], failures: Mapping[MessageId, MailError]) -> None:
    """A move that failed may have happened all the same. What cannot be found out now stays pending."""
    if failures:
        with suppress(MailError):
            found = _find_out(work, [entries[id] for id in failures])
            work.changed |= found.moved
            # A provider that did not answer may still be at work.
            work.log.drop(entry for entry in found.unmoved if not isinstance(failures[entry.at], Unreachable))
    work.failures.update((id, error) for id, error in failures.items() if id not in work.changed)


def recover(work: Work, ids: Collection[MessageId]) -> dict[MessageId, MessageId]:
    """Find out what the moves that were cut off did to these messages. Returns the new ids."""
    batches = defaultdict(list)
    for entry in work.log.pending():
        if entry.kind == "move":
            batches[entry.change, entry.target, entry.frontier].append(entry)
    new_ids: dict[MessageId, MessageId] = {}
    for (change, _, _), entries in batches.items():
        if any(entry.at in ids for entry in entries):
            moved = _find_out(work, entries).moved
            new_ids |= moved
            if moved and change != work.record.id and (record := work.log.record(change)):
                record.count += len(moved)
                work.log.save(record)
    return new_ids


def _find_out(work: Work, entries: Sequence[Entry]) -> Findings:
    """For the pending entries of one batch. A move that stopped after the copy is finished."""
    store, target = work.access.store, work.folders(fresh=True).get(entries[0].target)
    originals = work.existing(entry.at for entry in entries)
    renumbered = _still_there(work, [entry for entry in entries if entry.at not in originals])
    entries = [entry for entry in entries if entry.at not in renumbered]
    moved = {}
    if target and entries:
        copies = find_copies(work, entries, target)
        if copies and isinstance(store, Copies):
            moved = {id: copy.id for id, copy in copies.items() if id not in originals}
            # Of twins with fewer copies than originals, there is no telling which were copied.
            doubtful = {entry.fingerprint for entry in entries if entry.at not in copies}
            halfway = [e.at for e in entries if e.at in originals and e.fingerprint not in doubtful]
            moved |= store.finish_moves({id: copies[id].id for id in halfway}, target).new_ids
        if copies is None or target.role == "all":  # All Mail had the message before it was moved there
            left = [e for e in entries if e.at not in moved and (e.at not in originals or isinstance(store, Labels))]
            moved |= {id: found.id for id, found in find_again(work, left, target).items()}
    _settle(work, entries, moved)
    unmoved = [entry for entry in entries if entry.pending and entry.at in originals]
    doomed = [e.at for e in unmoved if e.frontier and originals[e.at].is_deleted and not e.was_deleted]
    if doomed:  # flagged for an expunge that never came, and now without a copy
        store.set_flags(doomed, remove=[DELETED])
    return Findings(moved, unmoved)


def _still_there(work: Work, entries: Sequence[Entry]) -> set[MessageId]:
    """Originals that only seem to have left, because their folder was renumbered. Their moves stay in doubt."""
    there = set[MessageId]()
    for name, folder in work.folders().items():
        own = [entry for entry in entries if entry.at.folder == name]
        if own and (now := frontier_of(work, folder)):
            there.update(find_again(work, [entry for entry in own if entry.at.epoch != now[0]], folder))
    return there


def _settle(work: Work, entries: Collection[Entry], new_ids: Mapping[MessageId, MessageId]) -> None:
    done = [entry for entry in entries if entry.at in new_ids]
    for entry in done:
        entry.at, entry.pending = new_ids[entry.at], False
        entry.was_there = entry.frontier[:1] == (entry.at.epoch,) and entry.at.number < entry.frontier[1]
    with work.log.together():
        work.log.follow(new_ids)
        work.log.update(done)
