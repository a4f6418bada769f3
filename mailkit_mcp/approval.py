"""Asking the person about a prepared send: by elicitation where the client has it, else on a page in their browser."""

import asyncio
import secrets
import time
from collections.abc import Coroutine
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from mcp import MCPError, types
from pydantic import ValidationError

import mailkit
from mailkit_mcp.toolbox import Call

if TYPE_CHECKING:
    from mailkit.web.approval import ApprovalPage

WAIT_SECONDS = 25  # then the call returns, and the work goes on behind it
# Some harnesses decline without showing the question. Nobody reads a message and answers faster than this.
READING_SECONDS = 2
MOST_PREVIEWS, MOST_PREVIEW_BYTES, MOST_WAITING = 50, 250_000_000, 5

_CHECK_SECONDS = 25
_STATELESS_SINCE = "2026-07-28"
# Codex accepts a form without fields unseen, so there is one, and it starts as false.
_FORM = {
    "type": "object",
    "properties": {"confirm": {"type": "boolean", "title": "Send this message", "default": False}},
    "required": ["confirm"],
}
_NO_ROUTE = (
    "Nothing was sent: a person must approve this send, but {why}, and no browser could be opened. The user can send "
    "it from their own mail client (create_draft puts it there, if allowed), pass DISPLAY or BROWSER to this server "
    "in the harness's settings, or set confirm_sends = false for this account in mailkit's config."
)


class Pending:
    """A preview that the assistant has been shown, on its way to being sent. The person is asked about it once."""

    def __init__(self, owner: mailkit.Account, preview: mailkit.Preview) -> None:
        self.owner, self.preview = owner, preview
        self._asked_at = 0.0
        self._ticket: str | None = None  # of a question that the client has yet to answer
        self._work: asyncio.Task[None] | None = None
        self._page: ApprovalPage | None = None
        self._error: mailkit.MailError | None = None

    @property
    def error(self) -> mailkit.MailError | None:
        failure = outcome if isinstance(outcome := self.preview.outcome, mailkit.MailError) else None
        return failure or self._error or (self._page.error if self._page else None)

    @property
    def begun(self) -> bool:
        return bool(self._work or self._ticket)

    @property
    def waiting(self) -> bool:
        return self.begun and not self.error and self.preview.state == "needs approval"

    @property
    def on_page(self) -> bool:
        return self._page is not None

    async def advance(self, call: Call) -> types.InputRequiredResult | None:
        """Take the next step towards sending. Returns a question if the client has to put one."""
        give_up = time.monotonic() + WAIT_SECONDS
        if self.preview.state != "sending":
            await self._check()
        if not self._work and (question := self._begin(call)):
            return question
        if self._work and (await asyncio.wait([self._work], timeout=max(give_up - time.monotonic(), 0)))[0]:
            self._work.result()
        return None

    async def _check(self) -> None:
        try:
            with mailkit.time_limit(_CHECK_SECONDS):
                await asyncio.to_thread(self.preview.check)
        except mailkit.MailError as error:
            if not self._work:
                self._error = error
            raise
        if not self._work:
            self._error = None

    def _begin(self, call: Call) -> types.InputRequiredResult | None:
        if self.preview.state == "ready":
            self._start(self._send())
        elif ticket := self._ticket:
            answer = (call.params.input_responses or {}).get("approval")
            genuine = call.params.request_state == ticket
            self._start(self._follow(answer if genuine and isinstance(answer, types.ElicitResult) else None))
        elif sum(other.waiting for other in _held.values()) >= MOST_WAITING:
            raise mailkit.PermissionDenied(f"{MOST_WAITING} sends already wait for the user. Let them answer first.")
        elif not _shows_forms(call):
            self._start(self._open_page("this harness cannot ask"))
        elif call.context.session.protocol_version < _STATELESS_SINCE:
            self._start(self._ask_now(call))
        else:
            self._ticket, self._asked_at = secrets.token_urlsafe(24), time.monotonic()
            form = types.ElicitRequestFormParams(message=self._question(), requested_schema=_FORM)
            requests: types.InputRequests = {"approval": types.ElicitRequest(params=form)}
            return types.InputRequiredResult(input_requests=requests, request_state=self._ticket)
        return None

    def _start(self, work: Coroutine[None, None, None]) -> None:
        """Apart from the call, since a send that is cut short has an unknown outcome."""

        async def run() -> None:
            try:
                await work
            except mailkit.MailError as error:
                self._error = error

        self._work = asyncio.create_task(run())

    def _question(self) -> str:
        return f"Send this message from account {self.preview.account!r}?\n\n{self.preview}"

    async def _ask_now(self, call: Call) -> None:
        self._asked_at = time.monotonic()
        try:
            async with asyncio.timeout((self.preview.expires - datetime.now(UTC)).total_seconds()):
                answer = await call.context.session.elicit_form(self._question(), _FORM)
        except (MCPError, ValidationError, TimeoutError):
            answer = None
        await self._follow(answer)

    async def _follow(self, answer: types.ElicitResult | None) -> None:
        confirm = (answer.content or {}).get("confirm") if answer and answer.action == "accept" else None
        seen = time.monotonic() - self._asked_at >= READING_SECONDS
        if confirm is True:
            await asyncio.to_thread(self.owner.approve, self.preview)
            await self._send()
        elif confirm is False or (answer and answer.action == "decline" and seen):
            await asyncio.to_thread(self.owner.reject, self.preview)
        else:
            try:
                await self._open_page("the harness declined or closed the question, perhaps without showing it")
            except mailkit.Unsupported:
                await asyncio.to_thread(self.owner.reject, self.preview)  # it may have been a person's no
                raise

    async def _open_page(self, why: str) -> None:
        from mailkit.web.approval import ApprovalPage  # its templates and server would slow every start

        page = ApprovalPage(self.owner, self.preview)
        if not await asyncio.to_thread(page.open):
            raise mailkit.Unsupported(_NO_ROUTE.format(why=why))
        self._page = page

    async def _send(self) -> None:
        await asyncio.to_thread(self.preview.send)


def _shows_forms(call: Call) -> bool:
    capabilities = call.context.session.client_capabilities
    asks = capabilities.elicitation if capabilities else None
    return asks is not None and (asks.form is not None or asks.url is None)


_held: dict[str, Pending] = {}  # by token, oldest first; used only from the event loop


def hold(owner: mailkit.Account, preview: mailkit.Preview) -> None:
    idle = [token for token, it in _held.items() if not it.waiting and it.preview.state != "sending"]
    _held[preview.id] = Pending(owner, preview)
    while idle and (len(_held) > MOST_PREVIEWS or sum(it.preview.size for it in _held.values()) > MOST_PREVIEW_BYTES):
        del _held[idle.pop(0)]


def held(owner: mailkit.Account, token: str) -> Pending | None:
    pending = _held.get(token.strip())
    return pending if pending and pending.owner is owner else None
