"""Bodies, files and sources, each fetched once in a process."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from mailkit.backends.base import Reading
from mailkit.backends.gmail.api import Api, Call, Json, decoded
from mailkit.backends.gmail.catalog import Catalog, Known, hex_id
from mailkit.backends.gmail.payload import Payload
from mailkit.backends.gmail.quota import OutOfQuota
from mailkit.content import transfer
from mailkit.content.body import read_whole
from mailkit.content.layout import leaves
from mailkit.content.mime import Mime
from mailkit.deadline import holding
from mailkit.errors import InvalidInput, MailError, NotFound, StaleReference
from mailkit.progress import progress
from mailkit.values import Body, MessageId, Part

# The source costs as much quota as the parsed form, and has the files too. Only larger messages come without them.
_LARGEST_WHOLE = 256 * 2**10
_KEPT_BYTES = 64 * 2**20
_SOURCE, _PARSED = "raw", "full"  # Gmail's formats. Beside sections, they name what the cache holds of a message

Content = bytes | Payload
C = TypeVar("C", bytes, Payload)


def _weight(content: Content) -> int:
    if isinstance(content, bytes):
        return 200 + len(content)
    return sum(1500 + len(body.get("data", "")) for body in content.bodies.values())


_cache: LRUCache[tuple[str, int, str], Content] = LRUCache(_KEPT_BYTES, _weight)
_cache_lock = threading.Lock()


class Reader:
    """The cache is the whole process's, so each call first asks Gmail whether this account still has the message."""

    def __init__(self, api: Api, catalog: Catalog) -> None:
        self._api, self._catalog = api, catalog
        self._fetching = threading.RLock()  # or two threads could both fetch one message

    def read(self, ids: Sequence[MessageId], html: bool) -> dict[MessageId, Reading]:
        messages = self._catalog.current(ids)
        bodies: dict[int, Body | MailError] = {}
        with holding(self._fetching), progress("Reading from Gmail", len(messages)) as advance:
            missing = []
            for known in {known.number: known for known in messages.values()}.values():
                if (content := self._kept(known.number, _SOURCE) or self._kept(known.number, _PARSED)) is None:
                    missing.append(known)
                else:
                    bodies[known.number] = self._body(known, content, html)
            advance(len(bodies))
            calls = [_get(it.number, _SOURCE if it.size <= _LARGEST_WHOLE else _PARSED) for it in missing]
            try:
                for index, reply in self._api.each(calls):
                    bodies[missing[index].number] = self._body(missing[index], reply, html)
                    advance(1)
            except OutOfQuota as error:
                bodies = {known.number: error for known in missing} | bodies
        return {
            id: Reading(self._catalog.summary(known, id.folder), body)
            for id, known in messages.items()
            if not isinstance(body := bodies[known.number], NotFound)
        }

    def _body(self, known: Known, source: Content | Json | MailError, html: bool) -> Body | MailError:
        if isinstance(source, MailError):
            return source
        try:
            content = self._absorb(known.number, source) if isinstance(source, dict) else source
            tree = Mime(content) if isinstance(content, bytes) else content
            leaf = partial(self._leaf, known.number)
            body = tree.read(leaf, html) if isinstance(tree, Payload) else read_whole(tree, html)
            known.has_attachment, known.wrapped_up = bool(body.attachments), False
            return body
        except MailError as error:
            return error

    def part(self, id: MessageId, part: Part) -> bytes:
        self._require(id)
        with holding(self._fetching):
            return self._leaf(id.number, part)

    def raw(self, id: MessageId) -> bytes:
        self._require(id)
        with holding(self._fetching):
            return transfer.with_crlf(self._source(id.number))

    def _require(self, id: MessageId) -> None:
        if not self._catalog.current([id]):
            raise _gone()

    def _leaf(self, number: int, part: Part) -> bytes:
        if isinstance(content := self._kept(number, part.section), bytes):
            return content
        if self._kept(number, _SOURCE) is None and isinstance(parsed := self._kept(number, _PARSED), Payload):
            body = parsed.bodies.get(part.section, {})
            if "data" in body or not (body.get("size") or part.content_type.startswith("message/")):
                return decoded(body.get("data", ""))
            if "attachmentId" in body:
                call = Call("messages.attachments.get", {"messageId": hex_id(number), "id": body["attachmentId"]})
                # An attachment's id changes between fetches, and an old one may be refused. The source has it too.
                with suppress(NotFound, InvalidInput):
                    return self._keep(number, part.section, decoded(self._api.one(call).get("data", "")))
        mime = Mime(self._source(number))
        if (leaf := next((it for it in leaves(mime.root) if it.section == part.section), None)) is None:
            raise NotFound("The message has no such part. Read it again.")
        return transfer.decode(mime.encoded(leaf), leaf.encoding)

    def _source(self, number: int) -> bytes:
        try:
            content = self._kept(number, _SOURCE) or self._absorb(number, self._api.one(_get(number, _SOURCE)))
        except NotFound:
            raise _gone() from None
        assert isinstance(content, bytes)
        return content

    def _absorb(self, number: int, message: Json) -> Content:
        if "raw" in message:
            return self._keep(number, _SOURCE, decoded(message["raw"]))
        return self._keep(number, _PARSED, Payload(message.get("payload", {})))

    def _kept(self, number: int, what: str) -> Content | None:
        with _cache_lock:
            return _cache.get((self._api.mailbox, number, what))

    def _keep(self, number: int, what: str, content: C) -> C:
        with _cache_lock:
            if _weight(content) <= _KEPT_BYTES:
                _cache[self._api.mailbox, number, what] = content
        return content


def _get(number: int, format: str) -> Call:
    return Call("messages.get", {"id": hex_id(number), "format": format})


def _gone() -> StaleReference:
    return StaleReference("The message was moved or deleted. Search for it again.")
