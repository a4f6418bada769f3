"""Calls to mail.js, one at a time across threads and processes."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from mailkit.deadline import patience, time_limit
from mailkit.errors import AuthError, ConfigError, InvalidInput, MailError, NotFound, Unreachable, Unsupported

TIMEOUT = 45.0
SCRIPT = Path(__file__).with_name("mail.js")

_has_turn = ContextVar("mailkit_apple_turn", default=False)

_NOT_RUNNING = Unreachable, "Mail is not running. Open it, or add it under System Settings > General > Login Items."
_NOT_ALLOWED = (
    AuthError,
    "macOS does not let this program control Mail. In System Settings > Privacy & Security > Automation, turn on Mail "
    "under the app that runs mailkit, such as your terminal or your assistant.",
)
_FAILURES: dict[str | int, tuple[type[MailError], str]] = {
    "not-running": _NOT_RUNNING,
    -600: _NOT_RUNNING,
    -609: (Unreachable, "Mail quit during the call. Open it again. If this was a change, look whether it was made."),
    -1743: _NOT_ALLOWED,
    -1744: _NOT_ALLOWED,
    "no-account": (
        ConfigError,
        "The account is off or has changed in Mail. Check Mail > Settings > Accounts, then try again.",
    ),
    "no-mailbox": (NotFound, "The folder no longer exists in Mail."),
    "no-parent": (NotFound, "The message that this one answers was moved or deleted. Find it and reply again."),
    "ambiguous": (Unsupported, "Mail has two mailboxes under this name. Rename one of them in Mail."),
    "restless": (Unreachable, "The folder keeps changing while Mail syncs it. Try again in a moment."),
    "not-empty": (InvalidInput, "The folder is not empty. Move what it holds first."),
    "shared-address": (
        ConfigError,
        "Two accounts in Mail have this address, so Mail might send from the wrong one. "
        "Remove it from one under Mail > Settings > Accounts.",
    ),
    "foreign-address": (
        ConfigError,
        "The account in Mail does not have the sender's address. Add it under Mail > Settings > Accounts.",
    ),
    "not-saved": (
        Unreachable,
        "Mail did not save the message in Drafts, so it could not be checked. "
        "Look at Drafts Mailbox under Mail > Settings > Accounts > Mailbox Behaviors.",
    ),
    "changed": (Unreachable, "The message was changed or closed in Mail after it had been checked."),
    "declined": (Unreachable, "Mail declined the message. Look at Window > Connection Doctor in Mail."),
}


class NoAnswer(Unreachable):
    """The script started, but what it did is not known."""


def _osascript() -> str:
    if found := shutil.which("osascript") or shutil.which("/usr/bin/osascript"):
        return found
    raise Unsupported(
        'Apple Mail needs macOS, and this computer has no osascript. Set \'provider\' to "icloud", "gmail" or '
        '"generic" to reach the account directly.'
    )


@contextmanager
def turn() -> Iterator[None]:
    """Keep every other mailkit thread and process away from Mail."""
    if _has_turn.get():
        yield
        return
    _osascript()

    # Not in the state folder: programs with different configs still share one Mail.
    path = Path.home() / "Library/Caches/mailkit/apple.lock"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(path, os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as error:
        raise Unreachable(f"Cannot open {path}: {error.strerror}.") from error
    token = _has_turn.set(True)
    try:
        with time_limit(4 * TIMEOUT):
            while not _take(lock):
                time.sleep(patience(0.02))
        yield
    finally:
        _has_turn.reset(token)
        os.close(lock)


def _take(lock: int) -> bool:
    if sys.platform == "win32":
        raise Unsupported("Apple Mail needs macOS.")
    import fcntl

    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def call(
    operation: str, arguments: Mapping[str, object], account: Mapping[str, str] | None = None, timeout: float = TIMEOUT
) -> Any:
    """Run one operation of mail.js. Any error but `NoAnswer` means that no message was sent."""
    with turn():
        seconds = patience(timeout)
        # A batch stops early enough to be verified.
        request = {"operation": operation, "arguments": arguments, "account": account, "seconds": seconds / 4}
        try:
            done = subprocess.run(
                [_osascript(), "-l", "JavaScript", str(SCRIPT)],
                input=json.dumps(request).encode(),
                capture_output=True,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            raise _timed_out() from None
        except OSError as error:
            raise Unreachable(f"Cannot start osascript: {error.strerror}.") from error
    try:
        reply = json.loads(done.stdout)
    except ValueError:
        # Its error output can quote mail.
        raise NoAnswer(f"osascript ended with status {done.returncode} and no answer. Try again.") from None
    if "error" in reply:
        raise _failure(reply["error"])
    return reply["result"]


def _timed_out() -> NoAnswer:
    return NoAnswer(
        "Mail did not answer in time. If this was a change, it may still be made. Look for an open dialog in Mail, "
        "or one that asks to allow Automation."
    )


def _failure(error: Mapping[str, Any]) -> MailError:
    cause = error["code"] or error["number"]
    if cause == -1712:
        return _timed_out()
    kind, message = _FAILURES.get(cause, (Unreachable, f"Mail failed with error {cause}. Try again, or restart Mail."))
    return (NoAnswer if error["committed"] else kind)(message)
