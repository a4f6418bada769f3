"""The frozen values that cross the seam between objects and backends."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

Role = Literal["inbox", "sent", "drafts", "archive", "trash", "junk", "all", "flagged", "important"]

SEEN, FLAGGED, ANSWERED, DRAFT, DELETED = "\\Seen", "\\Flagged", "\\Answered", "\\Draft", "\\Deleted"
# Apple's three keywords spell a flag's colour as a number, which indexes COLORS.
COLOR_BITS = ("$MailFlagBit0", "$MailFlagBit1", "$MailFlagBit2")
COLORS = ("red", "orange", "yellow", "green", "blue", "purple", "gray")

# Some providers replace Message-ID, but they keep this header.
SEND_ID_HEADER = "X-Mailkit-Id"


@dataclass(frozen=True, slots=True)
class Address:
    """A display name, which may be empty, and an email address."""

    name: str
    email: str

    def __str__(self) -> str:
        if not (self.name and self.email):
            return self.email or self.name
        if any(special in self.name for special in ',;:<>@"()[]\\'):
            escaped = self.name.replace("\\", "\\\\").replace('"', '\\"')
            return f'"{escaped}" <{self.email}>'
        return f"{self.name} <{self.email}>"

    @property
    def domain(self) -> str:
        """What follows the @, in lower case."""
        return self.email.rpartition("@")[2].lower()


@dataclass(frozen=True, slots=True)
class Folder:
    name: str  # as users see it: levels joined by "/", without the server's prefix
    path: str  # as the backend spells it
    role: Role | None = None
    total: int | None = None
    unread: int | None = None


class MessageId(NamedTuple):
    """Where a message is. Under one epoch, a number never comes to mean another message."""

    folder: str  # Folder.name
    epoch: int  # 32 bits: UIDVALIDITY, or whatever else tells a reused number apart
    number: int  # 64 bits


@dataclass(frozen=True, slots=True)
class Headers:
    subject: str = ""
    sender: Address = Address("", "")
    to: tuple[Address, ...] = ()
    cc: tuple[Address, ...] = ()
    bcc: tuple[Address, ...] = ()
    reply_to: tuple[Address, ...] = ()
    date: datetime | None = None
    message_id: str = ""  # ids keep their angle brackets
    in_reply_to: str = ""
    references: tuple[str, ...] = ()
    list_id: str = ""
    unsubscribe: tuple[str, ...] = ()
    automated: bool = False
    send_id: str = ""


Position = tuple[datetime, int, str]  # arrival, number, folder: results descend in this order


@dataclass(frozen=True, slots=True)
class Summary:
    id: MessageId
    headers: Headers
    received: datetime  # aware, in UTC
    size: int
    flags: frozenset[str]  # IMAP's spelling, on every backend
    has_attachment: bool | None  # None when only the content can tell, as with winmail.dat
    thread_id: str = ""  # the provider's own conversation id, where it has one
    labels: tuple[str, ...] = ()

    @property
    def is_deleted(self) -> bool:
        """Another client has deleted or moved it, and left it to be erased later. It is never shown."""
        return DELETED in self.flags

    @property
    def position(self) -> Position:
        return self.received, self.id.number, self.id.folder


@dataclass(frozen=True, slots=True)
class Part:
    """A node of the MIME tree, without its content. An attached message is a leaf."""

    section: str  # IMAP's numbering, such as "1.2"
    content_type: str
    params: dict[str, str] = field(default_factory=dict)
    encoding: str = ""
    size: int = 0  # before transfer decoding
    disposition: str = ""
    filename: str = ""
    content_id: str = ""
    file_size: int | None = None  # after transfer decoding, where that is known
    children: tuple["Part", ...] = ()


@dataclass(frozen=True, slots=True)
class Body:
    text: str
    html: str | None  # None when there is none, or when it was not asked for
    attachments: tuple[Part, ...]
    inline: tuple[Part, ...] = ()  # pictures that the HTML shows


@dataclass(frozen=True, slots=True)
class Outgoing:
    """The final bytes of a message, and its envelope."""

    raw: bytes = field(repr=False)  # CRLF line ends, no Bcc header
    sender: str
    recipients: tuple[str, ...]  # To, Cc and Bcc
    message_id: str
    send_id: str
    bcc: tuple[Address, ...] = ()
    parent: Summary | None = None  # the message that this one answers


@dataclass(frozen=True, slots=True)
class Receipt:
    """Proof that the provider accepted a message."""

    id: str
    """Names the send for `Account.send_status`."""
    message_id: str | None
    """The Message-ID that recipients see. None where the provider chooses its own: Gmail's API, Outlook, Apple Mail."""
    sent_at: datetime
    replayed: bool = False
    """True when this call sent nothing, because its key had been used for the same content."""
    sent_copy: Literal["saved", "by provider", "off", "failed", "unknown"] = "unknown"
    """What became of the copy in Sent."""
    notes: tuple[str, ...] = ()
    """What went wrong after the message had been accepted."""
