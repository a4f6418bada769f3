"""A verified, logged-in connection."""

import imaplib
import io
import re
import socket
import ssl
from contextlib import suppress
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import LoginError
from imapclient.imap4 import IMAP4WithTimeout
from imapclient.tls import IMAP4_TLS

from mailkit.backends import outlook
from mailkit.backends.imap.wire import Wire
from mailkit.backends.sockets import PatientStream, connect
from mailkit.backends.tls import connection_error, verifying_context
from mailkit.deadline import patience
from mailkit.errors import AuthError, MailError, Unreachable
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets

# Refusals that say nothing about the password (RFC 5530).
_BUSY = re.compile(r"\[(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)\]|too many", re.IGNORECASE)
_MOST_BYTES = 2**20  # of all answers up to the login


class _Patient:
    """Connects and reads within the time limit."""

    host: str
    port: int
    sock: socket.socket
    _timeout: float
    _reading: tuple[socket.socket, io.BufferedReader] | None = None
    _room = _MOST_BYTES

    def _create_socket(self, timeout: float | None = None) -> socket.socket:
        return connect(self.host, self.port, self._timeout)

    def readline(self) -> bytes:
        return self._counted(self._answers().readline(self._room))

    def read(self, size: int) -> bytes:
        return self._counted(self._answers().read(min(size, self._room)))

    def _answers(self) -> io.BufferedReader:
        if not self._reading or self._reading[0] is not self.sock:  # STARTTLS replaces it
            self._reading = self.sock, io.BufferedReader(PatientStream(self.sock, self._timeout))
        return self._reading[1]

    def _counted(self, data: bytes) -> bytes:
        self._room -= len(data)
        if not self._room:
            raise ConnectionError("the server sent something that is not IMAP")
        self.sock.settimeout(patience(self._timeout))  # for the next command or handshake
        return data


class _Plain(_Patient, IMAP4WithTimeout):  # type: ignore[misc]
    pass


class _Greeted(_Patient, IMAP4_TLS):  # type: ignore[misc]
    """Takes the capabilities from the greeting, where imaplib would spend a round trip on them."""

    def _create_socket(self, timeout: float | None = None) -> Any:
        with super()._create_socket() as sock:
            return self.ssl_context.wrap_socket(sock, server_hostname=self.host)

    def capability(self) -> Any:
        offered = self.untagged_responses.pop("CAPABILITY", None)
        return ("OK", offered) if offered else super().capability()


class _Client(IMAPClient):  # type: ignore[misc]
    def _create_IMAP4(self) -> Any:
        if not self.ssl:
            return _Plain(self.host, self.port, self._timeout.connect)
        return _Greeted(self.host, self.port, self.ssl_context, self._timeout.connect)


def open_wire(settings: AccountSettings, secrets: Secrets) -> Wire:
    if settings.preset.login != "oauth":
        return _open(settings, secrets, secrets.password(settings))
    token = outlook.access_token(settings, secrets)
    try:
        return _open(settings, secrets, token)
    except AuthError:  # a token can be withdrawn before its time
        return _open(settings, secrets, outlook.access_token(settings, secrets, refresh=True))


def _open(settings: AccountSettings, secrets: Secrets, secret: str) -> Wire:
    host, port, security = settings.imap_endpoint
    context = verifying_context(settings.ca_file)
    client = None
    try:
        client = _Client(host, port, ssl=security == "tls", ssl_context=context, timeout=patience(settings.timeout))
        client._imap.debug = 0  # its log would show the login
        if security == "starttls":
            _start_tls(client, context)
        _log_in(client, settings, secrets, secret)
        capabilities = frozenset(name.decode().upper() for name in client.capabilities())
        return Wire(client.socket(), capabilities, settings.timeout)
    except BaseException as error:
        if client:
            with suppress(OSError):
                client.shutdown()
        if isinstance(error, OSError | imaplib.IMAP4.error | UnicodeError):
            failure = connection_error(error, host, port)
            if settings.preset.loopback_only:
                failure = Unreachable(f"{failure} {settings.preset.hint}")
            raise failure from error
        raise


def _start_tls(client: IMAPClient, context: ssl.SSLContext) -> None:
    # A PREAUTH greeting rules STARTTLS out, and would leave the whole session in the clear.
    if client._imap.state != "NONAUTH" or not client.has_capability("STARTTLS"):
        raise Unreachable(f"{client.host}:{client.port} does not offer STARTTLS, and mailkit never logs in without it.")
    client.starttls(context)
    client._imap.untagged_responses.clear()  # what was said in the clear counts for nothing


def _log_in(client: IMAPClient, settings: AccountSettings, secrets: Secrets, secret: str) -> None:
    user = settings.login_name
    try:
        if settings.preset.login == "oauth":
            client.oauth2_login(user, secret)
        elif not (user + secret).isascii() and "AUTH=PLAIN" in client._imap.capabilities:
            client.plain_login(user, secret)
        else:
            client._imap._encoding = "utf-8"
            quoted = user.replace("\\", "\\\\").replace('"', '\\"')
            client.login(f'"{quoted}"', secret)  # older versions of imaplib quote only the password
    except LoginError as error:
        # A server may quote the command back, with the password escaped in ways that a replacement would miss.
        answer = re.sub(r"""^b['"](.*)['"]$""", r"\1", str(error)).replace(secret, "***").partition('"')[0]
        broken = isinstance(error.__context__, imaplib.IMAP4.abort)
        raise _refusal(answer, broken, settings, secrets) from None


def _refusal(answer: str, broken: bool, settings: AccountSettings, secrets: Secrets) -> MailError:
    if broken or _BUSY.search(answer):
        return Unreachable(f"{settings.host} broke off the login ({answer}). Try again.")
    if settings.preset.login == "oauth":
        advice = outlook.explain(answer) or f"Check that IMAP is turned on, and run `mailkit auth {secrets.account}`."
    else:
        advice = f"Check the user name and password. {secrets.remedy(settings)} {settings.preset.hint}"
    return AuthError(f"{settings.host} refused the login of {settings.login_name} ({answer}). {advice}".strip())
