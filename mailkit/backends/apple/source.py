"""A message as Mail keeps it: an .emlx file or a scripted source, perhaps with its attachments kept apart."""

import base64
import binascii
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from mailkit.content import transfer
from mailkit.content.body import read_body, with_files
from mailkit.content.layout import Layout, layout_of, leaves
from mailkit.content.mime import MAX_DEPTH, Mime, body_start
from mailkit.errors import Unreachable
from mailkit.values import Body, Part

_MARK = re.compile(rb"^X-Apple-Content-Length:[^\n]*\n", re.IGNORECASE | re.MULTILINE)
_PLIST = re.compile(rb'<\?xml version="1.0" encoding="UTF-8"\?>\s*<!DOCTYPE plist')
_CHUNK = 2**20


class NotDownloaded(Unreachable):
    def __init__(self, what: str = "this message") -> None:
        super().__init__(
            f"Mail has not downloaded {what}. Open the message in Mail, or set Download Attachments to All under "
            "Mail > Settings > Accounts."
        )


def emlx_message(data: bytes) -> bytes:
    """What lies between the byte count and the property list. Real files have counts that are too large."""
    count, _, rest = data.partition(b"\n")
    end = int(count) if count.strip().isdigit() and len(count) < 20 else len(rest)
    if _PLIST.match(rest, end):
        return rest[:end]
    starts = [found.start() for found in _PLIST.finditer(rest)]
    return rest[: starts[-1] if starts else end]


class Source:
    """`attachments` is the folder that holds a subfolder for each detached part."""

    def __init__(self, raw: bytes, attachments: Path | None = None, prefix: str = "") -> None:
        self._raw, self._attachments, self._prefix = transfer.with_crlf(raw), attachments, prefix

    @cached_property
    def mime(self) -> Mime:
        return Mime(self._raw)

    @property
    def head(self) -> bytes:
        return self._raw[: body_start(self._raw)]

    def lacks_body(self, size: int) -> bool:
        """Whether these are only the headers of a message of `size` bytes."""
        head = self.head
        return size > len(self._raw) and not self._raw[len(head) :].strip() and not _MARK.search(head)

    @property
    def layout(self) -> Layout:
        return layout_of(self._sized(self.mime.root))

    def body(self) -> Body:
        return with_files(read_body(self.layout, self._encoded, html=True), self._measured)

    def _measured(self, part: Part) -> Part:
        """Only for a file that Mail has not downloaded is the size an estimate."""
        if part.file_size is not None:
            return part
        try:
            if self._declared_size(part) is not None:
                return replace(part, file_size=self._file(part).stat().st_size)
            return replace(part, file_size=transfer.decoded_length(self._encoded(part), part.encoding))
        except (Unreachable, OSError):
            return replace(part, file_size=transfer.decoded_size(part))

    def chunks(self, part: Part) -> Iterator[bytes]:
        """A part's decoded bytes. Raises at once if Mail does not have them."""
        if self._declared_size(part) is not None:
            return _stream(self._file(part))
        return iter([transfer.decode(self._encoded(part), part.encoding)])

    def whole(self) -> bytes:
        """With each detached part put back."""
        if not _MARK.search(self._raw):
            return self._raw
        pieces, done = [], 0
        for part in leaves(self.mime.root):
            start, end = self.mime.span(part)
            before = self._raw[done:start]
            pieces += [before if self._declared_size(part) is None else _MARK.sub(b"", before), self._encoded(part)]
            done = end
        return b"".join([*pieces, self._raw[done:]])

    def _declared_size(self, part: Part) -> int | None:
        """None unless the part is detached."""
        fields = self.mime.part_fields.get(part.section, self.mime.fields)
        declared = fields.get("x-apple-content-length", "")
        detached = re.fullmatch(r"[1-9][0-9]{0,17}", declared) and not self.mime.encoded(part).strip()
        return int(declared) if detached else None

    def _sized(self, part: Part) -> Part:
        if part.children:
            return replace(part, children=tuple(map(self._sized, part.children)))
        return replace(part, size=size) if (size := self._declared_size(part)) else part

    def _file(self, part: Part) -> Path:
        # Mail may have given the file another name, so the name in the headers is never used.
        found = self._attachments.glob(f"{self._prefix}{part.section}/*") if self._attachments else ()
        files = sorted(file for file in found if file.is_file() and file.name != ".DS_Store")
        if not files:
            raise NotDownloaded(f"the attachment {part.filename!r}" if part.filename else "a part of this message")
        return files[0]

    def _encoded(self, part: Part) -> bytes:
        if self._declared_size(part) is None:
            content = self.mime.encoded(part)
            if part.content_type == "message/rfc822" and self._prefix.count(".") < MAX_DEPTH and _MARK.search(content):
                return Source(content, self._attachments, f"{self._prefix}{part.section}.").whole()
            return content
        content = b"".join(_stream(self._file(part)))
        if part.encoding == "base64":
            return base64.encodebytes(content).replace(b"\n", b"\r\n")
        if part.encoding == "quoted-printable":
            content = binascii.b2a_qp(content)
        return content if part.encoding == "binary" else transfer.with_crlf(content)


def _stream(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK):
                yield chunk
    except OSError as error:
        raise Unreachable(f"Cannot read an attachment in Mail's folder: {error.strerror}.") from error
