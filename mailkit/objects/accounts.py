"""The accounts of a config file."""

import os
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path

from mailkit.errors import ConfigError, did_you_mean
from mailkit.objects.access import Access
from mailkit.objects.account import Account
from mailkit.objects.search import Scope
from mailkit.objects.searchable import Searchable
from mailkit.objects.session import Session
from mailkit.objects.shown import Shown
from mailkit.query import Query
from mailkit.settings.file import ConfigFile
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


class _NoSuchAccount(ConfigError, KeyError):
    __str__ = ConfigError.__str__  # KeyError would show the message in quotes


class Accounts(Shown, Searchable, Mapping[str, Account]):
    """The config file's accounts by name, as the file is now. `search` spans them in parallel.

    Args:
        config: The file. By default `MAILKIT_CONFIG`, or else the user's.
        mcp: Apply the file's `[mcp]` table, which can hide accounts and take operations away.
    """

    def __init__(self, config: str | os.PathLike[str] | None = None, *, mcp: bool = False) -> None:
        self._file, self._mcp = ConfigFile(config), mcp
        self._open: dict[str, Account] = {}
        self._lock = threading.Lock()

    @property
    def config(self) -> Path:
        """The path of the config file."""
        return self._file.path

    def _current(self) -> dict[str, AccountSettings]:
        config = self._file.current()
        return config.mcp_accounts if self._mcp else config.accounts

    def _settings(self, name: str) -> AccountSettings:
        if name not in (known := self._current()):
            raise _NoSuchAccount(
                f"There is no account {name!r} in {self.config}.{did_you_mean(str(name), known)} "
                f"Accounts: {', '.join(known) or 'none'}."
            )
        return known[name]

    def __getitem__(self, name: str) -> Account:
        identity = self._settings(name).identity
        with self._lock:
            if name not in self._open or self._open[name]._access.session.identity != identity:
                secrets = Secrets(self.config, name)
                session = Session(name, lambda: self._settings(name), self.config, secrets, in_file=True)
                self._open[name] = Account._through(Access(session))
            return self._open[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._current())

    def __len__(self) -> int:
        return len(self._current())

    def _scopes(self, query: Query, folder: str | None) -> list[Scope]:
        if not self:
            raise ConfigError(f"There are no accounts in {self.config}. Run `mailkit add` to set one up.")
        return [scope for account in self.values() for scope in account._scopes(query, folder)]

    def __repr__(self) -> str:
        return f"<Accounts: {', '.join(self) or 'none'}>"


def accounts(config: str | os.PathLike[str] | None = None) -> Accounts:
    """Every account of the config file, by name."""
    found = Accounts(config)
    len(found)  # a broken file is reported here rather than on first use
    return found


def account(name: str, config: str | os.PathLike[str] | None = None) -> Account:
    """The account called `name` in the config file. Later edits to the file bind it too."""
    return Accounts(config)[name]
