"""Putting a move right when one of its folders was renumbered while it was under way.

Dovecot goes on with a folder that another client has just replaced, and reads the old numbers as new ones. And where
a move is a copy and an expunge, the copy can no longer be matched with its original by number.
"""

from collections.abc import Mapping, Sequence

from mailkit.backends.base import Copies, Moved
from mailkit.backends.moves import pair_up
from mailkit.errors import StaleReference
from mailkit.objects.organizing.finding import find_again
from mailkit.objects.organizing.work import Work
from mailkit.state.entries import Entry
from mailkit.values import Folder, MessageId, Summary


def sort_out(work: Work, entries: Mapping[MessageId, Entry], moved: Moved, target: Folder) -> Moved:
    """Finish the move of the right messages, and put back any others that the server took in their place."""
    store, outcome = work.access.store, Moved(dict(moved.new_ids), dict(moved.failures))
    if not isinstance(store, Copies):
        return moved
    target_epoch = store.frontier(target).epoch
    for source in work.folders(fresh=True).values():
        said = {id: copy for id, copy in moved.unverified.items() if id.folder == source.name}
        if not said:
            continue
        epochs = {(id.epoch, copy.epoch) for id, copy in said.items()}
        if epochs == {(store.frontier(source).epoch, target_epoch)}:
            continue
        arrived = work.existing(said.values())
        if {epoch for _, epoch in epochs} == {target_epoch}:
            # The server may have taken one of the messages that were asked for in place of another.
            wanted = {id: bytes.fromhex(entries[id].fingerprint) for id in said}
            right = pair_up(wanted, arrived.values(), work.log.salt)
        else:
            right = find_again(work, [entries[id] for id in said], target)
        for id in _finish(work, store, [entries[id] for id in right], right, source, target):
            outcome.new_ids[id] = right[id].id
            del outcome.failures[id]
        taken = {copy.id for copy in right.values()}
        if (strays := [it for it in arrived.values() if it.id not in taken]) and _put_back(work, store, strays, source):
            outcome.failures.update((id, _left_alone(source)) for id in said if id not in right)
    return outcome


def _finish(
    work: Work, store: Copies, entries: Sequence[Entry], copies: Mapping[MessageId, Summary], source: Folder, to: Folder
) -> set[MessageId]:
    """By `Entry.at`, those that are no longer in `source`."""
    left = find_again(work, entries, source) if store.moves_by_copying() else {}
    same = _identical(work, {original.id: copies[id].id for id, original in left.items()})
    removed = store.finish_moves(same, to).new_ids
    return {entry.at for entry in entries if entry.at not in left or left[entry.at].id in removed}


def _put_back(work: Work, store: Copies, strays: Sequence[Summary], source: Folder) -> bool:
    """A stray that was only copied is still in `source`, so its move back lacks only the last step."""
    entries = [work.identify(Entry("move"), stray) for stray in strays]
    there = find_again(work, entries, source) if store.moves_by_copying() else {}
    back = store.finish_moves(_identical(work, {id: it.id for id, it in there.items()}), source).new_ids
    rest = work.access.store.move([stray.id for stray in strays if stray.id not in back], source).new_ids
    return len(back) + len(rest) == len(strays)


def _identical(work: Work, pairs: Mapping[MessageId, MessageId]) -> dict[MessageId, MessageId]:
    """Numbers no longer tie a copy to its original, and lookalikes can share a fingerprint."""
    raw = work.access.store.raw
    return {one: other for one, other in pairs.items() if raw(one) == raw(other)}


def _left_alone(source: Folder) -> StaleReference:
    return StaleReference(f"{source.name!r} was renumbered, so the message was not moved. Search for it again.")
