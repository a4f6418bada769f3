"""The owner's changes to accounts and permissions. The commands, the wizard and the settings window all come here."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from mailkit.errors import ConfigError, InvalidInput, MailError, did_you_mean
from mailkit.objects.access import Access
from mailkit.objects.account import Account
from mailkit.objects.accounts import Accounts
from mailkit.objects.session import Session
from mailkit.objects.setup.checks import missing_scopes
from mailkit.settings.editing import ConfigEdit
from mailkit.settings.file import Config, config_path
from mailkit.settings.keyrings import NoKeyring, Vault
from mailkit.settings.permissions import GRANTS, OPERATIONS
from mailkit.settings.presets import PRESETS
from mailkit.settings.schema import AccountSettings, Rights, validate
from mailkit.settings.secrets import Secrets, clean_password

_SECRET_KINDS = ("password", "token")


@dataclass(frozen=True)
class NewAccount:
    """An account that can be signed in to and tested before it is saved."""

    name: str
    keys: Mapping[str, object]
    settings: AccountSettings


class Manager:
    """One config file, which need not exist yet.

    Args:
        config: The file. By default `MAILKIT_CONFIG`, or else the user's.
        revision: That of the file which the person was looking at. Changes to any other are refused.
    """

    def __init__(self, config: str | os.PathLike[str] | None = None, revision: str | None = None) -> None:
        self.path, self._revision = config_path(config), revision

    def edit(self) -> ConfigEdit:
        return ConfigEdit(self.path, self._revision)

    def config(self) -> Config:
        return self.edit().checked()

    def account(self, name: str) -> Account:
        return Accounts(self.path)[name]

    def settings(self, name: str) -> AccountSettings:
        return self.account(name)._access.settings

    def provider_table(self, provider: str) -> tuple[str, dict[str, object]]:
        """The name of a provider's overrides as the file spells it, and the overrides."""
        edit = self.edit()
        spelled = next((name for name in edit.table("providers") if name.strip().lower() == provider), provider)
        return spelled, edit.table("providers", spelled)

    def provider_keys(self, provider: str, email: str) -> dict[str, object]:
        """What an account of this provider gets without setting it."""
        return {**PRESETS[provider].settings_for(email), **self.provider_table(provider)[1]}

    def check_name(self, name: str) -> str:
        """The name, if a new account may have it."""
        if not re.fullmatch(r"\w[\w.@+-]{0,63}", name := name.strip()):
            raise InvalidInput(f"{name!r} cannot name an account. Use one word of letters and digits, such as 'work'.")
        for known in self.edit().table("accounts"):
            if known.lower() == name.lower():
                raise InvalidInput(f"There is already an account {known!r}. Choose another name, or remove that one.")
        return name

    def plan(self, name: str, keys: Mapping[str, object]) -> NewAccount:
        """Validate a new account, and save nothing."""
        name, edit = self.check_name(name), self.edit()
        edit.update(("accounts", name), {"provider": "generic", **keys})
        return NewAccount(name, edit.table("accounts", name), edit.checked().accounts[name])

    def trial(self, new: NewAccount, password: str | None = None) -> Account:
        secrets = Secrets(self.path, new.name, password)
        return Account._through(Access(Session(new.name, lambda: new.settings, self.path, secrets, in_file=True)))

    def add(self, new: NewAccount, password: str | None = None) -> list[str]:
        """Save the account and its password. Returns notes for the person."""
        edit = self.edit()
        edit.update(("accounts", self.check_name(new.name)), new.keys)
        config = edit.checked()
        if password is not None:
            self._store(new.name, new.settings, password)
        try:
            edit.save()
        except MailError:
            self.abandon(new)
            raise
        if new.name in config.mcp_accounts:
            return []
        return [f"Assistants will not see {new.name!r} until it is among the 'accounts' under [mcp]."]

    def abandon(self, new: NewAccount) -> None:
        """Forget the secrets of an account that was not saved after all."""
        with suppress(ConfigError):
            if new.name not in ConfigEdit(self.path).table("accounts"):
                self._forget_secrets(new.name)

    def update(self, name: str, keys: Mapping[str, object], password: str | None = None) -> None:
        """Set keys of an account, and perhaps its password. None removes a key."""
        edit = self.edit_of(name)
        edit.update(("accounts", name), keys)
        settings = edit.checked().accounts[name]
        if password is not None:
            self._store(name, settings, password)
        with suppress(ConfigError):  # the change may be what mends the file
            if self.settings(name).identity != settings.identity:
                self.account(name).clear_index()  # nothing would ever find it again
        edit.save()

    def remove(self, name: str) -> list[str]:
        """Remove the account with its secrets and its index. Returns notes for the person."""
        edit, notes = self.edit_of(name), []
        edit.remove(("accounts", name))
        if (offered := edit.table("mcp").get("accounts")) is not None:
            offered = [offered] if isinstance(offered, str) else offered
            edit.update(("mcp",), {"accounts": [other for other in offered if str(other).strip() != name]})
        edit.checked()
        try:
            account = self.account(name)
        except ConfigError:  # a broken account can be removed too
            account = None
            notes.append("Its settings were not valid, so a local index, if it had one, is still in the state folder.")
        try:
            self._forget_secrets(name)
        except ConfigError as error:
            if account is None or needs_keyring(account._access.settings):
                if not isinstance(error, NoKeyring):
                    raise
                notes.append("No keyring is available here, so a secret stored earlier was not deleted.")
        if account is not None:
            account.clear_index()
        edit.save()
        return notes

    def change_rights(
        self,
        name: str,
        *,
        allow: Iterable[str] = (),
        deny: Iterable[str] = (),
        disable: Iterable[str] = (),
        enable: Iterable[str] = (),
    ) -> None:
        """Give or take grants, and take away or give back single operations."""
        given, taken = _rights(allow, disable), _rights(deny, set(enable) - {"list_accounts"})
        if "read" in taken.allow:
            raise InvalidInput("Reading is not a grant. Disable single operations instead, such as read_message.")
        if both := (given.allow & taken.allow) | (given.disabled_tools & taken.disabled_tools):
            raise InvalidInput(f"{min(both)!r} is both given and taken away. Choose one.")
        edit = self.edit_of(name)
        typed = edit.table("accounts", name)
        now = _rights(typed.get("allow", ()), typed.get("disabled_tools", ()))
        changes = rights_keys(
            typed,
            (now.allow | given.allow) - taken.allow,
            (now.disabled_tools | given.disabled_tools) - taken.disabled_tools,
        )
        edit.update(("accounts", name), changes)
        edit.save()

    def advice(self, name: str) -> list[str]:
        """What still stands between the account and its permissions."""
        account, notes = self.account(name), []
        settings = account._access.settings
        try:
            must_sign_in = bool(missing_scopes(account._access))
        except MailError:
            must_sign_in = True
        if must_sign_in:
            notes.append(f"Account {name!r} needs a new sign-in for these permissions. Run `mailkit auth {name}`.")
        if "send" in settings.allow and "smtp_host" in settings.preset.keys and not settings.smtp_host:
            notes.append(f"Account {name!r} cannot send until it has an 'smtp_host'.")
        return notes

    def edit_of(self, name: str) -> ConfigEdit:
        edit = self.edit()
        if name not in (known := edit.table("accounts")):
            raise ConfigError(
                f"There is no account {name!r} in {self.path}.{did_you_mean(name, known)} "
                f"Accounts: {', '.join(known) or 'none'}."
            )
        return edit

    def _store(self, name: str, settings: AccountSettings, password: str) -> None:
        require_stored_password(name, settings)
        Vault(self.path, name).set("password", clean_password(password, settings, name))

    def _forget_secrets(self, name: str) -> None:
        for kind in _SECRET_KINDS:
            Vault(self.path, name).delete(kind)


