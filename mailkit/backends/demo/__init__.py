"""A Maildir of sample mail, with a sender that goes nowhere."""

from mailkit.backends.base import Backend
from mailkit.backends.demo.samples import OWNER, write_samples
from mailkit.backends.maildir import MaildirStore
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.values import Outgoing

__all__ = ["OWNER", "connect", "write_samples"]


class _Nowhere:
    def check(self) -> None:
        pass

    def size_limit(self) -> None:
        pass

    def submit(self, mail: Outgoing) -> None:
        pass

    def close(self) -> None:
        pass


def connect(settings: AccountSettings, secrets: Secrets) -> Backend:
    return Backend(MaildirStore(settings), _Nowhere())
