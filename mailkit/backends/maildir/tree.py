"""Folders as directories: nested as mbsync makes them, or Maildir++, where the root is the inbox."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mailkit.errors import ConfigError, InvalidInput
from mailkit.values import Folder

_PARTS = ("tmp", "new", "cur")
_NO_MAIL = (".notmuch", "lost+found")
_INDEXES = ("dovecot", "courier", "maildirfolder", ".uidvalidity", ".mbsyncstate")


def find_folders(root: Path) -> list[Folder]:
    found, followed = [], [root.resolve()]

    def add(directory: str) -> None:
        path = Path(directory).relative_to(root).as_posix()
        levels = path[1:].split(".") if path.startswith(".") else path.split("/")
        found.append(Folder("/".join(map(_decoded, levels)) or "INBOX", path))

    def unreadable(error: OSError) -> None:
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            return
        if Path(error.filename) == root:
            raise error
        add(error.filename)  # it may hold mail, so searches must name it as missing

    def is_unseen(path: Path) -> bool:
        """A link may lead to a folder that is listed under its own name, or round in a circle."""
        if not path.is_symlink():
            return True
        target = path.resolve()
        if any(target.is_relative_to(seen) or seen.is_relative_to(target) for seen in followed):
            return False
        followed.append(target)
        return True

    for directory, children, _ in os.walk(root, onerror=unreadable, followlinks=True):
        if is_folder := "cur" in children:
            add(directory)
        skipped = (*_NO_MAIL, *_PARTS * is_folder)
        children[:] = [it for it in sorted(children) if it not in skipped and is_unseen(Path(directory, it))]
    if not found:
        raise ConfigError(f"There is no Maildir at {root}: no folder there has a 'cur'. Check 'path'.")
    return found


def _decoded(level: str) -> str:
    if "&" not in level or not level.isascii():
        return level
    from imapclient import imap_utf7

    with suppress(UnicodeDecodeError):
        if imap_utf7.encode(name := str(imap_utf7.decode(level.encode()))).decode() == level:
            return name
    return level


def _path_for(root: Path, folders: Sequence[Folder], name: str) -> Path:
    from imapclient import imap_utf7

    levels = name.split("/")
    if any(not level or level.startswith(".") or level in _PARTS or "\\" in level for level in levels):
        raise InvalidInput(f"{name!r} cannot be the name of a Maildir folder.")
    if (root / "cur").is_dir():
        if "." in name:
            raise InvalidInput(f"{name!r} has a dot, which separates folders in this Maildir. Use '/' to nest.")
        return root / "".join("." + imap_utf7.encode(level).decode() for level in levels)
    # Sync programs spell names as IMAP does, unless they are set to UTF-8, which existing names would show.
    synced = any(it.path != it.name or (root / it.path / ".uidvalidity").exists() for it in folders)
    in_utf7 = synced and all(folder.path.isascii() for folder in folders)
    spelled = {
        tuple(names[: depth + 1]): directory
        for folder in folders
        for names in [folder.name.split("/")]
        for depth, directory in enumerate(folder.path.split("/"))
    }
    path = root
    for depth, level in enumerate(levels):
        path /= spelled.get(tuple(levels[: depth + 1])) or (imap_utf7.encode(level).decode() if in_utf7 else level)
    if not path.is_relative_to(root):  # on Windows, a level can name a drive
        raise InvalidInput(f"{name!r} cannot be the name of a Maildir folder.")
    return path


def create(root: Path, folders: Sequence[Folder], name: str) -> None:
    path = _path_for(root, folders, name)
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    _add_parts(path)
    if path.name.startswith("."):
        (path / "maildirfolder").touch(mode=0o600)


def _add_parts(directory: Path) -> None:
    for part in _PARTS:
        (directory / part).mkdir(mode=0o700, exist_ok=True)


def rename(root: Path, folders: Sequence[Folder], folder: Folder, name: str) -> None:
    family = [old for old in folders if f"{old.name}/".startswith(f"{folder.name}/")]
    paths = {root / old.path: _path_for(root, folders, name + old.name.removeprefix(folder.name)) for old in family}
    if any(new.exists() for new in paths.values()):
        raise InvalidInput(f"The Maildir already has a directory for {name!r}. Choose another name.")
    for old, new in sorted(paths.items()):
        if old.exists():  # a nested child has moved with its parent
            new.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            old.rename(new)
    _prune(root, (root / folder.path).parent)


def delete(root: Path, folder: Folder) -> None:
    directory = root / folder.path
    try:
        for part in _PARTS:
            with suppress(FileNotFoundError):
                (directory / part).rmdir()
    except OSError:  # mail has arrived meanwhile, or is being written
        _add_parts(directory)
        raise
    for leftover in directory.iterdir():
        if leftover.name.startswith(_INDEXES) and leftover.is_file():
            leftover.unlink()
    _prune(root, directory)


def _prune(root: Path, directory: Path) -> None:
    with suppress(OSError):
        while directory != root:
            directory.rmdir()
            directory = directory.parent
