"""The messages that were added to a folder last, whatever their dates, in one round trip."""

from mailkit.backends.imap.catalog import SUMMARY_ITEMS, Catalog, checked
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import Request
from mailkit.values import Folder, Summary


def tail(link: Link, catalog: Catalog, folder: Folder, count: int) -> list[Summary]:
    state = link.states.get(folder.path) or link.read_one(Request(folder.path)).state
    for _ in range(2):  # the remembered count is too high if mail has left since
        exists = state.exists
        reply = link.read_one(
            Request(folder.path, [[b"FETCH %d:* (%s)" % (max(1, exists - count + 1), SUMMARY_ITEMS)]])
        )
        if (state := reply.state).exists >= exists:
            break
    if not state.exists:  # some servers refuse "*" in an empty folder
        return []
    return list(catalog.absorb(folder.name, checked(reply), {}).values())
