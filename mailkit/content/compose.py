"""The bytes of a message.

The standard library's writer reads what it is given as header syntax, so a subject or name that looks like an
encoded word would arrive as other text. Here every value is text.
"""

import base64
import binascii
import re
import secrets
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from email.utils import format_datetime
from urllib.parse import quote

from mailkit.content.headers import decode_words, parse_addresses
from mailkit.content.letter import DraftFile, Letter
from mailkit.values import Address

Fields = Sequence[tuple[str, str]]

_MOST_REFERENCES = 20
_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_TOKEN = r"[A-Za-z0-9!#$&^_.+-]{1,127}"
_NOT_7BIT = re.compile(rb"[^\t\r\n -~]|\r(?!\n)|(?<!\r)\n|^[^\n]{999}", re.MULTILINE)


def render(letter: Letter, now: datetime, own_fields: Fields, *, bcc: bool = False) -> bytes:
    """With CRLF line ends. `own_fields` are added as they are. Only a stored draft has `bcc` and a client's notes."""
    groups = {"From": (letter.sender,), "To": letter.to, "Cc": letter.cc, "Reply-To": letter.reply_to}
    groups["Bcc"] = letter.bcc if bcc else ()
    fields = [(name, ",\r\n ".join(map(_mailbox, people))) for name, people in groups.items() if people]
    if not (letter.to or letter.cc or bcc):
        fields.append(("To", "undisclosed-recipients:;"))
    fields += [("Subject", _unstructured(letter.subject)), ("Date", format_datetime(now)), *own_fields]
    if _ID.fullmatch(letter.in_reply_to):
        fields.append(("In-Reply-To", letter.in_reply_to))
    if ids := [id for id in letter.references if _ID.fullmatch(id)]:
        fields.append(("References", "\r\n ".join([ids[0], *ids[1:][1 - _MOST_REFERENCES :]])))
    fields += [(name, _folded(name, value)) for name, value in (letter.extra_fields if bcc else letter.sent_fields)]
    return _block([*fields, ("MIME-Version", "1.0")]) + _content(letter)


def _block(fields: Fields) -> bytes:
    return "".join(f"{name}: {value}\r\n" for name, value in fields).encode()


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isprintable() and "=?" not in text


def _pieces(text: str, most_bytes: int) -> Iterator[bytes]:
    """UTF-8, cut between characters."""
    data, start = text.encode(), 0
    while start < len(data):
        piece = data[start : start + most_bytes].decode(errors="ignore").encode()
        start += len(piece)
        yield piece


def _encoded_words(text: str, most_bytes: int) -> str:
    return "\r\n ".join(f"=?utf-8?b?{base64.b64encode(piece).decode()}?=" for piece in _pieces(text, most_bytes))


def _unstructured(text: str) -> str:
    if not _is_plain(text) or re.search(r"  |\S{68}", text):
        return _encoded_words(text, 39)
    return "\r\n ".join(re.findall(r"(\S.{0,66})(?: |$)", text))


def _folded(name: str, value: str) -> str:
    """For a value that is header syntax already."""
    people = parse_addresses(value) if name.lower().endswith("-to") and not value.isascii() else ()
    if people and all(person.email.isascii() and 0 < len(person.email) < 900 for person in people):
        return ",\r\n ".join(map(_mailbox, people))
    if not (value.isascii() and value.isprintable()) or any(len(word) > 900 for word in value.split()):
        return _encoded_words(decode_words(value), 39)
    return "\r\n ".join(re.findall(r"(\S.{0,66}|\S+)(?: |$)", value))


def _mailbox(person: Address) -> str:
    if not person.name:
        return person.email
    if not _is_plain(person.name) or len(person.name) > 200:
        return f"{_encoded_words(person.name, 42)}\r\n <{person.email}>"
    name = person.name if re.fullmatch(r"[\w '-]+", person.name) else _quoted(person.name)
    return f"{name} <{person.email}>"


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _parameter(name: str, value: str) -> str:
    if _is_plain(value) and len(value) <= 200:
        return f";\r\n {name}={_quoted(value)}"
    if len(whole := quote(value, safe="")) <= 200:
        return f";\r\n {name}*=utf-8''{whole}"
    pieces = [quote(piece, safe="") for piece in _pieces(value, 20)]  # RFC 2231 §4.1
    pieces[0] = f"utf-8''{pieces[0]}"
    return "".join(f";\r\n {name}*{number}*={piece}" for number, piece in enumerate(pieces))


def _content(letter: Letter) -> bytes:
    shown, inline, attached = letter.shown_ids, [], []
    for file in letter.files:
        if file.content_id in shown and _ID.fullmatch(f"<{file.content_id}>"):
            inline.append(_file(file, inline=True))
        else:
            attached.append(_file(file, inline=False))
    body = _text("plain", letter.text)
    if letter.html is not None:
        page = _multipart('related; type="text/html"', _text("html", letter.html), inline)
        body = _multipart("alternative", body, [page])
    return _multipart("mixed", body, attached)


def _multipart(kind: str, first: bytes, others: Sequence[bytes]) -> bytes:
    if not others:
        return first
    boundary = f"=_{secrets.token_hex(16)}"
    head = _block([("Content-Type", f'multipart/{kind};\r\n boundary="{boundary}"')])
    return f"\r\n--{boundary}\r\n".encode().join([head, first, *others]) + f"\r\n--{boundary}--\r\n".encode()


def _leaf(fields: Iterable[tuple[str, str]], encoding: str, content: bytes) -> bytes:
    return _block([*fields, ("Content-Transfer-Encoding", encoding)]) + b"\r\n" + content


def _text(kind: str, text: str) -> bytes:
    fields = [("Content-Type", f"text/{kind}; charset=utf-8")]
    data = re.sub(r"\r\n?", "\n", text).encode() + b"\n"
    if _NOT_7BIT.search(lines := data.replace(b"\n", b"\r\n")):
        return _leaf(fields, "quoted-printable", binascii.b2a_qp(data).replace(b"\n", b"\r\n"))
    return _leaf(fields, "7bit", lines)


def _file(file: DraftFile, inline: bool) -> bytes:
    # An attached message may not be encoded (RFC 2046 §5.2.1), so one that cannot travel as it is goes as a file.
    as_it_is = file.content_type == "message/rfc822" and not _NOT_7BIT.search(file.content)
    usable = as_it_is or re.fullmatch(rf"(?!message/|multipart/){_TOKEN}/{_TOKEN}", file.content_type)
    kind = file.content_type if usable else "application/octet-stream"
    fields = [
        ("Content-Type", kind + "".join(_parameter(*param) for param in file.params)),
        ("Content-Disposition", ("inline" if inline else "attachment") + _parameter("filename", file.filename)),
        *[("Content-ID", f"<{file.content_id}>")] * inline,
    ]
    if as_it_is:
        return _leaf(fields, "7bit", file.content)
    return _leaf(fields, "base64", base64.encodebytes(file.content).replace(b"\n", b"\r\n"))
