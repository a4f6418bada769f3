"""What to ask about an account, and in which words. The wizard and the settings window share it."""

import re
import sys
from collections.abc import Collection, Mapping
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from mailkit.errors import InvalidInput, did_you_mean
from mailkit.settings.presets import PRESETS
from mailkit.settings.schema import AccountSettings, account_settings

if TYPE_CHECKING:
    from mailkit.backends.apple.discovery import MailAccount

GRANT_MEANINGS = {
    "mark": "Mark mail as read or flagged",
    "organize": "Move mail, and create or rename folders",
    "trash": "Move mail to Trash, and delete empty folders",
    "draft": "Write drafts",
    "send": "Send mail",
}

LABELS = {
    "provider": "Provider",
    "email": "Email address",
    "name": "Sender name",
    "aliases": "Other addresses",
    "host": "IMAP server",
    "port": "IMAP port",
    "security": "IMAP security",
    "username": "Login name",
    "smtp_host": "SMTP server",
    "smtp_port": "SMTP port",
    "smtp_security": "SMTP security",
    "smtp_username": "SMTP login name",
    "ca_file": "Certificate file",
    "timeout": "Time-out",
    "save_sent": "File a copy in Sent",
    "client_id": "App registration id",
    "authority": "Sign-in authority",
    "scopes": "OAuth scopes",
    "api_url": "API endpoint",
    "path": "Maildir folder",
    "apple_account": "Account in Mail",
    "password_env": "Password variable",
    "password_command": "Password command",
    "trash_folder": "Trash folder",
    "sent_folder": "Sent folder",
    "drafts_folder": "Drafts folder",
    "archive_folder": "Archive folder",
    "index": "Local index",
    "download_dir": "Download folder",
    "allowed_recipients": "Allowed recipients",
    "max_sends_per_day": "Sends per day",
    "confirm_sends": "Approve each send",
    "attach_from": "Folders to attach from",
}


def check_email(email: str) -> str:
    return _partial({"email": email}).email


def check_value(key: str, typed: str) -> object:
    """A typed answer as the config should hold it, or None for a blank one."""
    if not (typed := typed.strip()):
        return None
    value = getattr(_partial({key: typed}), key)
    if isinstance(value, Path):  # in the config, a relative path would start at its folder instead
        return typed if typed.startswith("~") else str(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _partial(keys: Mapping[str, object]) -> AccountSettings:
    return account_settings({"provider": "apple", "email": "you@example.com", **keys})  # a preset that needs no key


def check_provider(provider: str) -> str:
    if (name := provider.strip().lower()) not in PRESETS:
        raise InvalidInput(
            f"{provider!r} is not a known provider.{did_you_mean(name, PRESETS)} Known: {', '.join(PRESETS)}."
        )
    return name


def providers_for(email: str) -> list[str]:
    """The presets that host this address, the quickest to set up first."""
    domain = email.lower().rpartition("@")[2]
    hosting = [name for name, preset in PRESETS.items() if domain in preset.domains]
    return sorted(hosting, key=lambda name: PRESETS[name].login == "oauth")


def provider_titles() -> dict[str, str]:
    """The providers that can be offered on this machine."""
    hidden = {"demo"} if sys.platform == "darwin" else {"demo", "apple"}
    return {name: preset.title for name, preset in PRESETS.items() if name not in hidden}


def suggest_name(email: str, taken: Collection[str]) -> str:
    stem = re.sub(r"\W", "", email.lower().rpartition("@")[2].partition(".")[0])[:40] or "mail"
    names = (stem if number == 1 else f"{stem}{number}" for number in count(1))
    return next(name for name in names if name not in map(str.lower, taken))


def needed_keys(provider: str) -> tuple[str, ...]:
    """The keys that the preset cannot know."""
    preset = PRESETS[provider]
    if "host" in preset.keys and "host" not in preset.settings:
        return "host", "port", "username", "smtp_host", "smtp_port"
    return preset.needs


def connection_keys(provider: str) -> tuple[str, ...]:
    """The keys that mean something for reaching this provider."""
    return *PRESETS[provider].keys, "timeout"


def default_values(preset: Mapping[str, object]) -> dict[str, object]:
    """What holds for an account that sets nothing itself, with the ports and security that these keys imply."""
    settings = _partial(preset)
    implied = zip(
        ("port", "security", "smtp_port", "smtp_security"),
        settings.imap_endpoint[1:] + settings.smtp_endpoint[1:],
        strict=True,
    )
    return {"timeout": f"{settings.timeout:g}", "index": settings.index, **dict(implied), **preset}


def hint(provider: str, name: str) -> str:
    """How to get the app password, or what a sign-in needs. Whoever shows this starts the sign-in itself."""
    return re.sub(r", then run `mailkit auth[^`]*`", "", PRESETS[provider].hint).replace("NAME", name)


def rights_summary(settings: AccountSettings) -> str:
    grants = [grant for grant in GRANT_MEANINGS if grant in settings.allow]
    summary = ", ".join(["read", *grants]) if grants else "read-only"
    return f"{summary}; not {', '.join(sorted(settings.disabled_tools))}" if settings.disabled_tools else summary


def apple_accounts() -> "list[MailAccount]":
    from mailkit.backends.apple.discovery import discover

    if not (found := [account for account in discover() if account.emails]):
        raise InvalidInput("Apple Mail has no account with an address. Add one in Mail first.")
    return found


def apple_account_of(email: str) -> "MailAccount":
    found = apple_accounts()
    for account in found:
        if email.lower() in map(str.lower, account.emails):
            return account
    known = ", ".join(address for account in found for address in account.emails)
    raise InvalidInput(f"No account in Apple Mail has the address {email}. It has: {known}.")
