"""Content-Transfer-Encoding."""

import binascii
import re
from collections.abc import Iterable, Iterator

from mailkit.values import Part

_NOT_BASE64 = bytes(set(range(256)) - set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="))
_BASE64_OR_BLANK = bytes(set(range(256)) - set(_NOT_BASE64)) + b" \t\r\n"
_PROSE = re.compile(rb"\s*+(?:\S{1,20}+ ){2}")
_FOOTER = re.compile(rb"\r?\n(?:\r?\n)?(?=--|__|(?:\S{1,20}+ ){2})")
_PADDED_BREAK = re.compile(rb"=[ \t]++(?=\r?\n)")  # gateways may pad lines (RFC 2045 §6.7)
_UUENCODE = ("x-uuencode", "uuencode", "x-uue")
_BASE64_LINES = re.compile(rb"([A-Za-z0-9+/]++\r?\n)(?=[A-Za-z0-9+/])")
_TAIL, _LONGEST_WHOLE = 320, 32_000
_UU_LINE = re.compile(rb"^[!-M][ -`]*+(?=\r?$)", re.MULTILINE)


def decode(data: bytes, encoding: str) -> bytes:
    if encoding == "quoted-printable":
        return binascii.a2b_qp(_PADDED_BREAK.sub(b"=", data) if b"= " in data or b"=\t" in data else data)
    if encoding in _UUENCODE:
        return b"".join(
            binascii.a2b_uu(line[: 1 + ((line[0] - 32 & 63) * 4 + 2) // 3]) for line in _UU_LINE.findall(data)
        )
    if encoding == "base64":
        # Some mailers pad every line and others never do, so each padded run is decoded by itself.
        runs = data.translate(None, _NOT_BASE64).split(b"=")
        return b"".join(binascii.a2b_base64((run[:-1] if len(run) % 4 == 1 else run) + b"==") for run in runs if run)
    return data


def decode_text(data: bytes, encoding: str) -> bytes:
    """Lists and gateways add plain footers to base64, and some programs only claim to have encoded their text."""
    if encoding != "base64" or not data.translate(None, _BASE64_OR_BLANK):
        return decode(data, encoding)
    if _PROSE.match(data):
        return data
    footer = _FOOTER.search(data)
    return decode(data[: footer.start()], encoding) + data[footer.start() :] if footer else decode(data, encoding)


def decode_stream(chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    """Decode chunks that were cut anywhere."""
    rest = b""
    for chunk in chunks:
        if encoding == "base64":
            data = rest + chunk.translate(None, _NOT_BASE64)
            end = len(data) - (len(data) - data.rfind(b"=") - 1) % 4
        else:
            data = rest + chunk
            end = data.rfind(b"\n") + 1 if encoding in ("quoted-printable", *_UUENCODE) else len(data)
        rest = data[end:]
        yield decode(data[:end], encoding)
    yield decode(rest, encoding)


def decoded_length(data: bytes, encoding: str) -> int:
    length = length_from_tail(len(data), data[-tail_length(len(data), encoding) :], encoding)
    return len(decode(data, encoding)) if length is None else length


def tail_length(size: int, encoding: str) -> int:
    """How much of the end of some encoded content `length_from_tail` needs."""
    return size if encoding in ("quoted-printable", *_UUENCODE) and size <= _LONGEST_WHOLE else min(size, _TAIL)


def length_from_tail(size: int, tail: bytes, encoding: str) -> int | None:
    """The decoded length of `size` encoded bytes that end in `tail`. None if that takes all of them to tell."""
    if len(tail) == size:
        return len(decode(tail, encoding))
    if encoding != "base64":
        return None if encoding in ("quoted-printable", *_UUENCODE) else size
    # Encoders write lines of one length. Then whole lines, and nothing else, fill the room before the last ones.
    rest = tail.partition(b"\n")[2]
    if not (line := _BASE64_LINES.match(rest)):
        return None
    lines, spare = divmod(size - len(rest), len(line[1]))
    characters = lines * len(line[1].rstrip())
    return None if spare or characters % 4 else characters // 4 * 3 + len(decode(rest, encoding))


def decoded_size(part: Part) -> int:
    """Where the size is not known, an estimate: base64 usually comes in lines of 76 characters."""
    if part.file_size is not None:
        return part.file_size
    if part.encoding != "base64":
        return part.size
    lines, rest = divmod(part.size, 78)
    return lines * 57 + rest // 4 * 3


def with_crlf(raw: bytes) -> bytes:
    """A message as it is on the wire, from a file that may have been stored with bare line feeds."""
    if raw[: raw.find(b"\n")].endswith(b"\r"):
        return raw
    return re.sub(rb"\r?\n", b"\r\n", raw) if b"\r" in raw else raw.replace(b"\n", b"\r\n")
