"""Exactly one copy in Sent, whether the server files its own at once, late or never."""

import threading
import time
import weakref
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import copy_context
from datetime import timedelta
from email.utils import formataddr

from mailkit.deadline import patience, seconds_left
from mailkit.errors import AuthError, MailError, Unreachable
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder, folder_for
from mailkit.objects.sending.sends import open_journal
from mailkit.objects.sending.sent_folder import (
    NEWEST,
    copy_left_to_others,
    files_own_copy,
    is_copy,
    newest,
    server_files,
)
from mailkit.objects.session import Session
from mailkit.state.journal import Entry, Journal, SentCopy
from mailkit.values import SEEN, Outgoing, Summary

LATEST = 40  # seconds after which no server is expected to file its copy: Yahoo takes up to 30
_SECOND_LOOKS = (2, 3, 5, 10, 20)  # pauses, which add up to LATEST
_TWINS_WITHIN = timedelta(minutes=10)

_watched: weakref.WeakKeyDictionary[Session, threading.Event] = weakref.WeakKeyDictionary()


class Filing:
    """The Sent copy of one message. Made before the submission, so that the two logins overlap."""

    def __init__(self, access: Access, journal: Journal, mail: Outgoing) -> None:
        self._access, self._journal, self._mail = access, journal, mail
        self._settings = settings = access.settings
        self._server_files = server_files(settings)
        self._ours = files_own_copy(settings)
        self.in_doubt = False  # whether `finish` failed although the server may have taken the copy
        self._before: Future[list[Summary]] = Future()
        if self._ours:
            threading.Thread(target=copy_context().run, args=[self._look_ahead], daemon=True).start()

    def _look_ahead(self) -> None:
        try:
            self._before.set_result(self._look())
        except Exception as error:
            self._before.set_exception(error)

    def _look(self) -> list[Summary]:
        return newest(self._access)

    def finish(self) -> SentCopy:
        """Once the message has been accepted."""
        if not self._ours:
            return copy_left_to_others(self._settings)
        while not wait([self._before], patience(1)).done:
            pass
        if isinstance(error := self._before.exception(), AuthError):
            raise error  # a second refused login could lock the account
        history: list[Entry] = []
        with suppress(MailError):
            history = self._journal.filed(NEWEST)
        doubled = _remove_twins(self._access, self._journal, history, [] if error else self._before.result())
        # A synced Maildir gets the server's copy at some later sync, which nobody can wait for.
        remote = bool(self._settings.host)
        expected = remote and (doubled or any(entry.copy == "by provider" for entry in history[:1]))
        if (expected or self._server_files is not False) and self._appears(within=LATEST if expected else 0):
            return "by provider"
        self._append()
        proven = not expected and any(entry.at < time.time() - 10 * LATEST for entry in history)
        if remote and self._server_files is not False and not proven:
            _watch_for_twins(self._access.session)
        return "saved"

    def _append(self) -> None:
        folder = find_folder(self._access, "sent")
        try:
            self._access.store.append(folder, with_bcc(self._mail), [SEEN])
        except Unreachable:
            self.in_doubt = True
            if not self._appears(within=0):
                raise

    def _appears(self, within: float) -> bool:
        end, pause = time.monotonic() + min(within, seconds_left() - 5), 0.1  # leave time to file our own
        while not any(is_copy(summary, self._mail.send_id) for summary in self._look()):
            if time.monotonic() + pause > end:
                return False
            time.sleep(pause)
            pause = min(pause * 1.5, 2)
        return True


def with_bcc(mail: Outgoing) -> bytes:
    """The message as its sender keeps it: the only place that shows who got a blind copy."""
    if not mail.bcc:
        return mail.raw
    people = [formataddr((one.name, one.email), "utf-8") if one.email.isascii() else str(one) for one in mail.bcc]
    return b"Bcc: %s\r\n%s" % (",\r\n ".join(people).encode(), mail.raw)


def _remove_twins(access: Access, journal: Journal, history: Sequence[Entry], sent: Sequence[Summary]) -> bool:
    """Where the server filed a copy after we did, move one of the two to Trash. True if there was such a pair."""
    doubled = False
    for entry in history:
        copies = [summary for summary in sent if entry.copy == "saved" and is_copy(summary, entry.id)]
        if len(copies) == 2 and _are_twins(*copies):
            doubled = True
            with suppress(MailError):
                # Ours is the earlier one. It stays only if it alone knows the Bcc.
                spare = min(copies, key=lambda copy: (bool(copy.headers.bcc), copy.id.number))
                _trash(access, spare)
                journal.settle(entry.id, "sent", "by provider")
    return doubled


def _are_twins(one: Summary, other: Summary) -> bool:
    """Another client may keep our header on a message that it sends anew."""
    same = (one.headers.subject, one.headers.date) == (other.headers.subject, other.headers.date)
    return same and abs(one.received - other.received) < _TWINS_WITHIN


def _trash(access: Access, summary: Summary) -> None:
    if trash := folder_for(access, "trash"):
        for error in access.store.move([summary.id], trash).failures.values():
            raise error


def _watch_for_twins(session: Session) -> None:
    """Look again in the background, until the account is closed or dropped, or a later send takes over."""
    superseded = threading.Event()
    earlier, _watched[session] = _watched.get(session), superseded
    if earlier:
        earlier.set()  # ends its thread now, so that a burst of sends leaves only one
    reference, closings = weakref.ref(session), session.closings

    def look_again() -> bool:
        live = reference()
        if live is None or live.closings != closings or _watched.get(live) is not superseded:
            return False
        access = Access(live)
        access.require("send_prepared")
        sent = newest(access)
        with open_journal(access) as journal:
            _remove_twins(access, journal, journal.filed(NEWEST), sent)
        return True

    def watch() -> None:
        with suppress(MailError):  # the next send looks too
            for pause in _SECOND_LOOKS:
                if superseded.wait(pause) or not look_again():
                    return

    threading.Thread(target=watch, name="mailkit-sent-copy", daemon=True).start()
