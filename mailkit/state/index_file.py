"""The index's SQLite file, which other processes may write, replace or remove at any time."""

import os
import sqlite3
import threading
import weakref
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mailkit.deadline import holding, patience
from mailkit.errors import MailError
from mailkit.state.database import connect, migrate

_MIGRATIONS = [
    [
        "CREATE TABLE folders (name TEXT PRIMARY KEY, path TEXT, role TEXT, token TEXT, checked REAL)",
        "CREATE TABLE wanted (folder TEXT, epoch INT, number INT, flags TEXT, PRIMARY KEY (folder, epoch, number))"
        " WITHOUT ROWID",
        "CREATE TABLE messages (id INTEGER PRIMARY KEY, folder TEXT, epoch INT, number INT, received INT, size INT,"
        " flags TEXT, has_attachment INT, unreadable INT, thread_id TEXT, in_from TEXT, in_to TEXT, in_cc TEXT,"
        " in_bcc TEXT, in_subject TEXT, in_list TEXT, headers TEXT, UNIQUE (folder, epoch, number))",
        # It holds what most searches look at, so that they open only the rows that match.
        "CREATE INDEX by_arrival ON messages (received, number, folder, unreadable, flags, in_from, in_to, in_cc,"
        " in_subject)",
        "CREATE TABLE mentions (name TEXT, id INT, PRIMARY KEY (name, id)) WITHOUT ROWID",
        "CREATE INDEX mentions_by_message ON mentions (id)",
        "CREATE TABLE texts (id INTEGER PRIMARY KEY, folded TEXT, body BLOB)",
        "CREATE VIRTUAL TABLE trigrams USING fts5(folded, content=texts, content_rowid=id, detail=none,"
        " columnsize=0, tokenize='trigram case_sensitive 1')",
        "CREATE TRIGGER forget AFTER DELETE ON messages BEGIN"
        " INSERT INTO trigrams (trigrams, rowid, folded) SELECT 'delete', id, folded FROM texts WHERE id = old.id;"
        " DELETE FROM texts WHERE id = old.id; DELETE FROM mentions WHERE id = old.id; END",
    ]
]
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Another process is writing to it. Try again.",
    sqlite3.SQLITE_FULL: "Free some disk space, then sync again.",
    sqlite3.SQLITE_IOERR: "Check the disk and its free space, then sync again.",
}


class IndexFailure(MailError):
    """The index cannot be used. The server can still answer."""


class IndexFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._open: tuple[sqlite3.Connection, tuple[int, int]] | None = None

    @contextmanager
    def _database(self, write: bool = False, wait: float = 10, create: bool = False) -> Iterator[sqlite3.Connection]:
        with holding(self._lock):
            try:
                database = self._connection(create)
                database.execute(f"PRAGMA busy_timeout = {int(patience(wait) * 1000)}")
                with database:
                    database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield database
            except (sqlite3.Error, OSError, ValueError, zlib.error) as error:
                if (code := getattr(error, "sqlite_errorcode", 0) & 0xFF) != sqlite3.SQLITE_BUSY:
                    self.close()
                advice = _ADVICE.get(code, "`mailkit sync --clear` removes it.")
                raise IndexFailure(f"Cannot use {self.path}: {error}. {advice}") from error

    def _connection(self, create: bool) -> sqlite3.Connection:
        identity = self._identity()
        if not (self._open and self._open[1] == identity):
            self.close()
            if not (identity or create):
                raise IndexFailure(f"{self.path} has been removed. `mailkit sync` builds it again.")
            database = connect(self.path)
            try:
                self._prepare(database)
            except BaseException:
                database.close()
                raise
            self._open = database, self._identity() or (0, 0)
            self._close_open = weakref.finalize(self, database.close)
        return self._open[0]

    def _identity(self) -> tuple[int, int] | None:
        """A connection serves neither a file that took the place of its own, nor a forked child."""
        try:
            return self.path.stat().st_ino, os.getpid()
        except FileNotFoundError:
            return None

    def _prepare(self, database: sqlite3.Connection) -> None:
        for pragma in ("synchronous = NORMAL", "secure_delete = ON", "cache_size = -8000"):
            database.execute(f"PRAGMA {pragma}")
        if database.execute("PRAGMA user_version").fetchone()[0] != len(_MIGRATIONS):
            _enter_wal(database)
            with database:
                database.execute("BEGIN IMMEDIATE")
                migrate(database, self.path, _MIGRATIONS)

    def create(self) -> None:
        """Nothing else makes the file, so that work under way cannot bring back an index that was cleared."""
        with self._database(create=True):
            pass

    def close(self) -> None:
        with self._lock:
            if self._open:
                self._close_open()
            self._open = None

    def clear(self) -> None:
        with self._lock:
            self.close()
            try:
                for suffix in ("", "-wal", "-shm"):
                    Path(f"{self.path}{suffix}").unlink(missing_ok=True)
            except OSError as error:
                raise IndexFailure(f"Cannot remove {error.filename}: {error.strerror}.") from error


def _enter_wal(database: sqlite3.Connection) -> None:
    try:
        database.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        # SQLite does not wait here for another process, which is making the same switch.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
