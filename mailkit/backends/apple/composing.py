"""Having Mail compose a letter, and checking what it made of it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mailkit.backends.apple.letters import Letter, Unsendable, difference, letter_from, vet
from mailkit.backends.apple.model import END_OF_TIME, Box, Row, bare
from mailkit.backends.apple.scripted import path_of, row_from, source_from
from mailkit.errors import MailError, NotFound, Unreachable
from mailkit.query import Mentions
from mailkit.values import Address, MessageId

if TYPE_CHECKING:
    from mailkit.backends.apple.store import AppleStore

_SETTINGS = {
    "the sender": "Make 'name' in the config the same as the account's full name in Mail > Settings > Accounts.",
    "the recipients": "Turn off 'Automatically Cc myself' or 'Bcc myself' under Mail > Settings > Composing.",
    "the text": "For a reply, turn off 'Quote the text of the original message' under Mail > Settings > Composing.",
}


class Held(NamedTuple):
    """A message that is open in Mail, and its copy in Drafts."""

    outgoing: dict[str, object]  # for the script's `send`
    box: Box
    row: Row


@contextmanager
def composed(store: "AppleStore", letter: Letter, parent: MessageId | None, *, keep: bool) -> Iterator[Held]:
    """Yields only a message that matches `letter`. With `keep` it is closed, as a draft. Hold `script.turn`."""
    vet(letter)
    if not (drafts := store.box_for("drafts")):
        raise NotFound(
            "The account has no Drafts mailbox. Choose one in Mail > Settings > Accounts > Mailbox Behaviors."
        )
    answered = _find_parent(store, letter.headers.in_reply_to, parent) if letter.headers.in_reply_to else None
    # Mail may read the files as late as when it sends.
    with tempfile.TemporaryDirectory(prefix="mailkit-") as folder:
        request = {
            "letter": _request(letter, Path(folder)),
            "mailbox": path_of(drafts),
            "parent": answered,
            "close": keep,
        }
        reply = store.link.call("compose", request)
        held = Held({key: reply[key] for key in ("outgoing", "envelope")}, drafts, row_from(reply["row"], drafts))
        try:
            if changed := difference(letter, letter_from(source_from(reply["source"]).whole())):
                raise Unsendable(
                    f"Mail changed {changed}, so the message was dropped. {_SETTINGS.get(changed, '')}".strip()
                )
        except MailError:
            abandon(store, held)
            raise
        yield held


def abandon(store: "AppleStore", held: Held) -> None:
    """A copy that does not match goes to Trash and is not erased, in case it is somebody else's."""
    with suppress(MailError):
        store.link.call("sweep", {"close": True})
        if trash := store.box_for("trash"):
            move = {"mailbox": path_of(held.box), "to": path_of(trash), "messages": [held.row.target], "stays": False}
            store.link.call("move", move)


def _request(letter: Letter, folder: Path) -> dict[str, object]:
    paths = [folder / str(number) / name for number, (name, _) in enumerate(letter.files)]
    try:
        for path, (_, content) in zip(paths, letter.files, strict=True):
            path.parent.mkdir()
            path.write_bytes(content)
    except OSError as error:
        raise Unreachable(f"Cannot hand the attachments to Mail: {error.strerror}.") from error

    def people(addresses: tuple[Address, ...]) -> list[dict[str, str]]:
        return [{"address": person.email} | ({"name": person.name} if person.name else {}) for person in addresses]

    headers = letter.headers
    return {
        "sender": str(headers.sender),
        "email": headers.sender.email,
        "to": people(headers.to),
        "cc": people(headers.cc),
        "bcc": people(headers.bcc),
        "subject": headers.subject,
        "text": letter.text,
        "files": list(map(str, paths)),
    }


def _find_parent(store: "AppleStore", message_id: str, last_seen: MessageId | None) -> dict[str, object]:
    for box, rows in store.locate([last_seen] if last_seen else []):
        for row in rows.values():
            return {"mailbox": path_of(box), **row.target}
    for folder in store.folders(fresh=True):
        if not (box := store.box(folder.name)).ambiguous:
            for row in store.reader.scan(box, Mentions(frozenset([message_id])), END_OF_TIME).rows:
                if row.message_id == bare(message_id):
                    return {"mailbox": box.path, **row.target}
    raise Unsendable("Apple Mail can answer only a message that is still in the account. Write a new message instead.")
