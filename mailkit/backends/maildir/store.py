"""The seam's methods over a Maildir."""

import hashlib
import os
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from cachetools import LRUCache

from mailkit.backends.base import EMPTY_IT, Arrivals, Moved, Reading, Survey
from mailkit.backends.maildir import tree
from mailkit.backends.maildir.arrivals import arrivals_in
from mailkit.backends.maildir.files import INFO, LETTERS, MBSYNC_UID, File, disk, list_files, new_name, number_of
from mailkit.backends.maildir.search import MaildirHits
from mailkit.backends.maildir.sieve import remembering_texts
from mailkit.backends.polling import poll
from mailkit.backends.roles import with_roles
from mailkit.content import transfer
from mailkit.content.body import read_whole
from mailkit.content.headers import from_fields, parse_headers
from mailkit.content.layout import layout_of
from mailkit.content.mime import Mime, body_start
from mailkit.deadline import holding, patience
from mailkit.errors import InvalidInput, MailError, NotFound, StaleReference, Unreachable, Unsupported
from mailkit.query import Query
from mailkit.settings.schema import AccountSettings
from mailkit.values import Folder, Headers, MessageId, Part, Position, Summary

# A folder changed this recently may change again under the same time stamp.
_SETTLED_NS = 2 * 10**9
_LISTED_FILES = 500_000  # in all the listings that are kept

T = TypeVar("T")


