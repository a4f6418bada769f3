"""Microsoft's sign-in, whose tokens open IMAP and SMTP through XOAUTH2."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from mailkit.backends.tls import verifying_context
from mailkit.deadline import holding, in_time, patience
from mailkit.errors import AuthError, ConfigError, InvalidInput, MailError, Unreachable
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets

IMAP_SCOPE = "https://outlook.office.com/IMAP.AccessAsUser.All"
SMTP_SCOPE = "https://outlook.office.com/SMTP.Send"
_ADDED_BY_MSAL = ("offline_access", "openid", "profile")  # it raises when they are passed
_SIGN_IN_SECONDS = 15 * 60
_RENEW_EARLY = 120
_renewing: dict[str, threading.Lock] = {}  # by account

_MAIL_REPLIES = {
    r"authenticated but not connected": "Microsoft accepted the sign-in but did not open the mailbox. Turn on IMAP "
    "for it in Outlook's settings or the admin centre, and check that 'email' and 'username' name the mailbox that "
    "signed in. Changed 'scopes', IPv6 and throttling can also cause this.",
    r"5\.7\.139|SmtpClientAuthentication is disabled": "SMTP is switched off for this mailbox or its organisation, "
    "so signing in again will not help. An administrator can turn on 'Authenticated SMTP' for the mailbox; some "
    "personal accounts cannot have it. Reading and saving drafts still work.",
    r"5\.7\.3\b": "Microsoft refused the token for sending. If 'send' was allowed after you signed in, run "
    "`mailkit auth` for the account again.",
}
_SIGN_IN_ERRORS = {
    r"AADSTS700016|unauthorized_client": "Check 'client_id', and that the app admits this kind of account.",
    r"AADSTS7000218|AADSTS70002\b": "Turn on 'Allow public client flows' in the app registration.",
    r"AADSTS50194|AADSTS9002331|AADSTS9002346": "Set 'authority' to the app's tenant id, or to 'consumers'.",
    r"AADSTS530035|AADSTS53003\b": "The organisation blocks this sign-in. Use the browser, not a device code.",
    r"AADSTS65001|AADSTS90094": "The app lacks consent for mail, which an administrator may have to give.",
    r"authorization_pending|expired_token": "The code was not entered in time.",
}


class _Token(BaseModel, defer_build=True):
    """What the keyring holds. Only the app and authority that issued it ever get to see it."""

    version: Literal[1] = 1
    address: str
    issuer: tuple[str, str]
    scopes: list[str]
    access: str = Field(repr=False)
    refresh: str = Field(repr=False)
    expires: float


def sign_in(
    settings: AccountSettings,
    secrets: Secrets,
    *,
    tell: Callable[[str], None],
    client_secret: Path | None = None,
    device_code: bool = False,
) -> None:
    """Sign in by browser or device code, and keep the tokens if the address is the account's."""
    if client_secret:
        raise InvalidInput("Outlook takes no client secret. Set 'client_id', and leave out --client-secret.")
    if settings.password_env or settings.password_command:
        raise ConfigError(
            "Outlook takes no password, so 'password_env' or 'password_command' has to give an access token. "
            "To sign in here instead, remove that key."
        )
    scopes = _scopes(settings)
    secrets.vault.get("token")  # without a keyring, fail before the person has signed in
    with _app(settings) as app:
        if device_code:
            answer = _by_device_code(app, scopes, tell)
        else:
            answer = _by_browser(app, scopes, settings.login_name, tell)
    if "access_token" not in answer:
        raise _refusal(answer, "Microsoft did not sign you in", "Nothing was saved.")
    address = str(answer.get("id_token_claims", {}).get("preferred_username", "")).lower()
    if not _is_own(address, settings):
        raise AuthError(
            f"You signed in as {address or 'an account without an address'}, but account {secrets.account!r} is "
            f"{settings.email}. Nothing was saved. Sign in with that address, or set 'username' if its sign-in name "
            "is different."
        )
    if "refresh_token" not in answer:
        raise AuthError("Microsoft gave no lasting access. Give the app 'offline_access', and sign in again.")
    _keep(secrets, answer, address, _issuer(settings), scopes, answer["refresh_token"])


def access_token(settings: AccountSettings, secrets: Secrets, *, refresh: bool = False) -> str:
    """A token that is good for now. `refresh` replaces one that a server has just refused."""
    if settings.password_env or settings.password_command:  # for a machine without a keyring
        return secrets.password(settings)
    with holding(_renewing.setdefault(secrets.account, threading.Lock())):
        token = _kept(settings, secrets)
        if not refresh and time.time() < token.expires - _RENEW_EARLY:
            return token.access
        with _app(settings) as app:
            answer = app.acquire_token_by_refresh_token(token.refresh, token.scopes)
        if "access_token" not in answer:
            what = f"The sign-in of account {secrets.account!r} has expired or was revoked"
            raise _refusal(answer, what, _again(secrets))
        renewal = answer.get("refresh_token", token.refresh)
        return _keep(secrets, answer, token.address, token.issuer, token.scopes, renewal)


