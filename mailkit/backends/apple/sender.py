"""Sending through Mail: compose, check against the preview, and only then send."""

import re
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from mailkit.backends.apple import composing, letters, notes, script
from mailkit.backends.apple.letters import Letter, letter_from
from mailkit.backends.apple.model import END_OF_TIME, Box, Row
from mailkit.backends.apple.source import NotDownloaded
from mailkit.backends.apple.store import AppleStore
from mailkit.errors import MailError, SendFailed, SendUncertain, StaleReference, TooLarge
from mailkit.values import Outgoing

_CLOCK_SLACK = 3600  # a server may date the copy in Sent by its own clock
_NOTE_SECONDS = 90 * 24 * 3600


class AppleSender:
    def __init__(self, store: AppleStore) -> None:
        self._store, self._link = store, store.link

    def check(self) -> None:
        self._link.call("ping", {})

    def size_limit(self) -> int | None:
        return None

    def close(self) -> None:
        pass

    def vet(self, mail: Outgoing) -> None:
        """Refuse, without asking Mail, what it is known not to send as previewed."""
        letters.vet(letter_from(mail.raw))

    def submit(self, mail: Outgoing) -> None:
        with ExitStack() as stack:
            try:
                letter = letter_from(mail.raw).with_bcc(mail.bcc)
                stack.enter_context(script.turn())
                self._note(mail.send_id, letter)
                parent = mail.parent.id if mail.parent else None
                held = stack.enter_context(composing.composed(self._store, letter, parent, keep=False))
            except (MailError, OSError) as error:
                raise self._failed(mail, error) from error
            except KeyboardInterrupt as interrupt:  # the cause tells the journal that nothing left
                raise interrupt from self._failed(mail, MailError("It was interrupted."))
            try:
                self._link.call("send", held.outgoing)
            except script.NoAnswer as error:
                raise SendUncertain(f"{error} The message may be in Mail's Outbox or Sent.", mail.send_id) from error
            except MailError as error:
                composing.abandon(self._store, held)
                raise self._failed(mail, error) from error
            with suppress(MailError):
                self._link.call("sweep", {"close": False})
                self._store.erase(held.box, held.row)  # Mail sometimes leaves it behind

    def _failed(self, mail: Outgoing, error: Exception) -> SendFailed:
        with suppress(OSError):
            self._path(mail.send_id).unlink()
        if isinstance(error, OSError):
            return SendFailed(f"Nothing was sent. A file cannot be written ({error.strerror}). Check the disk.")
        return (type(error) if isinstance(error, SendFailed) else SendFailed)(f"Nothing was sent. {error}")

    def _path(self, send_id: str) -> Path:
        return self._link.notes_dir / f"send-{re.sub(r'[^0-9A-Za-z]', '_', send_id)}.json"

    def _note(self, send_id: str, letter: Letter) -> None:
        """Mail drops our headers, so a send is known again by a hash of its content, among what is new in Sent."""
        since = int(time.time()) - _CLOCK_SLACK
        earlier = [row.id_in(box).epoch for box, row in self._recent(since)]
        notes.save(self._path(send_id), {"digest": letter.digest(send_id), "since": since, "earlier": earlier})
        for path in self._link.notes_dir.glob("send-*.json"):
            if path.stat().st_mtime < since - _NOTE_SECONDS:
                path.unlink()

    def _recent(self, since: int) -> list[tuple[Box, Row]]:
        box = self._store.box_for("sent")
        return [(box, row) for row in self._store.reader.newer(box, END_OF_TIME, since)] if box else []

    def was_sent(self, send_id: str) -> bool:
        """Whether Sent has this send. False proves nothing: it may still wait in the Outbox."""
        if not (note := notes.load(self._path(send_id))):
            return False
        for box, row in sorted(self._recent(note["since"])):
            if row.id_in(box).epoch not in note["earlier"]:
                with suppress(NotDownloaded, StaleReference, TooLarge):
                    if letter_from(self._store.raw(row.id_in(box))).digest(send_id) == note["digest"]:
                        return True
        return False
