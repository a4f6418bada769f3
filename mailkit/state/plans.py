"""Sets of message ids, kept for a while under a name."""

import json
import time
from collections.abc import Sequence
from pathlib import Path

from mailkit.state.database import transaction
from mailkit.values import MessageId

PLAN_SECONDS = 3600

_MIGRATIONS = [["CREATE TABLE plans (id TEXT PRIMARY KEY, expires REAL NOT NULL, messages TEXT NOT NULL)"]]


def save_plan(path: Path, id: str, messages: Sequence[MessageId]) -> None:
    with transaction(path, _MIGRATIONS) as database:
        database.execute("DELETE FROM plans WHERE expires < ?", (time.time(),))
        database.execute("INSERT INTO plans VALUES (?, ?, ?)", (id, time.time() + PLAN_SECONDS, json.dumps(messages)))


def load_plan(path: Path, id: str) -> list[MessageId] | None:
    if not path.exists():
        return None
    with transaction(path, _MIGRATIONS) as database:
        row = database.execute("SELECT messages FROM plans WHERE id = ? AND expires >= ?", (id, time.time())).fetchone()
    return [MessageId(*fields) for fields in json.loads(row[0])] if row else None
