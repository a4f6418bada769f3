"""Tools that find and read messages."""

from typing import Annotated

from pydantic import Field

import mailkit
from mailkit_mcp.arguments import AnyAccount, Offset, SplitRefs
from mailkit_mcp.results import (
    PAGE_BYTES,
    UNTRUSTED,
    Json,
    clip,
    errors,
    first,
    fitting,
    local_time,
    message_table,
    people,
    person,
    present,
    size,
    states,
    text_page,
)
from mailkit_mcp.toolbox import Call, tool

Limit = Annotated[int, Field(ge=1, le=500)]
Folder = Annotated[str, Field(description='Role (inbox, sent, archive...), name, or "*" for all')]
Day = Annotated[str | None, Field(description="YYYY-MM-DD")]
Only = Annotated[bool | None, Field(description="Omit for both")]

_LEAST_TEXT = 150  # bytes for each message of a page


@tool(read_only=True)
def list_messages(
    call: Call,
    account: AnyAccount,
    folder: Folder = "inbox",
    limit: Limit = 25,
    cursor: str | None = None,
    unread: Only = None,
    snippets: bool = False,
) -> Json:
    """List a folder, newest first, in local time. For more, repeat with the returned cursor."""
    found = call.one_or_all(account).search(folder=folder, unread=unread)
    return _page(found, account, folder, limit, cursor, snippets)


@tool(read_only=True)
def search_messages(
    call: Call,
    account: AnyAccount,
    folder: Folder = "*",
    query: str | None = None,
    sender: str | None = None,
    to: str | None = None,
    subject: str | None = None,
    text: str | None = None,
    after: Day = None,
    before: Day = None,
    has_attachment: Only = None,
    unread: Only = None,
    flagged: Only = None,
    limit: Limit = 25,
    cursor: str | None = None,
    snippets: bool = False,
    offline: Annotated[bool, Field(description="Only the local index")] = False,
) -> Json:
    """Search, newest first; "*" skips Trash and Junk. Filters are substrings, without wildcards, and must all match;
    text includes the body, and before is exclusive. query takes words, "phrases", from: to: cc: subject: list:
    is:unread is:flagged has:attachment after: before: newer_than:7d older_than: larger:5M, OR, - and ()."""
    found = call.one_or_all(account).search(
        query,
        folder=folder,
        sender=sender,
        to=to,
        subject=subject,
        text=text,
        after=after,
        before=before,
        has_attachment=has_attachment,
        unread=unread,
        flagged=flagged,
        offline=offline,
    )
    return _page(found, account, folder, limit, cursor, snippets)


def _page(found: mailkit.Messages, account: str, folder: str, limit: int, cursor: str | None, snippets: bool) -> Json:
    page = found.page(limit, cursor)
    if snippets:
        page.messages.fetch_text()
    table = message_table(page.messages, accounts=account == "*", folders=folder == "*", snippets=snippets)
    as_of = page.messages.as_of
    table["cursor"] = page.cursor
    return table | present(
        offline_as_of=as_of and local_time(as_of),
        total=page.total,
        incomplete=errors(page.messages.failures),
        notes=page.messages.notes,
    )


@tool(read_only=True)
def read_message(
    call: Call,
    account: str,
    refs: Annotated[list[str], Field(min_length=1, max_length=50), SplitRefs],
    offset: Offset = 0,
    max_chars: Annotated[int | None, Field(ge=1, description="Per message")] = None,
) -> Json:
    """Read messages as text; they stay unread. For the rest of a cut text, pass its next_offset as offset."""
    found = call.account(account).messages(refs, text=True, strict=False)
    failures, texts = dict(found.failures), {}
    for message in found:
        try:
            texts[message] = message.text
        except mailkit.MailError as error:
            failures[message.ref] = error
    if not texts:
        raise next(iter(failures.values()))
    headers = {message: _headers(message, most=max(3, 40 // len(texts))) for message in texts}
    least = [[headers[message], texts[message][offset : offset + _LEAST_TEXT]] for message in texts]
    shown = list(texts) if max_chars else list(texts)[: len(fitting(least))]
    # Short messages leave their share of the page to long ones.
    budget, pages = PAGE_BYTES + 500 - sum(size(headers[message]) + 50 for message in shown), {}
    for done, message in enumerate(sorted(shown, key=lambda message: len(texts[message]))):
        pages[message] = text_page(texts[message], offset, max_chars, max(_LEAST_TEXT, budget // (len(shown) - done)))
        budget -= size(pages[message]["text"])
    return {"untrusted": UNTRUSTED, "messages": [headers[message] | pages[message] for message in shown]} | present(
        ask_again_for=[message.ref for message in texts if message not in pages], failed=errors(failures, 50)
    )


def _headers(message: mailkit.Message, most: int) -> Json:
    """With up to `most` names in each list. Files are numbered as get_attachment takes them."""
    attached = len(message.attachments)
    files = [
        {"attachment": number, "filename": clip(file.filename, 120), "type": file.content_type, "size": file.size}
        for number, file in enumerate([*message.attachments, *message.inline_images], 1)
    ]
    return {"ref": message.ref, "from": person(message.sender)} | present(
        to=people(message.to, most),
        cc=people(message.cc, most),
        bcc=people(message.bcc, most),
        reply_to=people((other for other in message.reply_to if other.email != message.sender.email), most),
        date=local_time(message.date or message.received),
        subject=clip(message.subject, 500),
        state=states(message),
        attachments=first(files[:attached], most),
        inline_images=first(files[attached:], min(most, 10)),
    )
