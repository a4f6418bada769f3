"""What every view of one account shares: its live settings, its connections and the bodies it has read."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from mailkit import backends
from mailkit.backends.base import Backend, Reading
from mailkit.errors import ConfigError, MailError
from mailkit.objects.organizing.trail import Trail
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.state.index import Index, IndexFailure
from mailkit.values import Body, MessageId

_BODY_CACHE_CHARS = 8_000_000
# Changing these needs no new connection.
_POLICY_KEYS = {"allow", "disabled_tools", "allowed_recipients", "max_sends_per_day", "confirm_sends", "attach_from"}


class Session:
    def __init__(
        self, name: str, load: Callable[[], AccountSettings], config: Path, secrets: Secrets, in_file: bool
    ) -> None:
        self.name, self.config, self.secrets, self.in_file = name, config, secrets, in_file
        self.closings = 0  # background work stops when this changes
        self.trail = Trail()
        self._load = load
        self._connected_with = load()
        self.identity = self._connected_with.identity
        self._backend: Backend | None = None
        self._index: Index | None = None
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
        return self.settings.state_folder(self.config)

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

    @property
    def index(self) -> Index | None:
        """The local index, if the owner has asked for one and lets bodies be read."""
        settings = self.settings
        return self.index_file if settings.index and "read_message" in settings.operations else None

    @property
    def index_file(self) -> Index:
        if self._index is None or self._index.path.parent != self.state_dir:
            self._index = Index(self.state_dir, self.identity)
        return self._index

    def read(self, ids: Sequence[MessageId], html: bool = False) -> dict[MessageId, Reading]:
        """Ask the store, and remember the bodies, which never change."""
        readings = self.backend.store.read(ids, html=html)
        with self._lock:
            for id, reading in readings.items():
                if not isinstance(reading.body, MailError) and _weight(reading.body) <= _BODY_CACHE_CHARS:
                    self._bodies[id] = reading.body
        return readings

    def remembered_bodies(self, ids: Sequence[MessageId]) -> dict[MessageId, Body]:
        """Those that need no request."""
        with self._lock:
            bodies = {id: body for id in ids if (body := self._bodies.get(id))}
        if len(bodies) < len(ids) and self._index and self._index is self.index and self._index.path.exists():
            with suppress(IndexFailure):
                bodies |= self._index.bodies(id for id in ids if id not in bodies)
        return bodies

    def bodies(self, ids: Sequence[MessageId]) -> dict[MessageId, Body | MailError]:
        """The remembered ones, and the rest from the store in one batch."""
        bodies: dict[MessageId, Body | MailError] = {**self.remembered_bodies(ids)}
        if unread := [id for id in ids if id not in bodies]:
            bodies |= {id: reading.body for id, reading in self.read(unread).items()}
        return bodies

    def close(self) -> None:
        self.closings += 1
        if self._index:
            self._index.close()
        if backend := self._backend:
            backend.store.close()
            backend.sender.close()


def _weight(body: Body) -> int:
    return 500 + len(body.text) + len(body.html or "")
