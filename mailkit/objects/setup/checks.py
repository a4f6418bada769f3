"""Testing an account without changing anything."""

from collections.abc import Callable
from dataclasses import dataclass

from mailkit.backends.base import Advises, Probes
from mailkit.errors import AuthError, MailError, NotFound, did_you_mean
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder
from mailkit.objects.sending.sent_folder import files_own_copy
from mailkit.query import EVERYTHING

_ROLE_NEEDED_BY = {"trash": "trash_message", "drafts": "create_draft", "sent": "send_prepared"}


@dataclass(frozen=True)
class Check:
    """One step of `Account.check`. When it failed, `detail` says how to fix it."""

    name: str
    ok: bool
    detail: str


def check_account(access: Access) -> list[Check]:
    """Steps that rest on a failed one are left out."""
    store, checks = access.store, list[Check]()
    for name, step in store.probe() if isinstance(store, Probes) else ():
        checks.append(attempt(name, step))
        if not checks[-1].ok:
            break
    if all(check.ok for check in checks):
        checks.append(attempt("login", lambda: _log_in(access)))
    logged_in = checks[-1].ok
    if logged_in:
        checks += [attempt("inbox", lambda: _open_inbox(access)), attempt("roles", lambda: _find_roles(access))]
    if logged_in and isinstance(store, Advises):
        checks += [Check("advice", True, text) for text in store.advice()]
    if logged_in and access.session.backend.missing_scopes:
        checks.append(attempt("scopes", lambda: _compare_scopes(access)))
    if access.allows("send_prepared"):
        checks.append(attempt("sending", lambda: _log_in_to_send(access)))
    return checks


def attempt(name: str, step: Callable[[], str]) -> Check:
    try:
        return Check(name, True, step())
    except MailError as error:
        return Check(name, False, str(error))


def missing_scopes(access: Access) -> list[str]:
    """What the grants need and the sign-in lacks."""
    return compare() if (compare := access.session.backend.missing_scopes) else []


def _log_in(access: Access) -> str:
    access.store.close()  # a kept connection would hide a password that no longer works
    count = len(access.store.folders(fresh=True))
    settings = access.settings
    who = f"Logged in as {settings.login_name}. " if settings.preset.login != "none" and not settings.path else ""
    return f"{who}Found {count} folder{'s' * (count != 1)}."


def _open_inbox(access: Access) -> str:
    hits = access.store.search([find_folder(access, "inbox")], EVERYTHING)
    hits.take(1)
    for error in hits.failures.values():
        raise error
    return "Opened, and nothing was changed."


def _find_roles(access: Access) -> str:
    folders = access.store.folders()
    found = dict.fromkeys(str(folder.role) for folder in folders if folder.role)
    for role in ("trash", "sent", "drafts", "archive"):
        if role not in found and (name := getattr(access.settings, f"{role}_folder")):
            nearest = did_you_mean(name, [folder.name for folder in folders])
            raise NotFound(f"'{role}_folder' is {name!r}, which is no folder, or has another role.{nearest}")
    copies_itself = files_own_copy(access.settings)
    missing = [
        f"No {role.title()} folder was found, which {operation} needs. Create one, or name it in '{role}_folder'."
        for role, operation in _ROLE_NEEDED_BY.items()
        if role not in found and access.allows(operation) and (role != "sent" or copies_itself)
    ]
    if missing:
        raise NotFound(" ".join(missing))
    return f"Found {', '.join(found)}."


def _compare_scopes(access: Access) -> str:
    if missing := missing_scopes(access):
        raise AuthError(f"The sign-in lacks {', '.join(missing)}. Run `mailkit auth {access.name}` again.")
    return "The sign-in covers the permissions."


def _log_in_to_send(access: Access) -> str:
    access.session.backend.sender.check()
    return "Ready. Nothing was sent."
