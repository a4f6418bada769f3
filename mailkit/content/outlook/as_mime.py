"""An Outlook item as a MIME message. The same item always gives the same bytes."""

import base64
import hashlib
import mimetypes
import re
from contextlib import suppress
from email.header import Header
from email.utils import format_datetime
from urllib.parse import quote

from mailkit.content.headers import split_fields
from mailkit.content.outlook.item import Item, Tag
from mailkit.content.rtf import read_rtf
from mailkit.errors import TooLarge
from mailkit.values import Address

# Compressed, in one message and all that it holds. It can grow eightfold, and is unpacked in pure Python.
MAX_RTF_BYTES = 2**20

_NO_RTF = "[This message's rich text is damaged or too large to read. Open it in Outlook.]"
_FILE_TYPE = re.compile(r"(?!multipart/|application/octet-stream)[a-z]{1,20}/[a-z0-9.+-]{1,100}")
_FROM_TRANSPORT = ("From", "To", "Cc", "Reply-To", "Date", "Message-ID", "In-Reply-To", "References")
_LONGEST_WORDS = 1000


def as_mime(item: Item) -> bytes:
    return _Writer().message(item)


class _Writer:
    def __init__(self) -> None:
        self._rtf_bytes = 0

    def message(self, item: Item) -> bytes:
        forms = [_leaf(f"text/{kind}; charset=utf-8", text.encode()) for kind, text in self._forms(item) if text]
        body = _multipart("alternative", forms or [_leaf("text/plain", b"")])
        return _header(item) + _multipart("mixed", [body, *map(self._attachment, item.attachments)])

    def _forms(self, item: Item) -> list[tuple[str, str]]:
        plain, html, packed = item.text(Tag.TEXT), item.text(Tag.HTML), item.data(Tag.RTF)
        if packed and not html:
            text, is_html = self._rich_text(packed) or (_NO_RTF, False)
            plain, html = (plain, text) if is_html else (plain if plain.strip() else text, "")
        return [("plain", plain), ("html", html)]

    def _rich_text(self, packed: bytes) -> tuple[str, bool] | None:
        import compressed_rtf

        self._rtf_bytes += len(packed)
        if self._rtf_bytes > MAX_RTF_BYTES:
            return None
        try:
            source = compressed_rtf.decompress(packed)
        except Exception:  # the library raises nothing narrower
            return None
        with suppress(TooLarge):
            return read_rtf(source)
        return None

    def _attachment(self, item: Item) -> bytes:
        if item.message:
            name = item.message.text(Tag.SUBJECT) or item.text(Tag.NAME) or "attachment"
            head = f"Content-Type: message/rfc822\r\n{_disposition(f'{name[:200]}.eml')}\r\n"
            return head.encode() + self.message(item.message)
        name, kind = item.text(Tag.FILENAME, Tag.SHORT_FILENAME, Tag.NAME), item.text(Tag.CONTENT_TYPE).lower()
        if kind == "multipart/signed" and item.data(Tag.CONTENT):  # kept whole, with its headers ([MS-OXOSMIME])
            return item.data(Tag.CONTENT)
        if not _FILE_TYPE.fullmatch(kind):
            guess, packing = mimetypes.guess_type(f"/{name}")
            kind = guess if guess and not packing else "application/octet-stream"
        content_id = re.sub(r"[^!-~]|[<>]", "", item.text(Tag.CONTENT_ID)[:_LONGEST_WORDS])
        fields = _disposition(name) + f"Content-ID: <{content_id}>\r\n" * bool(content_id)
        return _leaf(kind, item.data(Tag.CONTENT), fields)


def _disposition(filename: str) -> str:
    return f"Content-Disposition: attachment; filename*=utf-8''{quote(filename[:255], safe='')}\r\n"


def _leaf(kind: str, content: bytes, fields: str = "") -> bytes:
    head = f"Content-Type: {kind}\r\nContent-Transfer-Encoding: base64\r\n{fields}\r\n"
    return head.encode() + base64.encodebytes(content).replace(b"\n", b"\r\n")


def _multipart(kind: str, parts: list[bytes]) -> bytes:
    if len(parts) == 1:
        return parts[0]
    mark = b"_" + hashlib.sha256(b"".join(parts)).hexdigest()[:32].encode()
    head = b"Content-Type: multipart/%s; boundary=%s\r\n\r\n" % (kind.encode(), mark)
    return b"".join([head, *(b"--%s\r\n%s\r\n" % (mark, part) for part in parts), b"--%s--\r\n" % mark])


def _header(item: Item) -> bytes:
    def people(kind: int, names: Tag) -> str:
        chosen = (one for one in item.recipients if one.number(Tag.RECIPIENT_KIND) & 3 == kind)
        listed = [_person(one, [Tag.NAME], [Tag.SMTP_ADDRESS, Tag.ADDRESS]) for one in chosen]
        return ",\r\n ".join(listed) or _words(item.text(names))

    addresses = [Tag.AUTHOR_SMTP_ADDRESS, Tag.AUTHOR_ADDRESS, Tag.SENDER_SMTP_ADDRESS, Tag.SENDER_ADDRESS]
    sent = item.moment(Tag.SENT)
    fields = {
        "From": _person(item, [Tag.AUTHOR_NAME, Tag.SENDER_NAME], addresses),
        "To": people(1, Tag.TO_NAMES),
        "Cc": people(2, Tag.CC_NAMES),
        "Date": format_datetime(sent) if sent else "",
        "Subject": _words(item.text(Tag.SUBJECT)),
        "Message-ID": "".join(item.text(Tag.MESSAGE_ID)[:_LONGEST_WORDS].split()),
        "MIME-Version": "1.0",
    }
    arrived_with = split_fields(item.text(Tag.HEADERS).encode().partition(b"\r\n\r\n")[0])
    fields |= {name: value for name in _FROM_TRANSPORT if (value := arrived_with.get(name.lower()))}
    return "".join(f"{name}: {value}\r\n" for name, value in fields.items() if value).encode()


def _person(item: Item, names: list[Tag], addresses: list[Tag]) -> str:
    """Within Exchange, an address can be a directory path, which is of no use outside."""
    email = next((text for tag in addresses if re.fullmatch(r"[^\s<>@]+@[^\s<>@]+", text := item.text(tag))), "")
    name = " ".join(item.text(*names)[:_LONGEST_WORDS].split())
    if name.isascii() and email:
        return str(Address("" if name.strip("'") == email else name, email))
    return f"{_words(name)} <{email}>" if name else email


def _words(text: str) -> str:
    return Header(" ".join(text[:_LONGEST_WORDS].split()), "utf-8").encode(linesep="\r\n") if text else ""
