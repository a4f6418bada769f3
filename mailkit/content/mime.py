"""The MIME tree of a whole message, numbered and cut exactly as an IMAP server does it.

The standard parser copies every line and rewrites attached messages. Keeping offsets gives the same bytes as
a fetched section, and skips over attachments.
"""

import re
from collections.abc import Iterator, Mapping

from mailkit.content.headers import (
    FILE_FIELDS,
    MAX_HEADER_BYTES,
    decode_parameter,
    split_fields,
    split_parameters,
    starts_with_field,
)
from mailkit.errors import TooLarge
from mailkit.values import Part

MAX_MESSAGE_BYTES = 256 * 2**20
MAX_DEPTH = 50
MAX_PARTS = 5000
_MOST_NEAR_BOUNDARIES = 500_000  # lines that only begin like one, which every level would look at again

_HEADER_END = re.compile(rb"\n\r?\n")


def make_part(
    section: str,
    content_type: str,
    params: Mapping[str, str],
    *,
    encoding: str = "",
    size: int = 0,
    disposition: str = "",
    disposition_params: Mapping[str, str] | None = None,
    content_id: str = "",
    children: tuple[Part, ...] = (),
) -> Part:
    """A part from undecoded header values, wherever the backend got them."""
    return Part(
        section,
        content_type.lower(),
        dict(params),
        encoding.strip().lower(),
        size,
        disposition.lower(),
        _filename(params, disposition_params or {}),
        content_id.strip("<> "),
        children=children,
    )


def _filename(params: Mapping[str, str], disposition_params: Mapping[str, str]) -> str:
    return decode_parameter(disposition_params, "filename") or decode_parameter(params, "name")


def filename_of(fields: Mapping[str, str]) -> str:
    """From a part's header fields."""
    return _filename(*(split_parameters(fields.get(name, ""))[1] for name in ("content-type", "content-disposition")))


def child_section(parent: str, number: int) -> str:
    return f"{parent}.{number}" if parent else str(number)


def check_complexity(section: str, parts: int) -> None:
    if section.count(".") >= MAX_DEPTH or parts > MAX_PARTS:
        raise TooLarge(f"The message has more than {MAX_PARTS:,} MIME parts or {MAX_DEPTH} levels of them.")


def body_start(raw: bytes, start: int = 0, end: int | None = None) -> int:
    """The offset after the header block that begins at `start`."""
    end = len(raw) if end is None else end
    if raw.startswith((b"\r\n", b"\n"), start, end):
        return raw.index(b"\n", start) + 1
    blank = _HEADER_END.search(raw, start, end)
    return blank.end() if blank else end


class Mime:
    """A whole message: its top-level `fields`, its `root` part, and each leaf's bytes."""

    def __init__(self, raw: bytes) -> None:
        if len(raw) > MAX_MESSAGE_BYTES:
            raise TooLarge(f"The message is larger than {MAX_MESSAGE_BYTES // 2**20} MB.")
        self._raw = raw
        self._header_bytes = self._near_boundaries = 0
        self._spans: dict[str, tuple[int, int]] = {}
        self.part_fields: dict[str, dict[str, str]] = {}  # by section; the message's own are under ""
        self.root = self._parse("", 0, len(raw), "text/plain")
        self.fields = self.part_fields[""]

    @property
    def head(self) -> bytes:
        return self._raw[: body_start(self._raw)]

    def encoded(self, part: Part) -> bytes:
        """A leaf's content, before transfer decoding."""
        start, end = self.span(part)
        return self._raw[start:end]

    def span(self, part: Part) -> tuple[int, int]:
        """Where in the message that content starts and ends."""
        return self._spans[part.section]

    def _parse(self, section: str, start: int, end: int, default_type: str) -> Part:
        check_complexity(section, len(self.part_fields))
        body = body_start(self._raw, start, end)
        if section and body == end and not starts_with_field(self._raw[start : min(start + 200, end)]):
            body = start  # a part with no headers, and no blank line to say so
        self._header_bytes += body - start
        if self._header_bytes > 2 * MAX_HEADER_BYTES or body - start > MAX_HEADER_BYTES:
            raise TooLarge(f"The message has more than {MAX_HEADER_BYTES // 2**20} MB of headers.")
        block = self._raw[start:body]
        fields = self.part_fields[section] = split_fields(block, FILE_FIELDS) if section else split_fields(block)
        content_type, params = split_parameters(fields.get("content-type", ""))
        content_type = content_type if "/" in content_type else default_type
        children: tuple[Part, ...] = ()
        if content_type.startswith("multipart/") and params.get("boundary"):
            inner_type = "message/rfc822" if content_type == "multipart/digest" else "text/plain"
            spans = enumerate(self._between(params["boundary"].encode(), body, end), 1)
            children = tuple(self._parse(child_section(section, number), *span, inner_type) for number, span in spans)
        if not children:
            section = section or "1"
            self._spans[section] = body, end
        disposition, disposition_params = split_parameters(fields.get("content-disposition", ""))
        return make_part(
            section,
            content_type,
            params,
            encoding=split_parameters(fields.get("content-transfer-encoding", ""))[0],
            size=0 if children else end - body,
            disposition=disposition,
            disposition_params=disposition_params,
            content_id=fields.get("content-id", ""),
            children=children,
        )

    def _between(self, boundary: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
        raw, delimiter = self._raw, b"\n--" + boundary
        opened, at, within = None, start - 1, False
        while (at := raw.find(delimiter, max(at, 0), end)) >= 0:
            after = at + len(delimiter)
            line_end = raw.find(b"\n", after, end)
            line_end = end if line_end < 0 else line_end
            tail = raw[after:line_end].strip()
            if tail in (b"", b"--") and not within:
                if opened is not None:
                    yield opened, max(opened, at - (raw[at - 1 : at] == b"\r"))
                if tail:
                    return
                opened = min(line_end + 1, end)
                within = self._reuses(boundary, opened, end)
            else:
                within = within and tail != b"--"
                self._near_boundaries += 1
                if self._near_boundaries > _MOST_NEAR_BOUNDARIES:
                    raise TooLarge(f"The message has more than {_MOST_NEAR_BOUNDARIES:,} false MIME boundaries.")
            at = line_end
        if opened is not None:
            yield opened, end

    def _reuses(self, boundary: bytes, start: int, end: int) -> bool:
        """Whether the part at `start` has its parent's boundary. Its closing line must not end the parent too."""
        head = self._raw[start : body_start(self._raw, start, min(start + 500, end))]
        if boundary not in head:
            return False
        kind, params = split_parameters(split_fields(head, ()).get("content-type", ""))
        return kind.startswith("multipart/") and params.get("boundary", "").encode() == boundary
