"""Message files: what their names say, and which ones a folder holds."""

import hashlib
import os
import re
import secrets
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mailkit.errors import Unreachable
from mailkit.values import ANSWERED, DELETED, DRAFT, FLAGGED, SEEN

LETTERS = {DRAFT: "D", FLAGGED: "F", ANSWERED: "R", SEEN: "S", DELETED: "T"}
INFO = ";2," if os.name == "nt" else ":2,"
MBSYNC_UID = re.compile(r",U=\d+")


class File(NamedTuple):
    mtime: float
    number: int
    directory: Path
    name: str

    @property
    def path(self) -> Path:
        return self.directory / self.name

    @property
    def letters(self) -> str:
        return self.name.partition(INFO)[2]

    @property
    def flags(self) -> frozenset[str]:
        return _flags(self.letters)

    @property
    def received(self) -> datetime:
        return datetime.fromtimestamp(self.mtime, UTC)


@lru_cache(256)
def _flags(letters: str) -> frozenset[str]:
    return frozenset(flag for flag, letter in LETTERS.items() if letter in letters)


def count_live(files: Collection[File]) -> int:
    return len(files) - sum("T" in file.letters for file in files if "T" in file.name)


def number_of(name: str) -> int:
    """From the part of a file's name that flags and syncing leave alone."""
    unique = MBSYNC_UID.sub("", name.partition(INFO)[0])
    return int.from_bytes(hashlib.blake2b(os.fsencode(unique), digest_size=8).digest())


@contextmanager
def disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unreachable(f"Cannot use the Maildir at {error.filename}: {error.strerror}.") from error


def new_name(letters: str) -> str:
    return f"{int(time.time())}.R{secrets.token_hex(8)}.mailkit{INFO}{letters}"


def list_files(directories: Sequence[Path], known: Iterable[File]) -> dict[int, File]:
    """By number, newest first. Files that are `known` are not looked at again."""
    by_name = {file.name: file for file in known}
    files = []
    for directory in directories:
        spelling = str(directory)  # paths are slow to compare
        for entry in os.scandir(directory):
            if (old := by_name.get(name := entry.name)) and str(old.directory) == spelling:
                files.append(old)
            elif name[0] != "." and entry.is_file():
                try:
                    files.append(File(round(entry.stat().st_mtime, 6), number_of(name), directory, name))
                except FileNotFoundError:
                    continue
    files.sort(reverse=True)
    return {file.number: file for file in files}
