"""Testing an account without changing anything."""

from collections.abc import Callable
from dataclasses import dataclass

from mailkit.errors import MailError
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder
from mailkit.query import EVERYTHING


@dataclass(frozen=True)
class Check:
    """One step of `Account.check`. When it failed, `detail` says how to fix it."""

    name: str
    ok: bool
    detail: str


def check_account(access: Access) -> list[Check]:
    def log_in() -> str:
        access.store.close()  # a kept connection would hide a password that no longer works
        roles = [folder.role for folder in access.store.folders(fresh=True) if folder.role]
        return f"Found the roles {', '.join(roles)}."

    def open_inbox() -> str:
        hits = access.store.search([find_folder(access, "inbox")], EVERYTHING)
        hits.take(1)
        for error in hits.failures.values():
            raise error
        return "Opened."

    def log_in_to_send() -> str:
        access.session.backend.sender.check()
        return "Logged in. Nothing was sent."

    checks = [_attempt("login", log_in)]
    if checks[0].ok:
        checks.append(_attempt("inbox", open_inbox))
    if access.allows("send_prepared"):
        checks.append(_attempt("sending", log_in_to_send))
    return checks


def _attempt(name: str, step: Callable[[], str]) -> Check:
    try:
        return Check(name, True, step())
    except MailError as error:
        return Check(name, False, str(error))
