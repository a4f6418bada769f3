"""The opt-in local copy of headers and text, with a full-text index. Everything in it can be fetched again."""

import hashlib
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from mailkit.deadline import holding
from mailkit.errors import MailError
from mailkit.query import Query, fold, header_values
from mailkit.state import index_rows as rows
from mailkit.state.database import connect, migrate
from mailkit.state.index_sql import HEADER_FIELDS, condition, microseconds
from mailkit.values import Body, Folder, MessageId, Position, Summary

_MIGRATIONS = [
    [
        "CREATE TABLE folders (name TEXT PRIMARY KEY, path TEXT, role TEXT, token TEXT, checked REAL)",
        "CREATE TABLE wanted (folder TEXT, epoch INT, number INT, PRIMARY KEY (folder, epoch, number)) WITHOUT ROWID",
        "CREATE TABLE messages (id INTEGER PRIMARY KEY, folder TEXT, epoch INT, number INT, received INT, size INT,"
        " flags TEXT, has_attachment INT, unreadable INT, thread_id TEXT, in_from TEXT, in_to TEXT, in_cc TEXT,"
        " in_bcc TEXT, in_subject TEXT, in_list TEXT, headers TEXT, UNIQUE (folder, epoch, number))",
        "CREATE INDEX by_arrival ON messages (received, number, folder)",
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
_KEY = "folder = ? AND epoch = ? AND number = ?"


class IndexFailure(MailError):
    """The index cannot be used. The server can still answer."""


class Index:
    def __init__(self, state_dir: Path, identity: str) -> None:
        self.path = state_dir / f"index-{hashlib.sha256(identity.encode()).hexdigest()[:16]}.sqlite3"
        self._lock = threading.RLock()
        self._open: tuple[sqlite3.Connection, int] | None = None

    @contextmanager
    def _database(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        with holding(self._lock):
            try:
                database = self._connection()
                with database:
                    database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield database
            except (sqlite3.Error, OSError) as error:
                self.close()
                raise IndexFailure(f"Cannot use {self.path}: {error}. `mailkit sync --clear` removes it.") from error

    def _connection(self) -> sqlite3.Connection:
        if not (self._open and self.path.exists() and self.path.stat().st_ino == self._open[1]):
            self.close()  # another process may have cleared the index
            database = connect(self.path)
            self._open = database, self.path.stat().st_ino
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON", "cache_size = -8000"):
                database.execute(f"PRAGMA {pragma}")
            try:
                with database:
                    database.execute("BEGIN IMMEDIATE")
                    migrate(database, self.path, _MIGRATIONS)
            except BaseException:
                self.close()
                raise
        return self._open[0]

    def close(self) -> None:
        with self._lock:
            if self._open:
                self._open[0].close()
            self._open = None

    def clear(self) -> None:
        with self._lock:
            self.close()
            for suffix in ("", "-wal", "-shm"):
                Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def folders(self) -> list[Folder]:
        with self._database() as database:
            return [Folder(*row) for row in database.execute("SELECT name, path, role FROM folders")]

    def tokens(self) -> dict[str, str]:
        with self._database() as database:
            return dict(database.execute("SELECT name, token FROM folders WHERE token IS NOT NULL").fetchall())

    def checked(self, folders: Sequence[Folder]) -> datetime | None:
        """When the least fresh of these folders was last compared with the server."""
        with self._database() as database:
            times = dict(database.execute("SELECT name, checked FROM folders").fetchall())
        oldest = min(filter(None, (times.get(folder.name) for folder in folders)), default=0)
        return datetime.fromtimestamp(oldest, UTC) if oldest else None

    def set_folders(self, existing: Sequence[Folder], checked: Sequence[Folder] = ()) -> None:
        """Forget the folders that no longer exist, and note that `checked` are up to date."""
        with self._database(write=True) as database:
            known = {row[0]: Folder(*row) for row in database.execute("SELECT name, path, role FROM folders")}
            for name in known.keys() - {folder.name for folder in existing}:
                for table, column in (("folders", "name"), ("wanted", "folder"), ("messages", "folder")):
                    database.execute(f"DELETE FROM {table} WHERE {column} = ?", (name,))
            database.executemany(
                "INSERT INTO folders (name, path, role) VALUES (?, ?, ?)"
                " ON CONFLICT (name) DO UPDATE SET path = excluded.path, role = excluded.role",
                [(f.name, f.path, f.role) for f in existing if known.get(f.name) != f],
            )
            database.executemany(
                "UPDATE folders SET checked = ? WHERE name = ?", [(time.time(), f.name) for f in checked]
            )

    def reconcile(self, folder: Folder, token: str, flags: Mapping[MessageId, frozenset[str]]) -> None:
        """Drop what has left the folder, update flags, and note what is still to be fetched."""
        packed = {each: rows.pack_flags(each) for each in set(flags.values())}
        now = {rows.key_of(id): packed[each] for id, each in flags.items()}
        with self._database(write=True) as database:
            select = "SELECT folder, epoch, number, flags FROM messages WHERE folder = ?"
            held = {row[:3]: row[3] for row in database.execute(select, (folder.name,))}
            database.executemany(f"DELETE FROM messages WHERE {_KEY}", held.keys() - now.keys())
            changed = [(now[key], *key) for key, old in held.items() if now.get(key, old) != old]
            database.executemany(f"UPDATE messages SET flags = ? WHERE {_KEY}", changed)
            database.execute("DELETE FROM wanted WHERE folder = ?", (folder.name,))
            database.executemany("INSERT INTO wanted VALUES (?, ?, ?)", sorted(now.keys() - held.keys()))
            database.execute(
                "INSERT OR REPLACE INTO folders VALUES (?, ?, ?, ?, ?)",
                (folder.name, folder.path, folder.role, token, time.time()),
            )

    def backlog(self) -> dict[str, int]:
        """How many messages are still to be fetched, by folder."""
        with self._database() as database:
            return dict(database.execute("SELECT folder, count(*) FROM wanted GROUP BY folder").fetchall())

    def wanted(self, folder: str, count: int) -> list[MessageId]:
        select = "SELECT * FROM wanted WHERE folder = ? ORDER BY epoch DESC, number DESC LIMIT ?"
        with self._database() as database:
            return [rows.id_of(*row) for row in database.execute(select, (folder, count))]

    def add(self, asked: Iterable[MessageId], messages: Iterable[tuple[Summary, Body | None]]) -> None:
        """Store what came of fetching `asked`. A body that could not be read is None."""
        with self._database(write=True) as database:
            # Another process may have stored some meanwhile, or seen them leave.
            still = {
                id for id in asked if database.execute(f"DELETE FROM wanted WHERE {_KEY}", rows.key_of(id)).rowcount
            }
            for summary, body in messages:
                if summary.id in still:
                    _insert(database, summary, body)

    def body(self, id: MessageId) -> Body | None:
        with self._database() as database:
            row = database.execute(
                f"SELECT body FROM messages JOIN texts USING (id) WHERE {_KEY}", rows.key_of(id)
            ).fetchone()
        return rows.body_of(row[0]) if row else None

    def find(self, folders: Sequence[Folder], query: Query, below: Position | None, count: int) -> list[Summary]:
        """Matches by descending position. A message whose body could not be read is offered to every body search."""
        values: list[object] = []
        where = _where(folders, query, values)
        if below:
            where += " AND (m.received, m.number, m.folder) < (?, ?, ?)"
            values += microseconds(below[0]), rows.stored_number(min(below[1], 2**64 - 1)), below[2]
        select = f"SELECT {rows.SUMMARY_COLUMNS} FROM messages m WHERE {where}"
        with self._database() as database:
            found = database.execute(
                f"{select} ORDER BY received DESC, number DESC, folder DESC LIMIT ?", (*values, count)
            )
            return [rows.summary_of(row) for row in found]

    def count(self, folders: Sequence[Folder]) -> int:
        select = "SELECT count(*) FROM messages WHERE folder = ?"
        with self._database() as database:
            return sum(database.execute(select, (folder.name,)).fetchone()[0] for folder in folders)


def _where(folders: Sequence[Folder], query: Query, values: list[object]) -> str:
    values += [folder.name for folder in folders]
    # The + keeps SQLite walking by arrival, where it can stop at a full page, instead of sorting a folder.
    inside = f"+m.folder IN ({', '.join('?' * len(folders))})"
    return f"{inside} AND ({condition(query, values)}{' OR m.unreadable' * query.reads_body})"


def _insert(database: sqlite3.Connection, summary: Summary, body: Body | None) -> None:
    headers = summary.headers
    # A search term never holds a line break, so it cannot match across two addresses.
    searchable = ["\n".join(map(fold, header_values(headers, field))) for field in HEADER_FIELDS]
    facts = microseconds(summary.received), summary.size, rows.pack_flags(summary.flags), summary.has_attachment
    values = (
        *rows.key_of(summary.id),
        *facts,
        body is None,
        summary.thread_id,
        *searchable,
        rows.pack_headers(headers),
    )
    id = database.execute(f"INSERT INTO messages VALUES (NULL{', ?' * len(values)})", values).lastrowid
    names = {headers.message_id, headers.in_reply_to, *headers.references, summary.thread_id} - {""}
    database.executemany("INSERT INTO mentions VALUES (?, ?)", [(name, id) for name in names])
    if body:
        folded = fold(body.text.replace("\0", "\ufffd").encode(errors="replace").decode())
        database.execute("INSERT INTO texts VALUES (?, ?, ?)", (id, folded, rows.pack_body(body)))
        database.execute("INSERT INTO trigrams (rowid, folded) VALUES (?, ?)", (id, folded))
