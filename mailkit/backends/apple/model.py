"""What the index and the script both say about mailboxes and messages."""

import unicodedata
import zlib
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple, Protocol

from mailkit.backends.apple.source import Source
from mailkit.content.headers import decode_words, from_fields, parse_headers, split_fields
from mailkit.content.layout import layout_of, may_seem_to_have_files
from mailkit.content.mime import Mime
from mailkit.errors import MailError
from mailkit.query import Query
from mailkit.values import ANSWERED, COLOR_BITS, DRAFT, FLAGGED, SEEN, Address, Headers, MessageId

ALL_MAIL = ("All Mail",)
END_OF_TIME = 2**40
_GMAIL_CONTAINERS = ("[Gmail]", "[Google Mail]")


def is_gmail_container(path: Sequence[str]) -> bool:
    return len(path) == 1 and path[0] in _GMAIL_CONTAINERS


def script_path(path: Sequence[str]) -> tuple[str, ...]:
    """Scripting leaves out the container of Gmail's own folders."""
    return tuple(path[1:] if is_gmail_container(path[:1]) else path)


def folder_name(path: Sequence[str]) -> str:
    return unicodedata.normalize("NFC", "/".join(script_path(path)))


class Box(NamedTuple):
    name: str
    path: tuple[str, ...]  # as scripting spells it
    url: str = ""  # in the index
    total: int | None = None
    unread: int | None = None
    ambiguous: bool = False  # scripting cannot tell it from another
    holds_all: bool = False  # Gmail's All Mail
    is_drafts: bool = False


class Row(NamedTuple):
    """A message, as far as Mail knows it without opening it. Rows sort by arrival."""

    received: int
    number: int  # Mail's id
    message_id: str  # without brackets
    sent: int
    size: int
    flags: frozenset[str]
    home: int = 0  # in the index: the mailbox that holds its file
    lists_files: bool = False  # in the index

    def id_in(self, box: Box) -> MessageId:
        """Mail numbers its messages afresh when it rebuilds its index, so the epoch stands for the message itself."""
        if not self.message_id:
            return MessageId(box.name, _checksum(str(self.received)), self.number)
        # A draft that is edited can keep its Message-ID, but gets a new date.
        mark = f"{self.message_id} {self.sent}" if box.is_drafts else self.message_id
        return MessageId(box.name, _checksum(mark), self.number)

    def answers_to(self, id: MessageId, box: Box) -> bool:
        # The index lacks some Message-IDs that scripting has.
        return id.epoch in (self.id_in(box).epoch, _checksum(str(self.received)))

    @property
    def target(self) -> dict[str, object]:
        """How mail.js finds it, and checks that it has the right one."""
        return {"id": self.number, "messageId": self.message_id, "received": self.received}


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def bare(message_id: str | None) -> str:
    return (message_id or "").strip("<> ")


@cache
def flags_of(read: bool, flagged: bool, color: int | None, answered: bool, draft: bool) -> frozenset[str]:
    flags = {flag for flag, on in ((SEEN, read), (FLAGGED, flagged), (ANSWERED, answered), (DRAFT, draft)) if on}
    if flagged and color and color > 0:
        flags |= {flag for bit, flag in enumerate(COLOR_BITS) if color >> bit & 1}
    return frozenset(flags)


class Description(NamedTuple):
    headers: Headers
    has_attachment: bool | None
    exact: bool = True  # False when only Mail's word was to be had, and the source might say otherwise
    lasting: bool = True  # False when more will be known once Mail has downloaded the message


def describe_head(head: bytes, lists_files: bool) -> Description:
    """From a message's headers, and whether Mail lists attachments for it. Mail counts pictures in the text, too."""
    fields = split_fields(head)
    headers, kind = from_fields(fields), fields.get("content-type", "text/plain").lower()
    if lists_files and (may_seem_to_have_files(fields) or kind.startswith("multipart/alternative")):
        return Description(headers, None)
    if kind.startswith("multipart/"):
        exact = kind.startswith("multipart/alternative") and not lists_files
        return Description(headers, lists_files and not kind.startswith("multipart/related"), exact)
    if kind.startswith(("text/plain", "text/html")) and "name" not in kind and "content-disposition" not in fields:
        return Description(headers, False)
    return Description(headers, layout_of(Mime(head).root).has_attachment)


def describe_source(source: Source) -> Description:
    try:
        return Description(from_fields(source.mime.fields), source.layout.has_attachment)
    except MailError:
        return Description(parse_headers(source.head), False)


def describe_parts(row: Row, subject: str, people: Sequence[Sequence[Address]], lists_files: bool) -> Description:
    """For a message whose headers Mail does not give. `people` is From, To, Cc and perhaps Bcc."""
    senders, to, cc, *bcc = map(tuple, people)
    headers = Headers(
        decode_words(subject),
        senders[0] if senders else Address("", ""),
        to,
        cc,
        bcc[0] if bcc else (),
        date=datetime.fromtimestamp(row.sent, UTC) if row.sent else None,
        message_id=row.message_id and f"<{row.message_id}>",
    )
    return Description(headers, lists_files, lasting=False)


class Scan(NamedTuple):
    rows: Iterator[Row]  # those that may match, descending
    total: int | None  # of matches, when it came for free
    count_matches: Callable[[], int | None]


class Reader(Protocol):
    """The index or the script. A box that no longer exists raises `NotFound`."""

    def boxes(self, counts: bool) -> list[Box]: ...

    def scan(self, box: Box, query: Query, newest: int) -> Scan:
        """`newest` is the latest arrival time that is wanted."""

    def rows(self, box: Box, numbers: Sequence[int] | None = None) -> list[Row]:
        """At least those of `numbers` that exist, or else all."""

    def newer(self, box: Box, number: int, received: int) -> list[Row]:
        """The rows with a higher number or a later arrival."""

    def describe(self, box: Box, rows: Sequence[Row]) -> dict[int, Description]: ...

    def sources(self, box: Box, rows: Sequence[Row]) -> dict[int, Source | MailError]: ...
