"""What a reader would see of a message, so that the preview and Mail's own composition can be compared."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, replace
from html import unescape

from mailkit.content import transfer
from mailkit.content.body import read_whole
from mailkit.content.headers import from_fields
from mailkit.content.mime import Mime
from mailkit.errors import SendFailed, Unsupported
from mailkit.values import Address, Headers, Part

_TAG = re.compile(r"<[^<>]*>")
# All that Mail wraps around plain text.
_BARE_TAG = re.compile(r"</?(?:html|head|meta|body|div|span|br)\b", re.IGNORECASE)
_LONGEST_FILENAME = 255


class Unsendable(Unsupported, SendFailed):
    """Mail cannot produce this message as it was written. Nothing went out."""


@dataclass(frozen=True)
class Letter:
    headers: Headers
    text: str
    html: str | None
    files: tuple[tuple[str, bytes], ...]

    def with_bcc(self, bcc: tuple[Address, ...]) -> "Letter":
        return replace(self, headers=replace(self.headers, bcc=bcc))

    def digest(self, salt: str) -> str:
        """Without Bcc, which some servers drop from the copy in Sent."""
        headers = self.headers
        facts = (salt, _emails(headers.to), _emails(headers.cc), _words(headers.subject), headers.in_reply_to)
        return hashlib.sha256(ascii((facts, _lines(self.text), _file_marks(self))).encode()).hexdigest()


def letter_from(raw: bytes) -> Letter:
    mime = Mime(raw)
    body = read_whole(mime)

    def file(part: Part) -> tuple[str, bytes]:
        name = part.filename or ("message.eml" if part.content_type == "message/rfc822" else "")
        return name, transfer.decode(mime.encoded(part), part.encoding)

    return Letter(from_fields(mime.fields), body.text, body.html, tuple(map(file, body.attachments + body.inline)))


def vet(letter: Letter) -> None:
    """Refuse what is known beforehand not to survive Mail."""
    if letter.html is not None and not _only_repeats(letter.html, letter.text):
        raise Unsendable("Apple Mail cannot compose HTML by script. Leave out `html`, or use the account over IMAP.")
    if letter.headers.reply_to:
        raise Unsendable("Apple Mail cannot set Reply-To by script. Leave it out, or use the account over IMAP.")
    for name, _ in letter.files:
        if name in ("", ".", "..") or re.search(r"[/:\0]", name) or len(name.encode()) > _LONGEST_FILENAME:
            raise Unsendable(f"Apple Mail attaches only files, and no file on a Mac can be called {name!r}. Rename it.")


def _only_repeats(html: str, text: str) -> bool:
    """Whether this is the twin that Mail gave a draft's plain text."""
    shown = unescape(_TAG.sub("", html))
    styled = any(not _BARE_TAG.match(tag) or re.search(r"font|color", tag) for tag in _TAG.findall(html))
    return not styled and _squeezed(shown) == _squeezed(text)


def _squeezed(text: str) -> str:
    return "".join("".join(_lines(text)).split())


def difference(wanted: Letter, held: Letter) -> str | None:
    """The first thing that Mail has changed, in words that quote no mail."""
    ours, its = wanted.headers, held.headers
    checks = {
        "the sender": _same_people((ours.sender,), (its.sender,)),
        "the recipients": all(map(_same_people, (ours.to, ours.cc, ours.bcc), (its.to, its.cc, its.bcc))),
        "the Reply-To address": not its.reply_to,
        "the subject": _words(ours.subject) == _words(its.subject),
        "the message that it answers": ours.in_reply_to == its.in_reply_to,
        "the text": _lines(wanted.text) == _lines(held.text) and not _quotes(held.html or "", wanted.text),
        "the attachments": _file_marks(wanted) == _file_marks(held),
    }
    return next((what for what, same in checks.items() if not same), None)


def _quotes(html: str, text: str) -> bool:
    """Whether the HTML shows the start of the text as a quotation."""
    before, quotation, _ = html.lower().partition("<blockquote")
    return bool(quotation and text.strip() and not text.lstrip().startswith(">") and not _TAG.sub("", before).strip())


def _same_people(ours: tuple[Address, ...], its: tuple[Address, ...]) -> bool:
    """Mail may add a name from Contacts or from the account, but not change one."""
    names = {person.email.lower(): person.name for person in its}
    return _emails(ours) == _emails(its) and all(p.name in ("", names[p.email.lower()]) for p in ours)


def _emails(people: tuple[Address, ...]) -> list[str]:
    return sorted({person.email.lower() for person in people})


def _words(text: str) -> list[str]:
    return text.split()


def _lines(text: str) -> list[str]:
    """Mail keeps runs of spaces as no-break ones, marks where each file stands, and adds blank lines at the ends."""
    text = unicodedata.normalize("NFC", text).replace("\xa0", " ").replace("\ufffc", "")
    return "\n".join(line.rstrip() for line in text.split("\n")).strip("\n").split("\n")


def _file_marks(letter: Letter) -> list[tuple[str, str]]:
    # An attached message takes the line ends of the one around it.
    return sorted(
        (name, hashlib.sha256(transfer.with_crlf(content).rstrip() if name.endswith(".eml") else content).hexdigest())
        for name, content in letter.files
    )
