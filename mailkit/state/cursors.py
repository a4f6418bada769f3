"""How far each watch has got."""

import json
import secrets
from pathlib import Path

from mailkit.errors import MailError
from mailkit.state.database import transaction
from mailkit.state.entries import renamed

_MIGRATIONS = [
    ["CREATE TABLE cursors (folder TEXT, name TEXT, holder TEXT NOT NULL, cursor TEXT, PRIMARY KEY (folder, name))"]
]


class Bookmark:
    """One watch's place. The latest watch of a name holds it, so that a crashed one blocks nothing."""

    def __init__(self, path: Path, folder: str, name: str, assistant: str | None = None) -> None:
        self._path, self._name, self._holder = path, name, secrets.token_hex(8)
        with transaction(path, _MIGRATIONS) as database:
            key = json.dumps(folder), json.dumps([assistant, name] if assistant else name)
            database.execute(
                "INSERT INTO cursors VALUES (?, ?, ?, NULL) ON CONFLICT (folder, name) DO UPDATE SET holder = ?3",
                (*key, self._holder),
            )
            row = database.execute("SELECT cursor FROM cursors WHERE folder = ? AND name = ?", key).fetchone()
        self.cursor: str | None = row[0]

    def advance(self, cursor: str) -> None:
        """Raises if another watch has taken over."""
        with transaction(self._path, _MIGRATIONS) as database:
            if not database.execute("SELECT 1 FROM cursors WHERE holder = ?", (self._holder,)).fetchone():
                raise MailError(f"Another watch named {self._name!r} has taken over. Give each watch its own name.")
            if cursor != self.cursor:
                database.execute("UPDATE cursors SET cursor = ? WHERE holder = ?", (cursor, self._holder))
        self.cursor = cursor


def rename_folder(path: Path, old: str, new: str) -> None:
    if path.exists():
        with transaction(path, _MIGRATIONS) as database:
            for (folder,) in database.execute("SELECT DISTINCT folder FROM cursors").fetchall():
                name = json.dumps(renamed(json.loads(folder), old, new))
                database.execute("UPDATE OR REPLACE cursors SET folder = ? WHERE folder = ?", (name, folder))
