"""Tools for drafts in the provider's Drafts folder."""

from typing import NamedTuple

import mailkit
from mailkit_mcp.arguments import Offset, Texts
from mailkit_mcp.results import PAGE_BYTES, UNTRUSTED, Json, clip, present, size, text_page
from mailkit_mcp.toolbox import Call, tool


class Wanted(NamedTuple):
    """The arguments that describe a new message."""

    to: Texts = None
    cc: Texts = None
    bcc: Texts = None
    subject: str | None = None
    text: str | None = None
    attachments: Texts = None
    reply_to_ref: str | None = None
    reply_all: bool | None = None
    forward_ref: str | None = None
    without_files: bool | None = None
    sender: str | None = None

    def draft(self, account: mailkit.Account) -> mailkit.Draft:
        if self.reply_to_ref and self.forward_ref:
            raise mailkit.InvalidInput("Give reply_to_ref or forward_ref, not both.")
        if self.reply_all and not self.reply_to_ref:
            raise mailkit.InvalidInput("reply_all needs reply_to_ref.")
        if self.without_files and not self.forward_ref:
            raise mailkit.InvalidInput("without_files needs forward_ref.")
        text, cc = self.text or "", self.cc or ()
        if self.reply_to_ref:
            draft = account.message(self.reply_to_ref).reply(text, reply_all=bool(self.reply_all), cc=cc)
        elif self.forward_ref:
            draft = account.message(self.forward_ref).forward(text=text, cc=cc, keep_files=not self.without_files)
        else:
            draft = account.draft(text=text, cc=cc)
        return draft.update(
            to=self.to or None,
            bcc=self.bcc or None,
            subject=self.subject,
            sender=self.sender,
            attach=self.attachments or (),
        )


def described(mail: mailkit.Draft | mailkit.Preview, offset: int = 0) -> Json:
    files = [{"filename": file.filename, "type": file.content_type, "size": file.size} for file in mail.attachments]
    fields = present(
        to=list(map(str, mail.to)),
        cc=list(map(str, mail.cc)),
        bcc=list(map(str, mail.bcc)),
        subject=clip(mail.subject, 1000),
        attachments=files,
        has_html=mail.html is not None or None,
    )
    # Every recipient and file is shown, so it is the text that gives way.
    page = text_page(mail.text, offset, None, max(1000, PAGE_BYTES - size(fields)))
    return {"untrusted": UNTRUSTED, "from": str(mail.sender)} | fields | page


def _handle(draft: mailkit.Draft) -> Json:
    return {"draft": draft.ref, "revision": draft.revision}


@tool()
def create_draft(call: Call, account: str, wanted: Wanted) -> Json:
    """Save a new message, reply or forward in Drafts. Sends nothing. text is plain text. reply_to_ref fills in the
    recipient, subject and quote. A forward_ref carries its files, unless without_files. attachments are full file
    paths. sender picks another of the account's own addresses."""
    draft = wanted.draft(call.account(account)).save()
    return _handle(draft) | described(draft)


@tool(destructive=True)
def update_draft(
    call: Call,
    account: str,
    draft: str,
    to: Texts = None,
    cc: Texts = None,
    bcc: Texts = None,
    subject: str | None = None,
    text: str | None = None,
    attachments: Texts = None,
    detach: Texts = None,
    revision: str | None = None,
) -> Json:
    """Edit a saved draft: given fields are replaced, [] empties cc or bcc, and text replaces any quote too. attachments
    adds paths, detach removes by name. With revision, it refuses if the draft has changed. Use the returned draft ref
    from then on."""
    view = call.account(account)
    opened = view.open_draft(draft, revision=revision)
    before = _recipients(view, opened)
    opened.update(
        to=to or None, cc=cc, bcc=bcc, subject=subject, text=text, attach=attachments or (), detach=detach or ()
    )
    return _handle(opened) | present(no_longer_to=sorted(before - _recipients(view, opened)))


def _recipients(account: mailkit.Account, draft: mailkit.Draft) -> set[str]:
    if "get_draft" not in account.operations:
        return set()
    return {person.email for person in (*draft.to, *draft.cc, *draft.bcc)}


@tool(read_only=True)
def get_draft(call: Call, account: str, draft: str, offset: Offset = 0) -> Json:
    """Read a draft and its revision. draft is a ref from the drafts folder."""
    opened = call.account(account).open_draft(draft)
    return _handle(opened) | described(opened, offset)


@tool(destructive=True)
def discard_draft(call: Call, account: str, draft: str) -> Json:
    """Move a draft to Trash."""
    return {"discarded": True, "change": call.account(account).open_draft(draft).discard().id}
