"""Which messages belong together, and in what order, from their headers alone."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from mailkit.values import Headers, Summary

_REPLY = "re|aw|sv|vs|antw|odp|res|rif|r|ynt|отв|回复|答复|回覆|返信"
_FORWARD = "fwd?|wg|tr|rv|enc|vb|vl|doorst|pd|i|转发|轉寄|転送"
_TAG = r"\[[^\[\]]{1,40}\]\s*+"  # of a list or a gateway
_PREFIX = re.compile(rf"(?:{_TAG})*+(?:({_REPLY})|({_FORWARD}))(?:\[\d+\])?\s?[:：]\s*+", re.IGNORECASE)


def is_forward(subject: str) -> bool:
    prefix = _PREFIX.match(subject)
    return bool(prefix and prefix[2])


def is_reply(headers: Headers) -> bool:
    prefix = _PREFIX.match(headers.subject)
    return bool(headers.in_reply_to or headers.references or (prefix and prefix[1]))


def base_subject(subject: str) -> str:
    """Without "Re:", "Fwd:" and their translations."""
    start = 0
    while prefix := _PREFIX.match(subject, start):
        start = prefix.end()
    return subject[start:]


def root_id(headers: Headers) -> str:
    """The Message-ID of the earliest message that these headers know of."""
    return headers.references[0] if headers.references else headers.in_reply_to or headers.message_id


def parent_id(headers: Headers) -> str:
    return headers.in_reply_to or (headers.references[-1] if headers.references else "")


def conversations(summaries: Sequence[Summary]) -> list[list[Summary]]:
    """Grouped, each group oldest first, and no answer before what it answers."""
    ordered = sorted(summaries, key=lambda one: (one.received, one.headers.date or one.received, one.id.number))
    leaders = list(range(len(ordered)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    holders: dict[Hashable, int] = {}
    for index, summary in enumerate(ordered):
        headers = summary.headers
        for link in filter(None, (summary.thread_id, headers.message_id, headers.in_reply_to, *headers.references)):
            leaders[leader(index)] = leader(holders.setdefault(link, index))
        # Some programs answer without naming the parent. It is then the latest of that subject between the two.
        for exchange in _exchanges(headers):
            if exchange in holders and is_reply(headers) and not parent_id(headers):
                leaders[leader(index)] = leader(holders[exchange])
            holders[exchange] = index
    groups = defaultdict(list)
    for index, summary in enumerate(ordered):
        groups[leader(index)].append(summary)
    return [_parents_first(group) for group in groups.values()]


def _exchanges(headers: Headers) -> Iterator[Hashable]:
    if subject := base_subject(headers.subject).lower():
        for person in headers.to:
            yield subject, frozenset((headers.sender.email.lower(), person.email.lower()))


def _parents_first(group: list[Summary]) -> list[Summary]:
    by_id = {summary.headers.message_id: summary for summary in group if summary.headers.message_id}
    placed, ordered = set(), list[Summary]()
    for summary in group:
        chain = []
        ancestor: Summary | None = summary
        while ancestor and ancestor.id not in placed:
            placed.add(ancestor.id)
            chain.append(ancestor)
            ancestor = by_id.get(parent_id(ancestor.headers))
        ordered += reversed(chain)
    return ordered
