"""Mail's Envelope Index, which is only ever read."""

import heapq
import json
import re
import sqlite3
import threading
import weakref
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mailkit.backends.apple.conditions import Condition, condition_for
from mailkit.backends.apple.model import (
    ALL_MAIL,
    Box,
    Description,
    Row,
    Scan,
    bare,
    describe_parts,
    flags_of,
    folder_name,
    is_gmail_container,
    script_path,
)
from mailkit.deadline import holding, patience, seconds_left
from mailkit.errors import NotFound, Unreachable
from mailkit.query import EVERYTHING, Query, fold
from mailkit.values import Address

_NEEDED = {
    "messages": "global_message_id, sender, subject, subject_prefix, date_sent, date_received, mailbox, flags, read, "
    "flagged, deleted, flag_color, size, conversation_id",
    "mailboxes": "url, total_count, unread_count, deleted_count, source",
    "subjects": "subject",
    "addresses": "address, comment",
    "recipients": "message, address, position, type",
    "attachments": "message",
    "labels": "message_id, mailbox_id",
    "message_global_data": "message_id_header",
}
_COLUMNS = """m.date_received, m.ROWID,
    (SELECT message_id_header FROM message_global_data WHERE ROWID = m.global_message_id),
    m.date_sent, m.size, m.read, m.flagged, m.flag_color, m.flags & 4, m.mailbox,
    EXISTS (SELECT 1 FROM attachments WHERE message = m.ROWID)"""
_FIRST_PAGE, _LARGEST_PAGE = 64, 4096
# Up to this size a label's messages are sorted. A larger one is found sooner by walking all mail by date.
_SMALL_LABEL = 2000


class Unavailable(Exception):
    """Says why reads must go by script."""


def find_index() -> Path:
    root = Path.home() / "Library/Mail"
    try:
        versions = [int(entry.name[1:]) for entry in root.iterdir() if re.fullmatch(r"V[0-9]+", entry.name)]
        path = root / f"V{max(versions)}/MailData/Envelope Index"
        # Without Full Disk Access `stat` still works. Opening the index itself would drop SQLite's locks on it.
        next(path.parent.iterdir())
    except PermissionError:
        raise Unavailable(
            "Reads are slow because Mail's files are closed to this program. In System Settings > Privacy & Security > "
            "Full Disk Access, turn on the app that runs mailkit, such as your terminal or your assistant, "
            "and restart it."
        ) from None
    except (OSError, ValueError, StopIteration):
        raise Unavailable(f"Reads are slow because there is no index of Mail's under {root}.") from None
    return path


def url_levels(url: str) -> list[str]:
    """The account's id, then the path of the mailbox."""
    return [unquote(level) for level in url.partition("://")[2].split("/")]


