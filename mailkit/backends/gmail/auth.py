"""Signing in through the browser: OAuth's authorization code flow on a loopback port, with PKCE (RFC 8252)."""

import base64
import hashlib
import json
import threading
import time
import webbrowser
from collections.abc import Callable
from copy import copy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from secrets import token_urlsafe
from urllib.parse import parse_qsl, urlencode, urlsplit

from google.oauth2.credentials import Credentials

from mailkit.backends.gmail.api import Api, Json
from mailkit.backends.gmail.scopes import lacking, needed_scopes
from mailkit.backends.gmail.tokens import Client, SignIn, Tokens, stored_sign_in
from mailkit.backends.gmail.wire import Wire, checked_url
from mailkit.deadline import patience
from mailkit.errors import AuthError, ConfigError, InvalidInput
from mailkit.settings.paths import expanded
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets

_WAIT_SECONDS = 300
_LARGEST_CLIENT_FILE = 2**16
_GET_A_CLIENT = 'In Google Cloud, create an OAuth client of the type "Desktop app", and download its JSON.'


def sign_in(
    settings: AccountSettings,
    secrets: Secrets,
    *,
    tell: Callable[[str], None],
    client_secret: Path | None = None,
    device_code: bool = False,
) -> None:
    """Ask for the narrowest scopes that the account needs, and keep the sign-in only if it is the account's.

    Without `client_secret`, the OAuth client of the earlier sign-in is used again.
    """
    if device_code:
        raise InvalidInput("Google does not offer Gmail by device code. Leave out --device-code.")
    if settings.password_env or settings.password_command:
        raise ConfigError("This account's sign-in comes from 'password_env' or 'password_command'. Remove that first.")
    secrets.vault.get("token")  # a missing keyring should show before the consent, not after it
    client = _read_client(client_secret) if client_secret else stored_sign_in(settings, secrets)
    if client is None:
        raise InvalidInput(f"The first sign-in needs --client-secret FILE. {_GET_A_CLIENT}")
    checked_url(client.token_uri, "The client's token_uri")
    verifier = token_urlsafe(64)
    grant = _exchange(settings, client, {**_consent(settings, client, verifier, tell), "code_verifier": verifier})
    scopes = grant["scope"].split() if "scope" in grant else needed_scopes(settings)
    if missing := lacking(settings, scopes):
        raise AuthError(f"Google did not grant {', '.join(missing)}. Nothing was saved. Try again, and tick every box.")
    _check_owner(settings, secrets, grant["access_token"])
    now, life = time.time(), grant.get("refresh_token_expires_in")
    signed_in = SignIn(
        **client.model_dump(include=set(Client.model_fields)),
        refresh_token=grant["refresh_token"],
        scopes=scopes,
        signed_in_at=now,
        ends_at=now + float(life) if life else None,
    )
    secrets.vault.set("token", signed_in.model_dump_json())
    if life:
        tell(f'This sign-in ends in {float(life) / 86400:.0f} days. To keep it, move the app out of "Testing".')


def missing_scopes(settings: AccountSettings, secrets: Secrets) -> list[str]:
    """The scopes that the account's grants need, and that its sign-in is known to lack."""
    if (given := secrets.credentials) is not None:
        granted = getattr(given, "granted_scopes", None) or getattr(given, "scopes", None)
    else:
        stored = stored_sign_in(settings, secrets)
        granted = stored.scopes if stored else ()
    return [] if granted is None else lacking(settings, granted)


def _read_client(path: Path) -> Client:
    try:
        with expanded(path).open("rb") as file:
            found = json.loads(file.read(_LARGEST_CLIENT_FILE))
        return Client.model_validate(found["installed"])
    except OSError as error:
        raise InvalidInput(f"Cannot read {path}: {error.strerror}. {_GET_A_CLIENT}") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InvalidInput(f"{path} is not the secret of a desktop client. {_GET_A_CLIENT}") from None


def _consent(settings: AccountSettings, client: Client, verifier: str, tell: Callable[[str], None]) -> dict[str, str]:
    """Send the user to Google's page, and wait for the browser to come back with a code."""
    state, returned, answer = token_urlsafe(24), threading.Event(), dict[str, str]()

    class Return(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            query = dict(parse_qsl(urlsplit(self.path).query))
            if query.get("state") != state or returned.is_set():
                self.send_error(404)
                return
            answer.update(query)
            returned.set()
            self.send_response(200)
            self.send_header("Content-Type", "text/plain; charset=utf-8")
            self.end_headers()
            self.wfile.write(b"You can close this tab, and go back to mailkit.")

        def log_message(self, format: str, *args: object) -> None:
            """The address holds the code."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Return) as server:
        redirect = f"http://127.0.0.1:{server.server_port}/"
        parameters = {
            "response_type": "code",
            "client_id": client.client_id,
            "redirect_uri": redirect,
            "scope": " ".join(needed_scopes(settings)),
            "state": state,
            "code_challenge": base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"="),
            "code_challenge_method": "S256",
            "login_hint": settings.email,
            "access_type": "offline",
            "prompt": "consent",  # or a second sign-in gets no refresh token
        }
        url = checked_url(client.auth_uri, "The client's auth_uri") + "?" + urlencode(parameters)
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            tell(f"Sign in as {settings.email} in your browser. If it does not open, go to {url}")
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()  # some browsers block
            if not returned.wait(patience(_WAIT_SECONDS)):
                raise AuthError("The sign-in was not finished in time. Nothing was saved. Try again.")
        finally:
            server.shutdown()
    if "code" not in answer:
        raise AuthError(
            f"Google did not allow the sign-in ({answer.get('error', '')[:60]!r}). Nothing was saved. "
            'While the app is in "Testing", the address must be among its test users.'
        )
    return {"code": answer["code"], "redirect_uri": redirect}


def _exchange(settings: AccountSettings, client: Client, proof: dict[str, str]) -> Json:
    form = {"grant_type": "authorization_code", "client_id": client.client_id, "client_secret": client.client_secret}
    wire = Wire(settings)
    try:
        headers = {"content-type": "application/x-www-form-urlencoded"}
        grant = json.loads(wire.exchange("POST", client.token_uri, headers, urlencode(form | proof)).data)
    except ValueError:
        grant = None
    finally:
        wire.close()
    if not isinstance(grant, dict) or not {"access_token", "refresh_token"} <= grant.keys():
        cause = str(grant.get("error", "no refresh token"))[:60] if isinstance(grant, dict) else "no answer"
        raise AuthError(f"Google gave no lasting sign-in ({cause!r}). Nothing was saved. Check the client secret.")
    return grant


def _check_owner(settings: AccountSettings, secrets: Secrets, token: str) -> None:
    trial = copy(secrets)
    trial.credentials = Credentials(token)  # type: ignore[no-untyped-call]
    api = Api(settings, Tokens(settings, trial, how_to_sign_in="Nothing was saved."))
    try:
        api.check_owner()
    finally:
        api.close()
