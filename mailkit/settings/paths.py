"""Paths as people type them."""

import os
from pathlib import Path

from mailkit.errors import InvalidInput


def expanded(typed: str | os.PathLike[str]) -> Path:
    """With a leading `~` replaced by the home folder."""
    try:
        return Path(typed).expanduser()
    except RuntimeError:
        rest = os.fspath(typed).lstrip("~/\\")
        raise InvalidInput(f"{os.fspath(typed)!r} names no user's home folder. Did you mean {f'~/{rest}'!r}?") from None
