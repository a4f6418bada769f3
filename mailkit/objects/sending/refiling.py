"""Making an earlier send's copy from a repeat of it, since the journal holds no mail."""

import re
from dataclasses import replace
from datetime import datetime
from email.utils import format_datetime, parsedate_to_datetime

from mailkit.content.headers import each_field
from mailkit.content.mime import body_start
from mailkit.state.journal import Entry
from mailkit.values import SEND_ID_HEADER, Outgoing

_OF_THE_ATTEMPT = ("Date", "Message-ID", SEND_ID_HEADER, "Content-Type")  # the last has a random boundary


def heading(mail: Outgoing) -> str:
    """Repeats have the same recipients, yet may differ in From, or in who is in To and who in Bcc."""
    return repr(([field for field in _fields(mail) if field[0] not in _OF_THE_ATTEMPT], list(map(str, mail.bcc))))


def dated(mail: Outgoing) -> int | None:
    return next(
        (int(parsedate_to_datetime(value).timestamp()) for name, value in _fields(mail) if name == "Date"), None
    )


def as_sent(mail: Outgoing, first: Entry) -> Outgoing:
    """The repeat `mail`, under the ids and the date with which it went out."""
    end, date = body_start(mail.raw), datetime.fromtimestamp(first.dated or first.at).astimezone()
    head = mail.raw[:end].replace(mail.send_id.encode(), first.id.encode())
    head = re.sub(rb"(?m)^Date: [^\r]*", b"Date: " + format_datetime(date).encode(), head)
    message_id = mail.message_id.replace(mail.send_id, first.id)
    return replace(mail, raw=head + mail.raw[end:], message_id=message_id, send_id=first.id)


def _fields(mail: Outgoing) -> list[tuple[str, str]]:
    return each_field(mail.raw[: body_start(mail.raw)])
