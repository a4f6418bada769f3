"""What every view of one account shares: its live settings, its connections and the bodies it has read."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from cachetools import LRUCache

from mailkit import backends
from mailkit.backends.base import Backend, Reading
from mailkit.errors import ConfigError, MailError
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.values import Body, MessageId

_BODY_CACHE_CHARS = 8_000_000
# Changing these needs no new connection.
_POLICY_KEYS = {"allow", "disabled_tools", "allowed_recipients", "max_sends_per_day", "confirm_sends", "attach_from"}


class Session:
    def __init__(
        self, name: str, load: Callable[[], AccountSettings], config: Path, secrets: Secrets, in_file: bool
    ) -> None:
        self.name, self.config, self.secrets, self.in_file = name, config, secrets, in_file
        self._load = load
        self._connected_with = load()
        self.identity = self._connected_with.identity
        self._backend: Backend | None = None
        self._lock = threading.Lock()
        self._bodies: LRUCache[MessageId, Body] = LRUCache(_BODY_CACHE_CHARS, _weight)

    @property
    def settings(self) -> AccountSettings:
        """As they are now. Raises when the config has become doubtful, so that nothing runs on old rights."""
        settings = self._load()
        if settings.identity != self.identity:
            raise ConfigError(f"Account {self.name!r} now names another mailbox. Open it again with mailkit.account().")
        return settings

    @property
    def state_dir(self) -> Path:
        return self.settings.state_dir or self.config.parent / "state"

    @property
    def backend(self) -> Backend:
        settings = self.settings
        with self._lock:
            if settings is not self._connected_with:
                if settings.model_dump(exclude=_POLICY_KEYS) != self._connected_with.model_dump(exclude=_POLICY_KEYS):
                    self._backend = None  # calls under way keep the old one, which closes when they let go
                self._connected_with = settings
            self._backend = self._backend or backends.connect(settings, self.secrets)
            return self._backend

    def read(self, ids: Sequence[MessageId], html: bool = False) -> dict[MessageId, Reading]:
        """Ask the store, and remember the bodies, which never change."""
        readings = self.backend.store.read(ids, html=html)
        with self._lock:
            for id, reading in readings.items():
                if not isinstance(reading.body, MailError) and _weight(reading.body) <= _BODY_CACHE_CHARS:
                    self._bodies[id] = reading.body
        return readings

    def remembered_body(self, id: MessageId) -> Body | None:
        with self._lock:
            return self._bodies.get(id)

    def close(self) -> None:
        if backend := self._backend:
            backend.store.close()
            backend.sender.close()


def _weight(body: Body) -> int:
    return 500 + len(body.text) + len(body.html or "")
