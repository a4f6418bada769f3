"""Saves of drafts whose outcome is unknown, so that a retry from any process looks before it saves again."""

import hmac
import time
from pathlib import Path

from mailkit.state.database import transaction

_KEPT_SECONDS = 7 * 24 * 3600
_MIGRATIONS = [["CREATE TABLE saves (mark TEXT PRIMARY KEY, at REAL NOT NULL, content TEXT NOT NULL)"]]


def remember_save(path: Path, mark: str, content: str) -> None:
    with transaction(path, _MIGRATIONS) as database:
        database.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?)", (mark, time.time(), _hash(mark, content)))


def take_save(path: Path, content: str) -> str | None:
    """The mark of an earlier attempt at this content. Only one caller gets it."""
    if not path.exists():
        return None
    with transaction(path, _MIGRATIONS) as database:
        database.execute("DELETE FROM saves WHERE at < ?", (time.time() - _KEPT_SECONDS,))
        for mark, hashed in database.execute("SELECT mark, content FROM saves").fetchall():
            if hashed == _hash(mark, content):
                database.execute("DELETE FROM saves WHERE mark = ?", (mark,))
                return str(mark)
    return None


def _hash(mark: str, content: str) -> str:
    return hmac.digest(mark.encode(), content.encode(), "sha256")[:16].hex()
