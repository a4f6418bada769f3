"""Putting things back, as far as nobody has changed them since."""

from collections import defaultdict
from collections.abc import Sequence

from mailkit.backends.base import Labels, ShedsLabels
from mailkit.errors import InvalidInput, NotFound
from mailkit.objects.access import Access
from mailkit.objects.organizing import folder_changes, marks, moving
from mailkit.objects.organizing.change import Change
from mailkit.objects.organizing.changing import new_record, perform
from mailkit.objects.organizing.finding import find_again
from mailkit.objects.organizing.work import Work, state_file
from mailkit.state.changes import KEPT_DAYS, Record, read_records
from mailkit.state.entries import Entry, living
from mailkit.values import Folder, MessageId, Summary

Found = list[tuple[Entry, Summary]]


def undo(views: Sequence[Access], id: str) -> Change:
    operations = {"undo"}
    for access in views:
        access.require("undo")
        records = read_records(state_file(access, "changes"), 1, id) if id.isascii() else []
        if not records:
            raise NotFound(f"Account {access.name!r} has no change {id[:40]!r}. The log goes back {KEPT_DAYS} days.")
        if records[0].action == "undo":
            raise InvalidInput(f"Change {id} is itself an undo. To redo a change, make it again.")
        access.require(*records[0].operations)
        operations.update(records[0].operations)
    record = new_record("undo", sorted(operations), id or "nothing")
    return perform(record, dict.fromkeys(views, lambda work: _undo(work, id)))


def _undo(work: Work, id: str) -> None:
    moving.recover(work, {entry.at for entry in work.log.entries(id)})
    entries, record = work.log.entries(id), work.log.record(id)
    if record is None or (record.state == "undone" and all(entry.pending for entry in entries)):
        raise InvalidInput(f"Change {id} has been undone already.")
    if entries and entries[0].kind == "folder":
        _undo_folder(work, entries[0])
    else:
        found = _locate(work, entries)
        _require_trash(work, found)
        _undo_moves(work, [(entry, now) for entry, now in found if entry.kind == "move"])
        _undo_marks(work, "flags", [(entry, now) for entry, now in found if entry.kind == "flags"])
        _undo_marks(work, "labels", [(entry, now) for entry, now in found if entry.kind == "labels"])
        back = work.changed.keys() | work.unchanged.keys()
        work.log.drop(entry for entry, now in found if now.id in back and not (entry.pending and entry.kind == "move"))
    _conclude(work, record)


def _conclude(work: Work, record: Record) -> None:
    if not work.failures:  # otherwise it is still the one to undo next
        record.state = "partly undone" if work.skipped else "undone"
        work.log.save(record)


def _locate(work: Work, entries: Sequence[Entry]) -> Found:
    folders = work.folders(fresh=True)
    now = work.existing(entry.at for entry in entries)
    missing = defaultdict(list)
    for entry in entries:
        if entry.at not in now and entry.at.folder in folders:
            missing[entry.at.folder].append(entry)
    for name, group in missing.items():
        now |= _renumbered(work, group, folders[name])
    if isinstance(work.access.store, Labels):  # flags and labels are the message's, under whichever label it was found
        loose = {marks.unlabelled(work, e.at): e.at for e in entries if e.at not in now and e.kind != "move"}
        now |= {loose[id]: summary for id, summary in work.existing(loose).items()}
    for entry in entries:
        if entry.at not in now:
            work.skipped[work.ref(entry.at)] = "It was moved or deleted since."
    return [(entry, now[entry.at]) for entry in entries if entry.at in now]


def _renumbered(work: Work, entries: Sequence[Entry], folder: Folder) -> dict[MessageId, Summary]:
    """Messages that are still in their folder under new ids. While the numbering holds, a lookalike is another."""
    frontier = moving.frontier_of(work, folder)
    suspects = [e for e in entries if not frontier or frontier[0] != e.at.epoch]
    found = find_again(work, suspects, folder)
    found = {e.at: new for e in suspects if (new := found.get(e.at)) and (e.renamed or new.id.epoch != e.at.epoch)}
    work.log.follow({id: new.id for id, new in found.items()})
    return found


