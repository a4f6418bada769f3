"""The opt-in local copy of headers and text, with a full-text index. Everything in it can be fetched again."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from mailkit.query import EVERYTHING, Query, fold, header_values
from mailkit.state import index_rows as rows
from mailkit.state.index_file import IndexFailure, IndexFile
from mailkit.state.index_sql import HEADER_FIELDS, condition, microseconds
from mailkit.values import Body, Folder, MessageId, Position, Summary

__all__ = ["Index", "IndexFailure"]

_KEY = "folder = ? AND epoch = ? AND number = ?"
_TABLES = ("messages", "wanted")  # each message of a folder is in one of them


class Index(IndexFile):
    def __init__(self, state_dir: Path, identity: str) -> None:
        super().__init__(state_dir / f"index-{hashlib.sha256(identity.encode()).hexdigest()[:16]}.sqlite3")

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

    def note_checked(self, names: Iterable[str], when: float) -> None:
        """Not worth a wait or a failure: without it, offline results only seem older than they are."""
        with suppress(IndexFailure), self._database(write=True, wait=0) as database:
            database.executemany("UPDATE folders SET checked = ? WHERE name = ?", [(when, name) for name in names])

    def set_folders(self, existing: Sequence[Folder]) -> None:
        """Forget the folders that no longer exist."""
        with self._database(write=True) as database:
            known = {name for (name,) in database.execute("SELECT name FROM folders")}
            for name in known - {folder.name for folder in existing}:
                for table, column in (("folders", "name"), ("wanted", "folder"), ("messages", "folder")):
                    database.execute(f"DELETE FROM {table} WHERE {column} = ?", (name,))
            database.executemany(
                "INSERT INTO folders (name, path, role) VALUES (?, ?, ?)"
                " ON CONFLICT (name) DO UPDATE SET path = excluded.path, role = excluded.role",
                [(folder.name, folder.path, folder.role) for folder in existing],
            )

    def reconcile(
        self,
        folder: str,
        old_token: str | None,
        token: str,
        flags: Mapping[MessageId, frozenset[str]],
        remains: Callable[[int], bool] | None = None,
        size: int = 0,
    ) -> bool:
        """Apply a survey: drop what has left, update flags, and note what is to be fetched. False: survey again."""
        packed = {each: rows.pack_flags(each) for each in set(flags.values())}
        now = {rows.key_of(id)[1:]: packed[each] for id, each in flags.items()}
        with self._database(write=True) as database:
            # A survey that another process has overtaken would turn the index back.
            swap = "UPDATE folders SET token = ? WHERE name = ? AND token IS ?"
            if not database.execute(swap, (token, folder, old_token)).rowcount:
                return False
            count = len(now)
            for table in _TABLES:
                count += _keep_only(database, table, folder, now, remains)
            database.executemany("INSERT INTO wanted VALUES (?, ?, ?, ?)", [(folder, *k, f) for k, f in now.items()])
            if count < size:
                _distrust(database, folder)
            return count >= size

    def backlog(self) -> dict[str, int]:
        """How many messages are still to be fetched, by folder."""
        with self._database() as database:
            return dict(database.execute("SELECT folder, count(*) FROM wanted GROUP BY folder").fetchall())

    def wanted(self, folder: str, count: int) -> list[MessageId]:
        select = "SELECT folder, epoch, number FROM wanted WHERE folder = ? ORDER BY epoch DESC, number DESC LIMIT ?"
        with self._database() as database:
            return [rows.id_of(*row) for row in database.execute(select, (folder, count))]

    def add(self, asked: Iterable[MessageId], messages: Mapping[MessageId, tuple[Summary, Body | None]]) -> None:
        """Store what came of fetching `asked`. A body that could not be read is None."""
        with self._database(write=True) as database:
            for id in asked:
                # Another process may have stored it meanwhile, seen it leave, or seen newer flags.
                if row := database.execute(f"SELECT flags FROM wanted WHERE {_KEY}", rows.key_of(id)).fetchone():
                    database.execute(f"DELETE FROM wanted WHERE {_KEY}", rows.key_of(id))
                    if id in messages:
                        _insert(database, *messages[id], row[0])
                    else:  # it has left, or the server kept it back, which only a whole survey can tell
                        _distrust(database, id.folder)

    def under_other_labels(self, ids: Iterable[MessageId]) -> dict[MessageId, tuple[Summary, Body | None]]:
        """Where a number means one message in every folder, those of these that are held already."""
        select = (
            f"SELECT {rows.SUMMARY_COLUMNS}, body FROM messages m JOIN texts USING (id)"
            " WHERE folder IN (SELECT name FROM folders) AND epoch = ? AND number = ?"
        )
        with self._database() as database:
            return {
                id: (replace(rows.summary_of(row[:-1]), id=id), rows.body_of(row[-1]))
                for id in ids
                if (row := database.execute(select, rows.key_of(id)[1:]).fetchone())
            }

    def whole(self) -> set[str]:
        """The folders that lack nothing, as of their last survey."""
        with self._database() as database:
            return _whole(database)

    def bodies(self, ids: Iterable[MessageId]) -> dict[MessageId, Body]:
        select = f"SELECT body FROM messages JOIN texts USING (id) WHERE {_KEY}"
        with self._database() as database:
            return {id: rows.body_of(row[0]) for id in ids for row in database.execute(select, rows.key_of(id))}

    def find(
        self, folders: Sequence[Folder], query: Query, below: Position | None, count: int, *, partly: bool = False
    ) -> list[Summary]:
        """Matches by descending position. A message whose body could not be read is offered to every body search."""
        values: list[object] = []
        where = _where(folders, query, values)
        if below:
            where += " AND (m.received, m.number, m.folder) < (?, ?, ?)"
            values += microseconds(below[0]), rows.stored_number(min(below[1], 2**64 - 1)), below[2]
        select = f"SELECT {rows.SUMMARY_COLUMNS} FROM messages m WHERE {where}"
        with self._database() as database:
            if not (partly or _whole(database) >= {folder.name for folder in folders}):
                raise IndexFailure("Another process is changing the index.")
            found = database.execute(
                f"{select} ORDER BY received DESC, number DESC, folder DESC LIMIT ?", (*values, count)
            )
            return [rows.summary_of(row) for row in found]

    def count(self, folders: Sequence[Folder], query: Query = EVERYTHING) -> int:
        values: list[object] = []
        select = f"SELECT count(*) FROM messages m WHERE folder = ? AND {condition(query, values)}"
        with self._database() as database:
            return sum(database.execute(select, (folder.name, *values)).fetchone()[0] for folder in folders)


def _whole(database: sqlite3.Connection) -> set[str]:
    select = (
        "SELECT name FROM folders WHERE token IS NOT NULL AND NOT EXISTS (SELECT 1 FROM wanted WHERE folder = name)"
    )
    return {name for (name,) in database.execute(select)}


def _distrust(database: sqlite3.Connection, folder: str) -> None:
    database.execute("UPDATE folders SET token = NULL WHERE name = ?", (folder,))


def _keep_only(
    database: sqlite3.Connection,
    table: str,
    folder: str,
    now: dict[tuple[int, int], str],
    remains: Callable[[int], bool] | None,
) -> int:
    """Takes the table's own messages out of `now`, which has flags by key. Returns how many others it keeps."""
    gone, changed, others = [], [], 0
    # Flags are read only to spare updates, of which a list of changes has few.
    select = f"SELECT epoch, number, {'NULL' if remains else 'flags'} FROM {table} WHERE folder = ?"
    for epoch, number, old in database.execute(select, (folder,)):
        if (new := now.pop((epoch, number), None)) is None:
            if remains and remains(rows.real_number(number)):
                others += 1
            else:
                gone.append((folder, epoch, number))
        elif new != old:
            changed.append((new, folder, epoch, number))
    database.executemany(f"DELETE FROM {table} WHERE {_KEY}", gone)
    database.executemany(f"UPDATE {table} SET flags = ? WHERE {_KEY}", changed)
    return others


def _where(folders: Sequence[Folder], query: Query, values: list[object]) -> str:
    values += [folder.name for folder in folders]
    # The + keeps SQLite walking by arrival, where it can stop at a full page, instead of sorting a folder.
    inside = f"+m.folder IN ({', '.join('?' * len(folders))})"
    return f"{inside} AND ({condition(query, values)}{' OR m.unreadable' * query.reads_body})"


def _insert(database: sqlite3.Connection, summary: Summary, body: Body | None, flags: str) -> None:
    headers = summary.headers
    # A search term never holds a line break, so it cannot match across two addresses.
    searchable = ["\n".join(map(fold, header_values(headers, field))) for field in HEADER_FIELDS]
    has_attachment = bool(body.attachments) if body else summary.has_attachment is not False
    facts = microseconds(summary.received), summary.size, flags, has_attachment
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
