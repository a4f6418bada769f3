"""Previews on their way from an assistant, past a person, to the server."""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from mailkit.errors import AlreadySent, MailError, NotFound, PermissionDenied, Unsupported
from mailkit.objects.account import Account
from mailkit.objects.drafting.preview import Preview

if TYPE_CHECKING:
    from mailkit.web.approval import ApprovalPage

MAX_PREVIEWS = 50
MAX_PREVIEW_BYTES = 250_000_000
MAX_WAITING = 5
# Some harnesses decline without showing the question. Nobody reads a message and answers faster than this.
READING_SECONDS = 2

Answer = Literal["yes", "no", "declined"]
Status = Literal["prepared", "waiting for approval", "sending", "sent", "already sent", "failed", "rejected", "expired"]

_NO_ROUTE = (
    "Nothing was sent: a person must approve this send, but {why}, and no browser could be opened. The user can send "
    "it from their own mail client (create_draft puts it there, if allowed), pass DISPLAY or BROWSER to this server "
    "in the harness's settings, or set confirm_sends = false for this account in mailkit's config."
)


class Outbox:
    """The latest previews that an assistant has been shown, for a host that serves it over several requests."""

    def __init__(self) -> None:
        self._held: dict[str, PendingSend] = {}  # by the preview's id, oldest first
        self._lock = threading.Lock()

    def hold(self, owner: Account, preview: Preview) -> None:
        """Beyond the limits, this forgets the oldest previews that are not under way."""
        with self._lock:
            held = self._held
            idle = [id for id, it in held.items() if it.status not in ("waiting for approval", "sending")]
            held[preview.id] = PendingSend(owner, preview)
            while idle and (
                len(held) > MAX_PREVIEWS or sum(it.preview.size for it in held.values()) > MAX_PREVIEW_BYTES
            ):
                del held[idle.pop(0)]

    def find(self, owner: Account, id: str) -> "PendingSend | None":
        pending = self._held.get(id.strip())
        return pending if pending and pending._owner is owner else None

    def get(self, owner: Account, id: str) -> "PendingSend":
        if not (pending := self.find(owner, id)):
            raise NotFound(
                f"Account {owner.name!r} has no preview with that token, so this call sent nothing. Only the latest "
                f"{MAX_PREVIEWS} are kept, fewer if they are large, and they end with the server. send_status tells "
                "whether it went out earlier."
            )
        return pending

    def begin(self, pending: "PendingSend") -> None:
        """Call this before asking or sending. It refuses to pile questions on the person."""
        with self._lock:
            waiting = sum(it.status == "waiting for approval" for it in self._held.values())
            if waiting >= MAX_WAITING and pending.preview.state == "needs approval":
                raise PermissionDenied(
                    f"{waiting} sends already wait for the user, so this one was not sent. Let them answer first."
                )
            pending._begun_at = time.monotonic()


class PendingSend:
    """A held preview. The person is asked about it once, and what goes wrong is kept in `error`."""

    def __init__(self, owner: Account, preview: Preview) -> None:
        self._owner, self.preview = owner, preview
        self._begun_at: float | None = None
        self._ticket: str | None = None
        self._page: ApprovalPage | None = None
        self._error: MailError | None = None

    @property
    def begun(self) -> bool:
        return self._begun_at is not None

    @property
    def on_page(self) -> bool:
        return self._page is not None

    @property
    def error(self) -> MailError | None:
        if outcome := self.preview.outcome:
            return outcome if isinstance(outcome, MailError) else None
        return self._error or (self._page.error if self._page else None)

    @property
    def status(self) -> Status:
        state = self.preview.state
        if state in ("sent", "sending", "rejected", "expired"):
            return state
        if error := self.error:
            return "already sent" if isinstance(error, AlreadySent) else "failed"
        if not self.begun:
            return "prepared"
        return "waiting for approval" if state == "needs approval" else "sending"

    @property
    def question(self) -> str:
        return f"Send this message from account {self.preview.account!r}?\n\n{self.preview}"

    def check(self) -> None:
        """Like `Preview.check`. A failure is the send's own only while nothing else can take it further."""
        failure = None
        try:
            if self.preview.state != "sending":
                self.preview.check()
        except MailError as error:
            failure = error
            raise
        finally:
            if not self.begun or self._ticket:
                self._error = failure

    def new_ticket(self) -> str:
        """For a question whose answer will come in another request."""
        self._ticket = secrets.token_urlsafe(24)
        return self._ticket

    def redeem(self, ticket: str | None) -> bool:
        """Whether an answer with this ticket is to the question that was put. There is one try."""
        issued, self._ticket = self._ticket, None
        return issued is not None and ticket == issued

    def answer(self, answer: Answer | None) -> None:
        """Send on a yes, and never after a no. If the person may not have seen the question, ask in the browser."""
        seen = self._begun_at is not None and time.monotonic() - self._begun_at >= READING_SECONDS
        with self._keeping_errors():
            if answer == "yes":
                self._owner.approve(self.preview)
                self.preview.send()
            elif answer == "no" or (answer == "declined" and seen):
                self._owner.reject(self.preview)
            elif not self._open_page():
                self._owner.reject(self.preview)  # it may have been a person's no
                why = "the harness declined or closed the question, perhaps without showing it"
                raise Unsupported(_NO_ROUTE.format(why=why))

    def ask_in_browser(self) -> None:
        with self._keeping_errors():
            if not self._open_page():
                raise Unsupported(_NO_ROUTE.format(why="this harness cannot ask"))

    def send(self) -> None:
        """For a preview that needs no approval."""
        with self._keeping_errors():
            self.preview.send()

    def _open_page(self) -> bool:
        from mailkit.web.approval import ApprovalPage  # its templates and server are slow to load

        page = ApprovalPage(self._owner, self.preview)
        self._page = page if page.open() else None
        return self.on_page

    @contextmanager
    def _keeping_errors(self) -> Iterator[None]:
        try:
            yield
        except MailError as error:
            self._error = error
