"""What the change log knows about one message or folder: ids, flags and a salted hash, and no content."""

import json
from dataclasses import dataclass, replace
from typing import Literal

from mailkit.values import MessageId

NOWHERE = MessageId("", 0, 0)


@dataclass(eq=False, slots=True)
class Entry:
    """Written as pending before the provider is asked, so that a crash leaves enough to find out what happened."""

    kind: Literal["move", "flags", "labels", "folder"]
    at: MessageId = NOWHERE  # kept up to date through every move and rename that mailkit makes
    origin: str = ""  # the folder before; none for a folder that was created
    target: str = ""  # the folder after; none for a folder that was deleted
    before: tuple[str, ...] = ()  # flags, or labels, or for a folder the names of all folders
    after: tuple[str, ...] = ()
    fingerprint: str = ""
    received: int = 0
    frontier: tuple[int, ...] = ()  # the target's epoch and next number, before the move
    was_deleted: bool = False  # another client had flagged it
    was_there: bool = False  # the target, a label, was on it already
    renamed: bool = False  # its folder was, which may have renumbered it
    pending: bool = True
    row: int = 0
    change: str = ""

    def facts(self) -> str:
        return json.dumps({name: value for name in _FACTS if (value := getattr(self, name))}, separators=(",", ":"))

    @classmethod
    def read(cls, row: int, change: str, at: str, pending: int, facts: str) -> "Entry":
        known = {name: tuple(it) if isinstance(it, list) else it for name, it in json.loads(facts).items()}
        entry = cls("move", MessageId(*json.loads(at)), pending=bool(pending), row=row, change=change)
        for name, value in known.items():
            setattr(entry, name, value)
        return entry

    def after_rename(self, old: str, new: str) -> "Entry":
        folder = renamed(self.at.folder, old, new)
        # A folder's former name is no folder any more, and a later namesake is another one.
        keeps_origin = self.kind == "folder" and self.origin == old
        before, after = (
            tuple(renamed(label, old, new) for label in names) if self.kind in ("move", "labels") else names
            for names in (self.before, self.after)
        )
        return replace(
            self,
            at=self.at._replace(folder=folder),
            origin=self.origin if keeps_origin else renamed(self.origin, old, new),
            target=renamed(self.target, old, new),
            before=before,
            after=after,
            renamed=self.renamed or folder != self.at.folder,
        )


_FACTS = [name for name in Entry.__slots__ if name not in ("at", "pending", "row", "change")]


def renamed(name: str, old: str, new: str) -> str:
    """What a folder is called once it, or a parent, has gone from `old` to `new`."""
    return new + name.removeprefix(old) if f"{name}/".startswith(f"{old}/") else name


def tombstone(name: str, change: str) -> str:
    """The log's name for a deleted folder, which no later folder can have."""
    return f"{name}\0{change}"


def living(name: str) -> str:
    return name.partition("\0")[0]
