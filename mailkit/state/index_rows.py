"""Summaries and bodies as the index stores them."""

import json
import zlib
from dataclasses import astuple
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from mailkit.state.index_sql import EPOCH
from mailkit.values import Address, Body, Headers, MessageId, Part, Summary

SUMMARY_COLUMNS = "m.folder, m.epoch, m.number, m.received, m.size, m.flags, m.has_attachment, m.thread_id, m.headers"
_SIGN = 2**63  # SQLite's integers are signed, and shifting keeps their order


def stored_number(number: int) -> int:
    return number - _SIGN


def real_number(stored: int) -> int:
    return stored + _SIGN


def key_of(id: MessageId) -> tuple[str, int, int]:
    return id.folder, id.epoch, id.number - _SIGN


def id_of(folder: str, epoch: int, number: int) -> MessageId:
    return MessageId(folder, epoch, number + _SIGN)


def pack_flags(flags: frozenset[str]) -> str:
    return " ".join(sorted(flags))


def pack_headers(h: Headers) -> str:
    people = json.dumps([[(p.name, p.email) for p in group] for group in ((h.sender,), h.to, h.cc, h.bcc, h.reply_to)])
    rest = h.message_id, h.in_reply_to, h.references, h.list_id, h.unsubscribe, h.automated, h.send_id
    return json.dumps([h.subject, people, h.date and h.date.isoformat(), *rest], separators=(",", ":"))


@lru_cache(256)
def _flags(packed: str) -> frozenset[str]:
    return frozenset(packed.split())


def _people(packed: str) -> list[tuple[Address, ...]]:
    return [tuple([Address(*person) for person in group]) for group in json.loads(packed)]


_remembered = lru_cache(4096)(_people)


def summary_of(row: tuple[Any, ...]) -> Summary:
    folder, epoch, number, received, size, flags, has_attachment, thread_id, packed = row
    subject, people, date, message_id, parent, references, list_id, unsubscribe, automated, send_id = json.loads(packed)
    (sender,), to, cc, bcc, reply_to = (_remembered if len(people) < 500 else _people)(people)
    headers = Headers(
        *(subject, sender, to, cc, bcc, reply_to, datetime.fromisoformat(date) if date else None),
        *(message_id, parent, tuple(references), list_id, tuple(unsubscribe), automated, send_id),
    )
    arrival = EPOCH + timedelta(microseconds=received)
    id = id_of(folder, epoch, number)
    return Summary(id, headers, arrival, size, _flags(flags), bool(has_attachment), thread_id)


def pack_body(body: Body) -> bytes:
    files = [[astuple(part) for part in parts] for parts in (body.attachments, body.inline)]
    return zlib.compress(json.dumps([body.text, *files]).encode(), 1)


def body_of(packed: bytes) -> Body:
    text, *files = json.loads(zlib.decompress(packed))
    attachments, inline = (tuple(Part(*fields[:-1]) for fields in parts) for parts in files)
    return Body(text, None, attachments, inline)
