"""The one account in Mail that a config entry names. Every call to Mail goes through here, and names only it."""

import hashlib
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mailkit.backends.apple import notes, script
from mailkit.errors import AuthError, ConfigError, Unreachable, did_you_mean
from mailkit.query import fold
from mailkit.settings.schema import AccountSettings

_TRUSTED_SECONDS = 24 * 3600


class Profile(NamedTuple):
    """What only scripting can tell. It is kept on disk, so that reading the index needs no script."""

    id: str
    roles: dict[str, list[str]]  # the path of each special mailbox
    is_exchange: bool
    asked_at: float


class Link:
    def __init__(self, settings: AccountSettings, state_dir: Path) -> None:
        self.settings, self.notes_dir = settings, state_dir / "apple"
        key = hashlib.sha256(settings.identity.encode() + settings.email.encode()).hexdigest()[:24]
        self._path = self.notes_dir / f"account-{key}.json"
        self._timeout = settings.timeout if "timeout" in settings.model_fields_set else script.TIMEOUT
        self._profile: Profile | None = None

    @property
    def profile(self) -> Profile:
        known = self._profile or self._load()
        if known is None:
            known = self._ask()
        elif time.time() - known.asked_at > _TRUSTED_SECONDS:
            try:
                known = self._ask()
            except (Unreachable, AuthError):  # the index can be read while Mail is closed
                known = known._replace(asked_at=time.time())
        self._profile = known
        return known

    def forget(self) -> None:
        self._profile = None
        with suppress(OSError):
            self._path.unlink()

    def call(self, operation: str, arguments: Mapping[str, object]) -> Any:
        try:
            account = {"id": self.profile.id, "email": self.settings.email}
            return script.call(operation, arguments, account, self._timeout)
        except ConfigError:
            self.forget()
            raise

    def _load(self) -> Profile | None:
        note = notes.load(self._path) or {}
        return Profile(*(note[key] for key in Profile._fields)) if note.keys() >= set(Profile._fields) else None

    def _ask(self) -> Profile:
        found = self._choose(script.call("accounts", {"mailboxes": False}, timeout=self._timeout))
        # The scripting dictionary has no name for Exchange.
        profile = Profile(found["id"], found["roles"], found["kind"] == "unknown", time.time())
        with suppress(OSError):
            notes.save(self._path, profile._asdict())
        return profile

    def _choose(self, accounts: list[dict[str, Any]]) -> dict[str, Any]:
        name, email = self.settings.apple_account, self.settings.email
        names = [account["name"] for account in accounts]
        known = f" Mail has {', '.join(map(repr, names)) or 'no account that is turned on'}."
        if name:
            accounts = [account for account in accounts if fold(name) in (fold(account["name"]), fold(account["id"]))]
            if not accounts:
                raise ConfigError(f"'apple_account': there is no {name!r} in Mail.{did_you_mean(name, names)}{known}")
        owners = [account for account in accounts if email.lower() in map(str.lower, account["emails"])]
        if len(owners) > 1:
            raise ConfigError(f"Several accounts in Mail have {email}. Name one in 'apple_account'.{known}")
        if not owners:
            subject = f"The account {name!r} in Mail does not have" if name else "No account in Mail has"
            raise ConfigError(f"{subject} the address {email}. Correct 'email', or Mail > Settings > Accounts.")
        return owners[0]
