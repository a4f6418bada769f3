"""What a message to be sent consists of, and how that is read back from its bytes."""

import hashlib
import json
import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from urllib.parse import unquote

from mailkit.content import transfer
from mailkit.content.body import part_text
from mailkit.content.extra_fields import Field, read_extra_fields, to_send
from mailkit.content.headers import from_fields
from mailkit.content.html import html_to_text
from mailkit.content.layout import Passage, layout_of, leaves
from mailkit.content.mime import Mime
from mailkit.content.people import canonical
from mailkit.errors import Unsupported
from mailkit.values import Address, Part

_SEALED = ("multipart/encrypted", "multipart/signed", "application/pkcs7-mime", "application/x-pkcs7-mime")


@dataclass(frozen=True)
class DraftFile:
    """A file in a message that has not been sent."""

    filename: str
    content_type: str
    content: bytes = field(repr=False)
    params: tuple[tuple[str, str], ...] = field(default=(), repr=False)  # of its type, such as the charset
    content_id: str = field(default="", repr=False)  # by which the HTML may show it
    path: Path | None = field(default=None, repr=False, compare=False)  # where it was read from

    @property
    def size(self) -> int:
        return len(self.content)


@dataclass(frozen=True, repr=False)
class Letter:
    sender: Address
    to: tuple[Address, ...] = ()
    cc: tuple[Address, ...] = ()
    bcc: tuple[Address, ...] = ()
    subject: str = ""
    text: str = ""
    html: str | None = None
    files: tuple[DraftFile, ...] = ()
    in_reply_to: str = ""
    references: tuple[str, ...] = ()
    reply_to: tuple[Address, ...] = ()
    extra_fields: tuple[Field, ...] = ()  # as another client set them

    @property
    def sent_fields(self) -> tuple[Field, ...]:
        """Those of `extra_fields` that go out with it."""
        shown = {canonical(person.email) for person in (self.sender, *self.to, *self.cc)}
        return to_send(self.extra_fields, {canonical(person.email) for person in self.bcc} - shown)

    @property
    def people(self) -> tuple[Address, ...]:
        return (*self.to, *self.cc, *self.bcc)

    @property
    def shown_ids(self) -> set[str]:
        """The content ids that the HTML points at."""
        return {unquote(name) for name in re.findall(r"""(?i)cid:([^\s"'<>)]+)""", self.html or "")}

    def fingerprint(self) -> str:
        """Stands for recipients, subject, body, files and parent. Journals keep it, so it must never change."""
        files = sorted([file.filename, hashlib.sha256(file.content).hexdigest()] for file in self.files)
        people = sorted({canonical(person.email) for person in self.people})
        return _digest([people, self.subject, self.text.rstrip(), (self.html or "").rstrip(), files, self.in_reply_to])

    def carries_the_same(self, other: "Letter") -> bool:
        """The same addresses and file contents, whatever they are called."""
        mine, theirs = (
            ([person.email for person in it.people], sorted(file.content for file in it.files)) for it in (self, other)
        )
        return mine == theirs

    def revision(self) -> str:
        """Changes with every edit."""
        groups = ((self.sender,), self.to, self.cc, self.bcc, self.reply_to)
        return _digest([self.fingerprint(), [list(map(str, group)) for group in groups], self.extra_fields])[:12]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def file_of(part: Part, filename: str, content: bytes) -> DraftFile:
    params = tuple((name, part.params[name]) for name in ("charset", "method") if name in part.params)
    return DraftFile(filename, part.content_type, content, params, part.content_id)


def text_as_html(text: str) -> str:
    return f'<div style="white-space:pre-wrap">{escape(text)}</div>'


def read_letter(mime: Mime) -> Letter:
    """Everything that the message says. Unlike a reading for display, it keeps the text and the HTML apart."""
    if mime.root.content_type in _SEALED:
        raise Unsupported("This draft is signed or encrypted. Edit and send it in the mail client that wrote it.")
    headers, layout = from_fields(mime.fields), layout_of(mime.root)

    def content(part: Part) -> bytes:
        return transfer.decode(mime.encoded(part), part.encoding)

    def as_text(part: Part) -> str:
        text = part_text(part, content(part)).removesuffix("\n")
        return html_to_text(text) if part.content_type == "text/html" else text

    def as_html(part: Part) -> str:
        text = part_text(part, content(part)).removesuffix("\n")
        return text if part.content_type == "text/html" else text_as_html(text)

    # A reader unwraps some files, such as signed ones, into the body. Here they stay files.
    wrapped = [part for it in layout.passages for part in it.plain if not part.content_type.startswith("text/")]
    passages = [Passage(tuple(part for part in it.plain if part not in wrapped), it.rich) for it in layout.passages]
    passages = [passage for passage in passages if passage.plain or passage.rich]
    sections = {part.section for part in (*layout.files, *wrapped)}
    files = [part for part in leaves(mime.root) if part.section in sections]
    pages = (as_html(part) for passage in passages for part in passage.rich or passage.plain)
    return Letter(
        headers.sender,
        headers.to,
        headers.cc,
        headers.bcc,
        headers.subject,
        text="\n".join(as_text(part) for passage in passages for part in passage.plain or passage.rich),
        html="\n".join(pages) if any(passage.rich for passage in passages) else None,
        files=tuple(file_of(part, part.filename or "attachment", content(part)) for part in files),
        in_reply_to=headers.in_reply_to,
        references=headers.references,
        reply_to=headers.reply_to,
        extra_fields=read_extra_fields(mime.head),
    )
