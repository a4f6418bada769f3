"""The sends that a person has turned down lately, so that an assistant cannot wear them out by asking again."""

import threading
import time
from weakref import WeakKeyDictionary

from mailkit.errors import PermissionDenied
from mailkit.objects.session import Session

QUIET_SECONDS = 600
MOST_REFUSALS = 3  # rewording makes a message new, so this many stop all asking

_refused: WeakKeyDictionary[Session, list[tuple[float, str]]] = WeakKeyDictionary()
_lock = threading.Lock()


def _recent(session: Session) -> list[tuple[float, str]]:
    _refused[session] = [it for it in _refused.get(session, ()) if time.monotonic() - it[0] < QUIET_SECONDS]
    return _refused[session]


def record_refusal(session: Session, fingerprint: str) -> None:
    with _lock:
        _recent(session).append((time.monotonic(), fingerprint))


def require_may_ask(session: Session, fingerprint: str) -> None:
    with _lock:
        recent = [refused for _, refused in _recent(session)]
    if fingerprint in recent or len(recent) >= MOST_REFUSALS:
        what = "This message was" if fingerprint in recent else f"{len(recent)} messages were"
        raise PermissionDenied(
            f"{what} turned down in the last {QUIET_SECONDS // 60} minutes, so the owner is not asked again yet. "
            "Nothing was sent. Do not retry: ask them what they want."
        )
