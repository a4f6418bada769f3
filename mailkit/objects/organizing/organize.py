"""The methods that change messages and folders, as mixins of the public objects."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from mailkit.backends.base import Labels
from mailkit.errors import InvalidInput, NotFound
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder, folder_for
from mailkit.objects.organizing import folder_changes, marks, moving, undoing
from mailkit.objects.organizing.change import Change
from mailkit.objects.organizing.changing import new_record, perform
from mailkit.objects.organizing.selection import Selection
from mailkit.objects.organizing.work import Work, state_file
from mailkit.state.changes import read_records
from mailkit.values import Folder, Summary

if TYPE_CHECKING:  # these are built on the mixins
    from mailkit.objects.mailbox import Mailbox
    from mailkit.objects.organizing.plan import Plan
    from mailkit.objects.reading.message import Message

FolderStep = Callable[[Work, Sequence[Summary], Folder], None]


class Organizable(ABC):
    """The changes that one message and a whole result share.

    Each raises if no message could be changed. If only some could not, it warns, and lists them in `Change.failures`.
    """

    @abstractmethod
    def _select(self, *operations: str) -> Selection:
        """The messages to change, if these operations are allowed."""

    def mark(self, *, read: bool | None = None, flagged: bool | None = None, color: str | None = None) -> Change:
        """Mark as read or unread, and flag or unflag.

        Args:
            read: True for read, False for unread.
            flagged: True to flag, False to take the flag and its colour away.
            color: Flag in red, orange, yellow, green, blue, purple or gray, where the provider has colours.
        """
        edit, words = marks.flag_edit(read, flagged, color)
        selection = self._select("set_message_state")
        steps = {
            access: partial(marks.edit, kind="flags", summaries=summaries, change=edit)
            for access, summaries in selection.messages.items()
        }
        return perform(new_record("mark", ["set_message_state"], words), steps, selection)

    def move(self, to: "str | Mailbox") -> Change:
        """Move to a folder of the same account, by role or name. Refs change: see `Change.new_refs`."""
        return self._into("move", "move_message", "to {!r}", partial(_named, to), moving.move)

    def archive(self) -> Change:
        """Move to the archive. Where folders are labels, only the inbox is taken away."""
        return self._into("move", "move_message", "to {!r}", partial(_named, "archive"), _archive)

    def trash(self) -> Change:
        """Move to Trash. Refused when the account has none: mailkit never erases mail."""
        return self._into("trash", "trash_message", "", _trash_of, moving.move)

    def add_label(self, label: "str | Mailbox") -> Change:
        """Add an existing Gmail label, and keep the others."""
        return self._into("label", "move_message", "put {!r} on", partial(_label, label), partial(_relabel, add=True))

    def remove_label(self, label: "str | Mailbox") -> Change:
        """Take a Gmail label away."""
        return self._into(
            "label", "move_message", "took {!r} off", partial(_label, label), partial(_relabel, add=False)
        )

    def plan(self) -> "Plan":
        """Fix the set of messages as it is now, to look at and then change, also from another process."""
        from mailkit.objects.organizing.plan import Plan

        return Plan._saving(self._select())

    def _into(
        self, action: str, operation: str, words: str, find: Callable[[Access], Folder], step: FolderStep
    ) -> Change:
        selection = self._select(operation)
        # Every account is checked before any is changed.
        folders = {access: find(access) for access in selection.messages}
        for access, folder in folders.items():
            folder_changes.require_trash_for(access, folder.name)
            if action != "label":
                moving.check_move(access, selection.messages[access], folder)

        def run(work: Work) -> None:
            folder = folders[work.access]
            work.record.detail, work.record.folder = words.format(folder.name), folder.name
            step(work, selection.messages[work.access], folder)

        return perform(new_record(action, [operation]), dict.fromkeys(folders, run), selection)


def _named(folder: "str | Mailbox", access: Access) -> Folder:
    if isinstance(folder, str):
        return find_folder(access, folder)
    if not isinstance(folder, OrganizableFolder):
        raise InvalidInput(f"Name a folder, such as 'archive', or pass a Mailbox, not {type(folder).__name__}.")
    if folder._access.session.identity != access.session.identity:
        raise InvalidInput(f"{folder!r} is not in account {access.name!r}. Mail moves only within its account.")
    if found := next((it for it in access.store.folders() if it.name == folder.name), None):
        return found
    return find_folder(access, folder.name)


def _label(label: "str | Mailbox", access: Access) -> Folder:
    marks.labels_of(access)
    return _named(label, access)


def _trash_of(access: Access) -> Folder:
    if folder := folder_for(access, "trash"):
        return folder
    raise NotFound(f"Account {access.name!r} has no Trash, so nothing was trashed. Set 'trash_folder' in the config.")


def _archive(work: Work, summaries: Sequence[Summary], archive: Folder) -> None:
    if isinstance(work.access.store, Labels):
        folders = work.folders()
        places = {name for name, folder in folders.items() if folder.role in ("inbox", "trash", "junk")}
        inbox = frozenset(name for name in places if folders[name].role == "inbox")
        marks.edit(work, "labels", [it for it in summaries if it.id.folder not in places], (frozenset(), inbox))
        summaries = [it for it in summaries if it.id.folder in places]
    moving.move(work, summaries, archive)


def _relabel(work: Work, summaries: Sequence[Summary], label: Folder, add: bool) -> None:
    named, none = frozenset({label.name}), frozenset[str]()
    marks.edit(work, "labels", summaries, (named, none) if add else (none, named))


def _change_folder(access: Access, operation: str, detail: str, step: Callable[[Work], None]) -> Change:
    return perform(new_record(operation, [operation], detail), {access: step})


class OrganizableFolder:
    _access: Access
    _folder: Folder

    def rename(self, name: str) -> Change:
        """Give a custom folder a new full name. Its subfolders go with it, and the refs of their mail change."""
        self._access.require("rename_folder")
        old, new = self._folder.name, folder_changes.checked_name(name)
        step = partial(folder_changes.rename, old=old, name=new)
        change = _change_folder(self._access, "rename_folder", f"{old!r} to {new!r}", step)
        self._folder = next((it for it in self._access.store.folders() if it.name == change.folder), self._folder)
        return change

    def delete(self) -> Change:
        """Delete a custom folder that holds no mail and no folders."""
        self._access.require("delete_folder")
        name = self._folder.name
        return _change_folder(self._access, "delete_folder", repr(name), partial(folder_changes.delete, name=name))

    def watch(self, name: str, *, timeout: float | None = None) -> Iterator["Message"]:
        """New mail in this folder, oldest first, including what came while no watch was running.

        A message counts as handled once the loop asks for the next. After a crash, an exception or a `break`, it is
        delivered again.

        Args:
            name: Names the place that this watch has reached. A new name starts from now.
            timeout: End after this many seconds without new mail. 0 only catches up. By default it never ends.
        """
        from mailkit.objects.reading.watching import watch

        return watch(self._access, self._folder, name, timeout)


class Organizing:
    _access: Access

    def create_folder(self, name: str) -> Change:
        """Make a folder, with "/" between levels. If it exists already, nothing changes."""
        self._access.require("create_folder")
        name = folder_changes.checked_name(name)
        return _change_folder(self._access, "create_folder", repr(name), partial(folder_changes.create, name=name))

    def changes(self, limit: int = 50) -> list[Change]:
        """The latest changes that mailkit made to this account, newest first."""
        access = self._access
        access.require_any("undo", "list_folders")
        if not isinstance(limit, int) or limit < 0:
            raise InvalidInput(f"limit must be a whole number from 0 up, not {limit!r}.")
        records = read_records(state_file(access, "changes"), limit)
        return [Change._of(record, (access,), access.name) for record in records]

    def undo(self, id: str | Change) -> Change:
        """Undo the change with this id, also after a restart. It needs the permission that the change needed."""
        return undoing.undo([self._access], id.id if isinstance(id, Change) else str(id).strip().lower())

    def plan(self, id: str) -> "Plan":
        """The plan with this id, for an hour after it was made."""
        from mailkit.objects.organizing.plan import Plan

        return Plan._loading(self._access, str(id).strip().lower())
