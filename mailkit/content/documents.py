"""Attached files as text. Refusals hold only their reason, for the caller to put in a sentence."""

import base64
import subprocess
import sys
from collections.abc import Iterator
from pathlib import PurePosixPath

from mailkit.content import extractor, wrappers
from mailkit.content.body import part_text, read_whole
from mailkit.content.headers import from_fields
from mailkit.content.html import html_to_text
from mailkit.content.invitations import calendar_text
from mailkit.content.layout import OWN_BODY, is_winmail
from mailkit.content.mime import Mime
from mailkit.deadline import patience
from mailkit.errors import TooLarge, Unsupported
from mailkit.values import Part

MAX_FILE_BYTES = 50 * 2**20
MAX_SECONDS = 30

_OFFICE = "application/vnd.openxmlformats-officedocument"
# Each kind's extensions and content types. Senders get the extension right more often.
_KINDS = {
    "pdf": ".pdf application/pdf application/x-pdf",
    "word": f".docx {_OFFICE}.wordprocessingml.document",
    "spreadsheet": f".xlsx .xlsm .xlsb .xls .ods {_OFFICE}.spreadsheetml.sheet application/vnd.ms-excel "
    "application/vnd.oasis.opendocument.spreadsheet",
    "html": ".html .htm text/html application/xhtml+xml",
    "calendar": ".ics text/calendar application/ics",
    "mail": ".eml .msg .tnef message/rfc822 message/global text/rfc822-headers message/global-headers "
    "application/vnd.ms-outlook",
    "rtf": ".rtf application/rtf text/rtf",
    "text": ".txt .csv .tsv .md .log .json .xml .svg .yaml .yml .toml .vcf .diff .patch application/json "
    "application/xml application/csv image/svg+xml",
    "picture": ".png .jpg .jpeg .gif .webp .heic .tif .tiff .bmp",
}
_KIND_OF = {name: kind for kind, names in _KINDS.items() for name in names.split()}
_PICTURE_MARKS = {
    "image/png": (0, b"\x89PNG"),
    "image/jpeg": (0, b"\xff\xd8\xff"),
    "image/gif": (0, b"GIF8"),
    "image/webp": (8, b"WEBP"),
}


def kind_of(part: Part) -> str:
    """One of `_KINDS`, or empty."""
    if is_winmail(part):
        return "mail"
    # An attached message is named after its subject, which may end like any file.
    extension = "" if part.content_type.startswith("message/") else PurePosixPath(part.filename.lower()).suffix
    family = {"text": "text", "image": "picture", "message": "mail"}.get(part.content_type.partition("/")[0], "")
    return _KIND_OF.get(extension) or _KIND_OF.get(part.content_type) or family


def holds_mail(part: Part) -> bool:
    """Whether its bytes give away a message's body. Bounces and forwards carry whole messages."""
    return part.disposition == OWN_BODY or "mail" in (kind_of(part), _KIND_OF.get(part.content_type))


def picture_type(content: bytes) -> str:
    """By its first bytes, for the formats that browsers and language models take."""
    for content_type, (offset, mark) in _PICTURE_MARKS.items():
        if content.startswith(mark, offset):
            return content_type
    raise Unsupported("it is not a PNG, JPEG, GIF or WebP picture")


def check_has_text(part: Part) -> None:
    """Refuse what can be refused before the download."""
    if kind_of(part) == "picture":
        raise Unsupported("it is a picture")
    if not kind_of(part):
        raise Unsupported("only PDF, DOCX, RTF, spreadsheets, CSV, text, HTML, calendars and mail can be read")


def document_text(part: Part, content: bytes) -> str:
    kind = kind_of(part)
    if kind == "spreadsheet" and content and not content.startswith((b"PK", b"\xd0\xcf")) and b"\0\0" not in content:
        # Banks and shops call their HTML and CSV exports .xls, so that Excel opens them.
        kind = "html" if b"<table" in content.lower() else "text"
    if kind in ("pdf", "word", "spreadsheet"):
        return _extract(kind, content)
    if kind == "mail":
        text = "\n".join(_mail_lines(_as_mail(part, content)))
    elif content.startswith(b"{\\rtf"):
        from mailkit.content.rtf import read_rtf

        text, is_html = read_rtf(content)
        text, kind = text.strip(), "html" if is_html else "text"
    elif kind == "rtf":
        raise Unsupported("it is damaged, or not what its name says")
    else:
        text = part_text(part, content)
    if kind in ("html", "calendar"):
        text = html_to_text(text) if kind == "html" else calendar_text(text)
    if len(text) > extractor.MAX_TEXT_CHARS:
        raise TooLarge(f"its text is longer than {extractor.MAX_TEXT_CHARS:,} characters")
    return text


def _as_mail(part: Part, content: bytes) -> Mime:
    from mailkit.content.outlook import as_mime, msg

    if content.startswith(msg.SIGNATURE):
        lines = (line.rpartition(":") for line in _extract("streams", content).splitlines())
        return Mime(as_mime.as_mime(msg.read_msg({path: base64.b64decode(data) for path, _, data in lines})))
    if mime := wrappers.opened(content):
        return mime
    if is_winmail(part):
        raise Unsupported("it is damaged, or not what its name says")
    return Mime(content)


def _mail_lines(mime: Mime) -> Iterator[str]:
    headers, body = from_fields(mime.fields), read_whole(mime)
    fields = {
        "From": str(headers.sender),
        "To": ", ".join(map(str, headers.to)),
        "Cc": ", ".join(map(str, headers.cc)),
        "Date": headers.date,
        "Subject": headers.subject,
        "Attachments": ", ".join(part.filename or part.content_type for part in body.attachments),
    }
    yield from (f"{name}: {value}" for name, value in fields.items() if value)
    yield f"\n{body.text}"


def _extract(kind: str, content: bytes) -> str:
    # -P keeps this folder off the path, where html.py would hide the standard module.
    command = [sys.executable, "-P", extractor.__file__, kind, str(MAX_SECONDS + 1)]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=patience(MAX_SECONDS))
    except subprocess.TimeoutExpired:
        patience()  # the caller's own limit is reported as such
        raise TooLarge(f"reading it takes more than {MAX_SECONDS} seconds") from None
    except OSError as error:
        raise Unsupported(f"the process that reads it did not start ({error.strerror})") from error
    output = done.stdout.decode(errors="replace")
    if done.returncode == 0:
        return output
    if done.returncode in (extractor.TOO_LARGE, extractor.UNREADABLE):
        raise (TooLarge if done.returncode == extractor.TOO_LARGE else Unsupported)(output)
    if done.returncode == 1:
        raise Unsupported("the library that reads it failed to run; install mailkit again")
    raise TooLarge(f"it needs more than {extractor.MAX_MEMORY // 2**20:,} MB of memory, or is damaged")
