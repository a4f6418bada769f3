"""Reaching an IMAP server one step at a time, without a login, to tell which step fails."""

import io
import ssl
from contextlib import ExitStack
from datetime import UTC, datetime

from mailkit.backends.sockets import PatientStream, connect
from mailkit.backends.tls import connection_error, verifying_context
from mailkit.deadline import patience
from mailkit.errors import Unreachable
from mailkit.settings.schema import AccountSettings

_LONGEST_LINE, _MOST_LINES = 8192, 10


class Probe(ExitStack):
    def __init__(self, settings: AccountSettings) -> None:
        super().__init__()
        self._settings = settings
        self._host, self._port, self._security = settings.imap_endpoint

    def connect(self) -> str:
        try:
            self._socket = self.enter_context(connect(self._host, self._port, self._settings.timeout))
        except (OSError, UnicodeError) as error:
            raise connection_error(error, self._host, self._port) from error
        return f"Reached {self._host}:{self._port}."

    def secure(self) -> str:
        context = verifying_context(self._settings.ca_file)
        try:
            if self._security == "starttls":
                self._start_tls()
            self._socket.settimeout(patience(self._settings.timeout))
            secured = self.enter_context(context.wrap_socket(self._socket, server_hostname=self._host))
        except OSError as error:
            raise connection_error(error, self._host, self._port) from error
        expiry = ssl.cert_time_to_seconds(str((secured.getpeercert() or {})["notAfter"]))
        return f"Trusted, over {secured.version()}, until {datetime.fromtimestamp(expiry, UTC):%Y-%m-%d}."

    def _start_tls(self) -> None:
        with io.BufferedReader(PatientStream(self._socket, self._settings.timeout)) as lines:
            lines.readline(_LONGEST_LINE)  # the greeting
            self._socket.sendall(b"a STARTTLS\r\n")
            for _ in range(_MOST_LINES):
                if not (line := lines.readline(_LONGEST_LINE)).startswith(b"* "):
                    break
        if not line.upper().startswith(b"A OK"):
            raise Unreachable(
                f"{self._host}:{self._port} does not offer STARTTLS, and mailkit never logs in without it. "
                "Check the port and its security."
            )
