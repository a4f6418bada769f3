"""Flags, colours and labels."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal

from mailkit.backends.base import Labels
from mailkit.errors import InvalidInput, MailError, Unreachable, Unsupported, did_you_mean
from mailkit.objects.access import Access
from mailkit.objects.organizing.work import Work
from mailkit.state.entries import Entry
from mailkit.values import COLOR_BITS, COLORS, FLAGGED, SEEN, MessageId, Summary

Edit = tuple[frozenset[str], frozenset[str]]  # what to add, and what to remove
Kind = Literal["flags", "labels"]

FLAG_AND_COLOR = frozenset({FLAGGED, *COLOR_BITS})


def color_of(flags: Collection[str]) -> str | None:
    """A plain flag is red, as in Apple Mail."""
    number = sum(1 << place for place, bit in enumerate(COLOR_BITS) if bit in flags)
    return COLORS[number % len(COLORS)] if FLAGGED in flags else None


def flag_edit(read: bool | None, flagged: bool | None, color: str | None) -> tuple[Edit, str]:
    """The flags to add and remove, and the words for it."""
    if read not in (None, True, False) or flagged not in (None, True, False):
        raise InvalidInput("read and flagged must be True or False.")
    wanted, words = dict[str, bool](), []
    if read is not None:
        wanted[SEEN] = read
        words.append("read" if read else "unread")
    if color is not None:
        name = str(color).strip().lower().replace("grey", "gray")
        if name not in COLORS:
            raise InvalidInput(f"{color!r} is no flag colour.{did_you_mean(name, COLORS)} Known: {', '.join(COLORS)}.")
        if not (flagged is None or flagged):
            raise InvalidInput("Only a flag has a colour. Pass a colour or flagged=False, not both.")
        wanted |= {FLAGGED: True} | {bit: bool(COLORS.index(name) >> place & 1) for place, bit in enumerate(COLOR_BITS)}
        words.append(f"flagged {name}")
    elif flagged is not None:
        wanted |= {FLAGGED: True} if flagged else dict.fromkeys(FLAG_AND_COLOR, False)
        words.append("flagged" if flagged else "unflagged")
    if not wanted:
        raise InvalidInput("Say what to change: read, flagged or color.")
    add = frozenset(flag for flag, on in wanted.items() if on)
    return (add, frozenset(wanted) - add), " and ".join(words)


def labels_of(access: Access) -> Labels:
    if not isinstance(store := access.store, Labels):
        raise Unsupported(f"Account {access.name!r} has folders rather than labels. Use move().")
    return store


def edit(work: Work, kind: Kind, summaries: Sequence[Summary], change: Edit) -> None:
    work.in_batches(summaries, lambda batch: apply(work, kind, work.current(batch), lambda _: change))


def apply(work: Work, kind: Kind, summaries: Sequence[Summary], edit_for: Callable[[MessageId], Edit]) -> None:
    """Edit the flags or labels of messages whose summaries are current, and check the result."""
    groups = defaultdict(list)
    for summary in summaries:
        (add, remove), before = edit_for(summary.id), frozenset(getattr(summary, kind))
        if (after := before - remove | add) == before:
            work.unchanged[summary.id] = summary.id
        else:
            entry = Entry(kind, before=tuple(sorted(before)), after=tuple(sorted(after)))
            groups[add, remove].append(work.identify(entry, summary))
    for (add, remove), entries in groups.items():
        work.log.intend(work.record, entries)
        ids = [entry.at for entry in entries]
        try:
            results = _write(work, kind, ids, add, remove)
        except MailError as error:
            if not isinstance(error, Unreachable):  # a refusal, which may have come after some were changed
                now = work.existing(ids)
                _settle(work, kind, entries, {id: getattr(it, kind) for id, it in now.items()}, (add, remove), error)
            raise
        refusal = Unsupported(f"The provider did not keep the {kind}. It may lack colours, or the folder be read-only.")
        _settle(work, kind, entries, results, (add, remove), refusal)


def _write(
    work: Work, kind: Kind, ids: Sequence[MessageId], add: Collection[str], remove: Collection[str]
) -> Mapping[MessageId, Collection[str]]:
    if kind == "flags":
        return work.access.store.set_flags(ids, add, remove)
    folders = work.folders()
    return labels_of(work.access).relabel(ids, [folders[name] for name in add], [folders[name] for name in remove])


def _settle(
    work: Work,
    kind: Kind,
    entries: Sequence[Entry],
    results: Mapping[MessageId, Collection[str]],
    change: Edit,
    refusal: MailError,
) -> None:
    (add, remove), new_ids = change, {}
    work.lost(entry.at for entry in entries if entry.at not in results)
    for entry in entries:
        if (id := entry.at) not in results:
            continue
        now, touched = set(results[id]), add | remove
        entry.after = tuple(sorted(set(entry.before) - touched | now & touched))
        entry.pending = entry.after == entry.before
        if entry.kind == "labels" and id.folder in remove - now:
            entry.at = new_ids[id] = unlabelled(work, id)
        if now & touched == add:
            work.changed[id] = entry.at
        else:
            work.failures[id] = refusal
    pack = frozenset if kind == "flags" else tuple
    work.access.session.trail.record(kind, {id: pack(now) for id, now in results.items()})
    with work.log.together():
        work.log.follow(new_ids)
        work.log.drop(entry for entry in entries if entry.pending)
        work.log.update(entry for entry in entries if not entry.pending)


def unlabelled(work: Work, id: MessageId) -> MessageId:
    """An id that holds whatever labels the message has."""
    return next((id._replace(folder=name) for name, folder in work.folders().items() if folder.role == "all"), id)
