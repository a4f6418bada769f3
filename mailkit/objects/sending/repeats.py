"""Providers that drop a repeated message and still report success, as Proton Bridge does."""

import hashlib
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email import message_from_bytes

from mailkit.content.headers import parse_headers
from mailkit.deadline import seconds_left
from mailkit.errors import MailError, SendUncertain
from mailkit.objects.access import Access
from mailkit.objects.sending.sent_folder import newest
from mailkit.values import Headers, MessageId, Outgoing

MARGIN = 60  # seconds: the provider's window opens a little after our claim
_FILED_WITHIN = 10


def gist(mail: Outgoing) -> str:
    """What such a provider compares. Unlike a fingerprint, it leaves out the parent."""
    people = sorted({recipient.lower() for recipient in mail.recipients})
    digest = hashlib.sha256(repr((_headers(mail).subject, mail.sender.lower(), people)).encode())
    for part in message_from_bytes(mail.raw).walk():
        if isinstance(content := part.get_payload(decode=True), bytes):
            digest.update(hashlib.sha256(content.replace(b"\r\n", b"\n").strip()).digest())
    return digest.hexdigest()


class Lookalikes:
    """Recent mail in Sent that ours could be taken for, though the journal may not know it. Made before submitting."""

    def __init__(self, access: Access, mail: Outgoing) -> None:
        self._access, self._mail = access, mail
        self._window = timedelta(seconds=access.settings.preset.drops_repeats_for + MARGIN)
        self._before = self._look()

    def _look(self) -> set[MessageId]:
        since, ours = datetime.now(UTC) - self._window, _outline(_headers(self._mail))
        sent = newest(self._access)
        return {summary.id for summary in sent if summary.received > since and _outline(summary.headers) == ours}

    def confirm(self) -> None:
        """After a reported success: where there was a lookalike, only a new copy in Sent proves it."""
        if not self._before:
            return
        end = time.monotonic() + min(_FILED_WITHIN, self._access.settings.timeout, seconds_left())
        with suppress(MailError):
            while not (filed := self._look() - self._before) and time.monotonic() < end:
                time.sleep(0.2)
            if filed:
                return
        raise SendUncertain(
            "The provider reported success but filed no new copy in Sent, where a message with the same subject and "
            "recipients already is. It has probably dropped this one as a repeat."
        )


def _headers(mail: Outgoing) -> Headers:
    return parse_headers(mail.raw.partition(b"\r\n\r\n")[0])


def _outline(headers: Headers) -> tuple[str, set[str]]:
    return headers.subject, {person.email.lower() for person in (*headers.to, *headers.cc)}
