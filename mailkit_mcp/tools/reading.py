"""Tools that find and read messages."""

from typing import Annotated

from pydantic import Field

import mailkit
from mailkit_mcp.results import (
    PAGE_BYTES,
    UNTRUSTED,
    Json,
    clip,
    errors,
    local_time,
    message_table,
    people,
    present,
    states,
    text_page,
)
from mailkit_mcp.toolbox import AnyAccount, Call, tool

Limit = Annotated[int, Field(ge=1, le=500)]
Folder = Annotated[str, Field(description='Role (inbox, sent, archive...), name, or "*" for all')]
Day = Annotated[str | None, Field(description="YYYY-MM-DD")]


@tool(read_only=True)
def list_messages(
    call: Call,
    account: AnyAccount,
    folder: Folder = "inbox",
    limit: Limit = 25,
    cursor: str | None = None,
    unread: bool | None = None,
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
    has_attachment: bool | None = None,
    unread: bool | None = None,
    limit: Limit = 25,
    cursor: str | None = None,
    snippets: bool = False,
    offline: bool = False,
) -> Json:
    """Search, newest first; "*" skips Trash and Junk. Filters are substrings and must all match. query takes words,
    "phrases", from: to: cc: subject: list: is:unread is:flagged has:attachment after: before: newer_than:7d
    older_than: larger:5M, OR, - and ()."""
    found = call.one_or_all(account).search(
        query,
        folder=folder,
        # Some models fill every optional argument with an empty string.
        sender=sender or None,
        to=to or None,
        subject=subject or None,
        text=text or None,
        after=after or None,
        before=before or None,
        has_attachment=has_attachment,
        unread=unread,
        offline=offline,
    )
    return _page(found, account, folder, limit, cursor, snippets)


def _page(found: mailkit.Messages, account: str, folder: str, limit: int, cursor: str | None, snippets: bool) -> Json:
    page = found.page(limit, cursor)
    if snippets:
        page.messages.fetch_text()
    table = message_table(page.messages, accounts=account == "*", folders=folder == "*", snippets=snippets)
    as_of = page.messages.as_of
    return table | present(
        offline_as_of=as_of and local_time(as_of),
        cursor=page.cursor,
        total=page.total,
        incomplete=errors(page.messages.failures),
        notes=page.messages.notes,
    )


@tool(read_only=True)
def read_message(
    call: Call,
    account: str,
    refs: Annotated[list[str], Field(min_length=1, max_length=50)],
    offset: Annotated[int, Field(ge=0)] = 0,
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
    # Short messages leave their share of the page to long ones.
    budget, pages = PAGE_BYTES + 250 - 250 * len(texts), {}
    for done, message in enumerate(sorted(texts, key=lambda message: len(texts[message]))):
        pages[message] = text_page(texts[message], offset, max_chars, max(150, budget // (len(texts) - done)))
        budget -= len(str(pages[message]["text"]).encode())
    messages = [_headers(message) | pages[message] for message in texts]
    return {"untrusted": UNTRUSTED, "messages": messages} | present(failed=errors(failures))


def _headers(message: mailkit.Message) -> Json:
    files = [
        {"attachment": number, "filename": clip(file.filename, 120), "type": file.content_type, "size": file.size}
        for number, file in enumerate(message.attachments, 1)
    ]
    return {"ref": message.ref, "from": clip(str(message.sender), 120)} | present(
        to=people(message.to),
        cc=people(message.cc),
        reply_to=people(person for person in message.reply_to if person.email != message.sender.email),
        date=local_time(message.date or message.received),
        subject=clip(message.subject, 500),
        state=states(message),
        attachments=files,
    )
