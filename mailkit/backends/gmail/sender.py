"""Sending through Gmail, which also files the copy in Sent."""

from mailkit.backends.gmail.api import Api, Call, carrying
from mailkit.backends.gmail.refusals import Refusal
from mailkit.backends.gmail.wire import NoAnswer
from mailkit.errors import MailError, SendFailed, SendUncertain
from mailkit.values import Outgoing

LARGEST_MESSAGE = 36_700_160


class GmailSender:
    def __init__(self, api: Api) -> None:
        self._api = api

    def check(self) -> None:
        self._api.one(Call("getProfile"))

    def size_limit(self) -> int:
        self._api.check_owner()  # signs in before the send is claimed
        return LARGEST_MESSAGE

    def submit(self, mail: Outgoing) -> None:
        # There is no envelope: Gmail takes the recipients from the headers, and strips Bcc from what it delivers.
        hidden = ",\r\n ".join(person.email for person in mail.bcc)
        raw = f"Bcc: {hidden}\r\n".encode() + mail.raw if hidden else mail.raw
        if len(raw) > LARGEST_MESSAGE:
            raise SendFailed(f"Nothing was sent: Gmail takes {LARGEST_MESSAGE:,} bytes, and this has {len(raw):,}.")
        try:
            self._api.check_owner()
        except MailError as error:
            raise SendFailed(f"Nothing was sent. {error}") from error
        thread_id = mail.parent.thread_id if mail.parent else ""
        refusal = self._attempt(raw, thread_id, mail.send_id)
        if refusal and refusal.status == 404 and thread_id:  # the thread has been deleted
            refusal = self._attempt(raw, "", mail.send_id)
        if refusal and refusal.kind == "outage":
            raise SendUncertain(f"Gmail failed ({refusal.status}), and may have sent the message.", mail.send_id)
        if refusal:
            cause = self._api.explained(refusal)
            raise SendFailed(f"Nothing was sent. {cause}") from cause

    def _attempt(self, raw: bytes, thread_id: str, send_id: str) -> Refusal | None:
        message, upload = carrying(raw, thread_id)
        try:
            outcome = self._api.once(Call("messages.send", {"body": message, **upload}))
        except NoAnswer as error:
            raise SendUncertain(f"{error} Gmail may have sent the message.", send_id) from error
        except MailError as error:
            raise SendFailed(f"Nothing was sent. {error}") from error
        if isinstance(outcome, Refusal):
            return outcome
        if "id" not in outcome:
            raise SendUncertain("The reply names no message. Gmail may have sent it.", send_id)
        return None

    def close(self) -> None:
        self._api.close()
