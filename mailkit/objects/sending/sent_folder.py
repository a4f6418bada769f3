"""Who files our messages in Sent, and knowing them there. Headers are fetched, since searches miss new mail."""

from datetime import datetime, timedelta

from mailkit.backends.base import FindsSends, Tails
from mailkit.objects.access import Access
from mailkit.objects.folders import find_folder
from mailkit.query import EVERYTHING, After, Before
from mailkit.settings.presets import PRESETS
from mailkit.settings.schema import AccountSettings
from mailkit.state.journal import SentCopy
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


def files_own_copy(settings: AccountSettings) -> bool:
    """Whether mailkit sees to the copy in Sent, rather than the provider or nobody."""
    return not server_files(settings) if settings.save_sent is None else settings.save_sent


def server_files(settings: AccountSettings) -> bool | None:
    """What the preset says, or else the preset of the same servers, as for a Maildir that is synced with Gmail."""
    if settings.preset.files_sent_copy is None and settings.smtp_host:
        for preset in PRESETS.values():
            same_smtp = preset.settings.get("smtp_host") == settings.smtp_host and not preset.drops_repeats_for
            if same_smtp and settings.host in (None, preset.settings.get("host")):  # Bridge's host is any loopback's
                return preset.files_sent_copy
    return settings.preset.files_sent_copy


def copy_left_to_others(settings: AccountSettings) -> SentCopy:
    """What becomes of the copy where mailkit does not see to it."""
    return "by provider" if server_files(settings) else "off"
