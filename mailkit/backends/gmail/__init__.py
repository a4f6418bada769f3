"""Gmail, through its HTTP API."""

from functools import partial

from mailkit.backends.base import Backend
from mailkit.backends.gmail.api import Api
from mailkit.backends.gmail.auth import missing_scopes, sign_in
from mailkit.backends.gmail.sender import GmailSender
from mailkit.backends.gmail.store import GmailStore
from mailkit.backends.gmail.tokens import Tokens
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    api = Api(settings, Tokens(settings, secrets))
    return Backend(
        GmailStore(api, settings),
        GmailSender(api),
        partial(sign_in, settings, secrets),
        partial(missing_scopes, settings, secrets),
        keeps_message_id=False,
        whole_words=True,
    )
