"""Finding and reading the config file, and noticing when it changes."""

import os
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import tomlkit
from tomlkit.exceptions import TOMLKitError

from mailkit.errors import ConfigError, did_you_mean
from mailkit.settings.paths import expanded
from mailkit.settings.permissions import OPERATIONS
from mailkit.settings.schema import (
    AccountSettings,
    FileSettings,
    McpSettings,
    OfferedSettings,
    account_settings,
    validate,
)


def config_path(explicit: str | os.PathLike[str] | None = None) -> Path:
    """The config file in use: the one named, else `MAILKIT_CONFIG`, else the user's."""
    named = explicit or os.environ.get("MAILKIT_CONFIG")
    return expanded(named or default_config()).resolve()


def default_config() -> Path:
    return platformdirs.user_config_path("mailkit", appauthor=False) / "config.toml"


@dataclass(frozen=True)
class Config:
    accounts: dict[str, AccountSettings]
    mcp: McpSettings
    mcp_accounts: dict[str, AccountSettings]  # as the MCP server may use them


def parse_document(content: bytes, path: Path) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ConfigError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except TOMLKitError as error:
        raise ConfigError(f"{path} is not valid TOML: {error}") from None


def parse_config(content: bytes, path: Path) -> Config:
    document = parse_document(content, path).unwrap()
    try:
        file = validate(FileSettings, document, base=path.parent)
        accounts = {
            name: account_settings(table, f"accounts.{name}", file, path.parent)
            for name, table in file.accounts.items()
        }
        for name in file.mcp.accounts or ():
            if name not in accounts:
                raise ConfigError(f"mcp.accounts: there is no account {name!r}.{did_you_mean(name, accounts)}")
        _require_one_journal(accounts, path)
    except ConfigError as error:
        raise ConfigError(f"In {path}, {error}") from None
    unlisted = frozenset() if file.mcp.tools is None else OPERATIONS.keys() - file.mcp.tools - {"list_accounts"}
    offered = {
        name: _without(settings, unlisted)
        for name, settings in accounts.items()
        if file.mcp.accounts is None or name in file.mcp.accounts
    }
    return Config(accounts, file.mcp, offered)


def _without(settings: AccountSettings, tools: AbstractSet[str]) -> AccountSettings:
    values = {key: getattr(settings, key) for key in AccountSettings.model_fields}
    return OfferedSettings.model_construct(settings.model_fields_set, unlisted=frozenset(tools), **values)


def _require_one_journal(accounts: dict[str, AccountSettings], config: Path) -> None:
    """With two journals, one address could send a message twice."""
    first: dict[str, tuple[str, object]] = {}
    for name, settings in accounts.items():
        if "send_prepared" in settings.operations:
            journal = settings.journal_url or os.path.realpath(settings.state_folder(config))
            other, known = first.setdefault(settings.email.lower(), (name, journal))
            if journal != known:
                raise ConfigError(
                    f"accounts {other!r} and {name!r} send from one address but keep two send journals. "
                    "Give both the same 'state_dir' and 'journal_url'."
                )


class ConfigFile:
    """The config as it is on disk right now."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = config_path(path)
        self._last: tuple[bytes, Config] | None = None

    def current(self) -> Config:
        # The bytes are compared, because two saves can share one time stamp and size.
        try:
            content = self.path.read_bytes()
        except FileNotFoundError:
            raise ConfigError(f"There is no config at {self.path}. Run `mailkit add` to set up an account.") from None
        except OSError as error:
            raise ConfigError(f"Cannot read {self.path}: {error.strerror}.") from None
        last = self._last
        if last is None or last[0] != content:
            last = self._last = content, parse_config(content, self.path)
        return last[1]
