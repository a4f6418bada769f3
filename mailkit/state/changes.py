"""An account's change log: who changed what and when, and what it takes to undo it."""

import json
import sqlite3
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from mailkit.deadline import patience
from mailkit.errors import MailError
from mailkit.state.database import connect, migrate, transaction
from mailkit.state.entries import Entry
from mailkit.values import MessageId

KEPT_DAYS = 90

State = Literal["unfinished", "done", "partly undone", "undone"]

_MIGRATIONS = [
    [
        "CREATE TABLE salt AS SELECT randomblob(16) AS value",
        "CREATE TABLE changes (id TEXT PRIMARY KEY, time REAL NOT NULL, record TEXT NOT NULL)",
        "CREATE INDEX changes_by_time ON changes (time)",
        "CREATE TABLE entries (row INTEGER PRIMARY KEY AUTOINCREMENT, change TEXT NOT NULL, at TEXT NOT NULL,"
        " pending INTEGER NOT NULL, facts TEXT NOT NULL)",
        "CREATE INDEX entries_by_change ON entries (change)",
        "CREATE INDEX entries_by_place ON entries (at)",
        "CREATE INDEX pending_entries ON entries (change) WHERE pending",
    ]
]


@dataclass(slots=True)
class Record:
    id: str
    time: float
    by: str
    action: str
    operations: Sequence[str]  # what undoing it needs
    detail: str = ""  # such as "read" or "to 'Archive'"
    folder: str = ""
    state: State = "unfinished"
    count: int = 0


def read_records(path: Path, limit: int, id: str | None = None) -> list[Record]:
    """Newest first. This does not wait for a change that is under way."""
    if not path.exists():
        return []
    with transaction(path, _MIGRATIONS) as database:
        query = "SELECT record FROM changes WHERE id = coalesce(?, id) ORDER BY rowid DESC LIMIT ?"
        return [Record(**json.loads(record)) for (record,) in database.execute(query, (id, min(limit, 2**62)))]


@contextmanager
def open_log(path: Path) -> Iterator["ChangeLog"]:
    """The log, for one change at a time across threads and processes. So whatever is pending in it has stopped."""
    with ExitStack() as stack:
        with _reporting(path):
            # SQLite's lock works on every system, and ends with its process.
            lock = stack.enter_context(closing(connect(path.with_suffix(".lock"))))
            lock.execute("PRAGMA busy_timeout = 100")
            while not _try_lock(lock):
                patience()
            database = stack.enter_context(closing(connect(path)))
        yield ChangeLog(database, path)


def _try_lock(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise MailError(f"Cannot use the change log {path}: {error}. Check the disk and the file.") from error


def _place(id: MessageId) -> str:
    return json.dumps(id)


class ChangeLog:
    """Each method commits durably, unless it is called inside `together`."""

    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self._database, self._path = database, path
        with self.together():
            migrate(database, path, _MIGRATIONS)
            self.salt: bytes = database.execute("SELECT value FROM salt").fetchone()[0]
            oldest = (time.time() - KEPT_DAYS * 86400,)
            database.execute("DELETE FROM entries WHERE change IN (SELECT id FROM changes WHERE time < ?)", oldest)
            database.execute("DELETE FROM changes WHERE time < ?", oldest)

    @contextmanager
    def together(self) -> Iterator[None]:
        if self._database.in_transaction:
            yield
            return
        with _reporting(self._path), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            yield

    def record(self, id: str) -> Record | None:
        with self.together():
            row = self._database.execute("SELECT record FROM changes WHERE id = ?", (id,)).fetchone()
        return Record(**json.loads(row[0])) if row else None

    def save(self, record: Record) -> None:
        with self.together():
            self._database.execute(
                "INSERT INTO changes VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET record = excluded.record",
                (record.id, record.time, json.dumps(asdict(record))),
            )

    def forget(self, id: str) -> None:
        with self.together():
            self._database.execute("DELETE FROM changes WHERE id = ?", (id,))

    def intend(self, record: Record, entries: Iterable[Entry]) -> None:
        with self.together():
            self.save(record)
            for entry in entries:
                values = (record.id, _place(entry.at), entry.facts())
                added = self._database.execute("INSERT INTO entries VALUES (NULL, ?, ?, 1, ?)", values)
                entry.row, entry.change = added.lastrowid or 0, record.id

    def update(self, entries: Iterable[Entry]) -> None:
        with self.together():
            rows = [(_place(entry.at), entry.pending, entry.facts(), entry.row) for entry in entries]
            self._database.executemany("UPDATE entries SET at = ?, pending = ?, facts = ? WHERE row = ?", rows)

    def drop(self, entries: Iterable[Entry]) -> None:
        """Forget what did not happen, or has been undone."""
        with self.together():
            self._database.executemany("DELETE FROM entries WHERE row = ?", [(entry.row,) for entry in entries])

    def follow(self, new_ids: Mapping[MessageId, MessageId]) -> None:
        """Tell every change where these messages are now."""
        with self.together():
            rows = [(_place(new), _place(old)) for old, new in new_ids.items()]
            self._database.executemany("UPDATE entries SET at = ? WHERE at = ?", rows)

    def rename(self, old: str, new: str) -> None:
        with self.together():
            mentions = self._select("instr(at || facts, ?)", json.dumps(old)[:-1])
            self.update(entry.after_rename(old, new) for entry in mentions)

    def entries(self, change: str) -> list[Entry]:
        return self._select("change = ?", change)

    def pending(self) -> list[Entry]:
        return self._select("pending")

    def at(self, ids: Collection[MessageId]) -> list[Entry]:
        return self._select("at IN (SELECT value FROM json_each(?))", json.dumps([_place(id) for id in ids]))

    def _select(self, condition: str, *values: str) -> list[Entry]:
        with self.together():
            rows = self._database.execute(f"SELECT * FROM entries WHERE {condition}", values)
            return [Entry.read(*row) for row in sorted(rows)]
