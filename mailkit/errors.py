"""Every error that mailkit raises, named by what the caller should do next."""

import difflib
from collections.abc import Iterable

from mailkit.values import Receipt


class MailError(Exception):
    """The base of every mailkit error."""


class ConfigError(MailError):
    """The settings are missing, wrong or doubtful. Nothing runs until they are fixed."""


class PermissionDenied(MailError):
    """The account's owner has not allowed this."""


class AuthError(MailError):
    """The provider refused the login, or no secret is stored."""


class Unreachable(MailError):
    """The provider did not answer, or not in time. Reads are safe to repeat."""


class NotFound(MailError):
    """No such account, folder, message or attachment."""


class StaleReference(NotFound):
    """The ref no longer points at a message. Search again for a new one."""


class InvalidInput(MailError, ValueError):
    """An argument is malformed. Nothing was sent or changed."""


class TooLarge(MailError):
    """The input is beyond a documented limit."""


class Unsupported(MailError):
    """This provider or file type cannot do that."""


class AlreadySent(MailError):
    """This message went out before. `receipt` describes that send."""

    def __init__(self, message: str, receipt: Receipt | None = None) -> None:
        super().__init__(message)
        self.receipt = receipt


class SendFailed(MailError):
    """The message was certainly not sent, so a new attempt is safe."""


class SendUncertain(MailError):
    """The message may have been sent. mailkit will not submit it again by itself."""

    def __init__(self, message: str, send_id: str = "") -> None:
        super().__init__(message)
        self.send_id = send_id


class IncompleteWarning(UserWarning):
    """A result lacks what a failed account, folder or message would have added. See `Messages.failures`."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no known word is near."""
    spellings = {name.lower(): name for name in known}
    nearest = difflib.get_close_matches(word.lower(), spellings, n=1)
    return f" Did you mean {spellings[nearest[0]]!r}?" if nearest else ""
