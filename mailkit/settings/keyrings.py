"""Secrets in the operating system's keyring."""

import os
import secrets
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from mailkit.deadline import patience
from mailkit.errors import ConfigError, MailError

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

T = TypeVar("T")

_OS_BACKENDS = {
    "keyring.backends.macOS": "Keychain",
    "keyring.backends.Windows": "Credential Manager",
    "keyring.backends.SecretService": "Secret Service",
    "keyring.backends.libsecret": "Secret Service",
    "keyring.backends.kwallet": "KWallet",
}
_WAY_OUT = "On a machine without one, set 'password_env' or 'password_command' for the account."
_UNLOCK_SECONDS = 120  # a person may have to type the keyring's password
# Windows holds 1,280 UTF-16 units in an entry, so a longer secret is stored in pieces behind a pointer.
_PIECE = 600
_POINTER = "mailkit-pieces-v1:"


class NoKeyring(ConfigError):
    """There is no keyring at all, as opposed to a locked one."""


def _os_keyring() -> "KeyringBackend":
    """Keychain, Credential Manager, Secret Service or KWallet, and never a plaintext or null store."""
    import keyring

    if sys.platform == "linux" and (bus := Path(f"/run/user/{os.getuid()}/bus")).exists():
        os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", f"unix:path={bus}")  # harnesses strip it
    chosen = keyring.get_keyring()
    members: list[KeyringBackend] = getattr(chosen, "backends", [chosen])
    for backend in members:
        if type(backend).__module__ in _OS_BACKENDS:
            return backend
    raise NoKeyring(
        f"No OS keyring is available (found {type(chosen).__module__}). mailkit keeps secrets only in Keychain, "
        f"Credential Manager, Secret Service or KWallet. {_WAY_OUT}"
    )


def _with_keyring(work: Callable[["KeyringBackend"], T]) -> T:
    """Run in a thread that can be left behind, because an unlock prompt has no time-out of its own."""
    outcome: Future[T] = Future()
    seconds = patience(_UNLOCK_SECONDS)

    def run() -> None:
        try:
            outcome.set_result(work(_os_keyring()))
        except MailError as error:
            outcome.set_exception(error)
        except Exception as error:  # each platform has errors of its own, and their text may quote the secret
            failure = f"The OS keyring failed ({type(error).__name__}). Unlock it and try again. {_WAY_OUT}"
            outcome.set_exception(ConfigError(failure))

    threading.Thread(target=run, daemon=True).start()
    if not wait([outcome], seconds).done:
        raise ConfigError(f"The OS keyring did not answer in time. Unlock it and try again. {_WAY_OUT}")
    return outcome.result()


def keyring_name() -> str:
    """Which keyring is in use. Raises unless it answers."""

    def ask(backend: "KeyringBackend") -> str:
        backend.get_password("mailkit:v1", "probe")
        return _OS_BACKENDS[type(backend).__module__]

    return _with_keyring(ask)


class Vault:
    """The secrets of one account of one config file, by kind: "password" or "token"."""

    def __init__(self, config: Path, account: str) -> None:
        self._service = f"mailkit:v1:{config}:{account}"

    def get(self, kind: str) -> str | None:
        def read(backend: "KeyringBackend") -> str | None:
            value = backend.get_password(self._service, kind)
            while names := _piece_names(kind, value):
                pieces = [backend.get_password(self._service, name) for name in names]
                if None not in pieces:
                    return "".join(filter(None, pieces))
                # Another process may have replaced the secret between our reads.
                tried, value = value, backend.get_password(self._service, kind)
                if value == tried:
                    return None
            return value

        return _with_keyring(read)

    def set(self, kind: str, value: str) -> None:
        def write(backend: "KeyringBackend") -> None:
            replaced, head = _piece_names(kind, backend.get_password(self._service, kind)), value
            if len(value) > _PIECE or value.startswith(_POINTER):
                pieces = [value[start : start + _PIECE] for start in range(0, len(value), _PIECE)]
                head = f"{_POINTER}{secrets.token_hex(4)}:{len(pieces)}"
                for name, piece in zip(_piece_names(kind, head), pieces, strict=True):
                    backend.set_password(self._service, name, piece)
            backend.set_password(self._service, kind, head)  # last, so a crash leaves the old secret whole
            self._erase(backend, replaced)

        _with_keyring(write)

    def delete(self, kind: str) -> None:
        def erase(backend: "KeyringBackend") -> None:
            self._erase(backend, [*_piece_names(kind, backend.get_password(self._service, kind)), kind])

        _with_keyring(erase)

    def _erase(self, backend: "KeyringBackend", names: list[str]) -> None:
        for name in names:
            if backend.get_password(self._service, name) is not None:
                backend.delete_password(self._service, name)


def _piece_names(kind: str, value: str | None) -> list[str]:
    if value is None or not value.startswith(_POINTER):
        return []
    generation, count = value.removeprefix(_POINTER).split(":")
    return [f"{kind}:{generation}:{number}" for number in range(int(count))]
