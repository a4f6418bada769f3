"""HTTP that sends each request exactly once.

The client library's own transport, httplib2, repeats a POST whose reply was lost, and reports success.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import ConnectTimeoutError, HTTPError, MaxRetryError, ProtocolError, ProxyError, SSLError

from mailkit.backends.tls import connection_error, verifying_context
from mailkit.deadline import in_time, patience
from mailkit.errors import ConfigError, Unreachable
from mailkit.settings.schema import AccountSettings, is_loopback

_PIECE = 2**16


class NoAnswer(Unreachable):
    """The request left, or may have, and no whole reply came back."""

    def __init__(self, message: str, dropped: bool = False) -> None:
        super().__init__(message)
        self.dropped = dropped  # rather than timed out


@dataclass(frozen=True, slots=True, repr=False)
class Answer:
    status: int
    headers: Mapping[str, str]
    data: bytes


def checked_url(url: str, what: str) -> str:
    """Tokens travel in these requests, so plain HTTP must not leave the machine."""
    try:
        parts = urlsplit(url)
        plain = parts.hostname and parts.port != 0 and not ("@" in parts.netloc or "\\" in url or parts.fragment)
        if plain and (parts.scheme == "https" or (parts.scheme == "http" and _is_local(url))):
            return url
    except ValueError:
        pass
    raise ConfigError(f"{what} must be an https:// address without a login in it, or http:// on this machine.")


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host == "localhost" or is_loopback(host)


class _Upload:
    """A long body, in pieces, so that it obeys the time limit and a break tells whether all of it had left."""

    def __init__(self, data: bytes) -> None:
        self._data, self.may_be_complete = data, False

    def __len__(self) -> int:
        return len(self._data)

    def __iter__(self) -> Iterator[bytes]:
        for start in range(0, len(self), _PIECE):
            self.may_be_complete = start + _PIECE >= len(self)
            patience()  # second, so that whoever gave up waiting never takes a finished upload for a broken one
            yield self._data[start : start + _PIECE]


class Wire:
    def __init__(self, settings: AccountSettings) -> None:
        self._settings = settings
        self._remote, self._local = requests.Session(), requests.Session()
        self._local.trust_env = False  # a proxy would carry plain HTTP off the machine

    def exchange(self, method: str, url: str, headers: Mapping[str, str], body: bytes | str | None) -> Answer:
        """Raises `NoAnswer` if the server may have acted, and another `MailError` if it certainly did not."""
        ca_file, parts = self._settings.ca_file, urlsplit(url)
        host, port = parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
        if ca_file:
            verifying_context(ca_file)  # names a bad file
        timeout = patience(self._settings.timeout)
        data = body.encode() if isinstance(body, str) else body
        upload = _Upload(data) if data and len(data) > _PIECE else None

        def ask() -> Answer:
            with (self._local if _is_local(url) else self._remote).request(
                method,
                url,
                data=upload or data,
                headers=dict(headers),
                auth=lambda request: request,  # or a .netrc entry would replace the token
                timeout=timeout,
                verify=str(ca_file) if ca_file else True,
                allow_redirects=False,  # following a 307 is a second POST
                stream=True,
            ) as response:
                chunks: list[bytes] = []
                for chunk in response.iter_content(2**14):
                    patience()
                    chunks.append(chunk)
                return Answer(response.status_code, response.headers, b"".join(chunks))

        try:
            return in_time(ask)  # `timeout` covers neither the name's look-up nor a reply that trickles
        except (OSError, HTTPError, Unreachable) as error:
            cause = error.args[0] if isinstance(error, requests.RequestException) and error.args else error
            if reason := _failure_to_connect(cause):
                raise connection_error(reason, host, port) from None
            if upload and not upload.may_be_complete:
                raise Unreachable(f"The upload to {host} broke off, or ran out of time. Try again.") from None
            if isinstance(cause, ProtocolError | MaxRetryError | SSLError):
                raise NoAnswer(f"The connection to {host} broke before it answered.", dropped=True) from None
            raise NoAnswer(f"{host} did not answer in time.") from None

    def close(self) -> None:
        self._remote.close()
        self._local.close()


def _failure_to_connect(error: object) -> BaseException | None:
    """The cause, if the failure came before any of the request was written."""
    if not isinstance(error, MaxRetryError) or (reason := error.reason) is None:
        return None
    if isinstance(reason, SSLError):  # which can also strike in the middle of a request
        inner = reason.args[0]
        return inner if hasattr(inner, "verify_message") else None
    if isinstance(reason, ProxyError):  # urllib3 also calls some later breaks that
        reason = reason.original_error
    return reason.__cause__ or reason if isinstance(reason, ConnectTimeoutError) else None
