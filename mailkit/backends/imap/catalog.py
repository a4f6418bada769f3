"""Summaries from FETCH responses. What never changes about a message is fetched once."""

import threading
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple

from mailkit.backends.imap.replies import Reply
from mailkit.backends.imap.structure import has_attachment
from mailkit.backends.imap.syntax import number_sets, timestamp
from mailkit.backends.imap.wire import Command, Listener
from mailkit.content.headers import SUMMARY_FIELDS, parse_headers
from mailkit.errors import Unreachable
from mailkit.values import Headers, MessageId, Summary

DATE_ITEMS = b"UID INTERNALDATE"
FLAG_ITEMS = b"UID FLAGS INTERNALDATE"
SUMMARY_ITEMS = b"%s RFC822.SIZE BODYSTRUCTURE BODY.PEEK[HEADER.FIELDS (%s)]" % (
    FLAG_ITEMS,
    " ".join(SUMMARY_FIELDS).encode(),
)
_WHOLE = {b"UID", b"RFC822.SIZE", b"BODYSTRUCTURE", b"[HEADER.FIELDS]"}
_REMEMBERED = 10_000


class Facts(NamedTuple):
    headers: Headers
    size: int
    has_attachment: bool | None
    structure: bytes


def fetch(uids: Iterable[int], items: bytes) -> list[Command]:
    return [[b"UID FETCH", numbers, b"(%s)" % items] for numbers in number_sets(uids)]


def checked(reply: Reply) -> Reply:
    if reply.refusal:
        raise Unreachable(f"The server refused to read the folder: {reply.refusal}")
    return reply


@lru_cache(256)
def parse_flags(flags: bytes) -> frozenset[str]:
    names = flags.strip(b"()").decode("utf-8", "replace").split()
    return frozenset(name.title() if name[0] == "\\" else name for name in names) - {"\\Recent"}


def learning(known: dict[int, Facts]) -> Listener:
    """Parses each whole summary into `known` as it arrives, which `Catalog.absorb` would do after the last."""

    def listen(items: dict[bytes, bytes]) -> None:
        if items.keys() >= _WHOLE:
            known[int(items[b"UID"])] = _take_facts(items)

    return listen


def _take_facts(items: dict[bytes, bytes]) -> Facts:
    structure, headers = items.pop(b"BODYSTRUCTURE", b""), parse_headers(items.pop(b"[HEADER.FIELDS]", b""))
    return Facts(headers, int(items[b"RFC822.SIZE"] or 0), has_attachment(structure), structure)


class Catalog:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._facts: dict[MessageId, Facts] = {}

    def known(self, ids: Iterable[MessageId]) -> dict[int, Facts]:
        """By UID. Callers hold on to these, since the catalog may forget them before the reply comes."""
        return {id.number: facts for id in ids if (facts := self._facts.get(id))}

    def commands(self, uids: Iterable[int], known: dict[int, Facts]) -> list[Command]:
        return fetch(known, FLAG_ITEMS) + fetch((uid for uid in uids if uid not in known), SUMMARY_ITEMS)

    def absorb(self, folder: str, reply: Reply, known: dict[int, Facts]) -> dict[int, Summary]:
        """The summaries in a reply, by UID. New facts are added to `known`."""
        summaries, learned = {}, {}
        for uid, items in reply.fetched.items():
            if b"FLAGS" not in items or b"INTERNALDATE" not in items:
                continue
            id = MessageId(folder, reply.state.uidvalidity, uid)
            if b"RFC822.SIZE" in items:
                if b"[HEADER.FIELDS]" in items or uid not in known:
                    known[uid] = _take_facts(items)
                learned[id] = known[uid]
            if uid in known:
                headers, size, has_file, _ = known[uid]
                received = datetime.fromtimestamp(timestamp(items[b"INTERNALDATE"]), UTC)
                summaries[uid] = Summary(id, headers, received, size, parse_flags(items[b"FLAGS"]), has_file)
        with self._lock:
            self._facts.update(learned)
            if len(self._facts) > _REMEMBERED:
                self._facts = dict(list(self._facts.items())[-_REMEMBERED * 3 // 4 :])
        return summaries
