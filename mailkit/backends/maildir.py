"""A Maildir on disk, in mbsync's nested layout or as Maildir++."""

import hashlib
import heapq
import os
import re
import secrets
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, TypeVar

from cachetools import LRUCache

from mailkit.backends.base import Arrivals, Backend, Moved, Reading
from mailkit.backends.roles import with_roles
from mailkit.backends.smtp import SmtpSender
from mailkit.content import transfer
from mailkit.content.body import read_whole
from mailkit.content.headers import from_fields, parse_headers
from mailkit.content.layout import layout_of
from mailkit.content.mime import Mime, body_start
from mailkit.deadline import holding, patience
from mailkit.errors import ConfigError, InvalidInput, MailError, NotFound, StaleReference, Unreachable, Unsupported
from mailkit.query import EVERYTHING, Query
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.values import ANSWERED, DELETED, DRAFT, FLAGGED, SEEN, Folder, Headers, MessageId, Part, Position, Summary

_LETTERS = {DRAFT: "D", FLAGGED: "F", ANSWERED: "R", SEEN: "S", DELETED: "T"}
_INFO = ";2," if os.name == "nt" else ":2,"
_MBSYNC_UID = re.compile(r",U=\d+")
# A folder changed this recently may change again under the same time stamp.
_SETTLED_NS = 2 * 10**9

T = TypeVar("T")


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    return Backend(MaildirStore(settings), SmtpSender(settings, secrets))


class _File(NamedTuple):
    mtime: float
    number: int
    directory: Path
    name: str

    @property
    def path(self) -> Path:
        return self.directory / self.name

    @property
    def letters(self) -> str:
        return self.name.partition(_INFO)[2]

    @property
    def flags(self) -> frozenset[str]:
        letters = self.letters
        return frozenset(flag for flag, letter in _LETTERS.items() if letter in letters)


def _number(name: str) -> int:
    """From the part of a file's name that flags and syncing leave alone."""
    unique = _MBSYNC_UID.sub("", name.partition(_INFO)[0])
    return int.from_bytes(hashlib.blake2b(os.fsencode(unique), digest_size=8).digest())


@contextmanager
def _disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreachable(f"Cannot use the Maildir at {error.filename}: {error.strerror}.") from error


