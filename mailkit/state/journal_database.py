"""What the send journal needs of a database, and how SQLite provides it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from time import time
from typing import Any, Protocol

from mailkit.deadline import patience
from mailkit.errors import MailError, Unreachable
from mailkit.state.database import connect


class JournalError(MailError):
    """The journal cannot be read or written, or is not to be trusted."""


class Database(Protocol):
    """Used by one thread. All but `close` are for use inside `transaction`, which raises `JournalError`."""

    def transaction(self) -> AbstractContextManager[None]:
        """Excludes every other transaction, on any machine. Durable once the block has ended."""

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows of a statement with `?` placeholders."""

    def now(self) -> float: ...

    def is_new(self) -> bool:
        """Whether the journal's tables are yet to be made."""

    def verify(self) -> None:
        """Raise if the storage is damaged."""

    def damaged(self, how: str) -> JournalError: ...

    def hold(self, token: int) -> AbstractContextManager[None]:
        """Keep a lock that outlasts the transaction, and that the system frees when this process dies."""

    def is_held(self, token: int) -> bool: ...

    def close(self) -> None: ...


class Sqlite:
    def __init__(self, state_dir: Path) -> None:
        self._path = state_dir / "journal.sqlite3"
        # SQLite takes an emptied file for a new one. Only this second file can tell the two apart.
        self._witness = state_dir / "journal.started"
        self._locks = state_dir / "sending"
        self._connection: sqlite3.Connection

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with closing(connect(self._path)) as self._connection:
                self.run("BEGIN IMMEDIATE")
                yield
                self.run("COMMIT")
            if not self._witness.exists():
                self._witness.touch(0o600)
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise self.damaged(str(error)) from error
            raise JournalError(
                f"The send journal {self._path} cannot be used ({error}). Check the disk and the folder's permissions."
            ) from error
        except UnicodeDecodeError as error:
            raise self.damaged("its schema is not text") from error
        except Unreachable as error:
            raise JournalError(str(error)) from error

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def now(self) -> float:
        return time()

    def is_new(self) -> bool:
        new = not self.run("SELECT 1 FROM sqlite_master LIMIT 1")
        if new and self._witness.exists():
            raise self.damaged("it was emptied or deleted")
        return new

    def verify(self) -> None:
        [(size,)] = self.run("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        if self._path.stat().st_size < size:  # SQLite would read the missing end as zeros
            raise self.damaged("it was cut short")
        if self.run("PRAGMA integrity_check(1)") != [("ok",)]:
            raise self.damaged("it fails SQLite's integrity check")

    def damaged(self, how: str) -> JournalError:
        return JournalError(
            f"The send journal {self._path} is damaged: {how}. Restore it from a backup. Or its owner can start "
            f"afresh, which forgets every earlier send, by removing it together with {self._witness.name}."
        )

    @contextmanager
    def hold(self, token: int) -> Iterator[None]:
        # An empty SQLite file is a lock that works alike on every system, and between threads too.
        self._locks.mkdir(mode=0o700, exist_ok=True)
        path = self._locks / str(token)
        try:
            with closing(sqlite3.connect(path, timeout=patience(5), isolation_level=None)) as lock:
                path.chmod(0o600)
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
                yield
        finally:
            with suppress(OSError):
                path.unlink()

    def is_held(self, token: int) -> bool:
        path = self._locks / str(token)
        try:
            with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, timeout=0)) as lock:
                lock.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorname == "SQLITE_BUSY"
        with suppress(OSError):
            path.unlink()  # its owner died
        return False

    def close(self) -> None:
        pass
