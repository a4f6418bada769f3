"""A draft's copy in the provider's Drafts folder."""

import re
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from mailkit.backends.base import FindsDrafts
from mailkit.content.compose import render
from mailkit.content.letter import Letter, read_letter
from mailkit.content.mime import Mime
from mailkit.content.people import canonical
from mailkit.errors import InvalidInput, MailError, NotFound, StaleReference, Unreachable, Unsupported
from mailkit.objects import refs
from mailkit.objects.access import Access
from mailkit.objects.folders import folder_for
from mailkit.objects.organizing.change import Change
from mailkit.objects.organizing.changing import move_to
from mailkit.objects.organizing.work import state_file
from mailkit.objects.sending.delivery import message_id_for, new_send_id
from mailkit.objects.sending.sent_folder import newest
from mailkit.query import EVERYTHING
from mailkit.state.saves import remember_save, take_save
from mailkit.values import DRAFT, SEEN, SEND_ID_HEADER, Folder, MessageId, Role, Summary

# Says what a draft took from other mail, so that opening it is no way around those operations.
_NEEDS_HEADER = "X-Mailkit-Draft"
_NEEDS = re.compile(r"v=1; needs=([a-z_,]*)")
_SAVE_AGAIN = "The draft may have been saved. Saving the same again is safe: mailkit first looks for this copy."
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
        if not now or now.is_deleted or self._read().letter != self.content.letter:
            raise _changed(self.ref)

    def erase(self) -> None:
        """Remove the copy that was just replaced or sent. What may be other mail goes to Trash instead."""
        if self.flagged:
            with suppress(Unsupported):
                with suppress(Unreachable):  # an id never comes to mean another message, so a second try is safe
                    return self._access.store.erase_draft(self.summary.id)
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
    return not summary.is_deleted and (DRAFT in summary.flags or own)


def store_draft(access: Access, content: Content, replacing: StoredDraft | None = None) -> StoredDraft:
    """Add a copy, and read it back. If an earlier attempt at the same failed, its copy is looked for first."""
    doubts, revision, earlier = state_file(access, "saves"), content.letter.revision(), None
    with suppress(MailError):  # a full disk need not stop a save
        earlier = take_save(doubts, revision)
    save = _Save(access, content, earlier or new_send_id(), replacing)
    try:
        return (save.find() if earlier else None) or save.run()
    except BaseException:
        with suppress(MailError):  # an empty context is free of the caller's time limit
            Context().run(remember_save, doubts, save.mark, revision)
        raise


class _Save:
    def __init__(self, access: Access, content: Content, mark: str, replacing: StoredDraft | None) -> None:
        self._access, self.mark, self._replacing = access, mark, replacing
        self._message_id = message_id_for(mark, content.letter.sender.email)
        needs = f"v=1; needs={','.join(content.needs)}"
        fields = [("Message-ID", self._message_id), (SEND_ID_HEADER, mark), (_NEEDS_HEADER, needs)]
        self._raw = render(content.letter, datetime.now().astimezone(), fields, bcc=True)

    def run(self) -> StoredDraft:
        store, folder = self._access.store, _folder(self._access, "drafts")
        try:
            id = store.append(folder, self._raw, [DRAFT, SEEN])
            summary = store.summaries([id]).get(id) if id else None
            stored = _loaded(self._access, summary) if summary else self.find()
        except (Unreachable, StaleReference) as error:
            with suppress(MailError):
                if stored := self.find():
                    return stored
            raise Unreachable(f"{error} {_SAVE_AGAIN}") from error
        if not stored:
            raise MailError(f"The provider took the draft, but does not show it yet. {_SAVE_AGAIN}")
        return stored

    def find(self) -> StoredDraft | None:
        """The copy that this save has made, if it is there and nobody has edited it."""
        access, store, folder = self._access, self._access.store, _folder(self._access, "drafts")
        old = self._replacing.summary if self._replacing else None  # which is about to be erased
        if isinstance(store, FindsDrafts):
            alike = store.summaries(store.drafts_like(folder, self._raw)).values()
            others = (it for it in alike if not old or it.headers.message_id != old.headers.message_id)
            return next((_loaded(access, it) for it in others), None)
        for summary in newest(access, "drafts"):
            marked = self.mark == summary.headers.send_id or self._message_id == summary.headers.message_id
            if marked and not summary.is_deleted and not (old and old.id == summary.id):
                stored = _loaded(access, summary)
                if _says_the_same(stored.content.letter, read_letter(Mime(self._raw))):
                    return stored
        return None


def _says_the_same(one: Letter, other: Letter) -> bool:
    """Some servers wrap the text anew."""
    words = [(letter.subject.split(), letter.text.split()) for letter in (one, other)]
    return one.carries_the_same(other) and words[0] == words[1]


def _loaded(access: Access, summary: Summary) -> StoredDraft:
    stored = StoredDraft(access, summary)
    stored.content = stored._read()
    return stored


def find_draft(access: Access, ref: str) -> StoredDraft:
    [id] = refs.decode(access.session, [ref])
    if not isinstance(id, MessageId):
        raise id
    if id.folder == _folder(access, "drafts").name:
        summary = access.store.summaries([id]).get(id)
        if not summary or summary.is_deleted:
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
