"""IMAP for the mail, SMTP for sending."""

from functools import partial

from mailkit.backends.base import Backend
from mailkit.backends.imap.store import ImapStore
from mailkit.backends.smtp import SmtpSender
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    store, sender = ImapStore(settings, secrets), SmtpSender(settings, secrets)
    if settings.preset.login == "oauth":
        from mailkit.backends import outlook

        sign_in, missing_scopes = (
            partial(outlook.sign_in, settings, secrets),
            partial(outlook.missing_scopes, settings, secrets),
        )
        return Backend(store, sender, sign_in, missing_scopes, keeps_message_id=False)
    return Backend(store, sender, whole_words=settings.preset.quirks.search == "words")
