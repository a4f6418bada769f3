"""Flags, moves and labels, all of which are label changes to Gmail."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from mailkit.backends.base import Moved
from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api, Call
from mailkit.backends.gmail.catalog import EPOCH, Catalog, Known, flags_of, hex_id
from mailkit.errors import MailError, NotFound, Unreachable, Unsupported
from mailkit.progress import progress
from mailkit.values import ANSWERED, FLAGGED, SEEN, Folder, MessageId

_LARGEST_CHANGE = 1000
_GMAILS_OWN = frozenset({label.SENT, label.DRAFT})  # only Gmail can add or remove these
_NOT_PLACES = frozenset({label.ALL, label.ARCHIVE, label.STARRED})


class Changer:
    def __init__(self, api: Api, catalog: Catalog) -> None:
        self._api, self._catalog = api, catalog

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str], remove: Collection[str]
    ) -> dict[MessageId, frozenset[str]]:
        # Gmail shows a reply in its thread, and keeps no flag for it.
        if set(add) - {SEEN, FLAGGED, ANSWERED}:
            raise Unsupported("Gmail's API can mark mail as read or starred, but has no colours or other flags.")
        on = {it for it, wanted in ((label.UNREAD, SEEN in remove), (label.STARRED, FLAGGED in add)) if wanted}
        off = {it for it, wanted in ((label.UNREAD, SEEN in add), (label.STARRED, FLAGGED in remove)) if wanted}
        return {id: flags_of(labels) for id, labels in self._change_all(ids, on, off).items()}

    def relabel(
        self, ids: Sequence[MessageId], add: Sequence[Folder], remove: Sequence[Folder]
    ) -> dict[MessageId, tuple[str, ...]]:
        for folder in (*add, *remove):
            if folder.path in _GMAILS_OWN | _NOT_PLACES:
                raise Unsupported(f"{folder.name!r} is not a label that can be added or removed. Use move() or mark().")
        changed = self._change_all(ids, {folder.path for folder in add}, {folder.path for folder in remove})
        return {id: self._catalog.labels().names(labels) for id, labels in changed.items()}

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        messages, folders = self._catalog.current(ids), self._catalog.labels()
        if to.path not in folders.by_path:
            raise NotFound(f"The folder {to.name!r} no longer exists.")
        wanted, failures = dict[int, frozenset[str]](), dict[MessageId, MailError]()
        for id, known in messages.items():
            source = folders.by_name[id.folder].path
            labels = _after_move(wanted.get(known.number, known.labels), source, to.path)
            if label.holds(to.path, labels) or (label.reaches(to.path, labels) and labels != known.labels):
                wanted[known.number] = labels
            elif to.path == label.STARRED:
                failures[id] = Unsupported(f"{to.name!r} only shows flagged mail. Use mark(flagged=True).")
            else:
                failures[id] = Unsupported(f"Gmail itself decides what is in {id.folder!r} and in {to.name!r}.")
        outcomes, new_ids = self._change(list(messages.values()), wanted), {}
        for id, known in messages.items():
            if id in failures or (outcome := outcomes.get(known.number)) is None:
                continue
            if isinstance(outcome, MailError):
                failures[id] = outcome
            else:
                new_ids[id] = MessageId(to.name, EPOCH, known.number)
        return Moved(new_ids, failures)

    def _change_all(self, ids: Sequence[MessageId], add: set[str], remove: set[str]) -> dict[MessageId, frozenset[str]]:
        messages = self._catalog.current(ids)
        wanted = {known.number: (known.labels - remove) | add for known in messages.values()}
        outcomes, changed = self._change(list(messages.values()), wanted), {}
        for id, known in messages.items():
            if isinstance(outcome := outcomes.get(known.number), MailError):
                raise outcome
            if outcome is not None:
                changed[id] = outcome
        return changed

    def _change(
        self, messages: Sequence[Known], wanted: Mapping[int, frozenset[str]]
    ) -> dict[int, frozenset[str] | MailError]:
        """The labels that each has afterwards, as Gmail reports them. Those that are gone are left out."""
        before = {known.number: known.labels for known in messages}
        groups = defaultdict(list)
        for number, labels in wanted.items():
            if labels != before[number]:
                groups[labels - before[number], before[number] - labels].append(number)
        refused: dict[int, frozenset[str] | MailError] = {}
        with progress("Changing in Gmail", len(wanted)) as advance:
            for (add, remove), numbers in groups.items():
                for start in range(0, len(numbers), _LARGEST_CHANGE):
                    chunk = numbers[start : start + _LARGEST_CHANGE]
                    body = {"ids": [*map(hex_id, chunk)], "addLabelIds": sorted(add), "removeLabelIds": sorted(remove)}
                    try:
                        self._api.one(Call("messages.batchModify", {"body": body}))
                    except MailError as error:
                        refused |= dict.fromkeys(chunk, error)
                    advance(len(chunk))

        def is_done(known: Known) -> bool:
            changed = wanted[known.number] ^ before[known.number]
            return known.labels & changed == wanted[known.number] & changed

        found: dict[int, Known | None] = {}
        if groups:
            self._catalog.sync()
        self._catalog.load(list(wanted), found)
        # batchModify answers nothing, and the history may lag behind it.
        doubtful = [it.number for it in found.values() if it and not is_done(it) and it.number not in refused]
        self._catalog.load(doubtful, found, anew=True)
        ignored = Unreachable("Gmail accepted the change, but does not show it. Look again before repeating it.")
        return {it.number: it.labels if is_done(it) else refused.get(it.number, ignored) for it in found.values() if it}


def _after_move(labels: frozenset[str], source: str, target: str) -> frozenset[str]:
    """Leave the source and enter the target. Other labels stay, as they do in Gmail's own window."""
    leaving = {label.INBOX} if source in (label.ALL, label.STARRED) else {source}
    if target in (*label.BINS, label.ARCHIVE, label.ALL):
        leaving.add(label.INBOX)
    return (labels - (leaving - _GMAILS_OWN) - label.BINS) | ({target} - _GMAILS_OWN - _NOT_PLACES)
