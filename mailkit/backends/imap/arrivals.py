"""New mail in a folder: found by UID, awaited by IDLE or polling."""

import json
import logging
import re
import time
import weakref
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from mailkit.backends.base import Arrivals
from mailkit.backends.imap.catalog import checked
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import FolderState, Request
from mailkit.backends.imap.syntax import string, timestamp
from mailkit.backends.imap.wire import Wire
from mailkit.backends.polling import poll, unknown_cursor
from mailkit.errors import MailError
from mailkit.values import Folder, MessageId

_ITEMS = b"(UID INTERNALDATE BODY.PEEK[HEADER.FIELDS (MESSAGE-ID)])"
_TAIL = 50
_UIDNEXT = re.compile(rb"OK \[UIDNEXT (\d+)", re.IGNORECASE)


class _Seen(NamedTuple):
    uid: int
    second: int
    name: int  # a checksum of the Message-ID, or 0


class _Moment(NamedTuple):
    """The latest arrival time that was passed, and the messages of that second."""

    second: int = 0
    names: tuple[int, ...] = ()

    def covers(self, seen: _Seen) -> bool:
        return seen.second < self.second or (seen.second == self.second and seen.name != 0 and seen.name in self.names)

    def including(self, seen: _Seen) -> "_Moment":
        if not self.second <= seen.second <= time.time() + 60:  # a date in the future would hide mail until then
            return self
        return _Moment(seen.second, (*(self.names[-_TAIL:] if seen.second == self.second else ()), seen.name))


class _Cursor(NamedTuple):
    """When a server renumbers a folder, only arrival times can tell what is new among the UIDs up to `renumbered`."""

    uidvalidity: int
    uid: int
    latest: _Moment
    renumbered: int = 0
    floor: _Moment = _Moment()

    def encode(self) -> str:
        return json.dumps([1, *self], separators=(",", ":"))

    @classmethod
    def decode(cls, text: str) -> "_Cursor":
        with suppress(ValueError):
            match json.loads(text):
                case [1, int(uidvalidity), int(uid), [int(second), names], int(renumbered), [int(floor), floor_names]]:
                    return cls(
                        uidvalidity, uid, _Moment(second, (*names,)), renumbered, _Moment(floor, (*floor_names,))
                    )
        raise unknown_cursor()


class Lookout:
    def __init__(self, link: Link, open_wire: Callable[[], Wire]) -> None:
        self._link, self._open_wire = link, open_wire
        self._spare: list[Wire] = []  # IDLE occupies a connection, so each waiting thread takes one of its own
        weakref.finalize(self, _close_all, self._spare)

    def arrivals(self, folder: Folder, cursor: str | None, wait: float) -> Arrivals:
        if cursor is None:
            return Arrivals([], self._present(folder).encode())
        uidnext = 0  # as of the last look

        def look(after: str) -> Arrivals:
            nonlocal uidnext
            found, uidnext = self._after(folder, after)
            return found

        return poll(look, cursor, wait, lambda seconds: self._idle(folder, uidnext, seconds))

    def _fetch(self, folder: Folder, command: bytes) -> tuple[FolderState, list[_Seen]]:
        reply = self._link.read_one(Request(folder.path, [[command, _ITEMS]]))
        fetched = checked(reply).fetched if reply.state.exists else {}  # some refuse "*" in an empty folder
        return reply.state, sorted(
            _Seen(uid, timestamp(items[b"INTERNALDATE"]), zlib.crc32(items.get(b"[HEADER.FIELDS]", b"").strip()))
            for uid, items in fetched.items()
            if b"INTERNALDATE" in items
        )

    def _present(self, folder: Folder) -> _Cursor:
        exists = self._link.read_one(Request(folder.path)).state.exists
        state, tail = self._fetch(folder, b"FETCH %d:*" % max(1, exists - _TAIL))
        latest = _Moment()
        for seen in tail:
            latest = latest.including(seen)
        return _Cursor(state.uidvalidity, tail[-1].uid if tail else 0, latest)

    def _after(self, folder: Folder, text: str) -> tuple[Arrivals, int]:
        cursor = _Cursor.decode(text)
        state, found = self._fetch(folder, b"UID FETCH %d:*" % (cursor.uid + 1))
        if state.uidvalidity != cursor.uidvalidity:
            logging.getLogger("mailkit").warning(
                "The server renumbered %r, so the watch goes by arrival time. Older mail that was moved in since its "
                "last look cannot be told from what was there.",
                folder.name,
            )
            state, found = self._fetch(folder, b"UID FETCH 1:*")
            floor = cursor.floor if cursor.uid < cursor.renumbered else cursor.latest
            cursor = _Cursor(state.uidvalidity, 0, cursor.latest, found[-1].uid if found else 0, floor)
        messages = []
        for seen in found:
            if seen.uid > cursor.uid:  # "n:*" also names the last message when that is below n
                cursor = cursor._replace(uid=seen.uid)
                if seen.uid > cursor.renumbered or not cursor.floor.covers(seen):
                    cursor = cursor._replace(latest=cursor.latest.including(seen))
                    messages.append((MessageId(folder.name, cursor.uidvalidity, seen.uid), cursor.encode()))
        return Arrivals(messages, cursor.encode()), max(state.uidnext, cursor.uid + 1)

    def _idle(self, folder: Folder, known_uidnext: int, seconds: float) -> bool:
        """Wait for news. False when that is not possible now, and the folder has to be polled."""
        if "IDLE" not in self._link.capabilities:
            return False
        wire = None
        try:
            with suppress(IndexError):
                wire = self._spare.pop()
            wire = wire or self._open_wire()
            [opened] = wire.exchange([[b"EXAMINE", string(folder.path.encode())]])
            uidnext = next((int(found[1]) for line, _ in opened.lines if (found := _UIDNEXT.match(line))), 0)
            # IDLE would not announce what came between the last look and this EXAMINE.
            waited = opened.ok and 0 < uidnext <= known_uidnext and wire.idle(seconds)
            self._spare.append(wire)
            wire = None
            return waited
        except (OSError, MailError):  # such as a limit on connections; the next look reports a real outage
            return False
        finally:
            if wire:
                wire.close()

    def close(self) -> None:
        _close_all(self._spare)


def _close_all(wires: list[Wire]) -> None:
    with suppress(IndexError):
        while True:
            wires.pop().close()
