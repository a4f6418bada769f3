"""Apple Mail: reads from its files where macOS allows that, and everything else by script."""

from mailkit.backends.apple.link import Link
from mailkit.backends.apple.sender import AppleSender
from mailkit.backends.apple.store import AppleStore
from mailkit.backends.base import Backend
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    store = AppleStore(Link(settings, settings.state_folder(secrets.config)))
    return Backend(store, AppleSender(store), keeps_message_id=False, sends_html=False, sends_headers=False)
