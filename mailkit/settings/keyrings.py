"""Secrets in the operating system's keyring."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from mailkit.errors import ConfigError, MailError

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

_OS_BACKENDS = tuple(
    f"keyring.backends.{name}" for name in ("macOS", "Windows", "SecretService", "libsecret", "kwallet")
)
_WAY_OUT = "On a machine without one, set 'password_env' or 'password_command' for the account."
# Windows holds 1,280 UTF-16 units in an entry, so a longer secret is stored in pieces behind a pointer.
_PIECE = 600
_POINTER = "mailkit-pieces-v1:"


def os_keyring() -> "KeyringBackend":
    """Keychain, Credential Manager, Secret Service or KWallet, and never a plaintext or null store."""
    import keyring

    if sys.platform == "linux" and (bus := Path(f"/run/user/{os.getuid()}/bus")).exists():
        os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", f"unix:path={bus}")  # harnesses strip it
    with _explained():
        chosen = keyring.get_keyring()
        members: list[KeyringBackend] = getattr(chosen, "backends", [chosen])
    for backend in members:
        if type(backend).__module__ in _OS_BACKENDS:
            return backend
    raise ConfigError(
        f"No OS keyring is available (found {type(chosen).__module__}). mailkit keeps secrets only in Keychain, "
        f"Credential Manager, Secret Service or KWallet. {_WAY_OUT}"
    )


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except MailError:
        raise
    except Exception as error:  # each platform has errors of its own, outside KeyringError
        raise ConfigError(
            f"The OS keyring failed ({type(error).__name__}). Unlock it and try again. {_WAY_OUT}"
        ) from None


class Vault:
    """The secrets of one account of one config file, by kind: "password" or "token"."""

    def __init__(self, config: Path, account: str) -> None:
        self._service = f"mailkit:v1:{config}:{account}"

    def get(self, kind: str) -> str | None:
        backend = os_keyring()
        with _explained():
            value = backend.get_password(self._service, kind)
            if not (names := _piece_names(kind, value)):
                return value
            pieces = [backend.get_password(self._service, name) for name in names]
        return None if None in pieces else "".join(filter(None, pieces))

    def set(self, kind: str, value: str) -> None:
        backend = os_keyring()
        with _explained():
            replaced = _piece_names(kind, backend.get_password(self._service, kind))
            if len(value) > _PIECE or value.startswith(_POINTER):
                pieces = [value[start : start + _PIECE] for start in range(0, len(value), _PIECE)]
                value = f"{_POINTER}{secrets.token_hex(4)}:{len(pieces)}"
                for name, piece in zip(_piece_names(kind, value), pieces, strict=True):
                    backend.set_password(self._service, name, piece)
            backend.set_password(self._service, kind, value)  # last, so a crash leaves the old secret whole
            for name in replaced:
                backend.delete_password(self._service, name)

    def delete(self, kind: str) -> None:
        backend = os_keyring()
        with _explained():
            for name in (*_piece_names(kind, backend.get_password(self._service, kind)), kind):
                if backend.get_password(self._service, name) is not None:
                    backend.delete_password(self._service, name)


def _piece_names(kind: str, value: str | None) -> list[str]:
    if value is None or not value.startswith(_POINTER):
        return []
    generation, count = value.removeprefix(_POINTER).split(":")
    return [f"{kind}:{generation}:{number}" for number in range(int(count))]
