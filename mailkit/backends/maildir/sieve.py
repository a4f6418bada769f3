"""Ruling a file out as cheaply as possible: by its name and time, then by some header fields, then by its text."""

import re
import threading
from collections.abc import Callable
from functools import lru_cache

from cachetools import LRUCache, cached

from mailkit.backends.maildir.files import File
from mailkit.content import transfer
from mailkit.content.body import read_body
from mailkit.content.headers import from_fields, parse_headers
from mailkit.content.layout import layout_of
from mailkit.content.mime import Mime, body_start
from mailkit.errors import MailError
from mailkit.query import After, Before, Contains, HasFlag, Mentions, Query, fold
from mailkit.values import Headers, MessageId, Summary

TextOf = Callable[[MessageId, File], tuple[Headers, str]]

_KEPT_CHARS = 16_000_000
_HEAD_BYTES = 16_384
_NO_HEADERS = Headers()
_IN_THE_NAME = (After, Before, HasFlag)
_FIELDS = {"list": ["list-id"], "text": ["subject", "from", "to", "cc"], "body": []}


class _Undecided(Query):
    def matches(self, summary: Summary, text: str | None = None) -> None:
        return None


class Sieve:
    def __init__(self, query: Query, text_of: TextOf) -> None:
        self._text_of = text_of
        self._by_name = _narrowed(query, lambda term: isinstance(term, _IN_THE_NAME))
        self._by_content = _narrowed(query, lambda term: isinstance(term, (*_IN_THE_NAME, Contains, Mentions)))
        self._names_tell = any(isinstance(term, _IN_THE_NAME) for term in query.terms())
        self._reads_body = query.reads_body
        # Headers alone are worth a look only if they can say no.
        telling = any(_fields_of(part) and not part.reads_body for part in query.required)
        names = "|".join(sorted(_fields_of(query))).encode()
        self._fields = re.compile(rb"\n(?:%s)[ \t]*+:.*+(?:\n[ \t].*+)*+" % names, re.IGNORECASE) if telling else None

    def passes(self, id: MessageId, file: File) -> bool:
        """False only for a message that cannot match."""

        def refuted(query: Query, headers: Headers, text: str | None = None) -> bool:
            return query.matches(Summary(id, headers, file.received, 0, file.flags, False), text) is False

        if self._names_tell and refuted(self._by_name, _NO_HEADERS):
            return False
        if self._fields and (headers := _some_headers(file, self._fields)) and refuted(self._by_content, headers):
            return False
        if not self._reads_body:
            return True
        try:
            headers, text = self._text_of(id, file)
        except MailError:  # the caller reports it
            return True
        return not refuted(self._by_content, headers, text)


def remembering_texts() -> TextOf:
    """Reads a file's headers and folded text. One search tends to follow another."""

    def weight(entry: tuple[Headers, str]) -> int:
        return 2000 + len(entry[1])

    @cached(LRUCache(_KEPT_CHARS, weight), key=lambda id, _: id, lock=threading.Lock())
    def text_of(id: MessageId, file: File) -> tuple[Headers, str]:
        mime = Mime(transfer.with_crlf(file.path.read_bytes()))
        return from_fields(mime.fields), fold(read_body(layout_of(mime.root), mime.encoded).text)

    return text_of


def _narrowed(query: Query, decidable: Callable[[Query], bool]) -> Query:
    return query.replace_terms(lambda term: term if decidable(term) else _Undecided())


def _fields_of(query: Query) -> set[str]:
    names = set()
    for term in query.terms():
        if isinstance(term, Contains):
            names.update(_FIELDS.get(term.field, [term.field]))
        elif isinstance(term, Mentions):
            names.update(("message-id", "in-reply-to", "references"))
    return names


def _some_headers(file: File, fields: re.Pattern[bytes]) -> Headers | None:
    """None when the header block is too long to tell from its start."""
    with file.path.open("rb", buffering=0) as stream:
        head = stream.read(_HEAD_BYTES)
    if (end := body_start(head)) == len(head):
        return None
    return _parsed(b"".join(fields.findall(b"\n" + head[:end].replace(b"\r", b""))))


_parsed = lru_cache(512)(parse_headers)
