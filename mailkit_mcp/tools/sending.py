"""Tools that send: a preview first, then the person's approval."""

import asyncio
from typing import TYPE_CHECKING

from mcp import types

import mailkit
from mailkit_mcp import approval
from mailkit_mcp.results import Json, local_time, present
from mailkit_mcp.toolbox import CALL_SECONDS, Call, tool
from mailkit_mcp.tools.drafts import Wanted, described

if TYPE_CHECKING:
    from mailkit.web.outbox import PendingSend

_NEXT = {
    "prepared": "Nothing is sent until send_prepared is called.",
    "waiting for approval": "Nothing is sent yet. Tell the user to answer {where}; send_status then gives the outcome.",
    "sending": "Call send_status for the outcome. Do not send it again.",
    "rejected": "The user said no. Nothing was sent. Do not retry.",
    "expired": "It was not sent within ten minutes, and cannot be now.",
}


@tool()
async def prepare_send(
    call: Call, account: str, wanted: Wanted, draft: str | None = None, revision: str | None = None
) -> Json:
    """Step 1 of sending: preview a new message, reply or forward, or a saved draft with its revision. Sends nothing:
    pass the token to send_prepared within 10 minutes. text is plain text. reply_to_ref fills in the recipient, subject
    and quote. A forward_ref carries its files, unless without_files. attachments are full file paths. sender picks
    another of the account's own addresses."""

    def prepare() -> tuple[mailkit.Preview, list[str]]:
        view = call.account(account)
        if (draft or revision) and (any(wanted) or not (draft and revision)):
            raise mailkit.InvalidInput("To send a draft, give just draft and its revision, which get_draft returns.")
        preview = view.open_draft(draft).prepare(revision=revision) if draft else wanted.draft(view).prepare()
        return preview, preview.warnings

    with mailkit.time_limit(CALL_SECONDS):
        preview, warnings = await asyncio.to_thread(prepare)
    approval.outbox().hold(call.accounts[account], preview)
    shown = described(preview)
    cut = shown.pop("next_offset", None) and "The text is cut short only here. All of it will be sent."
    return {"token": preview.id, "sent": False, "next": _NEXT["prepared"]} | present(warnings=warnings, cut=cut) | shown


@tool(destructive=True, idempotent=True, open_world=True)
async def send_prepared(call: Call, account: str, token: str) -> Json | types.InputRequiredResult:
    """Step 2 of sending: send prepare_send's token, once and for good. The user is asked to approve it, unless the
    owner has turned that off. If it is waiting, tell them, and use send_status later."""
    call.account(account)
    pending = approval.outbox().get(call.accounts[account], token)
    if question := await approval.advance(call, pending):
        return question
    if pending.error:
        raise pending.error
    if pending.preview.state == "rejected":
        raise mailkit.PermissionDenied(_NEXT["rejected"])
    return _status(pending)


@tool(read_only=True)
async def send_status(call: Call, account: str, token: str | None = None) -> Json:
    """The outcome of a send, by token. Without one, recent sends."""
    view = call.account(account)
    pending = approval.outbox().find(call.accounts[account], token or "")
    if pending and isinstance(pending.error, mailkit.SendUncertain):
        token = pending.error.send_id or token  # the journal may have settled it since
    elif pending:
        return _status(pending)
    with mailkit.time_limit(CALL_SECONDS):
        if not token:
            records = await asyncio.to_thread(view.sends, 25)
            rows = [[record.id, record.state, local_time(record.at)] for record in records]
            return {"columns": ["token", "status", "at"], "rows": rows}
        record = await asyncio.to_thread(view.send_status, token)
    return {"token": record.id, "status": record.state, "at": local_time(record.at), "detail": record.detail}


def _status(pending: "PendingSend") -> Json:
    result: Json = {"token": pending.preview.id, "status": (status := pending.status)}
    if isinstance(receipt := pending.preview.outcome, mailkit.Receipt):
        copy = present(message_id=receipt.message_id, sent_copy=receipt.sent_copy, notes=list(receipt.notes))
        return result | {"status": "sent", "at": local_time(receipt.sent_at)} | copy
    where = "on the page that opened in their browser" if pending.on_page else "in the harness's dialog"
    return result | {"detail": str(pending.error or _NEXT[status].format(where=where))}
