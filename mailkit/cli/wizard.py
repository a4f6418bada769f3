"""Adding an account: ask for what the flags left open, test the login, and only then save."""

import sys
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from mailkit.cli.app import say
from mailkit.cli.dialog import ask, choose, heading, interactive, read_password, show_checks
from mailkit.errors import ConfigError, InvalidInput, MailError
from mailkit.objects.setup import onboarding
from mailkit.objects.setup.manager import (
    Manager,
    NewAccount,
    needs_keyring,
    require_stored_password,
    signs_in,
    stores_password,
)
from mailkit.objects.setup.signin import sign_in
from mailkit.settings.keyrings import NoKeyring, keyring_name
from mailkit.settings.presets import PRESETS

_MENDABLE = (
    "client_id",
    "authority",
    "host",
    "port",
    "security",
    "username",
    "smtp_host",
    "smtp_port",
    "ca_file",
    "path",
)
_AFTER_FAILURE = {
    "password": "Type the password again",
    "settings": "Change the server settings",
    "retry": "Try again as it is",
    "save": "Save it anyway, and mend it later",
    "quit": "Stop, and save nothing",
}


@dataclass
class Wizard:
    manager: Manager
    name: str | None = None
    keys: dict[str, object] = field(default_factory=dict)
    password_stdin: bool = False
    client_secret: Path | None = None
    device_code: bool = False
    check: bool = True

    def run(self) -> str:
        """Returns the new account's name."""
        taken = self.manager.config().accounts  # a broken file is reported before any question
        if self.name is not None:
            self.manager.check_name(self.name)
        self._identify()
        suggestion = onboarding.suggest_name(str(self.keys["email"]), taken)
        if self.name is None and interactive():
            self.name = ask("A short name for this account", self.manager.check_name, suggestion)
        self.name = self.name or suggestion
        if interactive():
            if hint := onboarding.hint(self._provider, self.name):
                say(f"\n{hint}\n")
            needed = onboarding.needed_keys(self._provider)
            if needed and needed[0] not in self._shared | self.keys:
                self._ask_keys(tuple(key for key in needed if key not in self.keys))
        new = self._plan()
        try:
            new, password = self._tested(new)
            notes = self.manager.add(new, password)
        except BaseException:
            if signs_in(new.settings):
                self.manager.abandon(new)
            raise
        say(f"\nAdded {new.name!r} to {self.manager.path}: {onboarding.rights_summary(new.settings)}.")
        if signs_in(new.settings) and not self.check:
            notes.append(f"Sign in with `mailkit auth {new.name}`.")
        for note in notes:
            say(note)
        return new.name

    @property
    def _provider(self) -> str:
        return str(self.keys["provider"])

    @property
    def _shared(self) -> dict[str, object]:
        return self.manager.provider_keys(self._provider, str(self.keys["email"]))

    def _identify(self) -> None:
        keys = self.keys
        if "provider" in keys:
            keys["provider"] = onboarding.check_provider(self._provider)
        if "email" not in keys and keys.get("provider") != "apple":
            if not interactive():
                raise InvalidInput("Pass --email, or run this in a terminal to be asked.")
            keys["email"] = ask("Email address", onboarding.check_email)
        if "email" in keys:
            keys["email"] = onboarding.check_email(str(keys["email"]))
        if "provider" not in keys:
            keys["provider"] = self._pick_provider()
        if self._provider == "apple":
            self._pick_apple_account()

    def _pick_provider(self) -> str:
        hosting, titles = onboarding.providers_for(str(self.keys["email"])), onboarding.provider_titles()
        for key, provider in (("host", "generic"), ("path", "maildir"), ("apple_account", "apple")):
            if key in self.keys and not (key == "host" and hosting):
                return provider
        if self.client_secret:
            return "gmail"
        if hosting and sys.platform == "darwin" and interactive():
            hosting.append("apple")
        if len(hosting) == 1 or (hosting and not interactive()):
            say(f"Provider: {titles[hosting[0]]} ({hosting[0]}).")
            return hosting[0]
        if not interactive():
            raise InvalidInput("No preset is known for this address. Pass --host, or name one with --provider.")
        options = {name: titles[name] for name in hosting} or titles
        return choose("Provider", options, next(iter(options)))

    def _pick_apple_account(self) -> None:
        keys = self.keys
        if not interactive():
            if "email" not in keys:
                raise InvalidInput("Pass --email, or run this in a terminal to choose among Mail's accounts.")
            return
        say("Asking Mail for its accounts. macOS may ask you to allow this.")
        found = {account.name: account for account in onboarding.apple_accounts()}
        email = str(keys.get("email", "")).lower()
        own = [name for name, account in found.items() if email in map(str.lower, account.emails)]
        if keys.get("apple_account") not in found:
            options = {name: ", ".join(account.emails) for name, account in found.items()}
            keys["apple_account"] = choose("Account in Mail", options, [*own, *found][0])
        account = found[str(keys["apple_account"])]
        if account.name not in own:
            keys["email"] = account.emails[0]
        if "trash_folder" not in keys and account.folders:
            keys["trash_folder"] = choose("Its Trash folder", dict.fromkeys(account.folders, ""), account.trash)

    def _ask_keys(self, names: tuple[str, ...]) -> None:
        email, preset, shared = str(self.keys["email"]), PRESETS[self._provider], self._shared
        for key in names:
            if key == "smtp_port" and not (self.keys.get("smtp_host") or "smtp_host" in shared):
                continue
            others = {name: value for name, value in self.keys.items() if name in _MENDABLE and name != key and value}
            usual = {"username": email} | onboarding.default_values(shared | others)
            default = self.keys.get(key) or usual.get(key)
            required = key in ("host", *preset.needs)
            label = onboarding.LABELS[key] + ("" if required or default else " (optional)")
            answer = ask(
                label, partial(onboarding.check_value, key), str(default) if default else None if required else ""
            )
            self.keys[key] = None if answer == usual.get(key) else answer

    def _plan(self) -> NewAccount:
        ordered = {"provider": self._provider, "email": self.keys["email"]} | self.keys
        new = self.manager.plan(self.name or "", ordered)
        if self.password_stdin:
            require_stored_password(new.name, new.settings)
        if not needs_keyring(new.settings):
            return new
        try:
            keyring_name()
        except NoKeyring as error:
            if not stores_password(new.settings):
                raise ConfigError(f"Signing in needs a keyring for the tokens. {error}") from None
            if not interactive():
                raise ConfigError(f"{error} The flags are --password-env and --password-command.") from None
            say("This machine has no OS keyring, so the password must come from somewhere else.")
            sources = {
                "command": "A command that prints it, such as `pass show mail`",
                "env": "An environment variable",
            }
            key = f"password_{choose('Where from', sources, 'command')}"
            self.keys[key] = ask(onboarding.LABELS[key], partial(onboarding.check_value, key))
            return self._plan()
        return new

    def _tested(self, new: NewAccount) -> tuple[NewAccount, str | None]:
        password = None
        while True:
            if password is None and stores_password(new.settings):
                if not (interactive() or self.password_stdin):
                    raise InvalidInput("Pass --password-stdin, --password-env or --password-command.")
                password = read_password(piped=self.password_stdin)
            if not self.check or self._works(new, password):
                return new, password
            if not interactive():
                raise MailError("The test failed, so nothing was saved. To save it untested, pass --no-check.")
            keys = tuple(key for key in _MENDABLE if key in onboarding.connection_keys(self._provider))
            keys += tuple(key for key in ("password_env", "password_command") if self.keys.get(key))
            useless = {"password": not stores_password(new.settings), "settings": not keys}
            options = {name: text for name, text in _AFTER_FAILURE.items() if not useless.get(name)}
            match choose("What now", options, next(iter(options))):
                case "password":
                    password = None
                case "settings":
                    self._ask_keys(keys)
                    new = self._plan()
                case "save":
                    return new, password
                case "quit":
                    raise MailError("Nothing was saved.")

    def _works(self, new: NewAccount, password: str | None) -> bool:
        with self.manager.trial(new, password) as account:
            if signs_in(new.settings):
                secret = self.client_secret
                if new.settings.preset.client_file and not secret and interactive():
                    secret = Path(ask("The OAuth client's JSON file", lambda answer: answer.strip("'\"")))
                try:
                    sign_in(
                        account,
                        tell=lambda text: say(text, err=True),
                        client_secret=secret,
                        device_code=self.device_code,
                    )
                except MailError as error:
                    say(f"The sign-in failed: {error}")
                    return False
            heading("Testing the account. Nothing is sent or changed.")
            checks = account.check()
        show_checks(checks)
        return all(check.ok for check in checks)