class MaildirStore:
    def __init__(self, settings: AccountSettings) -> None:
        assert settings.path
        self._settings, self._root = settings, settings.path
        self._lock = threading.RLock()
        self._folders: dict[str, Folder] = {}
        self._listings: LRUCache[str, tuple[object, dict[int, _File]]] = LRUCache(256)
        self._described: LRUCache[MessageId, tuple[Headers, int, bool]] = LRUCache(20_000)

    def folders(self, *, fresh: bool = False, counts: bool = False) -> list[Folder]:
        with holding(self._lock), _disk():
            if fresh or counts or not self._folders:
                self._folders = {folder.name: folder for folder in with_roles(self._find_folders(), self._settings)}
            return [self._counted(folder) if counts else folder for folder in self._folders.values()]

    def _find_folders(self) -> list[Folder]:
        from imapclient import imap_utf7

        found = []
        for directory, children, _ in os.walk(self._root):
            if "cur" in children:
                path = Path(directory).relative_to(self._root).as_posix()
                dotted = "/".join(
                    imap_utf7.decode(level.encode()) if level.isascii() else level for level in path[1:].split(".")
                )
                found.append(Folder((dotted or "INBOX") if path.startswith(".") else path, path))
            children[:] = [child for child in children if child not in ("cur", "new", "tmp", ".notmuch")]
        if not found:
            raise ConfigError(f"There is no Maildir at {self._root}: no folder there has a 'cur'. Check 'path'.")
        return found

    def _counted(self, folder: Folder) -> Folder:
        files = self._files(folder.name).values()
        return Folder(folder.name, folder.path, folder.role, len(files), sum("S" not in f.letters for f in files))

    def _directory(self, folder: str) -> Path:
        if folder not in self._folders or not (self._root / self._folders[folder].path / "cur").is_dir():
            self.folders(fresh=True)
        if folder not in self._folders:
            raise NotFound(f"The folder {folder!r} no longer exists.")
        return self._root / self._folders[folder].path

    def _files(self, folder: str) -> dict[int, _File]:
        """The folder's files by number, newest first."""
        with holding(self._lock), _disk():
            directories = [path for name in ("new", "cur") if (path := self._directory(folder) / name).is_dir()]
            stamps = [directory.stat().st_mtime_ns for directory in directories]
            known_stamps, known = self._listings.get(folder, (None, {}))
            if stamps == known_stamps:
                return known
            settled = time.time_ns() - max(stamps) > _SETTLED_NS
            by_name = {file.name: file for file in known.values()}
            files = []
            for directory in directories:
                for entry in os.scandir(directory):
                    if (old := by_name.get(entry.name)) and old.directory == directory:
                        files.append(old)
                    elif not entry.name.startswith(".") and entry.is_file():
                        with suppress(FileNotFoundError):
                            files.append(
                                _File(round(entry.stat().st_mtime, 6), _number(entry.name), directory, entry.name)
                            )
            listing = {file.number: file for file in sorted(files, reverse=True)}
            self._listings[folder] = stamps if settled else None, listing
            return listing

    def _each(self, ids: Sequence[MessageId], work: Callable[[MessageId, _File], T]) -> dict[MessageId, T]:
        """Do `work` on each file that exists, following one that another client renames meanwhile."""
        listings: dict[str, dict[int, _File]] = {}
        results = {}
        with _disk():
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

    def _summary(self, id: MessageId, file: _File) -> Summary:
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
        return Summary(id, headers, datetime.fromtimestamp(file.mtime, UTC), size, file.flags, has_attachment)

    def search(self, folders: Sequence[Folder], query: Query, below: Position | None = None) -> "_Hits":
        listings, failures = {}, {}
        for folder in folders:
            try:
                listings[folder.name] = self._files(folder.name).values()
            except MailError as error:
                failures[folder.name] = error
        return _Hits(self, listings, query, below, failures)

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        return self._each(ids, self._summary)

    def read(self, ids: Sequence[MessageId], *, html: bool = False) -> dict[MessageId, Reading]:
        def read_one(id: MessageId, file: _File) -> Reading:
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
        if not _LETTERS.keys() >= set(add):
            raise Unsupported("A Maildir has no flag colours or keywords. Flag the message without a colour.")
        added, removed = {_LETTERS[flag] for flag in add}, {_LETTERS.get(flag) for flag in remove}

        def rename(_: MessageId, file: _File) -> frozenset[str]:
            letters = "".join(sorted({letter for letter in file.letters if letter not in removed} | added))
            renamed = file._replace(
                directory=file.directory.parent / "cur", name=file.name.partition(_INFO)[0] + _INFO + letters
            )
            file.path.rename(renamed.path)
            return renamed.flags

        return self._each(ids, rename)

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        target, taken = self._directory(to.name), set(self._files(to.name))

        def rename(id: MessageId, file: _File) -> MessageId:
            if id.folder == to.name:
                return id
            # mbsync's UID belongs to the old folder, and would clash with one in the new.
            name = _MBSYNC_UID.sub("", file.name)
            if file.number in taken:
                name = _new_name(file.letters)
            file.path.rename(target / file.directory.name / name)
            taken.add(_number(name))
            return MessageId(to.name, 0, _number(name))

        return Moved(self._each(ids, rename))

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId:
        directory = self._directory(folder.name)
        name = _new_name("".join(sorted(_LETTERS[flag] for flag in flags)))
        with _disk():
            (directory / "tmp").mkdir(exist_ok=True)
            with open(directory / "tmp" / name, "xb", opener=lambda path, mode: os.open(path, mode, 0o600)) as file:
                file.write(raw.replace(b"\r\n", b"\n"))
                file.flush()
                os.fsync(file.fileno())
            (directory / "tmp" / name).rename(directory / "cur" / name)
        return MessageId(folder.name, 0, _number(name))

    def erase_draft(self, id: MessageId) -> None:
        self._each([id], lambda _, file: file.path.unlink())

    def _path_for(self, name: str) -> Path:
        from imapclient import imap_utf7

        levels = name.split("/")
        if any(
            not level or level.startswith(".") or level in ("cur", "new", "tmp") or "\\" in level for level in levels
        ):
            raise InvalidInput(f"{name!r} cannot be the name of a Maildir folder.")
        if not (self._root / "cur").is_dir():
            return self._root.joinpath(*levels)
        if "." in name:
            raise InvalidInput(f"{name!r} has a dot, which separates folders in this Maildir. Use '/' to nest.")
        return self._root / "".join("." + imap_utf7.encode(level).decode() for level in levels)

    def create_folder(self, name: str) -> None:
        with _disk():
            for child in ("tmp", "new", "cur"):
                (self._path_for(name) / child).mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folders(fresh=True)

    def rename_folder(self, folder: Folder, name: str) -> None:
        with _disk():
            for old in self.folders(fresh=True):
                inside = old.name == folder.name or old.name.startswith(f"{folder.name}/")
                if inside and (self._root / old.path).exists():  # a nested child has moved with its parent
                    path = self._path_for(name + old.name.removeprefix(folder.name))
                    path.parent.mkdir(parents=True, exist_ok=True)
                    (self._root / old.path).rename(path)
        self._listings.clear()
        self.folders(fresh=True)

    def delete_folder(self, folder: Folder) -> None:
        directory = self._directory(folder.name)
        if self._files(folder.name) or any(f.name.startswith(f"{folder.name}/") for f in self.folders(fresh=True)):
            raise InvalidInput(f"The folder {folder.name!r} is not empty. Move what it holds first.")
        with _disk():
            # rmdir refuses if mail arrives meanwhile. What is left then is other programs' indexes.
            for child in ("tmp", "new", "cur"):
                with suppress(FileNotFoundError):
                    (directory / child).rmdir()
            for leftover in directory.iterdir():
                if leftover.name.startswith(("dovecot", "maildirfolder", ".uidvalidity", ".mbsyncstate")):
                    leftover.unlink()
            with suppress(OSError):
                directory.rmdir()
        self.folders(fresh=True)

    def arrivals(self, folder: Folder, cursor: str | None, wait: float = 0) -> Arrivals:
        raise NotImplementedError

    def close(self) -> None:
        pass


