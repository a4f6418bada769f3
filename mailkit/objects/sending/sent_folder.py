"""Recognising our own messages in Sent. Headers are fetched, since providers' header searches miss new mail."""

from datetime import datetime, timedelta

from mailkit.backends.base import FindsSends, Tails
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder
from mailkit.query import EVERYTHING, After, Before
from mailkit.values import DRAFT, Role, Summary

NEWEST = 25
_AROUND, _MOST_AROUND = timedelta(hours=1), 2000


def newest(access: Access, role: Role = "sent") -> list[Summary]:
    store, folder = access.store, find_folder(access, role)
    if isinstance(store, Tails):
        return store.tail(folder, NEWEST)
    hits = store.search([folder], EVERYTHING)
    found = hits.take(NEWEST)
    for error in hits.failures.values():
        raise error
    return found


def is_copy(summary: Summary, send_id: str) -> bool:
    """By our header, since some providers replace Message-ID, or by Message-ID, since some strip headers."""
    headers = summary.headers
    marked = headers.send_id == send_id or headers.message_id.startswith(f"<{send_id}@")
    return marked and DRAFT not in summary.flags


def is_in_sent(access: Access, send_id: str, when: datetime) -> bool:
    if isinstance(sender := access.session.backend.sender, FindsSends):
        return sender.was_sent(send_id)
    if any(is_copy(summary, send_id) for summary in newest(access)):  # whatever the two clocks say
        return True
    hits, seen = access.store.search([find_folder(access, "sent")], After(when - _AROUND) & Before(when + _AROUND)), 0
    while seen < _MOST_AROUND and (page := hits.take(max(NEWEST, seen))):
        if any(is_copy(summary, send_id) for summary in page):
            return True
        seen += len(page)
    return False