class MaildirStore:
    def __init__(self, settings: AccountSettings) -> None:
        assert settings.path
        self._settings, self._root = settings, settings.path
        self._lock = threading.RLock()
        self._folders: dict[str, Folder] = {}
        self._listings: LRUCache[str, tuple[object, dict[int, File]]] = LRUCache(
            _LISTED_FILES, lambda entry: min(len(entry[1]) + 1, _LISTED_FILES // 2)
        )
        self._described: LRUCache[MessageId, tuple[Headers, int, bool | None]] = LRUCache(20_000)
        self._text_of = remembering_texts()

    def folders(self, *, fresh: bool = False, counts: bool = False) -> list[Folder]:
        with holding(self._lock), disk():
            if fresh or counts or not self._folders:
                self._folders = {
                    folder.name: folder for folder in with_roles(tree.find_folders(self._root), self._settings)
                }
            return [self._counted(folder) if counts else folder for folder in self._folders.values()]

    def _counted(self, folder: Folder) -> Folder:
        try:
            files = self._files(folder.name).values()
        except Unreachable:
            return folder
        return Folder(folder.name, folder.path, folder.role, len(files), sum("S" not in f.letters for f in files))

    def _directory(self, folder: str) -> Path:
        with disk():
            if folder not in self._folders or not (self._root / self._folders[folder].path / "cur").is_dir():
                self.folders(fresh=True)
        if folder not in self._folders:
            raise NotFound(f"The folder {folder!r} no longer exists.")
        return self._root / self._folders[folder].path

    def _files(self, folder: str) -> dict[int, File]:
        """The folder's files by number, newest first."""
        with holding(self._lock), disk():
            home = self._directory(folder)
            new, cur = home / "new", home / "cur"
            directories = [new, cur] if new.is_dir() else [cur]
            stamps = [directory.stat().st_mtime_ns for directory in directories]
            known_stamps, known = self._listings.get(folder, (None, {}))
            if stamps == known_stamps:
                return known
            settled = time.time_ns() - max(stamps) > _SETTLED_NS
            listing = list_files(directories, known.values())
            self._listings[folder] = stamps if settled else None, listing
            return listing

    def _each(self, ids: Sequence[MessageId], work: Callable[[MessageId, File], T]) -> dict[MessageId, T]:
        """Do `work` on each file that exists, following one that another client renames meanwhile."""
        listings: dict[str, dict[int, File]] = {}
        results = {}
        with disk():
            for id in ids:
                patience()
                for _ in range(3):
                    if id.folder not in listings:
                        listings[id.folder] = self._files(id.folder)
                    if file := listings[id.folder].get(id.number):
                        try:
                            results[id] = work(id, file)
                        except FileNotFoundError:
                            del listings[id.folder]
                            continue
                    break
        return results

    def _summary(self, id: MessageId, file: File) -> Summary:
        with self._lock:
            described = self._described.get(id)
        if described is None:
            raw = file.path.read_bytes()
            size = len(raw) + (0 if b"\r\n" in raw[:1000] else raw.count(b"\n"))
            try:
                mime = Mime(raw)
                described = from_fields(mime.fields), size, layout_of(mime.root).has_attachment
            except MailError:
                described = parse_headers(raw[: body_start(raw)]), size, False
            with self._lock:
                self._described[id] = described
        headers, size, has_attachment = described
        return Summary(id, headers, file.received, size, file.flags, has_attachment)

    def search(self, folders: Sequence[Folder], query: Query, below: Position | None = None) -> MaildirHits:
        listings, failures = {}, {}
        for folder in folders:
            try:
                listings[folder.name] = self._files(folder.name).values()
            except MailError as error:
                failures[folder.name] = error
        return MaildirHits(self._summary, self.summaries, self._text_of, listings, query, below, failures)

    def survey(self, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey | MailError]:
        changed: dict[str, Survey | MailError] = {}
        for folder in folders:
            try:
                files = self._files(folder.name).values()
            except MailError as error:
                changed[folder.name] = error
                continue
            token = hashlib.blake2b(os.fsencode("/".join(file.name for file in files)), digest_size=16).hexdigest()
            if token != tokens.get(folder.name):
                changed[folder.name] = Survey(token, {MessageId(folder.name, 0, f.number): f.flags for f in files})
        return changed

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        return self._each(ids, self._summary)

    def read(self, ids: Sequence[MessageId], *, html: bool = False) -> dict[MessageId, Reading]:
        def read_one(id: MessageId, file: File) -> Reading:
            summary = self._summary(id, file)
            try:
                return Reading(summary, read_whole(Mime(transfer.with_crlf(file.path.read_bytes()))))
            except MailError as error:
                return Reading(summary, error)

        return self._each(ids, read_one)

    def part(self, id: MessageId, part: Part) -> Iterator[bytes]:
        encoded = Mime(self.raw(id)).encoded(part)
        chunks = (encoded[start : start + 2**20] for start in range(0, len(encoded), 2**20))
        return transfer.decode_stream(chunks, part.encoding)

    def raw(self, id: MessageId) -> bytes:
        found = self._each([id], lambda _, file: file.path.read_bytes())
        if id not in found:
            raise StaleReference(f"The message is no longer in {id.folder!r}. Search for it again.")
        return transfer.with_crlf(found[id])

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str] = (), remove: Collection[str] = ()
    ) -> dict[MessageId, frozenset[str]]:
        if not LETTERS.keys() >= set(add):
            raise Unsupported("A Maildir has no flag colours or keywords. Flag the message without a colour.")
        added, removed = {LETTERS[flag] for flag in add}, {LETTERS.get(flag) for flag in remove}

        def rename(_: MessageId, file: File) -> frozenset[str]:
            letters = "".join(sorted({letter for letter in file.letters if letter not in removed} | added))
            renamed = file._replace(
                directory=file.directory.parent / "cur", name=file.name.partition(INFO)[0] + INFO + letters
            )
            file.path.rename(renamed.path)
            return renamed.flags

        return self._each(ids, rename)

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        target, taken = self._directory(to.name), set(self._files(to.name))
        with disk():
            (target / "new").mkdir(mode=0o700, exist_ok=True)  # git and some archivers drop empty directories

        def rename(id: MessageId, file: File) -> MessageId:
            if id.folder == to.name:
                return id
            # mbsync's UID belongs to the old folder, and would clash with one in the new.
            name = MBSYNC_UID.sub("", file.name)
            if file.number in taken:
                name = new_name(file.letters)
            file.path.rename(target / file.directory.name / name)
            taken.add(number_of(name))
            return MessageId(to.name, 0, number_of(name))

        return Moved(self._each(ids, rename))

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId:
        directory = self._directory(folder.name)
        name = new_name("".join(sorted(LETTERS[flag] for flag in flags)))
        with disk():
            (directory / "tmp").mkdir(exist_ok=True)
            with open(directory / "tmp" / name, "xb", opener=lambda path, mode: os.open(path, mode, 0o600)) as file:
                file.write(raw.replace(b"\r\n", b"\n"))
                file.flush()
                os.fsync(file.fileno())
            (directory / "tmp" / name).rename(directory / "cur" / name)
        return MessageId(folder.name, 0, number_of(name))

    def erase_draft(self, id: MessageId) -> None:
        self._each([id], lambda _, file: file.path.unlink())

    def create_folder(self, name: str) -> None:
        with self._changing_folders():
            tree.create(self._root, self.folders(fresh=True), name)

    def rename_folder(self, folder: Folder, name: str) -> None:
        with self._changing_folders():
            tree.rename(self._root, self.folders(fresh=True), folder, name)

    def delete_folder(self, folder: Folder) -> None:
        with self._changing_folders():
            children = any(other.name.startswith(f"{folder.name}/") for other in self.folders(fresh=True))
            if children or self._files(folder.name):
                raise InvalidInput(f"The folder {folder.name!r} is not empty. {EMPTY_IT}")
            tree.delete(self._root, folder)

    @contextmanager
    def _changing_folders(self) -> Iterator[None]:
        with holding(self._lock), disk():
            try:
                yield
            finally:
                self._listings.clear()
                self._folders = {}

    def arrivals(self, folder: Folder, cursor: str | None, wait: float = 0) -> Arrivals:
        look = partial(arrivals_in, folder.name, lambda: self._files(folder.name))
        return look(None) if cursor is None else poll(look, cursor, wait)

    def close(self) -> None:
        pass
