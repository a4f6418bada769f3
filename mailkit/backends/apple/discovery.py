"""The accounts that are set up in Mail."""

from collections.abc import Sequence
from dataclasses import dataclass

from mailkit.backends.apple import script
from mailkit.backends.apple.model import folder_name, is_gmail_container


@dataclass(frozen=True)
class MailAccount:
    id: str
    name: str  # the value for `apple_account`
    emails: tuple[str, ...]
    trash: str | None
    folders: tuple[str, ...]


def discover() -> list[MailAccount]:
    """Mail's enabled accounts. The first call makes macOS ask for the Automation permission."""
    return [
        MailAccount(
            found["id"],
            found["name"],
            tuple(found["emails"]),
            folder_name(found["roles"]["trash"]) if "trash" in found["roles"] else None,
            _names(found["mailboxes"]),
        )
        for found in script.call("accounts", {"mailboxes": True})
    ]


def _names(paths: Sequence[Sequence[str]]) -> tuple[str, ...]:
    return tuple(sorted(folder_name(path) for path in paths if not is_gmail_container(path)))
