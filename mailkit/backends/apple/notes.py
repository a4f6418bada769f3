"""Small versioned JSON files in the state folder. Losing one costs time or certainty, but never mail."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

_VERSION = 1


def load(path: Path) -> dict[str, Any] | None:
    try:
        note = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    return note if isinstance(note, dict) and note.get("version") == _VERSION else None


def save(path: Path, note: dict[str, Any]) -> None:
    for folder in (path.parent.parent, path.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent)
    with os.fdopen(handle, "w") as file:
        json.dump({**note, "version": _VERSION}, file)
    Path(name).replace(path)
