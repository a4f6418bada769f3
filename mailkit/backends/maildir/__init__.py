"""A Maildir on disk, in mbsync's nested layout or as Maildir++."""

from mailkit.backends.base import Backend
from mailkit.backends.maildir.store import MaildirStore
from mailkit.backends.smtp import SmtpSender
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets

__all__ = ["MaildirStore", "connect"]


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    return Backend(MaildirStore(settings), SmtpSender(settings, secrets))
