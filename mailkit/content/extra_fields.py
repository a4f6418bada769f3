"""The headers of another client's draft that mailkit does not write itself: which are kept, and which are sent."""

import re
from collections.abc import Iterable, Set

from mailkit.content.headers import decode_words, each_field
from mailkit.content.people import canonical

Field = tuple[str, str]


def _names(*groups: str) -> re.Pattern[str]:
    """`*` stands for any text."""
    return re.compile("|".join(" ".join(groups).split()).replace("*", ".*"), re.IGNORECASE)


_DROPPED = _names(
    # Written anew, or derived from what an edit changes.
    "From Sender To Cc Bcc Reply-To Subject Date Message-ID In-Reply-To References MIME-Version X-Mailkit-*",
    "Content-(?!Language$)* Lines Thread-Topic X-MS-Has-Attach X-MS-TNEF-Correlator X-Apple-*",
    # A server's notes on the old copy. Bridge would take the new one for it.
    "Received* X-Received Return-Path *Delivered-To *-Signature ARC-* Authentication-Results X-Spam-* X-Originating-*",
    "X-Gm-* X-Gmail-* X-Google-* X-Pm-* X-MS-* X-Microsoft-* X-Forefront-* X-OriginatorOrg X-YMail-* X-Sieve",
    "Status X-Status X-Keywords X-UID X-TUID X-IMAP* X-Mozilla-Status* X-Mozilla-Keys X-Universally-Unique-Identifier",
)
_NOT_SENT = _names(
    # The client's own notes, which name its accounts, folders and files.
    "Fcc X-Mozilla-* X-Identity* X-Account-Key X-Enigmail-Draft-* X-Evolution* X-KMail-* X-Mutt-* X-Claws-* X-K9mail-*",
    "X-Draft* X-Unsent X-Uniform-Type-Identifier X-Smtp-Server X-Should-Pad X-Mailer User-Agent X-MimeOLE",
    "X-Label Autocrypt-Draft-State",
    # Some servers deliver to these, and some of them hold blind copies.
    "Resent-* *Bcc* Apparently-To X-Apparently-To Envelope-To X-Envelope-* X-Original-To X-Receiver X-SMTPAPI",
)
_NAMES_MESSAGES = _names("*Message-ID Supersedes")


def read_extra_fields(head: bytes) -> tuple[Field, ...]:
    """In their order, each value on one line."""
    fields = ((name, re.sub(r"[\x00- \x7f]+", " ", value).strip()) for name, value in each_field(head))
    return tuple((name, value) for name, value in fields if value and not _DROPPED.fullmatch(name))


def to_send(fields: Iterable[Field], blind: Set[str]) -> tuple[Field, ...]:
    """The others stay in the saved draft. `blind` has the canonical addresses that no header may give away."""
    return tuple(
        field
        for field in fields
        if not _NOT_SENT.fullmatch(field[0]) and blind.isdisjoint(canonical(it) for _, it in addresses_in([field]))
    )


def addresses_in(fields: Iterable[Field]) -> list[tuple[str, str]]:
    """A header's name with each word in it that may be an address, to which a receipt or a reply would then go."""
    return [
        (name, word)
        for name, value in fields
        if not _NAMES_MESSAGES.fullmatch(name)
        for word in re.split(r'[\s<>,;:"()=]+', decode_words(value))
        if "@" in word
    ]
