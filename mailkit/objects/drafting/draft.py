"""A message that has not been sent."""

import threading
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from mailkit.content.html import html_to_text
from mailkit.content.letter import DraftFile, Letter
from mailkit.content.people import Recipients, one_line, recipients, text_of
from mailkit.deadline import holding
from mailkit.errors import InvalidInput, MailError, NotFound, StaleReference, did_you_mean
from mailkit.objects.access import Access
from mailkit.objects.drafting.attaching import Attachable, Attachables, listed, with_files
from mailkit.objects.drafting.outbound import locked_sender, well_formed
from mailkit.objects.drafting.preview import Preview
from mailkit.objects.drafting.stored_draft import Content, StoredDraft, store_draft
from mailkit.objects.drafting.unsent import Unsent
from mailkit.objects.organizing.change import Change
from mailkit.objects.reading.attachment import Attachment
from mailkit.values import Address, Headers, Receipt, Summary


def body_of(text: str | None, html: str | None) -> tuple[str, str | None]:
    """Every message has a text. Without one, it is made from the HTML."""
    html = None if html is None else text_of(html, "HTML") or None
    text = "" if text is None else text_of(text, "text")
    return text or html_to_text(html or ""), html


class Draft(Unsent):
    """A message that has not been sent. It is in memory only until `save`; from then on every edit is saved."""

    def __init__(self, access: Access, source: Content | StoredDraft, parent: Summary | None = None) -> None:
        self._access, self._source = access, source
        self._answers = parent and (parent, access.session.trail.clock)
        self._stored = source if isinstance(source, StoredDraft) else None
        self._opened = self._stored is not None  # so its holder did not write it
        self._discarded = False
        self._lock = threading.RLock()

    @property
    def _parent(self) -> Summary | None:
        """The message that it answers, where that is now."""
        return self._access.session.trail.follow(*self._answers)[0] if self._answers else None

    @property
    def _content(self) -> Content:
        """Ungated."""
        return self._source.content if isinstance(self._source, StoredDraft) else self._source

    @property
    def _letter(self) -> Letter:
        self._access.require(*["get_draft"] * self._opened)
        content = self._content
        self._access.require(*content.needs)
        return content.letter

    @property
    def _head(self) -> Letter | Headers:
        """Needs no download."""
        self._access.require(*["get_draft"] * self._opened)
        return self._source.summary.headers if isinstance(self._source, StoredDraft) else self._source.letter

    @property
    def ref(self) -> str | None:
        """Names the saved draft for `Account.open_draft`. Every edit gives it a new one. None when not saved."""
        return self._stored.ref if self._stored else None

    @property
    def revision(self) -> str:
        """Stands for its content."""
        return (self._stored.content if self._stored else self._content).letter.revision()

    def update(
        self,
        *,
        to: Recipients | None = None,
        cc: Recipients | None = None,
        bcc: Recipients | None = None,
        subject: str | None = None,
        text: str | None = None,
        html: str | None = None,
        sender: str | Address | None = None,
        attach: Attachables = (),
        detach: str | Iterable[str] = (),
    ) -> Self:
        """Replace what is given, and keep the rest. A saved draft is saved again.

        `text` and `html` are one body: giving either replaces both, and any quote. `detach` takes file names.
        """
        with holding(self._lock):
            self._require_live()
            self._access.require(*["update_draft"] * bool(self._stored))
            content, more = self._content, listed(attach)
            self._access.require(*content.needs)
            old = content.letter
            text, html = (old.text, old.html) if text is None and html is None else body_of(text, html)
            letter = replace(
                old,
                sender=old.sender if sender is None else locked_sender(self._access, sender),
                to=old.to if to is None else recipients(to),
                cc=old.cc if cc is None else recipients(cc),
                bcc=old.bcc if bcc is None else recipients(bcc),
                subject=old.subject if subject is None else one_line(subject, "subject"),
                text=text,
                html=html,
                files=with_files(self._access, _without(old.files, detach), more),
            )
            borrowed = {*content.needs, *("get_attachment" for file in more if isinstance(file, Attachment))}
            edited = Content(letter, frozenset(borrowed))
            if self._stored and letter != old:
                self._write(edited)
            self._source = edited
        return self

    def attach(self, *files: Attachable) -> Self:
        """Add paths, `(filename, bytes)` pairs or received `Attachment`s."""
        return self.update(attach=list(files))

    def save(self) -> Self:
        """Put it into the provider's Drafts, where other mail clients see it too."""
        with holding(self._lock):
            self._require_live()
            if self._stored:
                self._access.require_any("create_draft", "update_draft")
            else:
                self._access.require("create_draft", *self._content.needs)
                self._write(self._content)
        return self

    def _write(self, content: Content) -> None:
        checked = replace(content, letter=well_formed(self._access, content.letter))
        if old := self._stored:
            old.require_current()
        self._stored, self._source = store_draft(self._access, checked, old), content
        try:
            if old and old.ref != self._stored.ref:
                old.erase()
        except MailError as error:
            raise MailError(
                f"The edited draft is saved as {self.ref!r}, but its old copy {old and old.ref!r} may remain: {error}"
            ) from error

    def discard(self) -> Change:
        """Move the saved draft to Trash. The change can be undone."""
        with holding(self._lock):
            self._access.require("discard_draft")
            self._require_live()
            if not self._stored:
                raise InvalidInput("This draft is not saved, so there is nothing to discard.")
            self._access.require(*["trash_message"] * (not self._stored.flagged))
            change = self._stored.discard()
            self._stored, self._discarded = None, True
            return change

    def prepare(self, *, revision: str | None = None) -> Preview:
        """Fix the final bytes, and show them. With `revision`, refuse if the draft has changed since that one."""
        with holding(self._lock):
            self._access.require("prepare_send")
            letter = self._letter
            self._require_revision(revision)
            self._require_unchanged(letter)
            return Preview(self, letter)

    def send(self, *, key: str | None = None) -> Receipt:
        """Prepare and send in one step. With a `key`, a repeat returns the first receipt instead of raising."""
        return self.prepare().send(key=key)

    def _require_revision(self, revision: str | None) -> None:
        if revision is not None and revision != self.revision:
            raise StaleReference(f"The draft has changed since revision {revision!r}. Read it again first.")

    def _require_live(self) -> None:
        if self._discarded:
            raise StaleReference("This draft has been discarded. It is in Trash.")

    def _require_unchanged(self, letter: Letter) -> None:
        self._require_live()
        if self._content.letter != letter:
            raise StaleReference("The draft has been edited since this preview was made. Prepare it again.")
        if self._stored:
            self._stored.require_current()

    def _forget_saved_copy(self) -> None:
        """After a send. What is left is a draft in memory, which send-once knows for a repeat."""
        stored, self._source, self._stored = self._stored, self._content, None
        if stored:
            stored.erase()

    def __repr__(self) -> str:
        try:
            head = self._head
        except MailError:
            return f"<Draft {self.ref}>"
        state = "discarded" if self._discarded else "saved" if self._stored else "not saved"
        return f"<Draft to {', '.join(person.email for person in head.to)[:60]!r}: {head.subject[:60]!r}, {state}>"


def _without(files: tuple[DraftFile, ...], names: str | Iterable[str]) -> list[DraftFile]:
    unwanted, known = {names} if isinstance(names, str) else set(names), [file.filename for file in files]
    for name in sorted(unwanted.difference(known)):
        raise NotFound(f"The draft has no file {name!r}.{did_you_mean(name, known)}")
    return [file for file in files if file.filename not in unwanted]
