"""Content-Transfer-Encoding."""

import binascii
import re
from collections.abc import Iterable, Iterator

from mailkit.values import Part

_NOT_BASE64 = bytes(set(range(256)) - set(b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="))
_PADDED_BREAK = re.compile(rb"=[ \t]++(?=\r?\n)")  # gateways may pad lines (RFC 2045 §6.7)
_UUENCODE = ("x-uuencode", "uuencode", "x-uue")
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


def decoded_size(part: Part) -> int:
    """An estimate for base64, from its usual lines of 76 characters."""
    if part.encoding != "base64":
        return part.size
    lines, rest = divmod(part.size, 78)
    return lines * 57 + rest // 4 * 3


def with_crlf(raw: bytes) -> bytes:
    """A message as it is on the wire, from a file that may have been stored with bare line feeds."""
    if raw[: raw.find(b"\n")].endswith(b"\r"):
        return raw
    return re.sub(rb"\r?\n", b"\r\n", raw) if b"\r" in raw else raw.replace(b"\n", b"\r\n")
