"""The page on which a person approves or rejects one send."""

from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus

from mailkit.content.display import differing_html_text, header_rows, visible
from mailkit.errors import AlreadySent, MailError, SendUncertain
from mailkit.objects.account import Account
from mailkit.objects.drafting.preview import Preview
from mailkit.web.pages import TEMPLATES, Request, Response, notice, render
from mailkit.web.server import LocalServer

_GRACE_SECONDS = 3600  # someone who comes back late is told that it expired, rather than shown a dead page


class ApprovalPage:
    """Shows an assistant's preview in the owner's browser, and sends it if they approve.

    `preview.state` tells what has happened so far. The page's address goes to the browser and nowhere else.
    """

    def __init__(self, owner: Account, preview: Preview) -> None:
        self._owner, self._preview = owner, preview
        self._answer: Response | None = None
        self.error: MailError | None = None
        """Why the send that the person approved did not succeed."""

    def open(self) -> bool:
        """Returns at once. False when this machine has no browser to open."""
        self._preview.check()
        self._warnings = self._preview.warnings
        left = (self._preview.expires - datetime.now(UTC)).total_seconds()
        server = LocalServer(self._handle, idle_seconds=left + _GRACE_SECONDS)
        if not (opened := server.open_browser()):
            server.stop()
        return opened

    def _handle(self, request: Request) -> Response:
        if request.path:
            return notice("Not found", "There is no such page.", HTTPStatus.NOT_FOUND)
        if not self._answer and request.method == "POST" and request.get("decision") in ("send", "reject"):
            self._answer = replace(self._decide(request.get("decision") == "send"), last=True)
        return self._answer or self._question()

    def _question(self) -> Response:
        preview, letter = self._preview, self._preview._letter
        if preview.state == "expired":
            return notice("Expired", "This message was not sent. Ask the assistant to prepare it again.")
        values = {
            "account": preview.account,
            "expires": f"{preview.expires.astimezone():%H:%M}",
            "warnings": list(map(visible, self._warnings)),
            "rows": header_rows(letter),
            "text": visible(letter.text),
            "html_text": None if (said := differing_html_text(letter)) is None else visible(said),
            "html": visible(letter.html or ""),
        }
        return render(TEMPLATES / "approval.html", values)

    def _decide(self, approved: bool) -> Response:
        try:
            if not approved:
                self._owner.reject(self._preview)
                return notice("Not sent", "You turned this message down. You can close this tab.")
            self._owner.approve(self._preview)
            receipt = self._preview.send()
        except MailError as error:
            self.error = error
            titles = {SendUncertain: "It may have been sent", AlreadySent: "Already sent"}
            return notice(titles.get(type(error), "Not sent"), str(error))
        return notice("Sent", " ".join([*receipt.notes, "You can close this tab."]))
