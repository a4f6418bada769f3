"""Putting the library's question about a send to the person, through the elicitation of either MCP generation."""

import asyncio
import time
from collections.abc import Coroutine
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from mcp import MCPError, types
from pydantic import ValidationError

import mailkit
from mailkit_mcp.toolbox import Call

if TYPE_CHECKING:
    from mailkit.web.outbox import Answer, Outbox, PendingSend

WAIT_SECONDS = 25  # then the call returns, and the work goes on behind it

_CHECK_SECONDS = 25
_STATELESS_SINCE = "2026-07-28"
# Codex accepts a form without fields unseen, so there is one, and it starts as false.
_FORM = {
    "type": "object",
    "properties": {"confirm": {"type": "boolean", "title": "Send this message", "default": False}},
    "required": ["confirm"],
}

# Apart from the calls, since a send that is cut short has an unknown outcome.
_work: "WeakKeyDictionary[PendingSend, asyncio.Task[None]]" = WeakKeyDictionary()


@cache
def outbox() -> "Outbox":
    from mailkit.web.outbox import Outbox  # most servers never send

    return Outbox()


async def advance(call: Call, pending: "PendingSend") -> types.InputRequiredResult | None:
    """Take the next step towards sending. Returns a question if the client has to put one."""
    give_up = time.monotonic() + WAIT_SECONDS
    with mailkit.time_limit(_CHECK_SECONDS):
        await asyncio.to_thread(pending.check)
    if pending not in _work:
        if isinstance(step := _next_step(call, pending), types.InputRequiredResult):
            return step
        _work[pending] = asyncio.create_task(step)
    if (await asyncio.wait([_work[pending]], timeout=max(give_up - time.monotonic(), 0)))[0]:
        _work[pending].result()
    return None


def _next_step(call: Call, pending: "PendingSend") -> Coroutine[None, None, None] | types.InputRequiredResult:
    if pending.begun:  # a stateless client repeats the call, with the answer
        given = (call.params.input_responses or {}).get("approval")
        return asyncio.to_thread(pending.answer, _meaning(given) if pending.redeem(call.params.request_state) else None)
    outbox().begin(pending)
    if pending.preview.state != "needs approval":
        return asyncio.to_thread(pending.send)
    if not _shows_forms(call):
        return asyncio.to_thread(pending.ask_in_browser)
    if call.context.session.protocol_version < _STATELESS_SINCE:
        return _ask_now(call, pending)
    form = types.ElicitRequestFormParams(message=pending.question, requested_schema=_FORM)
    requests: types.InputRequests = {"approval": types.ElicitRequest(params=form)}
    return types.InputRequiredResult(input_requests=requests, request_state=pending.new_ticket())


async def _ask_now(call: Call, pending: "PendingSend") -> None:
    try:
        async with asyncio.timeout((pending.preview.expires - datetime.now(UTC)).total_seconds()):
            given = await call.context.session.elicit_form(pending.question, _FORM)
    except (MCPError, ValidationError, TimeoutError):
        given = None
    await asyncio.to_thread(pending.answer, _meaning(given))


def _meaning(given: object) -> "Answer | None":
    if not isinstance(given, types.ElicitResult):
        return None
    if given.action == "accept" and isinstance(confirm := (given.content or {}).get("confirm"), bool):
        return "yes" if confirm else "no"
    return "declined" if given.action == "decline" else None


def _shows_forms(call: Call) -> bool:
    capabilities = call.context.session.client_capabilities
    asks = capabilities.elicitation if capabilities else None
    return asks is not None and (asks.form is not None or asks.url is None)
