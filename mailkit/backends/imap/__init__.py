"""IMAP for the mail, SMTP for sending."""

from mailkit.backends.base import Backend
from mailkit.backends.imap.store import ImapStore
from mailkit.backends.smtp import SmtpSender
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    return Backend(ImapStore(settings, secrets), SmtpSender(settings, secrets))
