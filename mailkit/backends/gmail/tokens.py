"""The stored sign-in, and the short-lived access tokens that it buys."""

import json
import threading
import time
from collections.abc import Mapping
from typing import Any, Literal

from google.auth.exceptions import GoogleAuthError, RefreshError
from google.oauth2.credentials import Credentials
from pydantic import BaseModel, Field, ValidationError

from mailkit.backends.gmail.wire import Answer, Wire, checked_url
from mailkit.deadline import holding
from mailkit.errors import AuthError, InvalidInput, MailError, Unreachable
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets

_TESTING = 'While an app\'s publishing status is "Testing", Google ends each sign-in after seven days.'


class Client(BaseModel):
    """An OAuth client, under the names that Google's files use."""

    client_id: str = Field(min_length=1)
    client_secret: str = Field(repr=False)
    auth_uri: str = "https://accounts.google.com/o/oauth2/auth"
    token_uri: str = "https://oauth2.googleapis.com/token"


class SignIn(Client):
    """What the keyring holds. Google's "authorized user" JSON reads as one too."""

    version: Literal[1] = 1
    refresh_token: str = Field(min_length=1, repr=False)
    scopes: list[str] | None = None
    signed_in_at: float | None = None
    ends_at: float | None = None  # Google names an end only for a sign-in that is limited in time


def stored_sign_in(settings: AccountSettings, secrets: Secrets) -> SignIn | None:
    """From the keyring, or on a machine without one, from 'password_env' or 'password_command'."""
    outside = settings.password_env or settings.password_command
    if (text := secrets.password(settings) if outside else secrets.vault.get("token")) is None:
        return None
    try:
        return SignIn.model_validate_json(text)
    except ValidationError:
        what = "What 'password_env' or 'password_command' gives" if outside else "The keyring's entry"
        raise AuthError(
            f"{what} for account {secrets.account!r} is not a Gmail sign-in that this version can read: JSON on one "
            'line, with client_id, client_secret and refresh_token. An app password needs provider = "gmail-imap".'
        ) from None


def _how_to_sign_in(settings: AccountSettings, secrets: Secrets) -> str:
    if secrets.credentials is not None:
        return "Pass new credentials."
    if settings.password_env or settings.password_command:
        return "Give 'password_env' or 'password_command' a new sign-in."
    return f"Run `mailkit auth {secrets.account}`."


class Tokens:
    def __init__(self, settings: AccountSettings, secrets: Secrets, how_to_sign_in: str = "") -> None:
        if secrets.credentials is not None and not hasattr(secrets.credentials, "refresh"):
            raise InvalidInput("credentials must be a google-auth Credentials object.")
        self._settings, self._secrets = settings, secrets
        self._credentials: Any = secrets.credentials
        self._sign_in: SignIn | None = None
        self._lock = threading.Lock()
        self.how_to_sign_in = how_to_sign_in or _how_to_sign_in(settings, secrets)

    def current(self, wire: Wire, refused: str | None = None) -> str:
        """A token that has not expired, and is not the one that Gmail just `refused`."""
        with holding(self._lock):
            credentials = self._credentials = self._credentials or self._load()
            if not credentials.valid or credentials.token == refused:
                self._refresh(credentials, wire)
            return str(credentials.token)

    def forget(self) -> None:
        """Read the stored sign-in again on the next use, since its owner may have signed in anew."""
        self._credentials = self._secrets.credentials

    def _load(self) -> Credentials:
        if (stored := stored_sign_in(self._settings, self._secrets)) is None:
            name = self._secrets.account
            raise AuthError(f"Account {name!r} is not signed in. Run `mailkit auth {name} --client-secret FILE`.")
        self._sign_in = stored
        return Credentials(  # type: ignore[no-untyped-call]
            None,
            refresh_token=stored.refresh_token,
            token_uri=checked_url(stored.token_uri, "The sign-in's token_uri"),
            client_id=stored.client_id,
            client_secret=stored.client_secret,
        )

    def _refresh(self, credentials: Any, wire: Wire) -> None:
        def request(
            url: str, method: str = "GET", body: bytes | None = None, headers: Mapping[str, str] = {}, **_: object
        ) -> Answer:
            answer = wire.exchange(method, url, headers or {}, body)
            if answer.status >= 500 or answer.status in (408, 429):  # google-auth would sleep past any time limit
                raise Unreachable(f"Google's sign-in service is having trouble ({answer.status}). Try again later.")
            return answer

        try:
            credentials.refresh(request)
        except GoogleAuthError as error:
            self.forget()
            raise self._explained(error) from None

    def _explained(self, error: GoogleAuthError) -> MailError:
        details = error.args[1] if isinstance(error, RefreshError) and len(error.args) > 1 else None
        code = details.get("error") if isinstance(details, dict) else None
        subject, fix, stored = f"The sign-in of account {self._secrets.account!r}", self.how_to_sign_in, self._sign_in
        if code in ("invalid_client", "deleted_client", "disabled_client", "unauthorized_client"):
            return AuthError(f"{subject} is from an OAuth client that Google refuses. Make a new client. {fix}")
        if code != "invalid_grant":
            return AuthError(f"{subject} could not be renewed ({json.dumps(code or type(error).__name__)}). {fix}")
        if stored and stored.ends_at and stored.ends_at <= time.time() + 300:
            return AuthError(f"{subject} has expired. {_TESTING} Publish the app in Google Cloud to stop that. {fix}")
        young = stored and stored.signed_in_at and time.time() - stored.signed_in_at < 6.9 * 86400
        or_else = "" if young else f" Or else it expired. {_TESTING}"
        return AuthError(f"{subject} was revoked, by its owner or by a change of password.{or_else} {fix}")
