"""The send journal: salted hashes, times and states, and never a subject, body or address."""

import hmac
import secrets
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mailkit.state.database import transaction

State = Literal["unknown", "sent", "failed"]
_DAY = 24 * 3600
_MIGRATIONS = [
    [
        "CREATE TABLE salt (value TEXT NOT NULL)",
        "CREATE TABLE sends (id TEXT PRIMARY KEY, sender TEXT, content TEXT, key TEXT, at REAL, state TEXT)",
    ]
]


@dataclass(frozen=True)
class Entry:
    id: str
    at: float
    state: State
    same_content: bool = True


class Journal:
    def __init__(self, state_dir: Path, address: str) -> None:
        self._path, self._address = state_dir / "journal.sqlite3", address.lower()

    def claim(self, id: str, content: str, key: str | None) -> Entry | None:
        """Record an attempt, unless an earlier entry stands in its way: then return that one."""
        with transaction(self._path, _MIGRATIONS) as database:
            if not (row := database.execute("SELECT value FROM salt").fetchone()):
                database.execute("INSERT INTO salt VALUES (?)", row := (secrets.token_hex(16),))
            sender, content, hashed_key = (
                hmac.digest(row[0].encode(), value.encode(), "sha256").hex()
                for value in (self._address, content, key or "")
            )
            select = "SELECT id, at, state, content = ? FROM sends WHERE sender = ? AND state != 'failed' AND "
            if key is None:
                rule, values = "content = ? AND (state = 'unknown' OR at > ?)", (content, time.time() - _DAY)
                earlier = database.execute(select + rule, (content, sender, *values)).fetchone()
            else:
                earlier = database.execute(select + "key = ?", (content, sender, hashed_key)).fetchone()
            if earlier:
                return Entry(*earlier)
            entry = (id, sender, content, None if key is None else hashed_key, time.time())
            database.execute("INSERT INTO sends VALUES (?, ?, ?, ?, ?, 'unknown')", entry)
            return None

    def settle(self, id: str, state: State) -> None:
        with transaction(self._path, _MIGRATIONS) as database:
            database.execute("UPDATE sends SET state = ? WHERE id = ?", (state, id))
