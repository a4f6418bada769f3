"""Tools for drafts in the provider's Drafts folder."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

import mailkit
from mailkit_mcp.results import UNTRUSTED, Json, clip, present, text_page
from mailkit_mcp.toolbox import Call, tool

Names = list[str] | None


@dataclass(frozen=True)
class Wanted:
    """The arguments that describe a new message."""

    to: Names
    cc: Names
    bcc: Names
    subject: str | None
    text: str | None
    attachments: Names
    reply_to_ref: str | None
    reply_all: bool | None
    forward_ref: str | None
    sender: str | None

    def draft(self, account: mailkit.Account) -> mailkit.Draft:
        if self.reply_to_ref and self.forward_ref:
            raise mailkit.InvalidInput("Give reply_to_ref or forward_ref, not both.")
        if self.reply_all and not self.reply_to_ref:
            raise mailkit.InvalidInput("reply_all needs reply_to_ref.")
        text, cc = self.text or "", self.cc or ()
        if self.reply_to_ref:
            draft = account.message(self.reply_to_ref).reply(text, reply_all=bool(self.reply_all), cc=cc)
        elif self.forward_ref:
            draft = account.message(self.forward_ref).forward(text=text, cc=cc)
        else:
            draft = account.draft(text=text, cc=cc)
        # Some models fill every optional argument with an empty value.
        return draft.update(
            to=self.to or None,
            bcc=self.bcc or None,
            subject=self.subject or None,
            sender=self.sender or None,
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
    return {"untrusted": UNTRUSTED, "from": str(mail.sender)} | fields | text_page(mail.text, offset, None)


def _handle(draft: mailkit.Draft) -> Json:
    return {"draft": draft.ref, "revision": draft.revision}


@tool()
def create_draft(
    call: Call,
    account: str,
    to: Names = None,
    cc: Names = None,
    bcc: Names = None,
    subject: str | None = None,
    text: str | None = None,
    attachments: Names = None,
    reply_to_ref: str | None = None,
    reply_all: bool | None = None,
    forward_ref: str | None = None,
    sender: str | None = None,
) -> Json:
    """Save a new message, reply or forward in Drafts. Sends nothing. attachments are file paths."""
    wanted = Wanted(to, cc, bcc, subject, text, attachments, reply_to_ref, reply_all, forward_ref, sender)
    draft = wanted.draft(call.account(account)).save()
    return _handle(draft) | described(draft)


@tool(destructive=True)
def update_draft(
    call: Call,
    account: str,
    draft: str,
    to: Names = None,
    cc: Names = None,
    bcc: Names = None,
    subject: str | None = None,
    text: str | None = None,
    attachments: Names = None,
    detach: Names = None,
    revision: str | None = None,
) -> Json:
    """Replace the given fields; text replaces any quote too. attachments adds paths, detach removes by name.
    Returns a new draft ref."""
    opened = call.account(account).open_draft(draft, revision=revision or None)
    opened.update(
        to=to, cc=cc, bcc=bcc, subject=subject or None, text=text or None, attach=attachments or (), detach=detach or ()
    )
    return _handle(opened)


@tool(read_only=True)
def get_draft(call: Call, account: str, draft: str, offset: Annotated[int, Field(ge=0)] = 0) -> Json:
    """Read a draft and its revision. draft is a ref from the drafts folder."""
    opened = call.account(account).open_draft(draft)
    return _handle(opened) | described(opened, offset)


@tool(destructive=True)
def discard_draft(call: Call, account: str, draft: str) -> Json:
    """Move a draft to Trash."""
    return {"discarded": True, "change": call.account(account).open_draft(draft).discard().id}
