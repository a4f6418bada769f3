"""Which folders have changed, in one round trip, and what those hold now."""

import hashlib
import re
import secrets
from collections.abc import Mapping, Sequence

from mailkit.backends.base import Survey
from mailkit.backends.imap.catalog import checked, fetch, parse_flags
from mailkit.backends.imap.limits import limit_in
from mailkit.backends.imap.link import Link, Request
from mailkit.backends.imap.syntax import string
from mailkit.backends.imap.wire import Command, Result
from mailkit.values import COLOR_BITS, Folder, MessageId

_TELLING = re.compile(rb"\d+ EXISTS|OK \[(?:UIDVALIDITY|UIDNEXT|HIGHESTMODSEQ) \d+|SEARCH.*", re.IGNORECASE)
# Without CONDSTORE only the flags themselves show that they have changed.
_FLAG_SEARCHES = (b"UNSEEN", b"FLAGGED", b"ANSWERED", b"DRAFT", *(b"KEYWORD " + bit.encode() for bit in COLOR_BITS))


def survey(link: Link, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey]:
    counts_changes = "CONDSTORE" in link.capabilities
    after: list[Command] = [] if counts_changes else [[b"UID SEARCH", key] for key in _FLAG_SEARCHES]
    examine = [[b"EXAMINE", string(folder.path.encode()), *[b"(CONDSTORE)"] * counts_changes] for folder in folders]
    results = iter(link.ask([command for opening in examine for command in (opening, *after)]))
    now = {folder: _token([next(results) for _ in range(len(after) + 1)]) for folder in folders}
    return {
        folder.name: Survey(token, _flags(link, folder))
        for folder, token in now.items()
        if token != tokens.get(folder.name)
    }


def _token(results: list[Result]) -> str:
    told = [b"/".join(found[0] for line, _ in r.lines if (found := _TELLING.match(line))).upper() for r in results]
    if not (
        all(result.ok and not limit_in(result) for result in results)
        and b"UIDNEXT" in told[0]
        and (b"MODSEQ" in told[0] or len(told) > 1)
    ):
        return secrets.token_hex(16)  # nothing proves that the folder is as it was
    return hashlib.blake2b(b"\n".join(told), digest_size=16).hexdigest()


def _flags(link: Link, folder: Folder) -> dict[MessageId, frozenset[str]]:
    compact = [b"RETURN (ALL)"] if "ESEARCH" in link.capabilities else []
    uids = checked(link.read_one(Request(folder.path, [[b"UID SEARCH", *compact, b"ALL"]]))).found
    reply = checked(link.read_one(Request(folder.path, fetch(uids, b"UID FLAGS INTERNALDATE"))))
    return {
        MessageId(folder.name, reply.state.uidvalidity, uid): parse_flags(items[b"FLAGS"])
        for uid, items in reply.fetched.items()
        if b"FLAGS" in items
    }
