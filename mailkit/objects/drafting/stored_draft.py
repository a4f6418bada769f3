"""A draft's copy in the provider's Drafts folder."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from mailkit.content.compose import render
from mailkit.content.letter import Letter, read_letter
from mailkit.content.mime import Mime
from mailkit.content.people import canonical
from mailkit.errors import InvalidInput, MailError, NotFound, StaleReference, Unsupported
from mailkit.objects import refs
from mailkit.objects.access import Access
from mailkit.objects.folders import folder_for
from mailkit.objects.organizing.change import Change
from mailkit.objects.organizing.changing import move_to
from mailkit.objects.sending.delivery import message_id_for, new_send_id
from mailkit.query import EVERYTHING
from mailkit.values import DELETED, DRAFT, SEEN, SEND_ID_HEADER, Folder, MessageId, Role, Summary

# Says what a draft took from other mail, so that opening it is no way around those operations.
_NEEDS_HEADER = "X-Mailkit-Draft"
_NEEDS = re.compile(r"v=1; needs=([a-z_,]*)")
BORROWING = frozenset({"read_message", "get_attachment"})


@dataclass(frozen=True)
class Content:
    letter: Letter
    borrowed: frozenset[str] = frozenset()  # of BORROWING

    @property
    def needs(self) -> list[str]:
        """The operations without which it may be neither seen nor sent."""
        return sorted(self.borrowed if self.letter.files else self.borrowed - {"get_attachment"}, reverse=True)


class StoredDraft:
    def __init__(self, access: Access, summary: Summary) -> None:
        self._access, self.summary = access, summary
        self.ref = refs.encode(access.session.identity, summary.id)
        # Not every client sets the flag. Without it, this may be sent mail that was moved here.
        self.flagged = DRAFT in summary.flags

    @cached_property
    def content(self) -> Content:
        return self._read()

    def _read(self) -> Content:
        try:
            mime = Mime(self._access.store.raw(self.summary.id))
        except NotFound as error:
            raise _changed(self.ref) from error
        said = self.flagged and _NEEDS.fullmatch(mime.fields.get(_NEEDS_HEADER.lower(), ""))
        return Content(read_letter(mime), BORROWING.intersection(said[1].split(",")) if said else BORROWING)

    def require_current(self) -> None:
        """Refuse if another client has edited, sent or deleted it."""
        now = self._access.store.summaries([self.summary.id]).get(self.summary.id)
        if not now or DELETED in now.flags or self._read().letter != self.content.letter:
            raise _changed(self.ref)

    def erase(self) -> None:
        """Remove the copy that was just replaced or sent. What may be other mail goes to Trash instead."""
        if self.flagged:
            with suppress(Unsupported):
                return self._access.store.erase_draft(self.summary.id)
        self.discard()
        return None

    def discard(self) -> Change:
        return move_to(self._access, [self.summary], _folder(self._access, "trash"), "discard_draft")


def _changed(ref: str) -> StaleReference:
    return StaleReference(
        f"The draft {ref!r} has since been edited, sent or discarded. List the Drafts folder for its present version."
    )


def _folder(access: Access, role: Role) -> Folder:
    if not (folder := folder_for(access, role)):
        raise NotFound(f"Account {access.name!r} has no {role.title()} folder. Name it with '{role}_folder'.")
    return folder


def _is_draft(access: Access, summary: Summary) -> bool:
    own = canonical(summary.headers.sender.email) in map(canonical, access.settings.addresses)
    return DELETED not in summary.flags and (DRAFT in summary.flags or own)


def store_draft(access: Access, content: Content) -> StoredDraft:
    """Add a copy, and read it back."""
    folder, mark = _folder(access, "drafts"), new_send_id()
    fields = [
        ("Message-ID", message_id := message_id_for(mark, content.letter.sender.email)),
        (SEND_ID_HEADER, mark),
        (_NEEDS_HEADER, f"v=1; needs={','.join(content.needs)}"),
    ]
    raw = render(content.letter, datetime.now().astimezone(), fields, bcc=True)
    if id := access.store.append(folder, raw, [DRAFT, SEEN]):
        found = list(access.store.summaries([id]).values())
    else:
        newest = access.store.search([folder], EVERYTHING).take(50)
        found = [it for it in newest if it.headers.send_id == mark or it.headers.message_id == message_id]
    if not found:
        raise MailError("The provider took the draft, but does not show it yet. Look in Drafts before saving again.")
    stored = StoredDraft(access, found[0])
    stored.content = stored._read()
    return stored


def find_draft(access: Access, ref: str) -> StoredDraft:
    [id] = refs.decode(access.session, [ref])
    if not isinstance(id, MessageId):
        raise id
    if id.folder == _folder(access, "drafts").name:
        summary = access.store.summaries([id]).get(id)
        if not summary or DELETED in summary.flags:
            raise _changed(ref)
        if _is_draft(access, summary):
            return StoredDraft(access, summary)
    raise InvalidInput(f"{ref!r} is not a draft. Take a ref from the Drafts folder.")


def list_drafts(access: Access) -> list[StoredDraft]:
    hits, found = access.store.search([_folder(access, "drafts")], EVERYTHING), []
    while batch := hits.take(500):
        found += [StoredDraft(access, summary) for summary in batch if _is_draft(access, summary)]
    if hits.failures:
        raise next(iter(hits.failures.values()))
    return found
