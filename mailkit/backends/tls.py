"""The TLS settings of every connection."""

import ssl
from functools import cache
from pathlib import Path

from mailkit.errors import ConfigError, MailError, Unreachable


def verifying_context(ca_file: Path | None) -> ssl.SSLContext:
    if ca_file is None:
        return _system_context()
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise ConfigError(f"'ca_file' {ca_file} is not a readable PEM certificate: {error.strerror}.") from None


@cache  # loading the system's certificates takes tens of milliseconds
def _system_context() -> ssl.SSLContext:
    return ssl.create_default_context()


def connection_error(error: BaseException, host: str, port: int) -> MailError:
    """Why a server could not be reached, and what to check."""
    cause = error if isinstance(error, ssl.SSLError) else error.__cause__ or error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return Unreachable(
            f"The certificate of {host}:{port} is not trusted ({cause.verify_message}). "
            "Check the host name. For a private server, set 'ca_file' to its certificate."
        )
    if isinstance(cause, ssl.SSLError) and not isinstance(cause, ssl.SSLEOFError):
        return Unreachable(f"TLS with {host}:{port} failed ({cause.reason}). Does this port need 'starttls'?")
    if isinstance(cause, TimeoutError):
        return Unreachable(f"{host}:{port} did not answer in time. Check the network, the port and its security.")
    return Unreachable(f"Cannot reach {host}:{port} ({cause}). Check the host, the port and the network.")