def missing_scopes(settings: AccountSettings, secrets: Secrets) -> list[str]:
    if settings.password_env or settings.password_command:
        return []
    granted = _kept(settings, secrets).scopes
    return [scope for scope in _scopes(settings) if scope not in granted]


def explain(server_reply: str) -> str:
    """What a refusal by Microsoft's IMAP or SMTP server means and what to do, or "" when it is none of the known."""
    return _advice(_MAIL_REPLIES, server_reply)


def _advice(known: dict[str, str], text: str) -> str:
    return next((advice for pattern, advice in known.items() if re.search(pattern, text, re.IGNORECASE)), "")


def _scopes(settings: AccountSettings) -> list[str]:
    usual = (IMAP_SCOPE, SMTP_SCOPE) if "send" in settings.allow else (IMAP_SCOPE,)
    return [scope for scope in settings.scopes or usual if scope not in _ADDED_BY_MSAL]


def _is_own(address: str, settings: AccountSettings) -> bool:
    return address in settings.addresses or address == settings.login_name.lower()


def _issuer(settings: AccountSettings) -> tuple[str, str]:
    if not (settings.client_id and settings.authority):
        raise ConfigError(f"The account of {settings.email} has no 'client_id'. {settings.preset.hint}")
    return settings.client_id, settings.authority


def _again(secrets: Secrets) -> str:
    return f"Run `mailkit auth {secrets.account}`."


def _kept(settings: AccountSettings, secrets: Secrets) -> _Token:
    issuer = _issuer(settings)
    try:
        token = _Token.model_validate_json(secrets.vault.get("token") or "")
    except ValidationError:
        raise AuthError(f"Account {secrets.account!r} is not signed in. {_again(secrets)}") from None
    if token.issuer != issuer or not _is_own(token.address, settings):
        raise AuthError(f"The address, 'client_id' or 'authority' has changed since the sign-in. {_again(secrets)}")
    return token


def _keep(
    secrets: Secrets, answer: dict[str, Any], address: str, issuer: tuple[str, str], scopes: list[str], refresh: str
) -> str:
    expires = time.time() + float(answer.get("expires_in", 0))
    access = answer["access_token"]
    token = _Token(address=address, issuer=issuer, scopes=scopes, access=access, refresh=refresh, expires=expires)
    secrets.vault.set("token", token.model_dump_json())
    return token.access


def _by_device_code(app: Any, scopes: list[str], tell: Callable[[str], None]) -> dict[str, Any]:
    flow: dict[str, Any] = app.initiate_device_flow(scopes)
    if "user_code" not in flow:
        return flow
    tell(f"Open {flow['verification_uri']} on any device, and enter the code {flow['user_code']}")
    flow["expires_at"] = min(flow["expires_at"], time.time() + patience(_SIGN_IN_SECONDS))
    return dict(app.acquire_token_by_device_flow(flow))


def _by_browser(app: Any, scopes: list[str], address: str, tell: Callable[[str], None]) -> dict[str, Any]:
    from msal import BrowserInteractionTimeoutError

    tell(f"Sign in as {address} in your browser. Without one here, use a device code (--device-code).")
    try:
        return dict(
            app.acquire_token_interactive(
                scopes,
                login_hint=address,
                timeout=patience(_SIGN_IN_SECONDS),
                auth_uri_callback=lambda url: tell(f"No browser opened. Open this on this machine: {url}"),
            )
        )
    except BrowserInteractionTimeoutError:
        raise AuthError("The sign-in was not finished in time. Nothing was saved.") from None


def _refusal(answer: dict[str, Any], what: str, next_step: str) -> MailError:
    error, description = answer.get("error", "no token"), str(answer.get("error_description", ""))
    cause = f"{error}: {description.splitlines()[0][:300]}" if description else error
    if error in ("temporarily_unavailable", "server_error"):
        return Unreachable(f"Microsoft's sign-in service is not available ({cause}). Try again.")
    return AuthError(" ".join(filter(None, (f"{what} ({cause}).", _advice(_SIGN_IN_ERRORS, cause), next_step))))


@contextmanager
def _app(settings: AccountSettings) -> Iterator[Any]:
    """An msal client that talks only to the account's authority, within the time limit."""
    import msal
    import requests

    class Http(requests.Session):
        def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
            options["timeout"] = patience(settings.timeout)
            if settings.ca_file:
                options["verify"] = str(settings.ca_file)
            # Its own time-out covers neither the name's look-up nor an answer that trickles.
            return in_time(partial(super().send, request, **options))

    client_id, authority = _issuer(settings)
    verifying_context(settings.ca_file)  # names a file that cannot be read
    try:
        with Http() as http:
            try:
                app = msal.PublicClientApplication(
                    client_id, authority=authority, http_client=http, instance_discovery=False
                )
            except (ValueError, KeyError):
                raise ConfigError(f"{authority} is not a sign-in authority. Check 'authority'.") from None
            yield app
    except (OSError, ValueError, RuntimeError) as error:  # msal has no errors of its own; theirs may quote a token
        raise Unreachable(
            f"The sign-in service at {authority} gave no usable answer ({type(error).__name__}). "
            "Check the network and the clock, and try again."
        ) from None
