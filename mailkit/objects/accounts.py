"""The accounts of a config file."""

import copy
import os
import threading
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, Self

from mailkit.errors import ConfigError, IncompleteWarning, MailError, NotFound, did_you_mean
from mailkit.objects.access import Access, Restriction
from mailkit.objects.account import Account, StrPath
from mailkit.objects.parallel import attempt_each
from mailkit.objects.reading.listing import Listing
from mailkit.objects.reading.search import Scope
from mailkit.objects.reading.searchable import Searchable
from mailkit.objects.reading.unanswered import Unanswered
from mailkit.objects.session import Session
from mailkit.objects.shown import Shown
from mailkit.query import Query
from mailkit.settings.file import ConfigFile
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


class NoSuchAccount(ConfigError, NotFound, KeyError):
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
        self._view_of: tuple[Accounts, Restriction] | None = None

    @property
    def config(self) -> Path:
        """The path of the config file."""
        return self._file.path

    def _current(self) -> dict[str, AccountSettings]:
        config = self._file.current()
        return config.mcp_accounts if self._mcp else config.accounts

    def _settings(self, name: str, missing: type[ConfigError] = ConfigError) -> AccountSettings:
        """An account that goes in mid-use is no `NotFound`, which would pass for a message that has gone."""
        if name not in (known := self._current()):
            by_address = [other for other, settings in known.items() if str(name).lower() in settings.addresses]
            hint = f" Did you mean {by_address[0]!r}?" if by_address else did_you_mean(str(name), known)
            raise missing(
                f"There is no account {name!r} in {self.config}.{hint} Accounts: {', '.join(known) or 'none'}."
            )
        return known[name]

    def __getitem__(self, name: str) -> Account:
        if self._view_of:
            wider, restriction = self._view_of
            return Account._through(wider[name]._access.narrowed(restriction))
        identity = self._settings(name, NoSuchAccount).identity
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

    def restrict(
        self,
        *,
        allow: Iterable[str] | None = None,
        disabled_tools: Iterable[str] = (),
        attach_from: Iterable[StrPath] | None = None,
        assistant: bool | str = False,
    ) -> Self:
        """A view in which every account, also one that is added later, is restricted as by `Account.restrict`."""
        view = copy.copy(self)
        view._view_of = self, Restriction.of(allow, disabled_tools, attach_from, assistant)
        return view

    def unanswered(
        self, waiting_for: Literal["me", "them"] = "me", *, days: float = 30, folder: str | None = None
    ) -> Listing[Unanswered]:
        """`Account.unanswered` over every account, in parallel. `failures` names any that failed."""
        accounts = self._at_least_one()
        outcomes = attempt_each(lambda account: account.unanswered(waiting_for, days=days, folder=folder), accounts)
        errors = {it.name: out for it, out in zip(accounts, outcomes, strict=True) if isinstance(out, MailError)}
        if not (found := [outcome for outcome in outcomes if not isinstance(outcome, MailError)]):
            raise next(iter(errors.values()))
        for name, error in errors.items():
            warnings.warn(f"The result lacks {name}: {error}", IncompleteWarning, stacklevel=2)
        rows = sorted((row for own in found for row in own), key=lambda row: row.message.received, reverse=True)
        return Listing(rows, errors | {what: error for own in found for what, error in own.failures.items()})

    def _at_least_one(self) -> list[Account]:
        if not self:
            raise ConfigError(f"There are no accounts in {self.config}. Run `mailkit add` to set one up.")
        return list(self.values())

    def _scopes(self, query: Query, folder: str | None) -> list[Scope]:
        return [scope for account in self._at_least_one() for scope in account._scopes(query, folder)]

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
