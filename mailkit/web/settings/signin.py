"""Signing in from the window. It runs in the background, since it waits for the person."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

from mailkit.errors import MailError
from mailkit.objects.account import Account
from mailkit.objects.setup.onboarding import hint
from mailkit.objects.setup.signin import sign_in
from mailkit.web.pages import Response
from mailkit.web.settings.views import Done, Page, Visit


@dataclass
class _Attempt:
    told: list[str] = field(default_factory=list)
    failure: str | None = "The sign-in was cut off. Try again."
    over: bool = False

    @property
    def progress(self) -> str:
        return f"{len(self.told)} {self.over}"

    def run(self, account: Account, client_secret: Path | None, device_code: bool) -> None:
        try:
            with account:
                sign_in(account, tell=self.told.append, client_secret=client_secret, device_code=device_code)
            self.failure = None
        except MailError as error:
            self.failure = str(error)
        finally:
            self.over = True


class SignIns:
    def __init__(self) -> None:
        self._attempts: dict[str, _Attempt] = {}

    def show(self, visit: Visit) -> Done | Page:
        settings, attempt, failure = visit.manager.settings(visit.name), self._attempts.get(visit.name), None
        if attempt and attempt.over:
            if not (failure := self._attempts.pop(visit.name).failure):
                return Done("", f"Signed in as {settings.email}.")
            attempt = None
        values = {
            "name": visit.name,
            "settings": settings,
            "hint": hint(settings.provider, visit.name),
            "progress": attempt and attempt.progress,  # read first, so that nothing told since is missed
            "told": list(attempt.told) if attempt else [],
            "failure": failure,
        }
        return Page("signin.html", values)

    def start(self, visit: Visit) -> Done:
        account, secret = visit.manager.account(visit.name), visit.request.get("client_secret").strip()
        attempt = self._attempts[visit.name] = _Attempt()
        arguments = (account, Path(secret) if secret else None, bool(visit.request.get("device_code")))
        threading.Thread(target=attempt.run, args=arguments, daemon=True).start()
        return Done(f"signin?{urlencode({'name': visit.name})}")

    def progress(self, visit: Visit) -> Response:
        attempt = self._attempts.get(visit.name)
        return Response(attempt.progress if attempt else "", content_type="text/plain")
