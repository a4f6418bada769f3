"""Conversations that wait for an answer."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from mailkit.backends.base import Labels
from mailkit.content.conversations import conversations, is_forward, is_reply
from mailkit.errors import InvalidInput
from mailkit.objects.access import Access, Item
from mailkit.objects.folders import find_folder
from mailkit.objects.reading.listing import Listing
from mailkit.objects.reading.message import Message, Neighbours
from mailkit.objects.reading.thread import sent_or_received
from mailkit.query import After
from mailkit.values import ANSWERED, Address, Headers, Summary

_MOST_DAYS = 36_500
_ROBOT = re.compile(
    r"(?:^|[-_.+])(?:no[-_.]?reply|do[-_.]?not[-_.]?reply|ne-?pas-?repondre|mailer-daemon|postmaster|bounces?"
    r"|notifications?|notify|alerts?|newsletters?|automated|unsubscribe)(?:[-_.+][^@]*+)?@|@(?:no-?reply|bounces?)\.",
    re.IGNORECASE,
)
# A person may be behind these, but what they send unasked is a notice.
_DESK = re.compile(r"(?:billing|invoices?|receipts?|orders?|shipping|news|offers|marketing)@", re.IGNORECASE)
_TAG = re.compile(r"\+[^@]*+")


@dataclass(frozen=True, slots=True)
class Unanswered:
    """A conversation in which someone waits."""

    message: Message
    """The latest message that has had no answer."""
    people: tuple[Address, ...]
    """Who waits for me, or whom I wait for."""
    since: datetime
    """When the first of the unanswered messages arrived, in UTC."""
    count: int
    """How many messages in a row have had no answer."""


class Awaiting:
    _access: Access

    def unanswered(
        self, waiting_for: Literal["me", "them"] = "me", *, days: float = 30, folder: str | None = None
    ) -> Listing[Unanswered]:
        """Conversations that wait for an answer, newest first, judged by headers. Lists and robots are left out.

        Args:
            waiting_for: "me" for mail that I have not answered, "them" for mine that has had no answer.
            days: How far back to look.
            folder: Only where the waiting message is in this folder. Answers count wherever they are.
        """
        access = self._access
        access.require("list_unanswered")
        if waiting_for not in ("me", "them"):
            raise InvalidInput(f"waiting_for is 'me' or 'them', not {waiting_for!r}.")
        if not isinstance(days, int | float) or not 0 < days <= _MOST_DAYS:
            raise InvalidInput(f"days must be a number above 0 and up to {_MOST_DAYS:,}, not {days!r}.")
        place = None if folder in (None, "*") else find_folder(access, str(folder)).name
        recent = After(datetime.now(UTC) - timedelta(days=days))
        summaries, failures = sent_or_received(access, recent, "list_unanswered", labels=False)
        owner = _Owner(access)
        waiting = owner.asked_of_me if waiting_for == "me" else owner.asked_by_me
        runs = [run for run in map(waiting, conversations(summaries)) if run and place in (None, run[-1].id.folder)]
        runs.sort(key=lambda run: run[-1].position, reverse=True)
        latest = {run[-1].id: run[-1] for run in runs}
        if access.session.index and isinstance(access.store, Labels):
            latest |= access.store.summaries(list(latest))  # the index holds no labels
        messages = Neighbours().messages([Item(access, summary) for summary in latest.values()])
        rows = (
            Unanswered(message, owner.counterparts(run), run[0].received, len(run))
            for message, run in zip(messages, runs, strict=True)
        )
        return Listing(rows, failures)


class _Owner:
    """Tells the owner's side of a conversation from the other."""

    def __init__(self, access: Access) -> None:
        self._addresses = access.settings.addresses
        self._sent = {folder.name for folder in access.store.folders() if folder.role == "sent"}

    def asked_of_me(self, conversation: list[Summary]) -> list[Summary]:
        waiting: list[Summary] = []
        involved = False
        for summary in conversation:
            headers = summary.headers
            if self._wrote(summary):
                if not _is_automatic(headers) or headers.list_id:
                    involved = True
                    if not is_forward(headers.subject):  # passing it on tells the asker nothing
                        waiting = []
            elif ANSWERED in summary.flags:
                waiting, involved = [], True
            elif not _is_automatic(headers) and any(map(self._is, headers.to + headers.cc * involved)):
                waiting += [summary] if involved or is_reply(headers) or not _DESK.match(headers.sender.email) else []
        return waiting

    def asked_by_me(self, conversation: list[Summary]) -> list[Summary]:
        if any(summary.headers.list_id for summary in conversation):
            return []
        waiting: list[Summary] = []
        for summary in conversation:
            if _is_automatic(summary.headers):
                continue  # an out-of-office note is no answer
            if not self._wrote(summary):
                waiting = []
            elif self._others(summary.headers.to):
                waiting.append(summary)
        return waiting

    def counterparts(self, run: list[Summary]) -> tuple[Address, ...]:
        return self._others(
            person for one in reversed(run) for person in (one.headers.to if self._wrote(one) else [one.headers.sender])
        )

    def _others(self, people: Iterable[Address]) -> tuple[Address, ...]:
        others = (person for person in people if not (self._is(person) or _is_robot(person)))
        return tuple({person.email.lower(): person for person in others}.values())

    def _wrote(self, summary: Summary) -> bool:
        return summary.id.folder in self._sent or self._is(summary.headers.sender)

    def _is(self, person: Address) -> bool:
        email = person.email.lower()
        return email in self._addresses or _TAG.sub("", email) in self._addresses


def _is_robot(person: Address) -> bool:
    return not person.email or bool(_ROBOT.search(person.email[:320]))


def _is_automatic(headers: Headers) -> bool:
    return bool(headers.automated or headers.list_id or headers.unsubscribe or _is_robot(headers.sender))
