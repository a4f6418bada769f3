"""What a person should know about a message before it is sent."""

from mailkit.content.letter import Letter
from mailkit.content.people import canonical
from mailkit.errors import MailError
from mailkit.objects.access import Access
from mailkit.objects.drafting.outbound import named_in_headers, own_addresses
from mailkit.objects.reading.search import Scope, Search
from mailkit.query import After, Mentions, Query
from mailkit.values import DRAFT, Summary

_MOST_IN_THREAD = 500


def _in_thread(access: Access, query: Query) -> list[Summary]:
    # Ungated, so no more than a count and a time may be told of these.
    search = Search([Scope(access, query, permit=lambda access, query: None)])
    found = [item.summary for item in search.take(_MOST_IN_THREAD)]
    if search.failures and not found:
        raise next(iter(search.failures.values()))
    return [summary for summary in found if DRAFT not in summary.flags]


def find_parent(access: Access, message_id: str) -> Summary | None:
    """The message that a saved draft answers."""
    found = _in_thread(access, Mentions(frozenset([message_id])))
    return next((summary for summary in found if summary.headers.message_id == message_id), None)


def blank(letter: Letter) -> list[str]:
    return [] if letter.text.strip() or letter.html or letter.files else ["The message has no text and no files."]


def other_headers(access: Access, letter: Letter) -> list[str]:
    if access.session.backend.sends_headers:
        return [f"The draft's {name} header names {address}." for name, address in named_in_headers(access, letter)]
    names = ", ".join(name for name, _ in letter.sent_fields)
    return [f"This provider cannot send these headers of the draft: {names}."] if names else []


def redirected(letter: Letter, parent: Summary) -> list[str]:
    sender, written_to = parent.headers.sender.email, {canonical(person.email) for person in letter.people}
    others = [it.email for it in parent.headers.reply_to if canonical(it.email) in written_to - {canonical(sender)}]
    if not others:
        return []
    return [f"The original came from {sender}, but its Reply-To sends this reply to {', '.join(others)}."]


def newer_mail(access: Access, parent: Summary) -> list[str]:
    headers = parent.headers
    ids = frozenset(filter(None, (headers.message_id, headers.in_reply_to, *headers.references[:1])))
    if not (ids or parent.thread_id):
        return []
    try:
        found = _in_thread(access, After(parent.received) & Mentions(ids, parent.thread_id))
    except MailError as error:
        return [f"The thread could not be checked for newer mail. {error}"]
    earlier = {headers.message_id, headers.in_reply_to, *headers.references} - {""}
    if not (newer := [it for it in found if it.id != parent.id and it.headers.message_id not in earlier]):
        return []
    yours = sum(canonical(it.headers.sender.email) in own_addresses(access) for it in newer)
    count = f"{len(newer)} newer message{'s' * (len(newer) > 1)}{f' ({yours} from you)' * bool(yours)}"
    return [f"The thread has {count}, the latest at {newer[0].received.astimezone():%Y-%m-%d %H:%M}."]
