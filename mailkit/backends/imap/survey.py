"""Which folders have changed, in one round trip, and how, in another."""

import hashlib
import re
import secrets
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from mailkit.backends.base import Survey
from mailkit.backends.imap.catalog import FLAG_ITEMS, checked, fetch, parse_flags
from mailkit.backends.imap.limits import limit_in
from mailkit.backends.imap.link import Link, Reply, Request, Steps
from mailkit.backends.imap.syntax import string
from mailkit.backends.imap.wire import Command, Result
from mailkit.errors import MailError
from mailkit.values import COLOR_BITS, SEEN, Folder, MessageId

_COUNTER = re.compile(rb"(\d+) (EXISTS)|OK \[(UIDVALIDITY|UIDNEXT|HIGHESTMODSEQ) (\d+)", re.IGNORECASE)
_COUNTED = re.compile(r"(\d+) \d+ \d+ modseq (\d+)")
# Without CONDSTORE only the flags themselves show that they have changed. Each search finds the unusual state.
_FLAG_SEARCHES = [b"UNSEEN", b"FLAGGED", b"ANSWERED", b"DRAFT", b"DELETED"]
_FLAG_SEARCHES += [b"KEYWORD " + bit.encode() for bit in COLOR_BITS]
_USUAL = frozenset([SEEN])


class _Glance(NamedTuple):
    token: str
    uidvalidity: int = 0
    unusual: bytes | None = None  # the UIDs that any flag search found: pipelined answers cannot be told apart


def survey(link: Link, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey | MailError]:
    counts_changes = "CONDSTORE" in link.capabilities
    after: list[Command] = [] if counts_changes else [[b"UID SEARCH", key] for key in _FLAG_SEARCHES]
    examine = [[b"EXAMINE", string(folder.path.encode()), *[b"(CONDSTORE)"] * counts_changes] for folder in folders]
    results = iter(link.ask([command for opening in examine for command in (opening, *after)]))
    glances = {folder: _glance([next(results) for _ in range(len(after) + 1)]) for folder in folders}
    listing = [b"UID SEARCH", *[b"RETURN (ALL)"] * ("ESEARCH" in link.capabilities), b"ALL"]
    changed: dict[str, Survey | MailError] = {}

    def script(folder: Folder, now: _Glance) -> Steps:
        try:
            changed[folder.name] = yield from _look(folder, listing, tokens.get(folder.name, ""), now)
        except MailError as error:
            changed[folder.name] = error

    link.drive([script(folder, now) for folder, now in glances.items() if now.token != tokens.get(folder.name)])
    return changed


def _glance(results: list[Result]) -> _Glance:
    opened, *searched = results
    told = [found for line, _ in opened.lines if (found := _COUNTER.match(line))]
    counters = {(found[2] or found[3]).upper(): int(found[1] or found[4]) for found in told}
    whole = all(result.ok and not limit_in(result) for result in results)
    if not (whole and b"UIDNEXT" in counters and (searched or b"HIGHESTMODSEQ" in counters)):
        return _Glance(secrets.token_hex(16))  # nothing proves that the folder is as it was
    uidvalidity = counters.get(b"UIDVALIDITY", 0)
    state = f"{uidvalidity} {counters[b'UIDNEXT']} {counters.get(b'EXISTS', 0)}"
    if not searched:
        return _Glance(f"{state} modseq {counters[b'HIGHESTMODSEQ']}", uidvalidity)
    unusual = b"\n".join(line[6:] for result in results for line, _ in result.lines if line[:6].upper() == b"SEARCH")
    return _Glance(f"{state} {hashlib.blake2b(unusual, digest_size=16).hexdigest()}", uidvalidity, unusual)


def _look(folder: Folder, listing: Command, token: str, now: _Glance) -> Generator[Request, Reply, Survey]:
    old, new = _COUNTED.fullmatch(token), _COUNTED.fullmatch(now.token)
    if old and new and old[1] == new[1] and int(old[2]) <= int(new[2]):
        changes = [b"UID FETCH 1:* (%s) (CHANGEDSINCE %d)" % (FLAG_ITEMS, int(old[2]))]
        reply = yield Request(folder.path, [listing, changes])
        if not reply.refusal and reply.state.uidvalidity == now.uidvalidity:
            present = set(reply.found)
            return Survey(now.token, _flags_in(folder, reply), present.__contains__, len(present))
    unusual = fetch(map(int, (now.unusual or b"").split()), FLAG_ITEMS)
    listed = checked((yield Request(folder.path, [listing, *unusual])))
    if now.unusual is not None and listed.state.uidvalidity == now.uidvalidity:
        usual = {MessageId(folder.name, now.uidvalidity, uid): _USUAL for uid in listed.found}
        return Survey(now.token, usual | _flags_in(folder, listed))
    return Survey(now.token, _flags_in(folder, checked((yield Request(folder.path, fetch(listed.found, FLAG_ITEMS))))))


def _flags_in(folder: Folder, reply: Reply) -> dict[MessageId, frozenset[str]]:
    return {
        MessageId(folder.name, reply.state.uidvalidity, uid): parse_flags(items[b"FLAGS"])
        for uid, items in reply.fetched.items()
        if b"FLAGS" in items
    }