def _require_trash(work: Work, found: Found) -> None:
    names = {living(entry.origin) for entry, now in found if entry.kind == "move" and not entry.pending}
    names.update(name for entry, _ in found if entry.kind == "labels" for name in {*entry.before} - {*entry.after})
    for name in names:
        folder_changes.require_trash_for(work.access, name)


def _undo_moves(work: Work, found: Found) -> None:
    folders, journeys = work.folders(), defaultdict(list)
    for entry, now in found:
        origin = living(entry.origin)
        if now.id.folder == origin:
            work.unchanged[now.id] = now.id
        elif now.id.folder != entry.target:
            work.skipped[work.ref(now.id)] = f"It was moved on to {now.id.folder!r} since."
        elif origin not in folders:
            work.failures[now.id] = NotFound(f"Its folder {origin!r} is gone. Create it, then undo again.")
        else:
            journeys[origin, entry.was_there].append(now)
    for (origin, keep), summaries in journeys.items():
        moving.move(work, summaries, folders[origin], keep)
    if isinstance(store := work.access.store, Labels):
        _restore_labels(work, found)
    elif isinstance(store, ShedsLabels):
        _restore_shed_labels(work, store, found)


def _restore_labels(work: Work, found: Found) -> None:
    """Moving there and back also takes away the inbox, and the target if it was a label of the message before."""
    folders, back = work.folders(), work.changed | work.unchanged
    labels = {name: folder for name, folder in folders.items() if folder.role in (None, "inbox", "important")}
    groups = defaultdict(list)
    for entry, now in found:
        if now.id in back and not entry.pending:
            thrown_out = entry.target in folders and folders[entry.target].role in ("trash", "junk")
            lost = (name for name in entry.before if name in labels and name != entry.origin)
            names = tuple(name for name in lost if thrown_out or name == entry.target or labels[name].role == "inbox")
            groups[names].append(back[now.id])
    for names, ids in groups.items():
        if names:
            marks.labels_of(work.access).relabel(ids, [labels[name] for name in names])


def _restore_shed_labels(work: Work, store: ShedsLabels, found: Found) -> None:
    folders, back, groups = work.folders(), work.changed | work.unchanged, defaultdict(list)
    for entry, now in found:
        # A label need not be listed as a folder. But the server would make anew one that has been deleted.
        names = tuple(living(name) for name in entry.before if name == living(name) or living(name) in folders)
        if names and now.id in back and not entry.pending:
            groups[names].append(back[now.id])
    for names, ids in groups.items():
        store.put_labels(ids, names)


def _undo_marks(work: Work, kind: marks.Kind, found: Found) -> None:
    edits, summaries, folders = {}, [], work.folders()
    for entry, now in found:
        before, after = (frozenset(map(living, names)) for names in (entry.before, entry.after))
        touched = before ^ after
        # A flag and its colour are one thing.
        watched = touched | marks.FLAG_AND_COLOR if touched & marks.FLAG_AND_COLOR else touched
        if not entry.pending and watched & set(getattr(now, kind)) != watched & after:
            work.skipped[work.ref(now.id)] = f"Its {kind} were changed since."
        elif kind == "labels" and not touched <= folders.keys():
            work.failures[now.id] = NotFound(f"The label {min(touched)!r} is gone. Create it, then undo again.")
        else:
            edits[now.id] = before - after, after - before
            summaries.append(now)
    work.in_batches(summaries, lambda batch: marks.apply(work, kind, batch, edits.__getitem__))


def _undo_folder(work: Work, entry: Entry) -> None:
    old, new = living(entry.origin), living(entry.target)
    try:
        if not old:
            folder_changes.delete(work, new)
        elif new:
            folder_changes.rename(work, new, old)
        else:
            folder_changes.create(work, old)
            work.log.rename(entry.origin, work.record.folder)
    except (InvalidInput, NotFound) as error:
        work.skipped[new or old] = str(error)
    else:
        work.log.drop([entry])
