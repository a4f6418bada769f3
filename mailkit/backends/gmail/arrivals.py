"""New mail, from Gmail's history, and by arrival time when that history has expired."""

import re
import time
from collections.abc import Iterator
from typing import NamedTuple

from mailkit.backends.base import Arrivals
from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api, Call, Json
from mailkit.backends.gmail.catalog import EPOCH, Catalog, Known, history, number_of, numbers_in, succeeded
from mailkit.backends.gmail.search import all_numbers
from mailkit.backends.gmail.terms import between
from mailkit.backends.polling import poll, unknown_cursor
from mailkit.errors import NotFound
from mailkit.values import Folder, MessageId

_EXPIRED = 0


class _Cursor(NamedTuple):
    start: int  # the history id to ask from
    record: int  # this record and message are the last that were handled, if some of a record's were not
    number: int
    newest: int  # the arrival, in milliseconds, and the number of the newest message that was handled
    newest_number: int

    def __str__(self) -> str:
        return "gmail1:" + ":".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> "_Cursor":
        if not re.fullmatch(r"gmail1(:\d{1,30}){5}", text):
            raise unknown_cursor()
        return cls(*map(int, text.split(":")[1:]))

    def past(self, known: Known) -> "_Cursor":
        age = _age(known)
        # An imported message can claim any date, and must not hide what really comes later.
        if age > (self.newest, self.newest_number) and age[0] < (time.time() + 86400) * 1000:
            return self._replace(newest=age[0], newest_number=age[1])
        return self


def _age(known: Known) -> tuple[int, int]:
    return round(known.received.timestamp() * 1000), known.number


class Watcher:
    def __init__(self, api: Api, catalog: Catalog) -> None:
        self._api, self._catalog = api, catalog

    def arrivals(self, folder: Folder, cursor: str | None, wait: float) -> Arrivals:
        if cursor is None:
            return Arrivals([], str(self._present(folder)))
        return poll(lambda at: self._look(folder, _Cursor.parse(at)), cursor, wait)

    def _present(self, folder: Folder) -> _Cursor:
        [page] = self._catalog.sync([label.listing(folder.path, size=3)])
        at = _Cursor(int(self._catalog.history_id), 0, 0, 0, 0)
        for known in self._still_in(folder, numbers_in(succeeded(page))).values():
            at = at.past(known)
        return at

    def _look(self, folder: Folder, at: _Cursor) -> Arrivals:
        missed: list[int] = []
        if (changes := self._history(at.start)) is None:
            # The history starts again before the listing, so that nothing can fall between the two.
            start = int(self._api.one(Call("getProfile"))["historyId"])
            missed = all_numbers(self._api, folder.path, between(at.newest / 1000, None))
            at, changes = at._replace(start=start, record=0, number=0), self._history(start) or ([], start)
        records, end = changes
        places, start = {}, at.start
        for record in records:
            for number in sorted(set(_entering(folder.path, record))):
                if (int(record["id"]), number) > (at.record, at.number):
                    places[number] = start, int(record["id"]), number  # of a message that came twice, the last
            start = int(record["id"])
        if missed or places:
            self._catalog.sync()
        present = self._still_in(folder, [*missed, *places])
        recovered = [known for known in present.values() if known.number not in places]
        recovered = sorted((it for it in recovered if _age(it) > (at.newest, at.newest_number)), key=_age)
        messages = []
        for known in recovered:
            at = at.past(known)
            messages.append((known.number, at if known is recovered[-1] else at._replace(start=_EXPIRED)))
        for place in sorted(place for number, place in places.items() if number in present):
            at = _Cursor(*place, at.newest, at.newest_number).past(present[place[2]])
            messages.append((at.number, at))
        named = [(MessageId(folder.name, EPOCH, number), str(cursor)) for number, cursor in messages]
        return Arrivals(named, str(at._replace(start=end, record=0, number=0)))

    def _history(self, start: int) -> tuple[list[Json], int] | None:
        """The records since `start` and the present id, or None if they have expired."""
        if start == _EXPIRED:
            return None
        try:
            pages = [self._api.one(history(str(start)))]
            while token := pages[-1].get("nextPageToken"):
                pages.append(self._api.one(history(str(start), token)))
        except NotFound:
            return None
        return [record for page in pages for record in page.get("history", ())], int(pages[-1]["historyId"])

    def _still_in(self, folder: Folder, numbers: list[int]) -> dict[int, Known]:
        found: dict[int, Known | None] = {}
        self._catalog.load(numbers, found)
        return {number: known for number, known in found.items() if known and label.holds(folder.path, known.labels)}


def _entering(path: str, record: Json) -> Iterator[int]:
    """The messages that this record may have brought into the folder."""
    for change in record.get("messagesAdded", ()):
        if "labelIds" not in change["message"] or label.holds(path, change["message"]["labelIds"]):
            yield number_of(change["message"])
    hiding = label.BINS | {label.INBOX} if path == label.ARCHIVE else label.BINS
    for kind, labels in (("labelsAdded", {path}), ("labelsRemoved", hiding)):
        for change in record.get(kind, ()):
            if not labels.isdisjoint(change.get("labelIds", ())):
                yield number_of(change["message"])
