"""The bytes of a new message."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from email import policy
from email.headerregistry import Address as HeaderAddress
from email.message import EmailMessage

from mailkit.content.headers import parse_addresses
from mailkit.errors import InvalidInput
from mailkit.values import SEND_ID_HEADER, Address

Recipients = str | Address | Iterable[str | Address]


@dataclass(frozen=True)
class File:
    filename: str
    content_type: str
    content: bytes


@dataclass(frozen=True)
class Letter:
    sender: Address
    to: tuple[Address, ...] = ()
    cc: tuple[Address, ...] = ()
    bcc: tuple[Address, ...] = ()
    subject: str = ""
    text: str = ""
    html: str | None = None
    files: tuple[File, ...] = ()
    references: tuple[str, ...] = ()  # the parent's id comes last


def one_line(value: str, what: str) -> str:
    if re.search(r"[\x00-\x08\n-\x1f\x7f\x85\u2028\u2029]", value):
        raise InvalidInput(f"The {what} contains a line break or control character. Nothing was sent.")
    return value


def recipients(given: Recipients) -> tuple[Address, ...]:
    people = []
    for entry in [given] if isinstance(given, str | Address) else given:
        for person in parse_addresses(one_line(str(entry), "address")):
            if not re.fullmatch(r"[^\s@<>(),;:\"\\]+@[\w.-]+", person.email):
                raise InvalidInput(f"{str(entry)!r} is not an email address.")
            people.append(person)
    return tuple(people)


def render(letter: Letter, message_id: str, send_id: str, now: datetime) -> bytes:
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit"))
    for name, people in (("From", (letter.sender,)), ("To", letter.to), ("Cc", letter.cc)):
        if people:
            message[name] = [HeaderAddress(person.name, addr_spec=person.email) for person in people]
    message["Subject"], message["Date"], message["Message-ID"] = letter.subject, now, message_id
    message[SEND_ID_HEADER] = send_id
    if letter.references:
        message["In-Reply-To"], message["References"] = letter.references[-1], " ".join(letter.references)
    message.set_content(letter.text)
    if letter.html is not None:
        message.add_alternative(letter.html, subtype="html")
    for file in letter.files:
        message.add_attachment(file.content, *file.content_type.split("/"), filename=file.filename)
    return message.as_bytes()
