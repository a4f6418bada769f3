"""Tools that answer a question in one call: a conversation, who waits, how much, and what a file says."""

import base64
from typing import Annotated, Literal

from mcp import types
from pydantic import Field

import mailkit
from mailkit_mcp.arguments import AnyAccount, Offset
from mailkit_mcp.results import (
    PAGE_BYTES,
    UNTRUSTED,
    Json,
    clip,
    compact,
    errors,
    first,
    fitting,
    local_time,
    people,
    person,
    present,
    rest,
    states,
    text_page,
)
from mailkit_mcp.toolbox import Call, tool

_MESSAGES_AT_ONCE = 60


@tool(read_only=True)
def read_thread(call: Call, account: str, ref: str, offset: Offset = 0) -> Json:
    """Read a message's whole conversation, oldest first, without quoted history. Page with offset."""
    mailbox = call.account(account)
    mailbox.require("read_message")
    thread = mailbox.message(ref).thread()
    page = thread.messages[offset : offset + _MESSAGES_AT_ONCE]
    page.fetch_text()
    turns = fitting([_turn(message, budget=PAGE_BYTES // min(len(page), 3)) for message in page])
    return (
        {
            "untrusted": UNTRUSTED,
            "subject": clip(thread.subject, 500),
            "people": people(thread.participants, 10),
            "messages": turns,
        }
        | rest(offset + len(turns), len(thread))
        | present(incomplete=errors(thread.failures))
    )


def _turn(message: mailkit.Message, budget: int) -> Json:
    turn: Json = {"ref": message.ref, "from": person(message.sender), "received": local_time(message.received)}
    try:
        page = text_page(message.new_text, 0, None, budget)
    except mailkit.MailError as error:
        return turn | {"error": str(error)}
    files = first([clip(file.filename, 120) for file in message.attachments], 10)
    cut = "read_message gives the rest" if "next_offset" in page else None
    return turn | present(state=states(message), attachments=files, cut=cut) | {"text": page["text"]}


@tool(read_only=True)
def list_unanswered(
    call: Call,
    account: AnyAccount,
    waiting_for: Literal["me", "them"] = "me",
    days: int = 30,
    folder: str = "*",
    offset: Offset = 0,
) -> Json:
    """Threads of the last days that await a reply from the user ("me") or others ("them"). No lists or robots."""
    waiting = call.one_or_all(account).unanswered(waiting_for, days=days, folder=folder)
    rows = fitting(
        [
            [
                one.message.ref,
                *[one.message.account] * (account == "*"),
                one.message.mailbox,
                ", ".join(people(one.people, 3)),
                clip(one.message.subject, 160),
                local_time(one.since),
                one.count,
            ]
            for one in waiting[offset:]
        ]
    )
    table: Json = {
        "untrusted": UNTRUSTED,
        "columns": ["ref", *["account"] * (account == "*"), "folder", "with", "subject", "since", "messages"],
        "rows": rows,
    }
    return table | rest(offset + len(rows), len(waiting)) | present(incomplete=errors(waiting.failures))


@tool(read_only=True)
def count_messages(
    call: Call,
    account: AnyAccount,
    by: Literal["sender", "domain", "list", "folder", "day", "month"] = "sender",
    folder: str = "*",
    query: str | None = None,
    limit: Annotated[int, Field(ge=1)] = 50,
    offset: Offset = 0,
) -> Json:
    """Count mail by group, with unread, bytes and unsubscribe links. folder and query are as in search_messages."""
    counts = call.one_or_all(account).count_by(by, query, folder=folder)
    shown = (counts[::-1] if by in ("day", "month") else counts)[offset : offset + limit]
    columns = [by, "count", "unread", "bytes", *["name", "unsubscribe"] * (by in ("sender", "list"))]
    rows = fitting(
        [
            [clip(one.key, 320), one.count, one.unread, one.size, clip(one.name, 80), clip(one.unsubscribe, 2000)][
                : len(columns)
            ]
            for one in shown
        ]
    )
    table = {"untrusted": UNTRUSTED, "columns": columns, "rows": rows, "messages": sum(one.count for one in counts)}
    return (
        table | rest(offset + len(rows), len(counts)) | present(incomplete=errors(counts.failures), notes=counts.notes)
    )


@tool(read_only=True)
def get_attachment(
    call: Call,
    account: str,
    ref: str,
    attachment: Annotated[str, Field(description="Number or file name")] = "1",
    mode: Literal["text", "save"] = "text",
    offset: Offset = 0,
) -> Json | types.CallToolResult:
    """Read an attached PDF, DOCX, spreadsheet, CSV, HTML, invitation or mail as text (page with offset), or see a
    picture. "save" puts it in the download folder."""
    message = call.account(account).message(ref)
    files = [*message.attachments, *message.inline_images]
    file = _chosen(files, attachment)
    about = {"untrusted": UNTRUSTED, "filename": clip(file.filename, 120)} | present(
        files=_numbered(files) if len(files) > 1 else None
    )
    if mode == "save":
        return about | {"path": str(file.save())}
    if not file.is_picture:
        return about | text_page(file.text(), offset, None)
    content_type, content = file.picture()
    picture = types.ImageContent(data=base64.b64encode(content).decode(), mime_type=content_type)
    return types.CallToolResult(content=[types.TextContent(text=compact(about)), picture])


def _chosen(files: list[mailkit.Attachment], wanted: str) -> mailkit.Attachment:
    matches = [file for number, file in enumerate(files, 1) if wanted == str(number)]
    matches = matches or [file for file in files if file.filename.lower() == wanted.lower()]
    if len(matches) > 1:
        raise mailkit.InvalidInput(f"Several files have that name. Pass a number: {compact(_numbered(files))}")
    if not matches:
        known = f"It has: {compact(_numbered(files))}" if files else "It has no files."
        raise mailkit.NotFound(f"The message has no attachment {clip(wanted, 120)!r}. {known}")
    return matches[0]


def _numbered(files: list[mailkit.Attachment], most: int = 25) -> dict[str, str]:
    named = {str(number): clip(file.filename, 60) for number, file in enumerate(files[:most], 1)}
    return named | ({f"{most + 1} to {len(files)}": "others"} if len(files) > most else {})
