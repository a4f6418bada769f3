"""The final bytes of a message, ready to be sent once."""

import hashlib
from datetime import datetime

from mailkit.content.compose import Letter, render
from mailkit.errors import InvalidInput
from mailkit.objects.access import Access
from mailkit.objects.delivery import deliver, message_id_for, new_send_id
from mailkit.values import Outgoing, Receipt, Summary


class Preview:
    """Exactly what would be sent."""

    def __init__(self, access: Access, letter: Letter, parent: Summary | None) -> None:
        recipients = tuple(dict.fromkeys(person.email for person in (*letter.to, *letter.cc, *letter.bcc)))
        if not recipients:
            raise InvalidInput("The message has no recipient.")
        send_id = new_send_id()
        message_id = message_id_for(send_id, access.settings.email)
        raw = render(letter, message_id, send_id, datetime.now().astimezone())
        self._access = access
        self._mail = Outgoing(raw, letter.sender.email, recipients, message_id, send_id, letter.bcc, parent)
        content = sorted(map(str.lower, recipients)), letter.subject, letter.text, letter.html, letter.references[-1:]
        self._fingerprint = hashlib.sha256(repr(content).encode()).hexdigest()

    def send(self, *, key: str | None = None) -> Receipt:
        self._access.require("send_prepared")
        return deliver(self._access, self._mail, self._fingerprint, key)
