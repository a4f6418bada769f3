"""Writing mail to disk: inside the chosen folder whatever the name, owner-only, never over another file."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from mailkit.errors import InvalidInput, MailError, PermissionDenied
from mailkit.objects.access import Access
from mailkit.settings.paths import expanded

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)", re.IGNORECASE)


def download_folder(access: Access, chosen: str | os.PathLike[str] | None) -> Path:
    """The folder to save in. An assistant stays within `download_dir`."""
    default = access.settings.download_dir
    folder = default if chosen is None else expanded(chosen)
    if access.assistant and not folder.resolve().is_relative_to(default.resolve()):
        raise PermissionDenied(f"An assistant saves only inside {default}. The owner can change 'download_dir'.")
    return folder


def safe_name(filename: str) -> str:
    """A visible file name that is valid on every system and cannot hide its extension."""
    name = re.split(r"[/\\]", filename)[-1]
    name = "".join(character for character in name if unicodedata.category(character) not in ("Cc", "Cf", "Cs"))
    encoding = sys.getfilesystemencoding()
    name = name.encode(encoding, errors="replace").decode(encoding)  # a "?" for what the locale cannot spell
    name = re.sub(r'[<>:"|?*]', "_", name).strip(". ") or "attachment"
    stem, suffix = (name, "") if len(Path(name).suffix.encode()) > 20 else (Path(name).stem, Path(name).suffix)
    return "_" * bool(_RESERVED.match(name)) + stem.encode()[:200].decode(errors="ignore") + suffix


def save_new(folder: Path, filename: str, chunks: Iterable[bytes]) -> Path:
    """Write a new file, numbering its name if that is taken. A failure leaves no part of it behind."""
    wanted = path = folder / safe_name(filename)
    try:
        if folder.is_file():
            raise InvalidInput(f"{folder} is a file. Name the folder to save in.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        for number in count(2):
            try:
                descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), 0o600)
                break
            except FileExistsError:
                path = wanted.with_name(f"{wanted.stem} ({number}){wanted.suffix}")
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.writelines(chunks)
        except BaseException:
            path.unlink()
            raise
    except OSError as error:
        raise MailError(f"Cannot save {path}: {error.strerror}.") from error
    return path
