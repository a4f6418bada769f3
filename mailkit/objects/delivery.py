"""Send-once: claim, submit, settle, then file the copy."""

import secrets
from datetime import UTC, datetime

from mailkit.errors import AlreadySent, MailError, SendFailed, SendUncertain
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder
from mailkit.state.journal import Journal
from mailkit.values import SEEN, Outgoing, Receipt


def new_send_id() -> str:
    return secrets.token_hex(10)


def message_id_for(send_id: str, address: str) -> str:
    """Derived rather than stored, so that the journal holds no part of an address."""
    return f"<{send_id}@{address.rpartition('@')[2].encode('idna').decode()}>"


def deliver(access: Access, mail: Outgoing, fingerprint: str, key: str | None) -> Receipt:
    """Submit `mail` at most once. `fingerprint` stands for its recipients, subject, body, files and parent."""
    settings = access.settings
    journal = Journal(access.session.state_dir, settings.email)
    if earlier := journal.claim(mail.send_id, fingerprint, key):
        if earlier.state == "unknown":
            raise SendUncertain("An earlier attempt may have gone out.", earlier.id)
        when = datetime.fromtimestamp(earlier.at, UTC)
        receipt = Receipt(earlier.id, message_id_for(earlier.id, settings.email), when, replayed=True)
        if key is not None and earlier.same_content:
            return receipt
        raise AlreadySent(f"This message was already sent at {when:%Y-%m-%d %H:%M} UTC.", receipt)
    try:
        access.session.backend.sender.submit(mail)
    except SendFailed:
        journal.settle(mail.send_id, "failed")
        raise
    journal.settle(mail.send_id, "sent")
    now = datetime.now(UTC)
    if settings.preset.files_sent_copy:
        return Receipt(mail.send_id, mail.message_id, now, sent_copy="by provider")
    try:
        access.store.append(find_folder(access, "sent"), mail.raw, [SEEN])
    except MailError as error:
        return Receipt(mail.send_id, mail.message_id, now, sent_copy="failed", notes=(str(error),))
    return Receipt(mail.send_id, mail.message_id, now, sent_copy="saved")
