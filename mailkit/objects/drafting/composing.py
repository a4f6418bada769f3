"""Starting a draft: a new one, a saved one, a reply or a forward."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from mailkit.content import answers
from mailkit.content.letter import Letter
from mailkit.content.people import Recipients, one_line, recipients
from mailkit.errors import InvalidInput, MailError
from mailkit.objects import refs
from mailkit.objects.access import Access, Item
from mailkit.objects.drafting.attaching import Attachables, listed
from mailkit.objects.drafting.draft import Draft, body_of
from mailkit.objects.drafting.outbound import locked_sender, own_addresses
from mailkit.objects.drafting.preview import Preview
from mailkit.objects.drafting.stored_draft import Content, find_draft, list_drafts
from mailkit.objects.reading.attachment import Attachment
from mailkit.values import Address, Body


class Composing:
    _access: Access

    def draft(
        self,
        *,
        to: Recipients = (),
        cc: Recipients = (),
        bcc: Recipients = (),
        subject: str = "",
        text: str = "",
        html: str | None = None,
        attachments: Attachables = (),
        sender: str | Address | None = None,
    ) -> Draft:
        """A new message, in memory only.

        Args:
            to: Addresses, as a list or with commas between them. So are `cc` and `bcc`.
            text: The body. Without it, it is made from `html`.
            attachments: Paths, `(filename, bytes)` pairs or received `Attachment`s. They are read now.
            sender: One of the account's aliases, in place of its address.
        """
        draft = Draft(self._access, Content(Letter(locked_sender(self._access, sender))))
        return draft.update(to=to, cc=cc, bcc=bcc, subject=subject, text=text, html=html, attach=attachments)

    def drafts(self) -> list[Draft]:
        """The drafts in the provider's Drafts folder, newest first, whichever client wrote them."""
        self._access.require("get_draft")
        return [Draft(self._access, stored) for stored in list_drafts(self._access)]

    def open_draft(self, ref: str, *, revision: str | None = None) -> Draft:
        """The saved draft that `ref` names. Raises `StaleReference` if it is gone, or no longer at `revision`."""
        self._access.require_any("get_draft", "update_draft", "discard_draft")
        draft = Draft(self._access, find_draft(self._access, ref))
        draft._require_revision(revision)
        return draft

    def approve(self, preview: Preview) -> None:
        """Let an assistant send this preview. Call it on the owner's Account, once a person has seen it."""
        preview._decide(self._access, approved=True)

    def reject(self, preview: Preview) -> None:
        """Make sure that this preview is never sent."""
        preview._decide(self._access, approved=False)


class Answerable(ABC):
    _body: Callable[[], Body]

    @property
    @abstractmethod
    def _item(self) -> Item: ...

    def reply(
        self,
        text: str = "",
        *,
        reply_all: bool = False,
        html: str | None = None,
        cc: Recipients = (),
        bcc: Recipients = (),
        attachments: Attachables = (),
        quote: bool = True,
        sender: str | Address | None = None,
    ) -> Draft:
        """A reply, in memory only, from the address that was written to.

        Args:
            reply_all: Also to everyone else who got it, but not to one's own addresses.
            cc: More people to copy.
            quote: Add the original's text, where `read_message` is allowed.
        """
        if reply_all not in (True, False) or quote not in (True, False):  # "no" would count as yes
            raise InvalidInput(f"reply_all and quote are True or False, not {reply_all!r} and {quote!r}.")
        access, parent = self._item
        headers = parent.headers
        text, html = body_of(text, html)
        original = self._body().text if quote and access.allows("read_message") else ""
        if original:
            text, html = answers.quoted_reply(text, html, parent, original)
        to, others = answers.reply_recipients(headers, own_addresses(access), reply_all)
        try:
            people = recipients(to), recipients(others)
        except InvalidInput as error:
            raise InvalidInput(f"Cannot address the reply, so write a new message instead. {error}") from None
        letter = Letter(
            self._own_address(sender),
            to=people[0],
            cc=(*people[1], *recipients(cc)),
            subject=one_line(answers.reply_subject(headers.subject), "subject"),
            text=text,
            html=html,
            in_reply_to=headers.message_id,
            references=answers.reply_references(headers),
        )
        content = Content(letter, frozenset(["read_message"] * bool(original)))
        return Draft(access, content, parent).update(bcc=bcc, attach=attachments)

    def forward(
        self,
        to: Recipients = (),
        text: str = "",
        *,
        html: str | None = None,
        cc: Recipients = (),
        bcc: Recipients = (),
        attachments: Attachables = (),
        keep_files: bool = True,
        sender: str | Address | None = None,
    ) -> Draft:
        """A forward, in memory only, with `text` above the original.

        Args:
            attachments: More files to add.
            keep_files: Carry the original's files, which needs `get_attachment`.
        """
        access, parent = self._item
        access.require("read_message")
        reading = access.session.read([parent.id], html=True).get(parent.id)
        body = reading.body if reading else refs.gone(refs.encode(access.session.identity, parent.id))
        if isinstance(body, MailError):
            raise body
        page = body.html if access.session.backend.sends_html else None
        pictures = body.inline if access.allows("get_attachment") else ()
        parts = (*body.attachments, *pictures) if keep_files else ()
        text, html = answers.quoted_forward(*body_of(text, html), parent, body.text, page)
        subject = one_line(answers.forward_subject(parent.headers.subject), "subject")
        letter = Letter(self._own_address(sender), subject=subject, text=text, html=html)
        files = [*(Attachment(self._item, part) for part in parts), *listed(attachments)]
        return Draft(access, Content(letter, frozenset(["read_message"]))).update(to=to, cc=cc, bcc=bcc, attach=files)

    def _own_address(self, wanted: str | Address | None) -> Address:
        access, parent = self._item
        return locked_sender(access, wanted or answers.address_written_to(parent.headers, own_addresses(access)))
