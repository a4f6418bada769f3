"""Submission over SMTP, on a connection that is kept for a little while."""

import asyncio
import os
import threading
import time
from collections.abc import Coroutine
from concurrent.futures import wait
from functools import cache
from typing import TypeVar

from mailkit.backends.smtp_wire import Commitment, Wire
from mailkit.deadline import holding, patience
from mailkit.errors import AuthError, ConfigError, MailError, SendFailed, SendUncertain, Unreachable
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.values import Outgoing

T = TypeVar("T")

_KEPT_FOR = 30  # seconds: well before routers forget a quiet connection


class SmtpSender:
    def __init__(self, settings: AccountSettings, secrets: Secrets) -> None:
        self._settings, self._secrets = settings, secrets
        self._lock = threading.Lock()  # one conversation at a time: providers allow few connections
        self._kept: list[_Kept] = []  # one at most

    def check(self) -> None:
        self.close()  # a kept connection would hide a password that no longer works
        self.size_limit()

    def vet(self, mail: Outgoing) -> None:
        self._require_host()

    def _require_host(self) -> None:
        if not self._settings.smtp_host:
            raise ConfigError(f"Account {self._secrets.account!r} has no 'smtp_host', so it cannot send.")

    def size_limit(self) -> int | None:
        with holding(self._lock):
            kept = self._take()
            wire = kept.wire if kept else self._open()
            self._keep(wire, rested=bool(kept))
            return wire.size_limit

    def submit(self, mail: Outgoing) -> None:
        commitment = Commitment()
        try:
            with holding(self._lock):
                self._submit(mail, commitment)
        except SendFailed:
            raise
        except BaseException as error:
            unsent = commitment.call_off()
            if not isinstance(error, Exception):  # Ctrl-C, whose cause tells the journal how far it got
                raise error from (SendFailed("Nothing was sent.") if unsent else None)
            if unsent:
                raise SendFailed(f"Nothing was sent. {self._explain(error)}") from error
            raise SendUncertain(f"{self._settings.smtp_host} gave no answer to the finished message.") from error

    def _submit(self, mail: Outgoing, commitment: Commitment) -> None:
        kept = self._take()
        wire = kept.wire if kept else self._open()
        wire.begun = False
        try:
            _run(wire.send(mail, commitment))
        except BaseException as error:
            _loop().call_soon_threadsafe(wire.close)
            # The server may have tired of a kept connection. No part of the message has been offered yet.
            if kept and kept.rested and not wire.begun and isinstance(error, SendFailed | OSError):
                return self._submit(mail, commitment)
            raise
        return self._keep(wire, rested=True)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, MailError):
            return str(error)
        what = "stopped answering" if isinstance(error, TimeoutError) else f"broke off ({error})"
        return f"{self._settings.smtp_host} {what} before the message was complete. Try again."

    def close(self) -> None:
        if kept := self._take():
            _loop().call_soon_threadsafe(kept.wire.close, True)

    def _open(self) -> Wire:
        from mailkit.backends.smtp_login import open_wire  # aiosmtplib is slow to import

        settings, secrets = self._settings, self._secrets
        self._require_host()
        if settings.preset.login != "oauth":
            return _run(open_wire(settings, secrets, secrets.password(settings)))
        from mailkit.backends.outlook import access_token

        token = access_token(settings, secrets)
        try:
            return _run(open_wire(settings, secrets, token))
        except AuthError:  # a token can be revoked before it expires
            return _run(open_wire(settings, secrets, access_token(settings, secrets, refresh=True)))

    def _keep(self, wire: Wire, rested: bool) -> None:
        kept, loop = _Kept(wire, rested), _loop()
        self._kept.append(kept)

        def expire() -> None:
            if kept.take():
                wire.close(politely=True)

        loop.call_soon_threadsafe(loop.call_later, _KEPT_FOR, expire)

    def _take(self) -> "_Kept | None":
        try:
            kept = self._kept.pop()
        except IndexError:
            return None
        return kept if kept.take() else None


class _Kept:
    """An idle connection, for whoever takes it first: the next send, or the timer that closes it."""

    def __init__(self, wire: Wire, rested: bool) -> None:
        self.wire, self._rested = wire, rested
        self._since, self._process, self._taken = time.monotonic(), os.getpid(), threading.Lock()

    @property
    def rested(self) -> bool:
        return self._rested or time.monotonic() - self._since > 5

    def take(self) -> bool:
        return self._process == os.getpid() and self._taken.acquire(blocking=False)  # a forked child opens its own


_starting = threading.Lock()


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        return _loop_of(os.getpid())


@cache
def _loop_of(process: int) -> asyncio.AbstractEventLoop:
    # A thread of its own, because the caller may be inside a running loop, as in Jupyter.
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="mailkit-smtp", daemon=True).start()
    return loop


def _run(work: Coroutine[None, None, T]) -> T:
    """Wait for `work`, and cancel it at the time limit or on Ctrl-C."""
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        while not future.done():
            wait([future], patience(1))
    except Unreachable:
        if future.cancel():
            raise
    except BaseException:
        future.cancel()
        raise
    return future.result()
