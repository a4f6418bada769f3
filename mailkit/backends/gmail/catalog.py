"""What is known of each message. Headers never change, and Gmail's history keeps the labels current."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from cachetools import LRUCache

from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api, Call, Json
from mailkit.backends.gmail.labels import LabelSet
from mailkit.backends.gmail.payload import fields_of, holds_file
from mailkit.backends.gmail.terms import between
from mailkit.content.headers import SUMMARY_FIELDS, from_fields
from mailkit.content.layout import may_seem_to_have_files
from mailkit.deadline import holding
from mailkit.errors import MailError, NotFound, Unsupported
from mailkit.progress import progress
from mailkit.settings.schema import AccountSettings
from mailkit.values import DRAFT, FLAGGED, SEEN, Headers, MessageId, Summary

EPOCH = 1  # Gmail never uses an id twice
_FILE_FIELDS = ("Content-Type", "Content-Disposition", "X-MS-TNEF-Correlator")
METADATA = {"format": "metadata", "metadataHeaders": [*SUMMARY_FIELDS, *_FILE_FIELDS]}

_KEPT = 50_000
_LONGEST_HISTORY = 20  # pages. Beyond that it is quicker to start afresh
_ORIGIN = datetime.fromtimestamp(0, UTC)


@dataclass(slots=True)
class Known:
    number: int
    headers: Headers
    received: datetime
    size: int
    thread_id: str
    labels: frozenset[str]
    has_attachment: bool | None  # None until Gmail's search, or the content, has told
    wrapped_up: bool = False  # only the content can tell


class Files(NamedTuple):
    """A listing that names those of some messages that have attachments, unless they changed after `as_of`."""

    listing: Call
    as_of: str


def number_of(message: Json) -> int:
    try:
        return int(message["id"], 16)
    except ValueError:
        raise Unsupported("The server's message ids are not hexadecimal, as Gmail's are. Check 'api_url'.") from None


def numbers_in(page: Json) -> list[int]:
    return [number_of(message) for message in page.get("messages", ())]


def hex_id(number: int) -> str:
    return f"{number:x}"


def flags_of(labels: frozenset[str]) -> frozenset[str]:
    states = {SEEN: label.UNREAD not in labels, FLAGGED: label.STARRED in labels, DRAFT: label.DRAFT in labels}
    return frozenset(flag for flag, is_set in states.items() if is_set)


def history(start: str, page: str | None = None) -> Call:
    return Call("history.list", {"startHistoryId": start, "maxResults": 500, "pageToken": page})


class Catalog:
    """Asking and remembering happen under one lock, so that no change can fall between the two."""

    def __init__(self, api: Api, settings: AccountSettings) -> None:
        self._api, self._settings = api, settings
        self._known: LRUCache[int, Known] = LRUCache(_KEPT)
        self._labels: LabelSet | None = None
        self._lock = threading.RLock()
        self.history_id = ""

    def labels(self, fresh: bool = False) -> LabelSet:
        if fresh or self._labels is None:
            self.sync()
        assert self._labels is not None
        return self._labels

    def sync(self, also: Sequence[Call] = ()) -> list[Json | MailError]:
        """Catch up with every change, and make the calls `also` in the same request."""
        with holding(self._lock):
            start = self.history_id
            calls = [Call("labels.list"), history(start) if start else Call("getProfile"), *also]
            labels, changes, *others = (outcome for _, outcome in sorted(self._api.each(calls), key=lambda it: it[0]))
            self._labels = LabelSet(succeeded(labels), self._settings)
            try:
                changes = succeeded(changes)
                for _ in range(_LONGEST_HISTORY):
                    self._apply(changes.get("history", ()))
                    if not (page := changes.get("nextPageToken")):
                        self.history_id = changes["historyId"]
                        return others
                    changes = self._api.one(history(start, page))
            except NotFound:
                if not start:
                    raise
            self._known.clear()
            self.history_id = ""
            return self.sync(also)

    def _apply(self, records: Iterable[Json]) -> None:
        for record in records:
            for kind in ("labelsAdded", "labelsRemoved"):
                for change in record.get(kind, ()):
                    if known := self._known.get(number_of(change["message"])):
                        changed = frozenset(change.get("labelIds", ()))
                        known.labels = known.labels | changed if kind == "labelsAdded" else known.labels - changed
            for change in record.get("messagesDeleted", ()):
                self._known.pop(number_of(change["message"]), None)

    def load(
        self, numbers: Sequence[int], found: dict[int, Known | None], files: Files | None = None, anew: bool = False
    ) -> None:
        """Put each message in `found`, None if it is gone. If this raises, what was fetched is there.

        With `anew`, nothing that is already known is relied on.
        """
        with holding(self._lock):
            found.update((number, known) for number in numbers if not anew and (known := self._known.get(number)))
            missing = [number for number in dict.fromkeys(numbers) if anew or number not in found]
            extra = [files.listing] if files and missing else []
            calls = extra + [Call("messages.get", {"id": hex_id(number), **METADATA}) for number in missing]
            listed: set[int] | None = None
            with progress("Fetching from Gmail", len(missing)) as advance:
                for index, reply in self._api.each(calls):
                    if index < len(extra):
                        listed = set(numbers_in(succeeded(reply)))
                    elif isinstance(reply, NotFound):
                        found[gone := missing[index - len(extra)]] = None
                        self._known.pop(gone, None)
                    else:
                        known = found[missing[index - len(extra)]] = self._remember(message := succeeded(reply))
                        unchanged = files and int(message.get("historyId", 0)) <= int(files.as_of)
                        if known.has_attachment is None and listed is not None and unchanged:
                            known.has_attachment = known.number in listed
                        advance(1)

    def thread(self, thread_id: str) -> list[int]:
        """Its messages, all of which become known for the price of two."""
        with holding(self._lock):
            try:
                reply = self._api.one(Call("threads.get", {"id": thread_id, **METADATA}))
            except NotFound:
                return []
            return [self._remember(message).number for message in reply.get("messages", ())]

    def _remember(self, message: Json) -> Known:
        number, labels = number_of(message), frozenset(message.get("labelIds", ()))
        if known := self._known.get(number):
            known.labels = labels
            return known
        fields = fields_of(payload := message.get("payload", {}))
        received = _ORIGIN + timedelta(milliseconds=int(message.get("internalDate", 0)))
        size, thread_id = message.get("sizeEstimate", 0), message.get("threadId", "")
        known = Known(number, from_fields(fields), received, size, thread_id, labels, holds_file(fields, payload))
        known.wrapped_up = may_seem_to_have_files(fields)
        self._known[number] = known
        return known

    def ask_about_files(self, messages: Iterable[Known]) -> None:
        """Headers do not show attachments, and a search costs a twelfth of what the message's structure would."""
        doubtful = [known for known in messages if known.has_attachment is None and not known.wrapped_up]
        seconds = sorted({int(known.received.timestamp()) for known in doubtful})
        queries = (" ".join(["has:attachment", *between(second, second)]) for second in seconds)
        calls = [Call("messages.list", {"q": query, "includeSpamTrash": True, "maxResults": 500}) for query in queries]
        listed = {number for page in self._api.all(calls) for number in numbers_in(page)}
        for known in doubtful:
            known.has_attachment = known.number in listed

    def current(self, ids: Sequence[MessageId]) -> dict[MessageId, Known]:
        """Those that are still in their folders, as of now."""
        if not ids:
            return {}
        found: dict[int, Known | None] = {}
        self.sync()
        self.load([id.number for id in ids], found)
        return dict(self.placed(ids, found))

    def placed(self, ids: Iterable[MessageId], found: dict[int, Known | None]) -> Iterator[tuple[MessageId, Known]]:
        folders = self.labels().by_name
        for id in ids:
            known, folder = found.get(id.number), folders.get(id.folder)
            if known and folder and id.epoch == EPOCH and label.reaches(folder.path, known.labels):
                yield id, known

    def summary(self, known: Known, folder: str) -> Summary:
        labels = known.labels
        return Summary(
            MessageId(folder, EPOCH, known.number),
            known.headers,
            known.received,
            known.size,
            flags_of(labels),
            None if known.wrapped_up else bool(known.has_attachment),
            known.thread_id,
            self.labels().names(labels),
        )


def succeeded(outcome: Json | MailError) -> Json:
    if isinstance(outcome, MailError):
        raise outcome
    return outcome
