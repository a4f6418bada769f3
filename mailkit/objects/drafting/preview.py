"""The final bytes of a message, ready to be sent once."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from mailkit.backends.base import Vets
from mailkit.content.compose import render
from mailkit.content.display import plain_display
from mailkit.content.letter import Letter, read_letter
from mailkit.content.mime import Mime
from mailkit.deadline import holding
from mailkit.errors import (
    AlreadySent,
    MailError,
    PermissionDenied,
    SendFailed,
    SendUncertain,
    StaleReference,
    Unsupported,
)
from mailkit.objects.access import Access
from mailkit.objects.drafting import cautions, refusals
from mailkit.objects.drafting.outbound import envelope, well_formed
from mailkit.objects.drafting.unsent import Unsent
from mailkit.objects.sending import delivery
from mailkit.values import ANSWERED, SEND_ID_HEADER, Outgoing, Receipt

if TYPE_CHECKING:
    from mailkit.objects.drafting.draft import Draft

LIFE_SECONDS = 600

State = Literal["ready", "needs approval", "rejected", "expired", "sending", "sent", "not sent", "unknown"]


class Preview(Unsent):
    """Exactly what would be sent, read back from the final bytes. It works once, within ten minutes."""

    def __init__(self, draft: "Draft", letter: Letter) -> None:
        self._draft, self._drafted, self._needs = draft, letter, draft._content.needs
        self._access = access = draft._access
        self._settings = access.settings
        letter = well_formed(access, letter)
        addresses = envelope(access, letter)
        self._notes = cautions.other_headers(access, self._drafted)
        parent = draft._parent
        if letter.in_reply_to and not parent:
            try:
                parent = cautions.find_parent(access, letter.in_reply_to)
            except MailError as error:
                self._notes.append(f"The message that this answers could not be looked up. {error}")
        send_id = delivery.new_send_id()
        message_id = delivery.message_id_for(send_id, self._settings.email)
        self._made, self._started = datetime.now(UTC), time.monotonic()
        raw = render(letter, self._made.astimezone(), [("Message-ID", message_id), (SEND_ID_HEADER, send_id)])
        self._mail = Outgoing(raw, letter.sender.email, addresses, message_id, send_id, letter.bcc, parent)
        if isinstance(sender := access.session.backend.sender, Vets):
            sender.vet(self._mail)  # so that nobody approves what the provider cannot send
        self._read_back = replace(read_letter(Mime(raw)), bcc=letter.bcc)
        if not self._letter.carries_the_same(letter):
            raise Unsupported("A preview would not show this message's recipients or files truly. Try a zip file.")
        self._fingerprint = self._letter.fingerprint()
        self._approved = self._rejected = self._begun = False
        self._key: str | None = None
        self._outcome: Receipt | MailError | None = None

    @property
    def _letter(self) -> Letter:
        return self._read_back

    @property
    def id(self) -> str:
        """Names the send for `Account.send_status`."""
        return self._mail.send_id

    @property
    def raw(self) -> bytes:
        """The bytes that will be submitted."""
        return self._mail.raw

    @property
    def size(self) -> int:
        return len(self._mail.raw)

    @property
    def warnings(self) -> list[str]:
        """An empty message, addresses in other headers, a Reply-To that is not the sender, and newer mail."""
        return [*self._notes, *cautions.blank(self._letter), *self._cautions]

    @cached_property
    def _cautions(self) -> list[str]:
        if not (parent := self._mail.parent):
            return []
        return [*cautions.redirected(self._letter, parent), *cautions.newer_mail(self._access, parent)]

    @property
    def expires(self) -> datetime:
        return self._made + timedelta(seconds=LIFE_SECONDS)

    @property
    def state(self) -> State:
        match self._outcome:
            case Receipt():
                return "sent"
            case SendUncertain():
                return "unknown"
            case MailError():
                return "not sent"
        if self._begun or self._rejected:
            return "sending" if self._begun else "rejected"
        # The monotonic clock stands still while a laptop sleeps, and the other can be set back.
        if datetime.now(UTC) >= self.expires or time.monotonic() - self._started >= LIFE_SECONDS:
            return "expired"
        unapproved = self._access.assistant and self._settings.confirm_sends and not self._approved
        return "needs approval" if unapproved else "ready"

    @property
    def outcome(self) -> Receipt | MailError | None:
        """What its one attempt returned or raised."""
        return self._outcome

    def check(self) -> None:
        """Raise what `send` would raise without a key, but for a missing approval. Call it before asking a person."""
        with holding(self._draft._lock):
            self._require_sendable()
            if self.state == "needs approval":
                refusals.require_may_ask(self._access.session, self._fingerprint)
            self._draft._require_unchanged(self._drafted)
            delivery.precheck(self._access, self._mail, self._fingerprint)

    def send(self, *, key: str | None = None) -> Receipt:
        """Submit these bytes. With a `key`, a repeat returns the first receipt instead of raising."""
        with holding(self._draft._lock):
            self._access.require("send_prepared")
            if key is not None and key == self._key and isinstance(self._outcome, Receipt):
                return replace(self._outcome, replayed=True)
            self._require_sendable()
            if self.state == "needs approval":
                raise PermissionDenied(
                    f"An assistant's send from account {self.account!r} needs a person's approval, so nothing was "
                    "sent. Its owner can give it with account.approve(preview), or turn off 'confirm_sends'."
                )
            self._draft._require_unchanged(self._drafted)
            self._begun, self._key = True, key
            try:
                receipt = delivery.deliver(self._access, self._mail, self._fingerprint, key)
            except BaseException as error:
                interrupted = SendUncertain("The send was interrupted, and may have gone out.", self.id)
                self._outcome = error if isinstance(error, MailError) else interrupted
                raise
            self._outcome = receipt
            self._outcome = receipt = replace(receipt, notes=(*receipt.notes, *self._tidy_up()))
            return receipt

    def _require_sendable(self) -> None:
        self._access.require("send_prepared", *self._needs)
        self._require_open()
        if self._access.settings != self._settings:
            raise StaleReference("The account's settings have changed since this preview was made. Prepare it again.")

    def _require_open(self) -> None:
        match self._outcome:
            case Receipt() as receipt:
                when = f"{receipt.sent_at:%Y-%m-%d %H:%M} UTC"
                raise AlreadySent(f"This message was already sent at {when}, and a preview works only once.", receipt)
            case SendUncertain() as error:
                with suppress(PermissionDenied, SendFailed):
                    delivery.precheck(self._access, self._mail, self._fingerprint)  # it may be in Sent by now
                raise error
            case AlreadySent() as error:
                raise error
            case MailError() as error:
                raise SendFailed(f"This preview is spent, so prepare the message again. Its attempt failed: {error}")
        if self._rejected:
            raise PermissionDenied("The account's owner turned this message down. Nothing was sent. Do not retry.")
        if self.state == "expired":
            raise StaleReference(f"This preview expired after {LIFE_SECONDS // 60} minutes, unsent. Prepare it again.")

    def _decide(self, judge: Access, approved: bool) -> None:
        mine, theirs = self._access.session, judge.session
        if judge.assistant:
            raise PermissionDenied("An assistant cannot approve or reject a send. Only the account's owner can.")
        if (theirs.identity, theirs.config) != (mine.identity, mine.config):
            raise PermissionDenied(f"This preview belongs to account {self.account!r}, not to {judge.name!r}.")
        with holding(self._draft._lock):
            if approved:
                judge.require("send_prepared")
                self._require_sendable()
                self._approved = True
            elif not self._rejected:
                if self._begun:
                    self._require_open()
                self._rejected = True
                refusals.record_refusal(mine, self._fingerprint)

    def _tidy_up(self) -> list[str]:
        """The message has gone, so whatever fails now is only a note."""
        notes = []
        for step, failure in (
            (self._draft._forget_saved_copy, "The draft is still in Drafts; do not send it again."),
            (self._mark_answered, "The original could not be marked as answered."),
        ):
            try:
                step()
            except MailError as error:
                notes.append(f"{failure} {error}")
        return notes

    def _mark_answered(self) -> None:
        parent = self._draft._parent or self._mail.parent
        if parent and self._access.allows("set_message_state"):
            with suppress(Unsupported):  # not every provider has the flag
                flags = self._access.store.set_flags([parent.id], add=[ANSWERED])
                self._access.session.trail.record("flags", flags)

    def __str__(self) -> str:
        """The whole message as plain text, with its warnings."""
        return plain_display(self._letter, self.warnings)

    def __repr__(self) -> str:
        return f"<Preview to {', '.join(self._mail.recipients)[:60]!r}: {self.subject[:60]!r}, {self.state}>"
