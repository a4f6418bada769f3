"""Gmail's labels as folders, and the views that stand in for folders that Gmail lacks."""

from collections.abc import Collection, Iterable, Sequence

from mailkit.backends.gmail.api import Call, Json
from mailkit.backends.roles import with_roles
from mailkit.query import fold
from mailkit.settings.schema import AccountSettings
from mailkit.values import Folder, Role

INBOX, SENT, DRAFT, TRASH, SPAM, STARRED, IMPORTANT, UNREAD = (
    "INBOX", "SENT", "DRAFT", "TRASH", "SPAM", "STARRED", "IMPORTANT", "UNREAD",
)  # fmt: skip
ARCHIVE, ALL = "[Gmail]/Archive", "[Gmail]/All Mail"  # paths, for which there is no label
BINS = frozenset({TRASH, SPAM})

_BUILT_IN: dict[str, tuple[str, Role]] = {
    INBOX: ("INBOX", "inbox"),
    SENT: ("Sent", "sent"),
    DRAFT: ("Drafts", "drafts"),
    TRASH: ("Trash", "trash"),
    SPAM: ("Spam", "junk"),
    STARRED: ("Starred", "flagged"),
    IMPORTANT: ("Important", "important"),
    ARCHIVE: ("Archive", "archive"),
    ALL: ("All Mail", "all"),
}


def is_built_in(folder: Folder) -> bool:
    return folder.path in _BUILT_IN


def holds(path: str, labels: Collection[str]) -> bool:
    """Whether a message with these labels shows in the folder."""
    if path in BINS:
        return path in labels
    if not BINS.isdisjoint(labels):
        return False
    if path == ARCHIVE:
        return {INBOX, SENT, DRAFT}.isdisjoint(labels)
    return path == ALL or path in labels


def reaches(path: str, labels: Collection[str]) -> bool:
    """Whether an id in the folder still names the message. Sent mail can be archived, though it is listed in Sent."""
    return holds(path, set(labels) - {SENT} if path == ARCHIVE else labels)


def listing(path: str, terms: Sequence[str] = (), page: str | None = None, size: int = 500) -> Call:
    """The ids in a folder, newest first, that match these search terms."""
    arguments: Json = {"maxResults": size, "pageToken": page, "fields": "messages(id,threadId),nextPageToken"}
    if path == ARCHIVE:
        terms = ["-in:inbox", "-in:sent", "-in:drafts", *terms]
    elif path != ALL:
        arguments |= {"labelIds": [path], "includeSpamTrash": path in BINS}
    return Call("messages.list", arguments | {"q": " ".join(terms) or None})


class LabelSet:
    """The folders at one moment."""

    def __init__(self, reply: Json, settings: AccountSettings) -> None:
        own = [Folder(it["name"], it["id"]) for it in reply.get("labels", ()) if it.get("type") == "user"]
        taken = {fold(folder.name) for folder in own}
        built_in = [
            Folder(f"[Gmail]/{name}" if fold(name) in taken else name, path, role)
            for path, (name, role) in _BUILT_IN.items()
        ]
        self.folders = with_roles(built_in + own, settings)
        self.by_name = {folder.name: folder for folder in self.folders}
        self.by_path = {folder.path: folder for folder in self.folders}

    def names(self, labels: Iterable[str]) -> tuple[str, ...]:
        """Without the star, which is a flag."""
        return tuple(sorted(self.by_path[it].name for it in labels if it in self.by_path and it != STARRED))

    def home(self, labels: Collection[str], among: Collection[str] | None = None) -> Folder | None:
        """The one folder, of the paths `among`, in which to show a message that is in several."""
        own = sorted(label for label in labels if label not in _BUILT_IN and label in self.by_path)
        paths = (TRASH, SPAM, INBOX, DRAFT, SENT, *own, ARCHIVE, ALL, STARRED, IMPORTANT)
        return next((self.by_path[it] for it in paths if (among is None or it in among) and holds(it, labels)), None)
