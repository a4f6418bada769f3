"""Config keys as form fields, and back."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from mailkit.objects.setup.onboarding import LABELS, check_value
from mailkit.web.settings.views import Visit

_LISTS = ("aliases", "scopes", "allowed_recipients", "attach_from")
_SECURITY = {"tls": "TLS", "starttls": "STARTTLS"}
_YES_NO = {"true": "Yes", "false": "No"}
_CHOICES = {"security": _SECURITY, "smtp_security": _SECURITY} | dict.fromkeys(
    ("save_sent", "index", "confirm_sends"), _YES_NO
)
_HELP = {
    "aliases": "One on each line. Replies leave them out.",
    "ca_file": "A PEM file, for a server that your system does not trust.",
    "password_env": "In place of the keyring: the variable's name, not the password.",
    "password_command": "In place of the keyring: a command that prints the password.",
    "index": "Keeps the text of your mail on this disk, for fast search.",
    "timeout": "Seconds to wait for the server.",
    "allowed_recipients": "One on each line, such as *@example.com. None means no one.",
    "attach_from": "One on each line. An assistant can attach files only from these.",
    "download_dir": "Where an assistant saves attachments.",
    "confirm_sends": "Whether an assistant's send waits for your yes.",
}


@dataclass(frozen=True)
class Field:
    key: str
    name: str  # in the form
    value: str
    default: str  # what holds while it is blank
    offered: tuple[str, ...] = ()  # to choose from, where only the account can tell

    @property
    def label(self) -> str:
        return LABELS[self.key]

    @property
    def help(self) -> str:
        return _HELP.get(self.key, "")

    @property
    def is_list(self) -> bool:
        return self.key in _LISTS

    @property
    def choices(self) -> Mapping[str, str]:
        known = _CHOICES.get(self.key) or {value: value for value in self.offered}
        return known if self.value in ("", *known) or not known else {**known, self.value: self.value}


def fields(
    visit: Visit, keys: Iterable[str], typed: Mapping[str, object], defaults: Mapping[str, object], prefix: str = "key"
) -> dict[str, Field]:
    """`typed` is the table as the file has it."""
    made = {}
    for key in keys:
        name, shown = f"{prefix}.{key}", _text(key, typed.get(key))
        value = visit.request.get(name, shown) if visit.refill else shown
        made[key] = Field(key, name, value, _text(key, defaults.get(key)))
    return made


def changes(visit: Visit, keys: Iterable[str], typed: Mapping[str, object], prefix: str = "key") -> dict[str, object]:
    """Only the fields that were changed, so that the rest keep their spelling in the file."""
    changed = dict[str, object]()
    for key in keys:
        shown = _text(key, typed.get(key))
        text = visit.request.get(f"{prefix}.{key}", shown).replace("\r\n", "\n").strip()
        if text != shown:
            changed[key] = lines(text) if key in _LISTS else check_value(key, text)
    return changed


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _text(key: str, value: object) -> str:
    if isinstance(value, list | tuple):
        return shlex.join(map(str, value)) if key == "password_command" else "\n".join(map(str, value)).strip()
    text = "" if value is None else str(value).strip()
    return text.lower() if key in _CHOICES else text
