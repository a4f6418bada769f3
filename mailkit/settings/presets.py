"""What is known about each provider, as data."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Preset:
    title: str
    backend: Literal["imap", "maildir", "gmail", "apple", "demo"] = "imap"
    settings: dict[str, object] = field(default_factory=dict)  # defaults for the account's own keys
    domains: tuple[str, ...] = ()  # of the addresses that this provider hosts
    login: Literal["password", "oauth", "none"] = "password"
    hint: str = ""  # how to get the password, or how to sign in
    files_sent_copy: bool | None = None  # whether the server puts sent mail in Sent; None when not known
    drops_repeats_for: int = 0  # seconds in which the server drops an identical send, yet reports success
    spaced_password: bool = False  # app passwords are shown in groups, and the spaces are not part of them


PRESETS: dict[str, Preset] = {
    "generic": Preset("Any IMAP and SMTP server"),
    "gmail": Preset(
        "Gmail, through its API",
        backend="gmail",
        domains=("gmail.com", "googlemail.com"),
        login="oauth",
        hint="Create a desktop OAuth client in Google Cloud, then run `mailkit auth NAME --client-secret FILE`.",
        files_sent_copy=True,
    ),
    "apple": Preset("An account in Apple Mail", backend="apple", login="none", files_sent_copy=True),
    "maildir": Preset("A local Maildir, such as mbsync's", backend="maildir"),
    "demo": Preset("Sample mail that goes nowhere", backend="demo", login="none", files_sent_copy=False),
}
