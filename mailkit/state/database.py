"""Owner-only, versioned SQLite files in the state folder."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from mailkit.deadline import patience
from mailkit.errors import ConfigError, MailError


def connect(path: Path) -> sqlite3.Connection:
    """A connection that starts no transaction by itself, and whose commits are durable."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    new = not path.exists()
    # SQLite must be the one to open it: closing any other descriptor would drop this process's locks on the file.
    database = sqlite3.connect(path, timeout=patience(30), isolation_level=None, check_same_thread=False)
    try:
        if new:
            path.chmod(0o600)
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        database.close()
        raise
    return database


def migrate(database: sqlite3.Connection, path: Path, migrations: Sequence[Sequence[str]]) -> None:
    """Inside a transaction: bring the file to version `len(migrations)`."""
    version = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(migrations):
        raise ConfigError(f"{path} was written by a newer mailkit. Upgrade mailkit to use it.")
    for number, statements in enumerate(migrations[version:], version + 1):
        for statement in statements:
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")


@contextmanager
def transaction(path: Path, migrations: Sequence[Sequence[str]]) -> Iterator[sqlite3.Connection]:
    """One writer at a time, across threads and processes. Committed unless the block raises."""
    try:
        with closing(connect(path)) as database:
            database.execute("BEGIN IMMEDIATE")
            migrate(database, path, migrations)
            yield database
            database.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        raise MailError(f"Cannot use {path}: {error}. Check the disk and the file.") from error
