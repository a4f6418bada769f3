"""The record of an account's sends."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from mailkit.errors import ConfigError, InvalidInput, MailError, NotFound, PermissionDenied
from mailkit.objects.access import Access
from mailkit.objects.sending.sent_folder import copy_left_to_others, files_own_copy, is_in_sent
from mailkit.state.journal import Entry, Journal, SentCopy, State
from mailkit.state.journal_database import Database, Sqlite

_MOST_LOOKUPS = 10  # in one listing: each is a search of Sent
_DETAILS = {
    "sending": "It is being sent right now.",
    "sent": "The provider accepted it.",
    "failed": "It was certainly not sent, so a new attempt is safe.",
    "unknown": (
        "It may have been sent. It has not been found in Sent, which proves nothing, so it will not be sent again. "
        "If the account's owner learns that it did not arrive, they can run `mailkit sends release {id}`."
    ),
    "released": "Its outcome was unknown, and the account's owner has allowed it to be sent again.",
}


@dataclass(frozen=True)
class SendRecord:
    """One attempt to send, as the journal has it. The journal knows no subject, body or address."""

    id: str
    """The same as `Receipt.id`, `SendUncertain.send_id` and the message's X-Mailkit-Id header."""
    state: State
    """One of "sending", "sent", "failed", "unknown" and "released"."""
    at: datetime
    """When the attempt began."""
    sent_copy: SentCopy
    """What became of the copy in Sent. "failed" means that there is none."""
    keyed: bool
    """Whether it was sent with a key."""

    @property
    def detail(self) -> str:
        """What the state means, and what to do next."""
        return _DETAILS[self.state].format(id=self.id) + " It has no copy in Sent." * (self.sent_copy == "failed")


class SendHistory:
    _access: Access

    def sends(self, limit: int = 50, *, unsettled: bool = False) -> list[SendRecord]:
        """This address's attempts to send, newest first. Unknown outcomes are first looked for in Sent.

        Args:
            limit: The most records to return.
            unsettled: Only those that are under way or whose outcome is unknown.
        """
        access = self._access
        access.require("send_status")
        if not isinstance(limit, int) or limit < 1:
            raise InvalidInput(f"'limit' must be a whole number of at least 1, not {limit!r}.")
        with open_journal(access) as journal:
            entries = journal.entries(limit, unsettled=unsettled)
            unknown = [index for index, entry in enumerate(entries) if _is_in_doubt(entry)]
            with suppress(MailError):  # the journal can be read offline
                for index in unknown[:_MOST_LOOKUPS]:
                    entries[index] = look_for_proof(access, journal, entries[index])
        return [record_of(entry) for entry in entries if not (unsettled and entry.state == "sent")]

    def send_status(self, id: str) -> SendRecord:
        """The attempt with this id. An unknown outcome is first looked for in Sent."""
        self._access.require("send_status")
        with open_journal(self._access) as journal:
            return record_of(_current(self._access, journal, id))

    def release_send(self, id: str) -> SendRecord:
        """Allow a message whose outcome is unknown to be sent again. If it did go out, that makes two copies.

        This is for the account's owner: an assistant's view is always refused.
        """
        access = self._access
        if access.assistant:
            raise PermissionDenied("An assistant cannot release a send. Its owner can run `mailkit sends release ID`.")
        access.require("send_status", "send_prepared")
        with open_journal(access) as journal:
            entry = _current(access, journal, id)
            if entry.state != "released" and not journal.release(entry.id):
                detail = record_of(journal.entry(entry.id) or entry).detail
                raise InvalidInput(f"Only an unknown outcome can be released, and that of {id} is not. {detail}")
        return record_of(replace(entry, state="released"))


def open_journal(access: Access) -> Journal:
    settings = access.settings
    database: Database
    if settings.journal_url is None:
        database = Sqlite(access.session.state_dir)
    else:
        url = settings.journal_url.get_secret_value().strip()
        if not url.startswith(("postgresql://", "postgres://")):
            raise ConfigError("'journal_url' must begin with postgresql://. Remove it to keep the journal in a file.")
        try:
            from mailkit.state.journal_postgres import Postgres
        except ImportError:
            raise ConfigError("'journal_url' needs psycopg. Install mailkit with its 'postgres' extra.") from None
        database = Postgres(url, settings.timeout)
    return Journal(database, settings.email, settings.aliases, f"{settings.identity}\n{settings.smtp_host}")


def look_for_proof(access: Access, journal: Journal, entry: Entry) -> Entry:
    """Settle an unknown outcome if the message is in Sent. Absence proves only that there is no copy."""
    if entry.state == "unknown" and is_in_sent(access, entry.id, moment(entry.at)):
        # mailkit files a copy only after acceptance, so whoever filed this one, the message went out.
        copy: SentCopy = "saved" if files_own_copy(access.settings) else "by provider"
    elif _is_in_doubt(entry) and journal.take_over(entry.id):
        copy = look_for_copy(access, entry)
    else:
        return entry
    journal.settle(entry.id, "sent", copy)
    return replace(entry, state="sent", copy=copy)


def look_for_copy(access: Access, entry: Entry) -> SentCopy:
    """Of an accepted message whose sender did not live to say."""
    if not files_own_copy(access.settings):
        return copy_left_to_others(access.settings)
    return "saved" if is_in_sent(access, entry.id, moment(entry.at)) else "failed"


def _is_in_doubt(entry: Entry) -> bool:
    return entry.state == "unknown" or (entry.state, entry.copy) == ("sent", "unknown")


def record_of(entry: Entry) -> SendRecord:
    return SendRecord(entry.id, entry.state, moment(entry.at), entry.copy, entry.keyed)


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _current(access: Access, journal: Journal, id: str) -> Entry:
    plausible = isinstance(id, str) and id.strip().isascii() and id.strip().isprintable()
    if not (entry := journal.entry(id.strip().lower()) if plausible else None):
        raise NotFound(f"Account {access.name!r} has made no attempt to send with the id {id!r:.80}.")
    with suppress(MailError):
        entry = look_for_proof(access, journal, entry)
    return entry
