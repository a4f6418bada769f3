"""The reading half of the store, over whichever of the index and the script is to be had."""

import hashlib
import re
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import TypeVar, cast

from cachetools import LRUCache

from mailkit.backends.apple.disk import DiskReader
from mailkit.backends.apple.hits import AppleHits
from mailkit.backends.apple.index import Unavailable, find_index
from mailkit.backends.apple.link import Link
from mailkit.backends.apple.model import END_OF_TIME, Box, Description, Reader, Row, describe_source, folder_name
from mailkit.backends.apple.scripted import ScriptReader
from mailkit.backends.apple.source import NotDownloaded, Source
from mailkit.backends.base import Arrivals, Reading, Survey
from mailkit.backends.polling import poll, unknown_cursor
from mailkit.backends.roles import with_roles
from mailkit.deadline import holding
from mailkit.errors import MailError, NotFound, StaleReference
from mailkit.query import Query
from mailkit.values import Folder, MessageId, Part, Position, Role, Summary

T = TypeVar("T")


class AppleReading:
    def __init__(self, link: Link) -> None:
        self.link = link
        self._scripted = ScriptReader(link)
        self._disk: DiskReader | None = None
        self._why_slow = ""
        self._lock = threading.RLock()
        self._catalog: tuple[Reader, dict[str, tuple[Folder, Box]]] | None = None
        self._described: LRUCache[tuple[int, str, int], Description] = LRUCache(20_000)
        self._described_lock = threading.Lock()

    @property
    def reader(self) -> Reader:
        account_id, disk = self.link.profile.id, self._disk
        if disk is None or disk.account_id != account_id or not disk.is_current:
            try:
                disk, self._why_slow = DiskReader(find_index(), account_id, self._scripted), ""
            except Unavailable as reason:
                disk, self._why_slow = None, str(reason)
            self._disk = disk
        return disk or self._scripted

    def advice(self) -> list[str]:
        """What the owner could change although reads work: why they are slow, or why writes would fail."""
        if self.reader is self._scripted:
            return [self._why_slow]
        try:
            self.link.call("ping", {})
        except MailError as error:
            return [f"Reads work, but changes would not. {error}"]
        return []

    def close(self) -> None:
        self._disk = self._catalog = None  # the index closes when calls under way let go of it

    def folders(self, *, fresh: bool = False, counts: bool = False) -> list[Folder]:
        return [folder for folder, _ in self._listed(self.reader, fresh or counts, counts).values()]

    def _listed(self, reader: Reader, fresh: bool, counts: bool = False) -> dict[str, tuple[Folder, Box]]:
        with holding(self._lock):
            if self._catalog and self._catalog[0] is reader and not fresh:
                return self._catalog[1]
            boxes = {box.name: box for box in reader.boxes(counts)}
            roles = {folder_name(path): cast(Role, role) for role, path in self.link.profile.roles.items()}
            found = (
                Folder(box.name, box.name, "all" if box.holds_all else roles.get(folder_name(box.path)))
                for box in sorted(boxes.values(), key=lambda box: not box.name.startswith("["))
            )
            listed = {
                folder.name: (folder, boxes[folder.name]._replace(is_drafts=folder.role == "drafts"))
                for folder in with_roles(found, self.link.settings)
            }
            self._catalog = reader, listed
            if not counts:
                return listed
            return {n: (Folder(n, f.path, f.role, box.total, box.unread), box) for n, (f, box) in listed.items()}

    def box(self, name: str, reader: Reader | None = None) -> Box:
        for fresh in (False, True):
            if entry := self._listed(reader or self.reader, fresh).get(name):
                return entry[1]
        raise NotFound(f"The folder {name!r} no longer exists.")

    def box_for(self, role: Role) -> Box | None:
        return next((self.box(folder.name) for folder in self.folders() if folder.role == role), None)

    def locate(self, ids: Sequence[MessageId]) -> Iterator[tuple[Box, dict[MessageId, Row]]]:
        """Folder by folder, the rows that still are the messages that these ids stood for."""
        reader, by_folder = self.reader, defaultdict(list)
        for id in ids:
            by_folder[id.folder].append(id)
        for name, wanted in by_folder.items():
            try:
                box = self.box(name, reader)
                rows = {row.number: row for row in reader.rows(box, [id.number for id in wanted])}
            except NotFound:
                continue
            found = {id: row for id in wanted if (row := rows.get(id.number)) and row.answers_to(id, box)}
            if box.is_drafts and len(found) < len(wanted):
                # Mail gives a draft a new number when it uploads it.
                drafts = reader.rows(box)
                for id in set(wanted) - found.keys():
                    twins = [row for row in drafts if row.message_id and row.id_in(box).epoch == id.epoch]
                    if len(twins) == 1 and twins[0].number > id.number:
                        found[id] = twins[0]
            if found:
                yield box, found

    def summarise(self, box: Box, rows: Mapping[MessageId, Row], exact: bool = False) -> dict[MessageId, Summary]:
        """With `exact`, a source is fetched wherever nothing else can settle `has_attachment`."""
        with self._described_lock:
            known = {row.number: self._described.get(_key(row)) for row in rows.values()}
        learnt = {}
        if unknown := [row for row in rows.values() if known[row.number] is None]:
            learnt = self.reader.describe(box, unknown)
            known.update(learnt)
        if exact and (vague := [row for row in rows.values() if (it := known[row.number]) and not it.exact]):
            sources = self.reader.sources(box, vague).items()
            learnt |= {number: describe_source(source) for number, source in sources if isinstance(source, Source)}
            known.update(learnt)
        with self._described_lock:
            for row in rows.values():
                if (it := learnt.get(row.number)) and it.lasting:
                    self._described[_key(row)] = it
        return {id: _summary(id, row, it) for id, row in rows.items() if (it := known[row.number])}

    def search(self, folders: Sequence[Folder], query: Query, below: Position | None = None) -> AppleHits:
        return AppleHits(self, self.reader, folders, query, int(below[0].timestamp()) if below else END_OF_TIME)

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        return {id: summary for box, rows in self.locate(ids) for id, summary in self.summarise(box, rows).items()}

    def read(self, ids: Sequence[MessageId], *, html: bool = False) -> dict[MessageId, Reading]:
        readings = {}
        for box, rows in self.locate(ids):
            sources = self.reader.sources(box, list(rows.values()))
            lacking = {id: row for id, row in rows.items() if isinstance(sources.get(row.number), MailError)}
            for id, summary in self.summarise(box, lacking).items():
                readings[id] = Reading(summary, cast(MailError, sources[rows[id].number]))
            for id, row in rows.items():
                if isinstance(source := sources.get(row.number), Source):
                    summary = _summary(id, row, describe_source(source))
                    try:
                        readings[id] = Reading(summary, source.body())
                    except MailError as error:
                        readings[id] = Reading(summary, error)
        return readings

    def _sources(self, id: MessageId) -> Iterator[Source]:
        """The file, and then what Mail gives by script, which may have parts that are not on disk."""
        for box, rows in self.locate([id]):
            source = self.reader.sources(box, [rows[id]]).get(rows[id].number)
            if isinstance(source, MailError):
                raise source
            if source:
                yield source
                if self.reader is not self._scripted:
                    try:
                        source = self._scripted.sources(box, [rows[id]]).get(rows[id].number)
                    except MailError:
                        return
                    yield from [source] if isinstance(source, Source) else []
                return
        raise StaleReference(f"The message is no longer in {id.folder!r}. Search for it again.")

    def _from_source(self, id: MessageId, take: Callable[[Source], T]) -> T:
        missing = NotDownloaded()
        for source in self._sources(id):
            try:
                return take(source)
            except NotDownloaded as error:
                missing = error
        raise missing

    def part(self, id: MessageId, part: Part) -> Iterator[bytes]:
        return self._from_source(id, lambda source: source.chunks(part))

    def raw(self, id: MessageId) -> bytes:
        return self._from_source(id, Source.whole)

    def survey(self, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey]:
        reader, surveys = self.reader, {}
        for folder in folders:
            box, rows = self.box(folder.name, reader), None
            if isinstance(reader, DiskReader):
                state = reader.checksum(box)
            else:
                rows = sorted(reader.rows(box))
                state = repr([(row.id_in(box), sorted(row.flags)) for row in rows])
            if (token := hashlib.sha256(state.encode()).hexdigest()) != tokens.get(folder.name):
                rows = reader.rows(box) if rows is None else rows
                surveys[folder.name] = Survey(token, {row.id_in(box): row.flags for row in rows})
        return surveys

    def arrivals(self, folder: Folder, cursor: str | None, wait: float = 0) -> Arrivals:
        """A cursor holds the highest number and the latest arrival. The latter outlives a rebuilt index."""
        box = self.box(folder.name)
        if cursor is None:
            rows = self.reader.rows(box)
            number, received = (max((row[field] for row in rows), default=0) for field in (1, 0))
            return Arrivals([], f"1:{number}:{received}")

        def look(cursor: str) -> Arrivals:
            if not (parsed := re.fullmatch(r"1:(\d{1,18}):(-?\d{1,18})", cursor)):
                raise unknown_cursor()
            number, received, messages = int(parsed[1]), int(parsed[2]), []
            # Those that only their time shows to be new come first, so that no cursor skips one.
            rows = self.reader.newer(self.box(folder.name), number, received)
            for row in sorted(rows, key=lambda row: (row.number > number and row.number, row.received)):
                number, received = max(number, row.number), max(received, row.received)
                cursor = f"1:{number}:{received}"
                messages.append((row.id_in(box), cursor))
            return Arrivals(messages, cursor)

        return poll(look, cursor, wait)


def _key(row: Row) -> tuple[int, str, int]:
    return row.number, row.message_id, row.received


def _summary(id: MessageId, row: Row, described: Description) -> Summary:
    received = datetime.fromtimestamp(row.received, UTC)
    return Summary(id, described.headers, received, row.size, row.flags, described.has_attachment)
