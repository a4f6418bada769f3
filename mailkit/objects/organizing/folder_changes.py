"""Creating, renaming and deleting folders."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from mailkit.backends.base import SET_ASIDE
from mailkit.backends.roles import with_roles
from mailkit.errors import InvalidInput, MailError, NotFound, Unreachable
from mailkit.objects.access import Access
from mailkit.objects.organizing.work import Work, state_file
from mailkit.query import fold
from mailkit.state import cursors
from mailkit.state.entries import Entry, living, tombstone
from mailkit.values import Folder

_LONGEST_NAME = 200


def checked_name(name: str) -> str:
    levels = [level.strip() for level in unicodedata.normalize("NFC", str(name)).split("/")]
    if not isinstance(name, str) or not {"", ".", ".."}.isdisjoint(levels):
        raise InvalidInput(f"{name!r} is no folder name. Give one such as 'Receipts' or 'Clients/Acme'.")
    if re.search(r"[*%\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]", name):
        raise InvalidInput(f"A folder's name cannot hold *, % or control characters, as {name[:80]!r} does.")
    if len(name) > _LONGEST_NAME:
        raise InvalidInput(f"A folder's name can have {_LONGEST_NAME} characters at most.")
    return "/".join(levels)


def require_trash_for(access: Access, name: str) -> None:
    """Mail programs empty the folders inside Trash with it, so those count as Trash."""
    for folder in access.store.folders():
        if folder.role == "trash" and _within(name, folder.name):
            access.require("trash_message")


def _within(name: str, parent: str) -> bool:
    return fold(f"{name}/").startswith(fold(f"{parent}/"))


def _under_known_parent(name: str, folders: dict[str, Folder]) -> str:
    """Spell the parents as they are spelled already, so that "inbox/x" does not make a second inbox."""
    parent, _, last = name.rpartition("/")
    if not parent or parent in folders:
        return name
    spelled = next((known for known in folders if fold(known) == fold(parent)), None)
    return f"{spelled or _under_known_parent(parent, folders)}/{last}"


def _custom(name: str, folders: dict[str, Folder]) -> Folder:
    if name not in folders:
        raise NotFound(f"The folder {name!r} no longer exists.")
    for folder in folders.values():
        if folder.role and _within(folder.name, name):
            holds = "is" if folder.name == name else "holds"
            raise InvalidInput(
                f"{name!r} {holds} the account's {folder.role} folder, so it cannot be renamed or deleted."
            )
    return folders[name]


def create(work: Work, name: str) -> None:
    folders = work.folders(fresh=True)
    name = _under_known_parent(name, folders)
    if existing := next((known for known in folders if fold(known) == fold(name)), None):
        work.record.folder = existing
    else:
        _carry_out(work, Entry("folder", target=name), folders, lambda: work.access.store.create_folder(name))


def rename(work: Work, old: str, name: str) -> None:
    folders = work.folders(fresh=True)
    folder, name = _custom(old, folders), _under_known_parent(name, folders)
    if name == old:
        return
    if any(fold(known) == fold(name) for known in folders if known != old):
        raise InvalidInput(f"There is a folder {name!r} already. Choose another name, or move the mail there.")
    if _within(name, old) and fold(name) != fold(old):
        raise InvalidInput(f"{old!r} cannot be put inside itself.")
    require_trash_for(work.access, name)
    if with_roles([Folder(name, name)], work.access.settings)[0].role == "trash":  # it could be taken for Trash
        work.access.require("trash_message")
    entry = Entry("folder", origin=old, target=name)
    _carry_out(work, entry, folders, lambda: work.access.store.rename_folder(folder, name))


def delete(work: Work, name: str) -> None:
    folders = work.folders(fresh=True)
    folder = _custom(name, folders)
    _carry_out(work, Entry("folder", origin=name), folders, lambda: work.access.store.delete_folder(folder))


def _carry_out(work: Work, entry: Entry, folders: dict[str, Folder], act: Callable[[], None]) -> None:
    entry.before = tuple(folders)
    work.log.intend(work.record, [entry])
    try:
        act()
    except Unreachable:
        with suppress(Unreachable):
            _settle(work, entry)
        if entry.pending:
            raise
    except MailError:
        work.log.drop([entry])
        raise
    else:
        if not _settle(work, entry):
            raise MailError("The provider accepted the change, but its list of folders does not show it.")
    work.record.count, work.record.folder = 1, entry.target or living(entry.origin)


def recover(work: Work) -> None:
    """Find out what became of folder changes that were cut off, since every logged id depends on the names."""
    for entry in work.log.pending():
        if entry.kind == "folder":
            _settle(work, entry)


def _settle(work: Work, entry: Entry) -> bool:
    folders = work.folders(fresh=True)
    aside = None if entry.target or entry.origin in folders else folders.get(entry.origin + SET_ASIDE)
    if aside and aside.name not in entry.before:  # a deletion that stopped halfway
        try:
            work.access.store.rename_folder(aside, entry.origin)
        except Unreachable:
            raise
        except MailError:
            pass  # a refusal must not stop every later change
        work.log.drop([entry])
        return False
    # A server may put a new folder under a prefix of its own.
    last = fold(entry.target.rpartition("/")[2])
    made = [name for name in folders if name not in entry.before and fold(name.rpartition("/")[2]) == last]
    if entry.origin in folders or (entry.target and not made):
        work.log.drop([entry])
        return False
    with work.log.together():
        if not entry.target:
            work.log.rename(entry.origin, dead := tombstone(entry.origin, entry.change))
            entry.origin = dead
        else:
            entry.target = entry.target if entry.target in made else min(made, key=len)
            if entry.origin:
                work.log.rename(entry.origin, entry.target)
                cursors.rename_folder(state_file(work.access, "watches"), entry.origin, entry.target)
        entry.before, entry.pending = (), False
        work.log.update([entry])
    return True