class Index:
    def __init__(self, path: Path, account_id: str) -> None:
        self.path, self.account_id = path, account_id
        self._lock = threading.Lock()
        try:
            self._inode = path.stat().st_ino
            # Not `immutable`, which misses what is still in the write-ahead log.
            self._db = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=2, check_same_thread=False)
            weakref.finalize(self, self._db.close)
            for table, columns in _NEEDED.items():
                self._db.execute(f"SELECT {columns} FROM {table} LIMIT 0")
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(f"Reads are slow because mailkit cannot use this index of Mail's ({error}).") from None
        self._db.text_factory = lambda data: data.decode(errors="replace")
        self._db.create_function("fold", 1, lambda text: fold(text or ""), deterministic=True)
        self._db.set_progress_handler(lambda: seconds_left() <= 0, 100_000)
        if not self.boxes(counts=False):
            raise Unavailable("Reads are slow because Mail's index does not have this account yet.")

    @property
    def is_current(self) -> bool:
        """False once Mail has rebuilt it."""
        try:
            return self.path.stat().st_ino == self._inode
        except OSError:
            return False

    def _select(self, sql: str, *values: object) -> list[Any]:
        with holding(self._lock):
            try:
                return self._db.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                patience()
                raise Unreachable(f"Cannot read Mail's index just now ({error}). Try again.") from error

    def boxes(self, counts: bool) -> list[Box]:
        listed = self._select("SELECT ROWID, url, total_count - deleted_count, unread_count, source FROM mailboxes")
        labelled = {source for *_, source in listed}
        own = [
            (path, url, (total, unread) if counts else (None, None), rowid in labelled or script_path(path) == ALL_MAIL)
            for rowid, url, total, unread, _ in listed
            for account, *path in [url_levels(url)]
            if account.lower() == self.account_id.lower() and any(path) and not is_gmail_container(path)
        ]
        names = Counter(folder_name(path) for path, *_ in own)
        return [
            Box("/".join(path) if twin else name, script_path(path), url, total, unread, twin, holds_all)
            for path, url, (total, unread), holds_all in own
            for name in [folder_name(path)]
            for twin in [names[name] > 1]
        ]

    def url_of(self, mailbox: int) -> str:
        return "".join(url for (url,) in self._select("SELECT url FROM mailboxes WHERE ROWID = ?", mailbox))

    def _members(self, box: Box, by_number: bool = False) -> tuple[list[str], int]:
        """Conditions that together select a mailbox's messages, each once, and how many there are."""
        found = self._select(
            "SELECT ROWID, total_count - deleted_count, EXISTS (SELECT 1 FROM labels WHERE mailbox_id = b.ROWID) "
            "FROM mailboxes b WHERE url = ?",
            box.url,
        )
        if not found:
            raise NotFound(f"The folder {box.name!r} no longer exists.")
        ((rowid, total, is_label),) = found
        # A plus sign keeps SQLite from choosing that column's index.
        members = [f"{'+' * by_number}m.mailbox = {rowid}"]
        if is_label and total <= _SMALL_LABEL and not by_number:
            members += [
                f"m.mailbox != {rowid} AND m.ROWID IN (SELECT message_id FROM labels WHERE mailbox_id = {rowid})"
            ]
        elif is_label:
            carries = f"EXISTS (SELECT 1 FROM labels WHERE message_id = m.ROWID AND mailbox_id = {rowid})"
            members += [f"m.mailbox != {rowid} AND {carries}"]
        return [f"{member} AND +m.deleted = 0" for member in members], total

    def _rows(self, box: Box, where: str, *values: object) -> list[Row]:
        found = self._select(f"SELECT {_COLUMNS} FROM messages m WHERE {where}", *values)
        return [
            Row(
                int(received or 0),
                number,
                bare(message_id),
                int(sent or 0),
                size,
                flags_of(read, flagged, color, answered, box.is_drafts),
                home,
                files,
            )
            for received, number, message_id, sent, size, read, flagged, color, answered, home, files in found
        ]

    def scan(self, box: Box, query: Query, newest: int) -> Scan:
        members, total = self._members(box)
        condition = condition_for(query, box.is_drafts)

        def count() -> int | None:
            sql = "SELECT count(*) FROM messages m WHERE {} AND ({})"
            counts = (self._select(sql.format(member, condition.sql), *condition.values)[0][0] for member in members)
            return sum(counts) if condition.exact else None

        streams = [self._pages(box, member, condition, newest) for member in members]
        return Scan(heapq.merge(*streams, reverse=True), total if query == EVERYTHING else None, count)

    def _pages(self, box: Box, member: str, condition: Condition, newest: int) -> Iterator[Row]:
        """No statement stays open between pages, since that would keep Mail from trimming its log."""
        where = f"{member} AND ({condition.sql})"
        below, size = (newest, 2**62), _FIRST_PAGE
        order = "ORDER BY m.date_received DESC, m.ROWID DESC LIMIT ?"
        while True:
            sql = f"{where} AND m.date_received <= ? AND (m.date_received < ? OR m.ROWID < ?) {order}"
            page = self._rows(box, sql, *condition.values, below[0], *below, size)
            yield from page
            if len(page) < size:
                break
            below, size = page[-1][:2], min(size * 4, _LARGEST_PAGE)
        yield from sorted(self._rows(box, f"{where} AND m.date_received IS NULL", *condition.values), reverse=True)

    def rows(self, box: Box, numbers: Sequence[int] | None = None) -> list[Row]:
        if numbers is None:
            return [row for member in self._members(box)[0] for row in self._rows(box, member)]
        among, members = "m.ROWID IN (SELECT value FROM json_each(?))", self._members(box, by_number=True)[0]
        return [row for member in members for row in self._rows(box, f"{among} AND {member}", json.dumps(numbers))]

    def newer(self, box: Box, number: int, received: int) -> list[Row]:
        sql = "SELECT ROWID FROM messages WHERE ROWID > ? UNION SELECT ROWID FROM messages WHERE date_received > ?"
        return self.rows(box, [found for (found,) in self._select(sql, number, received)])

    def checksum(self, box: Box) -> str:
        """Changes with the mailbox's messages and their flags, and costs far less than reading its rows."""
        state = "1 + m.read + 2 * m.flagged + (m.flags & 4) + 8 * ifnull(m.flag_color + 1, 0)"
        scattered = "(m.ROWID * 48271 % 1000003) * (m.ROWID * 16807 % 999983) % 1000033 + 1"
        sql = f"SELECT count(*), sum(m.ROWID), sum(m.date_received), sum(({scattered}) * ({state})) FROM messages m"
        return repr((self._inode, [self._select(f"{sql} WHERE {member}") for member in self._members(box)[0]]))

    def describe_without_file(self, row: Row) -> Description:
        subjects = self._select(
            "SELECT ifnull(subject_prefix, '') || s.subject FROM messages m JOIN subjects s ON s.ROWID = m.subject "
            "WHERE m.ROWID = ?",
            row.number,
        )
        listed = self._select(
            "SELECT -1, 0, comment, address FROM addresses WHERE ROWID = (SELECT sender FROM messages WHERE ROWID = ?) "
            "UNION ALL SELECT type, position, comment, a.address FROM recipients r "
            "JOIN addresses a ON a.ROWID = r.address WHERE message = ? ORDER BY 2",
            *[row.number] * 2,
        )
        people = [
            [Address(name, email) for kind, _, name, email in listed if kind == wanted] for wanted in range(-1, 3)
        ]
        return describe_parts(row, subjects[0][0] if subjects else "", people, bool(row.lists_files))
