"""A conversation."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, overload

from mailkit.content.conversations import base_subject, conversations, is_reply, parent_id, root_id
from mailkit.errors import MailError
from mailkit.objects.access import Access, Item
from mailkit.objects.reading.results import Results
from mailkit.objects.reading.search import Scope
from mailkit.objects.shown import Shown
from mailkit.query import Contains, Mentions, Query, fold
from mailkit.values import DRAFT, Address, Summary

if TYPE_CHECKING:
    from mailkit.objects.reading.message import Message
    from mailkit.objects.reading.messages import Messages

_IDS_AT_ONCE = 12  # more would make a command that is too long for some servers


class Thread(Shown, Sequence["Message"]):
    """The messages of a conversation, oldest first.

    Attributes:
        subject: That of the first message, without "Re:".
        messages: The same messages as one result, which can be moved or marked as a whole.
        participants: Everyone who wrote or was written to, in order of appearance.
        failures: Folders that could not be searched. Empty for a whole conversation.
    """

    def __init__(self, messages: "Messages") -> None:
        self.messages = messages
        self._list = list(messages)
        self.subject: str = base_subject(self._list[0].subject)
        self.failures: Mapping[str, MailError] = messages.failures
        people: dict[str, Address] = {}
        for message in self._list:
            for person in (message.sender, *message.to, *message.cc):
                if (key := person.email.lower()) and not (key in people and people[key].name):
                    people[key] = person
        self.participants: list[Address] = list(people.values())

    @overload
    def __getitem__(self, index: int) -> "Message": ...
    @overload
    def __getitem__(self, index: slice) -> "list[Message]": ...
    def __getitem__(self, index: int | slice) -> "Message | list[Message]":
        return self._list[index]

    def __iter__(self) -> Iterator["Message"]:
        return iter(self._list)

    def __len__(self) -> int:
        return len(self._list)

    def __repr__(self) -> str:
        return f"<Thread {self.subject[:60]!r}: {len(self)} message{'s' * (len(self) != 1)}>"


def sent_or_received(
    access: Access, query: Query, operation: str, labels: bool = True
) -> tuple[list[Summary], dict[str, MailError]]:
    """The matches outside Trash, Junk and Drafts, searched under the name of `operation`, and what failed."""
    results = Results([Scope(access, query, permit=lambda access, _: access.require(operation), labels=labels)])
    summaries = [item.summary for item in results.items(0, sys.maxsize).values()]
    drafts = {folder.name for folder in access.store.folders() if folder.role == "drafts"}
    return [one for one in summaries if one.id.folder not in drafts and DRAFT not in one.flags], results.failures


def find_thread(item: Item) -> tuple[list[Item], dict[str, MailError]]:
    """One search is enough when every message names the first, as it should. Otherwise the gaps are asked for."""
    access, start = item
    headers = start.headers
    pool, failures, asked = {_identity(start): start}, dict[str, MailError](), set[str]()
    wanted = [root_id(headers), parent_id(headers)]
    # Answers that lack references are among those with the same subject.
    subject = fold(base_subject(headers.subject))[:200]
    needle = subject if is_reply(headers) and not headers.references else f"re: {subject}"
    while True:
        # Its own id is always there: Apple Mail finds a conversation only by a message that it holds.
        ids = frozenset(filter(None, [headers.message_id, *wanted[:_IDS_AT_ONCE]]))
        asked |= ids
        query: Query = Mentions(ids, start.thread_id)
        if subject and needle:
            query = query | Contains("subject", needle) if ids or start.thread_id else Contains("subject", needle)
        elif not (ids or start.thread_id):
            return [item], failures
        found, failed = sent_or_received(access, query, "read_thread")
        failures |= failed
        pool = {_identity(summary): summary for summary in reversed(found)} | pool
        members = next(group for group in conversations(list(pool.values())) if start in group)
        if not (wanted := sorted(_loose_ends(members) - asked)):
            return [Item(access, summary) for summary in members], failures
        needle = subject if needle not in (subject, "") else ""


def _identity(summary: Summary) -> object:
    """The copy in Sent and the one that came back through a list are one message."""
    headers = summary.headers
    return (headers.message_id, headers.date) if headers.message_id else summary.id


def _loose_ends(members: list[Summary]) -> set[str]:
    """Ids that may lead to more: a first message that is missing, and the ends of chains that lack references."""
    everyone = [member.headers for member in members]
    roots = {root_id(headers) for headers in everyone}
    ends = roots - {headers.message_id for headers in everyone if parent_id(headers)}
    if len(roots) > 1 or any(headers.in_reply_to and not headers.references for headers in everyone):
        ends |= {headers.message_id for headers in everyone} - {parent_id(headers) for headers in everyone}
    return ends - {""}
