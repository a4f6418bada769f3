"""Send-once: claim, submit, settle, then file the copy."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from dataclasses import replace

from mailkit.backends.base import Sender
from mailkit.content.domains import ascii_domain
from mailkit.deadline import patience, seconds_left, time_limit
from mailkit.errors import (
    AlreadySent,
    InvalidInput,
    MailError,
    PermissionDenied,
    SendFailed,
    SendUncertain,
    TooLarge,
)
from mailkit.objects.access import Access
from mailkit.objects.sending import refiling, repeats
from mailkit.objects.sending.sends import look_for_copy, look_for_proof, moment, open_journal, record_of
from mailkit.objects.sending.sent_copy import Filing
from mailkit.state.journal import DAY, Entry, Intent, Journal, Obstacle, SentCopy, State
from mailkit.state.journal_database import JournalError
from mailkit.values import Outgoing, Receipt

MAX_KEY_CHARS = 1000
_GRACE = 2  # seconds past a time limit in which an outcome may still be written down


def new_send_id() -> str:
    return secrets.token_hex(10)


def message_id_for(send_id: str, address: str) -> str:
    """Derived rather than stored, so that the journal holds no part of an address."""
    return f"<{send_id}@{ascii_domain(address.rpartition('@')[2])}>"


def deliver(access: Access, mail: Outgoing, fingerprint: str, key: str | None) -> Receipt:
    """Submit `mail` at most once. `fingerprint` stands for its recipients, subject, body, files and parent."""
    if key is not None and not (isinstance(key, str) and key.strip() and len(key) <= MAX_KEY_CHARS):
        raise InvalidInput(f"A key is a text of 1 to {MAX_KEY_CHARS} characters, such as 'report-2027-01'.")
    with _delivery(access, mail, fingerprint, key) as delivery:
        return delivery.run()


def precheck(access: Access, mail: Outgoing, fingerprint: str) -> None:
    """Raise now if the journal would refuse `mail` without a key, so that nobody is asked to approve a repeat."""
    with _delivery(access, mail, fingerprint, None) as delivery:
        delivery.look_back()


@contextmanager
def _delivery(access: Access, mail: Outgoing, fingerprint: str, key: str | None) -> Iterator["_Delivery"]:
    settings = access.settings
    if not settings.max_sends_per_day:
        raise PermissionDenied(f"Nothing was sent: 'max_sends_per_day' is 0 for account {access.name!r}.")
    intent = Intent(mail.send_id, mail.sender, fingerprint, key, settings.max_sends_per_day)
    intent = replace(intent, heading=refiling.heading(mail), dated=refiling.dated(mail))
    if window := settings.preset.drops_repeats_for:
        intent = replace(intent, gist=repeats.gist(mail), repeat_window=window + repeats.MARGIN)
    with open_journal(access) as journal:
        try:
            yield _Delivery(access, journal, mail, intent)
        except JournalError as error:  # once there is an outcome, none gets this far
            raise SendFailed(f"This attempt sent nothing, as earlier ones could not be checked. {error}") from error


class _Delivery:
    def __init__(self, access: Access, journal: Journal, mail: Outgoing, intent: Intent) -> None:
        self._access, self._journal, self._mail, self._intent = access, journal, mail, intent
        self._keeps_message_id = access.session.backend.keeps_message_id
        self._wait_until = time.monotonic() + min(access.settings.timeout, seconds_left() - 1)

    def run(self) -> Receipt:
        while True:
            if receipt := self.look_back() or self._attempt():
                return receipt

    def look_back(self) -> Receipt | None:
        """Answer a repeat from the journal, without connecting. None when the way is clear."""
        while obstacle := self._journal.obstacle(self._intent):
            if receipt := self._resolve(obstacle):
                return receipt
        return None

    def _attempt(self) -> Receipt | None:
        """None when a rival got in first."""
        access, journal, mail = self._access, self._journal, self._mail
        sender, filing = access.session.backend.sender, Filing(access, journal, mail)
        lookalikes = unready = None
        try:
            _check_size(sender, mail)  # logs in, which keeps the claim's uncertain time short
            lookalikes = repeats.Lookalikes(access, mail) if self._intent.gist else None
        except TooLarge:
            raise
        except MailError as error:
            unready = error  # claim all the same: a rival may have sent it meanwhile, and then this is no failure
        access.require("send_prepared")  # the owner may have withdrawn it during the waits
        with self._unless_submitted():
            entry = journal.claim(self._intent)
            if isinstance(entry, Obstacle):
                return None
            try:
                if unready:
                    raise unready
                patience()
            except MailError as error:
                raise SendFailed(f"Nothing was sent. {error}") from error
        self._submit(sender, lookalikes)
        try:
            return self._accepted(entry, filing)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note("The message was sent. `mailkit sends` shows whether it has a copy in Sent.")
            raise

    @contextmanager
    def _unless_submitted(self) -> Iterator[None]:
        """Whatever goes wrong in here, even a commit whose answer was lost, nothing has left."""
        try:
            yield
        except BaseException:
            if self._journal.has_claimed(self._mail.send_id):
                self._settle("failed")
            raise

    def _submit(self, sender: Sender, lookalikes: repeats.Lookalikes | None) -> None:
        id = self._mail.send_id
        try:
            sender.submit(self._mail)
            if lookalikes:
                lookalikes.confirm()
        except SendFailed as error:
            if trouble := self._settle("failed"):
                raise SendFailed(
                    f"{error} A retry may need `mailkit sends release {id}`, because: {trouble}"
                ) from error
            raise
        except Exception as error:
            self._settle("unknown")
            cause = str(error) if isinstance(error, MailError) else f"Sending broke off ({type(error).__name__})."
            raise SendUncertain(
                f"{cause} The message may have been sent, so mailkit will not submit it again unless the account's "
                f"owner runs `mailkit sends release {id}`. `mailkit sends` shows whether it has turned up in Sent.",
                id,
            ) from error
        except BaseException as interrupt:
            unsent = isinstance(interrupt.__cause__, SendFailed)  # the Sender's word that it stopped in time
            self._settle("failed" if unsent else "unknown")
            interrupt.add_note("Nothing was sent." if unsent else f"Send {id} may have gone out. See `mailkit sends`.")
            raise

    def _accepted(self, entry: Entry, filing: Filing) -> Receipt:
        """From here on nothing is an error: a caller would take it for a failure, and try again."""
        trouble = self._settle("sent")
        copy, notes = _filed(filing)
        if self._settle("sent", copy) and trouble:
            notes.append(f"The message was sent, but the journal still has its outcome as unknown: {trouble}")
        return replace(self._receipt(entry), sent_copy=copy, notes=tuple(notes))

    def _receipt_of_repeat(self, entry: Entry) -> Receipt:
        """The first send's receipt. If that left no copy in Sent, this repeat has the message, and files it."""
        notes: list[str] = []
        with suppress(MailError):  # the answer to a repeat needs no connection
            if entry.may_lack_copy and self._journal.take_over(entry.id, self._intent):
                if (copy := look_for_copy(self._access, entry)) == "failed":
                    copy, notes = _filed(Filing(self._access, self._journal, refiling.as_sent(self._mail, entry)))
                entry = replace(entry, copy=copy)
                self._journal.settle(entry.id, "sent", copy)
        return replace(self._receipt(entry), notes=tuple(notes))

    def _receipt(self, entry: Entry) -> Receipt:
        message_id = self._mail.message_id.replace(self._mail.send_id, entry.id) if self._keeps_message_id else None
        return Receipt(entry.id, message_id, moment(entry.at), sent_copy=entry.copy)

    def _settle(self, state: State, copy: SentCopy = "unknown") -> JournalError | None:
        """Returns what went wrong. The claim then stays unknown, which is safe."""
        seconds = max(_GRACE, seconds_left())

        def write() -> None:
            with time_limit(seconds):
                with suppress(JournalError):  # the database's connection may have died during the send
                    return self._journal.settle(self._mail.send_id, state, copy)
                return self._journal.settle(self._mail.send_id, state, copy)

        try:
            Context().run(write)  # an empty context is free of the caller's time limit
        except JournalError as error:
            return error
        return None

    def _resolve(self, obstacle: Obstacle) -> Receipt | None:
        """Raise, or replay a receipt. None when the obstacle may have gone."""
        reason, entry = obstacle.reason, obstacle.entry
        if reason == "daily limit":
            raise PermissionDenied(
                f"Nothing was sent: account {self._access.name!r} has reached its 'max_sends_per_day' of "
                f"{self._intent.daily_limit}. Wait until {_clock(entry.at + DAY)}, or have its owner raise the limit."
            )
        if entry.state == "sending":
            if time.monotonic() > self._wait_until:
                raise SendUncertain(
                    f"This attempt sent nothing, because another one, {entry.id}, is still under way. "
                    "Ask again shortly for its outcome.",
                    entry.id,
                )
            time.sleep(0.1)
            return None
        if entry.state == "unknown":
            with suppress(MailError):
                if look_for_proof(self._access, self._journal, entry).state == "sent":
                    return None
            raise SendUncertain(
                f"This attempt sent nothing, because the outcome of an earlier one, at {_clock(entry.at)}, is unknown. "
                f"{record_of(entry).detail}",
                entry.id,
            )
        return self._answer_repeat(obstacle)

    def _answer_repeat(self, obstacle: Obstacle) -> Receipt:
        reason, entry = obstacle.reason, obstacle.entry
        first, when = self._receipt_of_repeat(entry), _clock(entry.at)
        if reason == "same key":
            return replace(first, replayed=True)
        if reason == "dropped repeat":
            refusal = (
                f"Nothing was sent: the provider would drop this message as a repeat of the one at {when}, yet report "
                f"success. Change it, or wait until {_clock(entry.at + self._intent.repeat_window + 59)}."
            )
            raise AlreadySent(refusal, first) if entry.state == "sent" else SendFailed(refusal)
        if entry.state != "sent":
            raise SendFailed("Nothing was sent: this preview has been used. Prepare a new one.")
        if reason == "key reused":
            raise AlreadySent(
                f"Nothing was sent: this key was used for another message at {when}. Use a new key.", first
            )
        how = "" if self._access.assistant else " To send it again on purpose, give it a new key: send(key=...)."
        raise AlreadySent(f"This message was already sent at {when}.{how}", first)


def _filed(filing: Filing) -> tuple[SentCopy, list[str]]:
    """What became of the copy, and a note if that went wrong."""
    try:
        return filing.finish(), []
    except Exception as error:
        cause = error if isinstance(error, MailError) else type(error).__name__
        note = f"The message was sent, but its copy could not be saved in Sent: {cause}"
        return "unknown" if filing.in_doubt else "failed", [note]


def _check_size(sender: Sender, mail: Outgoing) -> None:
    if (limit := sender.size_limit()) and len(mail.raw) > limit:
        raise TooLarge(
            f"Nothing was sent: the message is {len(mail.raw):,} bytes once encoded, and the provider takes "
            f"{limit:,} at most. Encoding adds a third to each file. Attach less, or send a link."
        )


def _clock(seconds: float) -> str:
    return f"{moment(seconds):%Y-%m-%d %H:%M} UTC"
