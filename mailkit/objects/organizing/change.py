"""A change to messages or folders, which can be undone."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from mailkit.errors import MailError
from mailkit.objects.access import Access
from mailkit.objects.shown import Shown
from mailkit.state.changes import Record, State

_PHRASES = {
    "mark": "marked {messages} {detail}",
    "move": "moved {messages} {detail}",
    "trash": "trashed {messages}",
    "label": "{detail} {messages}",
    "create_folder": "created {detail}",
    "rename_folder": "renamed {detail}",
    "delete_folder": "deleted {detail}",
    "undo": "undid {detail}, restoring {count:,}",
}


@dataclass(eq=False, repr=False)
class Change(Shown):
    """What one call changed. One from `Account.changes` has only what the log keeps: no refs and no failures."""

    id: str
    """For `Account.undo` and `mailkit undo`. Empty when nothing changed, and so nothing was logged."""
    account: str
    """The account's name, or several joined by commas."""
    action: str
    """mark, move, trash, label, create_folder, rename_folder, delete_folder or undo."""
    description: str
    """Such as "moved 3 messages to 'Archive'"."""
    time: datetime
    by: str
    """Such as "owner (cleanup.py)" or "assistant (mcp)"."""
    state: State
    """"unfinished" means that it is under way or was cut off. What it did can be undone all the same."""
    count: int
    """How many messages, or folders, it changed."""
    folder: str = ""
    """The folder that it moved mail to, or that it made, renamed or deleted."""
    unchanged: int = 0
    """How many were as asked already."""
    new_refs: dict[str, str] = field(default_factory=dict)
    """By old ref, the present ref of each message that is now as asked."""
    failures: dict[str, MailError] = field(default_factory=dict)
    """By ref, the messages that it failed to change. Also, by name, what the search had failed to cover."""
    skipped: dict[str, str] = field(default_factory=dict)
    """For an undo: by ref or folder, what was changed elsewhere since, and so was left alone."""
    notes: list[str] = field(default_factory=list)
    """What the search could not find at this provider, and so was not changed."""
    _views: tuple[Access, ...] = ()

    @classmethod
    def _of(cls, record: Record, views: tuple[Access, ...], accounts: str) -> "Change":
        messages = f"{record.count:,} message{'s' * (record.count != 1)}"
        text = _PHRASES[record.action].format(messages=messages, count=record.count, detail=record.detail)
        when = datetime.fromtimestamp(record.time, UTC)
        id = record.id if views else ""
        return cls(
            id, accounts, record.action, text, when, record.by, record.state, record.count, record.folder, _views=views
        )

    @property
    def refs(self) -> list[str]:
        """The present refs, for `Account.messages`."""
        return list(self.new_refs.values())

    def undo(self) -> "Change":
        """Put folders, flags and labels back. What was changed elsewhere since is left alone: see `skipped`."""
        from mailkit.objects.organizing.undoing import undo  # which makes Changes

        undone = undo(self._views, self.id)
        if self.id and not undone.failures:
            self.state = "partly undone" if undone.skipped else "undone"
        return undone

    def __repr__(self) -> str:
        counts = {"unchanged": self.unchanged, "failed": len(self.failures), "skipped": len(self.skipped)}
        marks = [f"{count:,} {what}" for what, count in counts.items() if count] + [self.state] * (self.state != "done")
        head = f"<{f'Change {self.id}'.strip()}: {', '.join([self.description, *marks])}>"
        return "\n".join([head, *self.notes])