def stores_password(settings: AccountSettings) -> bool:
    """Whether the account has a password, and takes it from the keyring."""
    logs_in = settings.preset.login == "password" and ("host" in settings.preset.keys or bool(settings.smtp_host))
    return logs_in and not (settings.password_env or settings.password_command)


def signs_in(settings: AccountSettings) -> bool:
    """Whether the account keeps a sign-in in the keyring. Gmail can take one from a variable or command instead."""
    supplied = "password_env" in settings.preset.keys and (settings.password_env or settings.password_command)
    return settings.preset.login == "oauth" and not supplied


def needs_keyring(settings: AccountSettings) -> bool:
    return signs_in(settings) or stores_password(settings)


def require_stored_password(name: str, settings: AccountSettings) -> None:
    if settings.preset.login == "oauth":
        raise InvalidInput(f"Account {name!r} has no password. Sign in with `mailkit auth {name}`.")
    if settings.password_env or settings.password_command:
        key = "password_env" if settings.password_env else "password_command"
        raise InvalidInput(f"Account {name!r} takes its password from {key!r}. Remove that key to use the keyring.")
    if not stores_password(settings):
        raise InvalidInput(f"Account {name!r} needs no password.")


def rights_keys(typed: Mapping[str, object], allow: Collection[str], disabled: Collection[str]) -> dict[str, object]:
    """'allow' and 'disabled_tools' for a table. Words that stay keep their place and spelling."""
    wanted, keys = _rights(allow, disabled), dict[str, object]()
    for key, words, order in (("allow", wanted.allow, GRANTS), ("disabled_tools", wanted.disabled_tools, OPERATIONS)):
        old = typed.get(key, [])
        spelled = {str(word).strip().lower(): word for word in (old if isinstance(old, list) else [old])}
        if (words ^ spelled.keys()) - {"read"}:
            kept = [word for plain, word in spelled.items() if plain in words]
            keys[key] = kept + [word for word in order if word in words and word not in spelled]
    return keys


def _rights(allow: Iterable[str], disabled: Iterable[str]) -> Rights:
    return validate(Rights, {"allow": allow, "disabled_tools": disabled})
