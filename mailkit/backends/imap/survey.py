"""Which folders have changed, in one round trip, and how, in another."""

import hashlib
import re
import secrets
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from mailkit.backends.base import Survey
from mailkit.backends.imap.catalog import FLAG_ITEMS, checked, fetch, parse_flags
from mailkit.backends.imap.folders import statuses
from mailkit.backends.imap.limits import limit_in
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import Reply, Request, Steps, opened_state
from mailkit.backends.imap.syntax import string
from mailkit.backends.imap.wire import Command, Result
from mailkit.errors import MailError
from mailkit.values import COLOR_BITS, SEEN, Folder, MessageId

_STATUS = (b"UIDVALIDITY", b"UIDNEXT", b"MESSAGES", b"HIGHESTMODSEQ")
_COUNTED = re.compile(r"(\d+) (\d+) (\d+) modseq (\d+)")
# Without CONDSTORE only the flags themselves show that they have changed. Each search finds the unusual state.
_FLAG_SEARCHES = [b"UNSEEN", b"FLAGGED", b"ANSWERED", b"DRAFT", b"DELETED"]
_FLAG_SEARCHES += [b"KEYWORD " + bit.encode() for bit in COLOR_BITS]
_USUAL = frozenset([SEEN])


class _Glance(NamedTuple):
    token: str
    uidvalidity: int = 0
    unusual: bytes | None = None  # the UIDs that any flag search found: pipelined answers cannot be told apart


def survey(link: Link, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey | MailError]:
    listing = [b"UID SEARCH", *[b"RETURN (ALL)"] * ("ESEARCH" in link.capabilities), b"ALL"]
    if len(folders) == 1 and (seen := _from_inside(link, folders[0], listing, tokens.get(folders[0].name, ""))):
        return {} if seen.token == tokens[folders[0].name] else {folders[0].name: seen}
    glances = _by_counters(link, folders) if "CONDSTORE" in link.capabilities else {}
    glances |= _by_searches(link, [folder for folder in folders if folder not in glances])
    changed: dict[str, Survey | MailError] = {}

    def script(folder: Folder, now: _Glance) -> Steps:
        try:
            changed[folder.name] = yield from _look(folder, listing, tokens.get(folder.name, ""), now)
        except MailError as error:
            changed[folder.name] = error

    link.drive([script(folder, now) for folder, now in glances.items() if now.token != tokens.get(folder.name)])
    return changed


def _from_inside(link: Link, folder: Folder, listing: Command, token: str) -> Survey | None:
    """One folder's changes, asked for directly. It stays open, and opening a large one is most of a server's work."""
    if not ((old := _COUNTED.fullmatch(token)) and "CONDSTORE" in link.capabilities):
        return None
    uidvalidity, uidnext, size, changes = map(int, old.groups())
    [reply] = link.read([Request(folder.path, [_changed_since(changes)])])
    if isinstance(reply, MailError) or reply.refusal or reply.state.uidvalidity != uidvalidity:
        return None
    if not all(b"MODSEQ" in items for items in reply.fetched.values()):
        return None
    changes = max([changes, *(int(items[b"MODSEQ"].strip(b"()")) for items in reply.fetched.values())])
    token, flags = _counted(*reply.state, changes), _flags_in(folder, reply)
    if reply.state.exists == size + sum(uid >= uidnext for uid in reply.fetched):  # so nothing has left
        return Survey(token, flags, lambda uid: uid < uidnext, reply.state.exists)
    present = set(checked(link.read_one(Request(folder.path, [listing]))).found)
    return Survey(token, flags, present.__contains__, reply.state.exists)


def _counted(uidvalidity: int, uidnext: int, size: int, changes: int) -> str:
    return f"{uidvalidity} {uidnext} {size} modseq {changes}"


def _changed_since(changes: int) -> Command:
    return [b"UID FETCH 1:* (%s) (CHANGEDSINCE %d)" % (FLAG_ITEMS, changes)]


def _by_counters(link: Link, folders: Sequence[Folder]) -> dict[Folder, _Glance]:
    """Of the folders that count their changes. STATUS spares the server the work of opening each."""
    told, glances = statuses(link, folders, b" ".join(_STATUS)), {}
    for folder in folders:
        uidvalidity, uidnext, size, changes = map(told.get(folder.path, {}).get, _STATUS)
        if uidvalidity and uidnext and changes and size is not None:
            glances[folder] = _Glance(_counted(uidvalidity, uidnext, size, changes), uidvalidity)
    return glances


def _by_searches(link: Link, folders: Sequence[Folder]) -> dict[Folder, _Glance]:
    searches: list[Command] = [[b"UID SEARCH", key] for key in _FLAG_SEARCHES]
    commands = [command for folder in folders for command in ([b"EXAMINE", string(folder.path.encode())], *searches)]
    results = iter(link.ask(commands) if commands else ())
    return {folder: _glance([next(results) for _ in range(len(searches) + 1)]) for folder in folders}


def _glance(results: list[Result]) -> _Glance:
    state = opened_state(results[0])
    if isinstance(state, MailError) or not (state.uidnext and all(it.ok and not limit_in(it) for it in results)):
        return _Glance(secrets.token_hex(16))  # nothing proves that the folder is as it was
    unusual = b"\n".join(line[6:] for result in results for line, _ in result.lines if line[:6].upper() == b"SEARCH")
    digest = hashlib.blake2b(unusual, digest_size=16).hexdigest()
    return _Glance(f"{state.uidvalidity} {state.uidnext} {state.exists} {digest}", state.uidvalidity, unusual)


def _look(folder: Folder, listing: Command, token: str, now: _Glance) -> Generator[Request, Reply, Survey]:
    old, new = _COUNTED.fullmatch(token), _COUNTED.fullmatch(now.token)
    if old and new and old[1] == new[1] and int(old[4]) <= int(new[4]):
        reply = yield Request(folder.path, [listing, _changed_since(int(old[4]))])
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