def _new_name(letters: str) -> str:
    return f"{int(time.time())}.R{secrets.token_hex(8)}.mailkit{_INFO}{letters}"


class _Hits:
    def __init__(
        self,
        store: MaildirStore,
        listings: Mapping[str, Collection[_File]],
        query: Query,
        below: Position | None,
        failures: dict[str, MailError],
    ) -> None:
        self._store, self._listings, self.failures = store, listings, failures
        self.total = sum(map(len, listings.values())) if query == EVERYTHING else None

        def entries(folder: str) -> Iterator[tuple[float, int, str, _File]]:
            newest = below[0].timestamp() + 1e-6 if below else float("inf")
            return ((file.mtime, file.number, folder, file) for file in listings[folder] if file.mtime <= newest)

        self._entries = heapq.merge(*map(entries, listings), reverse=True)

    def take(self, count: int) -> list[Summary]:
        summaries: list[Summary] = []
        for _, number, folder, file in self._entries:
            patience()
            id = MessageId(folder, 0, number)
            try:
                summaries.append(self._store._summary(id, file))
            except FileNotFoundError:
                summaries += self._store.summaries([id]).values()
            except OSError as error:
                self.failures[f"{folder}/{file.name}"] = Unreachable(f"Cannot read {file.path}: {error.strerror}.")
            if len(summaries) >= count:
                break
        return summaries
