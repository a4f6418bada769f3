"""New mail as an iterator, delivered at least once."""

import logging
import time
from collections.abc import Iterator
from dataclasses import replace

from mailkit.backends.base import Arrivals
from mailkit.deadline import patience, seconds_left
from mailkit.errors import InvalidInput, Unreachable
from mailkit.objects.access import Access, Item
from mailkit.objects.organizing.work import state_file
from mailkit.objects.reading.message import Message
from mailkit.state.cursors import Bookmark
from mailkit.values import Folder, MessageId, Summary

# Routers drop a connection that stays quiet, and a revoked permission should end the wait.
_LONGEST_WAIT = 50
_BATCH = 50
_FIRST_RETRY, _LONGEST_RETRY = 0.25, 60


def watch(access: Access, folder: Folder, name: str, timeout: float | None) -> Iterator[Message]:
    """The starting place is fixed by this call, not by the first turn of the loop."""
    access.require("list_messages")
    if not isinstance(name, str) or not name.strip():
        raise InvalidInput("Give the watch a name, such as 'invoices', under which its place is kept.")
    if timeout is not None and not (isinstance(timeout, int | float) and timeout >= 0):
        raise InvalidInput(f"timeout must be a number of seconds from 0 up, or None, not {timeout!r}.")
    # An assistant's watches have their own names, or it could take over one of the owner's and use up its mail.
    bookmark = Bookmark(state_file(access, "watches"), folder.name, name, access.assistant)
    if bookmark.cursor is None:
        bookmark.advance(access.store.arrivals(folder, None).cursor)
    return _deliver(access, folder, bookmark, float("inf") if timeout is None else timeout)


def _with_summaries(access: Access, news: Arrivals) -> Iterator[tuple[MessageId, str, Summary | None]]:
    for start in range(0, len(news.messages), _BATCH):
        batch = news.messages[start : start + _BATCH]
        summaries = access.store.summaries([id for id, _ in batch])
        yield from ((id, cursor, summaries.get(id)) for id, cursor in batch)


def _deliver(access: Access, folder: Folder, bookmark: Bookmark, timeout: float) -> Iterator[Message]:
    end, pause = time.monotonic() + timeout, _FIRST_RETRY
    missed: set[MessageId] = set()
    while True:
        access.require("list_messages")
        try:
            news = access.store.arrivals(folder, bookmark.cursor, max(0, min(_LONGEST_WAIT, end - time.monotonic())))
            bookmark.advance(bookmark.cursor or news.cursor)  # stops here if another watch has taken over
            for id, cursor, summary in _with_summaries(access, news):
                if summary:
                    access.require("list_messages")
                    if not summary.is_deleted:
                        yield Message(Item(access, summary))
                    bookmark.advance(cursor)
                    end = time.monotonic() + timeout
                elif id not in missed:
                    # It has left again, or the folder was renumbered just now. Only another look can tell.
                    missed.add(id)
                    news = replace(news, cursor=bookmark.cursor or news.cursor)
                    break
            else:
                missed.clear()
        except Unreachable as error:
            # Ending quietly would say that there is no new mail.
            if time.monotonic() + pause > end or pause > seconds_left():
                raise
            logging.getLogger("mailkit").warning("Watching %r again in %g s: %s", folder.name, pause, error)
            time.sleep(patience(pause))
            pause = min(pause * 2, _LONGEST_RETRY)
            continue
        pause = _FIRST_RETRY
        if news.cursor != bookmark.cursor:
            bookmark.advance(news.cursor)
        if not news.messages and time.monotonic() >= end:
            return
