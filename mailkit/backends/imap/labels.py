"""Gmail's labels (X-GM-LABELS), which a message loses in Trash and Spam."""

from collections.abc import Callable, Collection, Sequence

from imapclient import imap_utf7

from mailkit.backends.imap.catalog import checked, fetch
from mailkit.backends.imap.folders import decoded
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.reading import by_folder
from mailkit.backends.imap.replies import Request
from mailkit.backends.imap.syntax import number_sets, parse, string
from mailkit.backends.imap.writing import run
from mailkit.errors import StaleReference
from mailkit.values import MessageId

# Of Gmail's own labels, the star follows the flag, and Gmail alone decides on \Sent and \Draft.
_SETTABLE = ("\\Inbox", "\\Important")


def labels_on(link: Link, path_of: Callable[[str], str], ids: Sequence[MessageId]) -> dict[MessageId, tuple[str, ...]]:
    if "X-GM-EXT-1" not in link.capabilities:
        return {}
    found = {}
    for (folder, epoch), group in by_folder(ids).items():
        commands = fetch((id.number for id in group), b"UID INTERNALDATE X-GM-LABELS")
        reply = checked(link.read_one(Request(path_of(folder), commands)))
        for id in group if reply.state.uidvalidity == epoch else ():
            found[id] = _names(reply.fetched.get(id.number, {}).get(b"X-GM-LABELS", b""))
    return found


def _names(listed: bytes) -> tuple[str, ...]:
    labels = (b"NIL" if label is None else label for label in parse(listed[1:-1]))
    names = (decoded(label.decode("utf-8", "replace")) for label in labels if isinstance(label, bytes))
    return tuple(sorted(name for name in names if name in _SETTABLE or not name.startswith("\\")))


def put_labels(link: Link, path_of: Callable[[str], str], ids: Sequence[MessageId], labels: Collection[str]) -> None:
    words = [name.encode() if name in _SETTABLE else string(imap_utf7.encode(name)) for name in labels]
    for (folder, epoch), group in by_folder(ids).items():
        with link.writing(path_of(folder)) as state:
            if not state or state.uidvalidity != epoch:
                raise StaleReference(f"The server renumbered {folder!r} before the labels were back. Undo again.")
            sets = number_sets(id.number for id in group)
            run(link, [[b"UID STORE", uids, b"+X-GM-LABELS", b"(", *words, b")"] for uids in sets], "put labels back")
