"""A verified, logged-in connection."""

import imaplib
import socket
from contextlib import suppress
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import LoginError
from imapclient.tls import IMAP4_TLS

from mailkit.backends.imap.wire import Wire
from mailkit.backends.tls import connection_error, verifying_context
from mailkit.deadline import patience
from mailkit.errors import AuthError, Unreachable
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


class _Greeted(IMAP4_TLS):  # type: ignore[misc]
    """Takes the capabilities from the greeting, where imaplib would spend a round trip on them."""

    def capability(self) -> Any:
        offered = self.untagged_responses.pop("CAPABILITY", None)
        return ("OK", offered) if offered else super().capability()


class _Client(IMAPClient):  # type: ignore[misc]
    def _create_IMAP4(self) -> Any:
        if not self.ssl:
            return super()._create_IMAP4()
        return _Greeted(self.host, self.port, self.ssl_context, self._timeout.connect)


def open_wire(settings: AccountSettings, secrets: Secrets) -> Wire:
    host, port, security = settings.imap_endpoint
    password = secrets.password(settings)
    context = verifying_context(settings.ca_file)
    client = None
    try:
        client = _Client(host, port, ssl=security == "tls", ssl_context=context, timeout=patience(settings.timeout))
        client._imap.debug = 0  # its log would show the login
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if security == "starttls":
            if not client.has_capability("STARTTLS"):
                raise Unreachable(f"{host}:{port} does not offer STARTTLS, and mailkit never logs in without it.")
            client.starttls(context)
        _log_in(client, settings, secrets.account, password)
        capabilities = frozenset(name.decode().upper() for name in client.capabilities())
        return Wire(client.socket(), capabilities, settings.timeout)
    except BaseException as error:
        if client:
            with suppress(OSError):
                client.shutdown()
        if isinstance(error, OSError | imaplib.IMAP4.error | UnicodeError):
            raise connection_error(error, host, port) from error
        raise


def _log_in(client: IMAPClient, settings: AccountSettings, account: str, password: str) -> None:
    user = settings.login_name
    try:
        if (user + password).isascii() and not set(user) & set(' "\\(){%*'):
            client.login(user, password)
        else:  # imaplib's LOGIN is ASCII only, and does not quote the name
            client.plain_login(user, password)
    except LoginError as error:
        answer = str(error).replace(password, "***")
        if isinstance(error.__context__, imaplib.IMAP4.abort) or "[UNAVAILABLE]" in answer:
            raise Unreachable(f"{settings.host} broke off the login: {answer}. Try again.") from None
        raise AuthError(
            f"{settings.host} refused the login of {user}: {answer.removeprefix('b').strip(chr(39))} "
            f"Check the user name and password; `mailkit secret {account}` stores a new one. "
            f"{settings.preset.hint}".strip()
        ) from None
