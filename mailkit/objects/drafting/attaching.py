"""Files to attach, and where a restricted view may take them from."""

import mimetypes
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mailkit.content.letter import DraftFile, file_of
from mailkit.content.people import one_line
from mailkit.errors import InvalidInput, NotFound, PermissionDenied, TooLarge
from mailkit.objects.access import Access
from mailkit.objects.reading.attachment import Attachment
from mailkit.settings.file import ConfigFile, config_path, default_config

Attachable = str | os.PathLike[str] | bytes | tuple[str, bytes] | tuple[str, bytes, str] | Attachment | DraftFile
Attachables = Attachable | Iterable[Attachable]

MAX_FILES, MAX_FILE_BYTES = 500, 150_000_000  # in one message


def listed(given: Attachables | None) -> list[Any]:
    match given:
        case None:
            return []
        case str() | bytes() | tuple((str(), bytes() | bytearray(), *_)):
            return [given]
    return list(given) if isinstance(given, Iterable) else [given]


def with_files(access: Access, files: Iterable[DraftFile], more: Iterable[object]) -> tuple[DraftFile, ...]:
    """`files`, and then `more`, which are read now."""
    found = list(files)
    room = MAX_FILE_BYTES - sum(file.size for file in found)
    for given in more:
        found.append(_file(access, given, room))
        room -= found[-1].size
        if room < 0 or len(found) > MAX_FILES:
            raise _too_large()
    return tuple(found)


def _too_large() -> TooLarge:
    return TooLarge(f"A message takes at most {MAX_FILES} files and {MAX_FILE_BYTES // 10**6} MB. Send a link instead.")


def _file(access: Access, given: object, room: int) -> DraftFile:
    match given:
        case DraftFile():
            return given
        case Attachment():
            if given.size > room:
                raise _too_large()
            return file_of(given._part, given.filename, given.read())
        case str() | os.PathLike():
            one_line(os.fspath(given), "path")
            real = Path(os.path.realpath(os.path.expanduser(given)))  # noqa: PTH111  (pathlib raises for ~nobody)
            name = one_line(Path(given).name, "file name")
            return DraftFile(name, _type_of(name), _read(access, real, room), path=real)
        case bytes():
            return DraftFile("attachment.bin", "application/octet-stream", given)
        case (str(name), bytes(content) | bytearray(content), *kind) if len(kind) < 2:
            name = one_line(name, "file name") or "attachment"
            return DraftFile(name, one_line(kind[0], "file type").lower() if kind else _type_of(name), bytes(content))
        case (str(name), str(), *_):
            raise InvalidInput(f"The content of {name[:120]!r} must be bytes. Pass (filename, text.encode()).")
    raise InvalidInput(f"Cannot attach a {type(given).__name__}. Give a path, (filename, bytes) or an Attachment.")


def _type_of(name: str) -> str:
    kind, packing = mimetypes.guess_type(f"/{name}")
    return kind if kind and not packing else "application/octet-stream"


def _read(access: Access, path: Path, room: int) -> bytes:
    permit_path(access, path)  # first, so that errors do not tell which files exist elsewhere
    try:
        # A named pipe must not block, and a link put in place since the check must not be followed.
        extra = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOFOLLOW", 0)
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | extra)) as file:
            status = os.fstat(file.fileno())
            moved = Path(os.path.realpath(path)) != path or not os.path.samestat(status, path.stat())
            if moved or not stat.S_ISREG(status.st_mode):
                raise InvalidInput(f"Cannot attach {path}: it is not an ordinary file.")
            if status.st_size > room:
                raise _too_large()
            return file.read()
    except FileNotFoundError:
        raise NotFound(f"Cannot attach {path}: there is no such file.") from None
    except OSError as error:
        raise InvalidInput(f"Cannot attach {path}: {error.strerror}.") from error


def permit_path(access: Access, path: Path) -> None:
    """Refuse a resolved path that this view may not attach."""
    limits = [(folders, "This view of the account was restricted to that.") for folders in access.attach_within]
    if access.assistant:
        limits.append((access.settings.attach_from, "Its owner can add a folder to 'attach_from'."))
    for folders, remedy in limits:
        if not any(path.is_relative_to(os.path.realpath(folder)) for folder in folders):
            where = f"only from {', '.join(map(str, folders))}, by their full path and once links are resolved"
            raise PermissionDenied(
                f"Files for account {access.name!r} may be attached {where if folders else 'from no folder'}. {remedy}"
            )
    if limits and not _identities([path, *path.parents]).isdisjoint(_identities(_own_places(access))):
        raise PermissionDenied("mailkit's own settings, state and mail folders are never attached.")


def _own_places(access: Access) -> list[Path]:
    session = access.session
    accounts = [access.settings, *(ConfigFile(session.config).current().accounts.values() if session.in_file else ())]
    places = [place for settings in accounts for place in (settings.state_dir, settings.path) if place]
    for config in {session.config, config_path(), default_config()}:
        places += [config, config.parent / "state"]
        with suppress(OSError):  # other configs, and backups
            places += [other for other in config.parent.iterdir() if config.name in other.name or ".toml" in other.name]
    return places


def _identities(paths: Iterable[Path]) -> set[tuple[int, int]]:
    """By inode, since one file can have many spellings."""
    found = set()
    for path in paths:
        with suppress(OSError):
            found.add(((status := path.stat()).st_dev, status.st_ino))
    return found
