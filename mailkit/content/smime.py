"""The content of an opaque S/MIME signature (RFC 5652 §5). The signature is not checked."""

from mailkit.errors import TooLarge

_SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")
_ENCRYPTED = tuple(map(bytes.fromhex, ("06092a864886f70d010703", "060b2a864886f70d0109100117")))
_SEQUENCE, _SET, _EXPLICIT, _INTEGER, _OID, _BYTES, _PIECES = 0x30, 0x31, 0xA0, 0x02, 0x06, 0x04, 0x24
# The elements on the way to the content, and whether each is entered or passed.
_PATH = (
    *((_SEQUENCE, True), (_OID, False), (_EXPLICIT, True)),
    *((_SEQUENCE, True), (_INTEGER, False), (_SET, False)),
    *((_SEQUENCE, True), (_OID, False), (_EXPLICIT, True)),
)
_MOST_PIECES = 200_000


def is_encrypted(data: bytes) -> bool:
    return any(kind in data[:24] for kind in _ENCRYPTED)


def signed_content(data: bytes) -> bytes | None:
    """None for anything else, such as a bare certificate."""
    if _SIGNED_DATA not in data[:24]:
        return None
    at = 0
    for expected, enter in _PATH:
        tag, start, end = _element(data, at)
        if tag != expected:
            return None
        at = start if enter else end
    tag, at, end = _element(data, at)
    if tag != _PIECES:
        return data[at:end] if tag == _BYTES else None
    # Programs that sign while they write give the content in pieces, and no length beforehand.
    pieces: list[bytes] = []
    while at < end and (piece := _element(data, at))[0] == _BYTES:
        if len(pieces) > _MOST_PIECES:
            raise TooLarge(f"The signed message comes in more than {_MOST_PIECES:,} pieces.")
        _, start, at = piece
        pieces.append(data[start:at])
    return b"".join(pieces)


def _element(data: bytes, at: int) -> tuple[int, int, int]:
    """A BER tag and the span of its value, which runs to the end when its length is left open."""
    if at + 2 > len(data):
        return 0, len(data), len(data)
    tag, length, start = data[at], data[at + 1], at + 2
    if length == 0x80:
        return tag, start, len(data)
    if length > 0x80:
        start += length - 0x80
        length = int.from_bytes(data[at + 2 : start])
    return tag, start, min(start + length, len(data))
