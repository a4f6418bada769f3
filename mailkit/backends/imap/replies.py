"""What is asked of one folder, and what the server's answers come to."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mailkit.backends.imap.syntax import expand_set
from mailkit.backends.imap.wire import Command, Listener, Result
from mailkit.errors import MailError, NotFound, Unreachable

_COUNTER = re.compile(rb"(\d+) (EXISTS|EXPUNGE)|OK \[(UIDVALIDITY|UIDNEXT) (\d+)", re.IGNORECASE)


class FolderState(NamedTuple):
    uidvalidity: int
    uidnext: int  # 0 when the server does not say
    exists: int


class Request(NamedTuple):
    """Commands that read one folder. Each FETCH asks for INTERNALDATE, which tells its answers from news."""

    path: str
    commands: Sequence[Command] = ()
    listener: Listener | None = None  # it may hear a message twice, or from a folder that was renumbered


@dataclass(slots=True)
class Reply:
    state: FolderState
    fetched: dict[int, dict[bytes, bytes]] = field(default_factory=dict)  # by UID
    found: list[int] = field(default_factory=list)  # by all its searches, whose answers cannot be told apart
    compact: list[int] = field(default_factory=list)  # the last answer that came as ranges, in its order
    refusal: str = ""  # what the server said to the first command that it refused


Steps = Generator[Request, Reply, None]


def opened_state(result: Result) -> FolderState | MailError:
    """From the answer to EXAMINE or SELECT."""
    if not result.ok:
        missing = re.search(r"NONEXISTENT|exist|not found|no such|unknown", result.text, re.IGNORECASE)
        return (NotFound if missing else Unreachable)(f"The server cannot open the folder: {result.text}")
    told = [found for line, _ in result.lines if (found := _COUNTER.match(line))]
    counters = {(found[2] or found[3]).upper(): int(found[1] or found[4]) for found in told}
    if b"UIDVALIDITY" not in counters:  # so its messages have no lasting names, and its count is in doubt
        return Unreachable("The server opened the folder without saying how it is numbered (UIDVALIDITY).")
    return FolderState(*(counters.get(name, 0) for name in (b"UIDVALIDITY", b"UIDNEXT", b"EXISTS")))


def has_news(results: Sequence[Result]) -> bool:
    return any(
        not result.ok
        or any(_COUNTER.match(line) for line, _ in result.lines)
        or any(b"INTERNALDATE" not in items for items in result.fetched)
        for result in results
    )


def merged(state: FolderState, results: Sequence[Result]) -> Reply:
    # Servers may interleave the answers to pipelined commands, so they are merged.
    reply = Reply(state)
    for result in results:
        if not (result.ok or reply.refusal or "EXPUNGEISSUED" in result.text):
            reply.refusal = result.text
        for items in result.fetched:
            if b"UID" in items and (known := reply.fetched.setdefault(int(items[b"UID"]), items)) is not items:
                known.update(items)
        for line, _ in result.lines:
            if line[:6].upper() == b"SEARCH":
                reply.found += map(int, line[6:].partition(b"(")[0].split())
            elif line[:7].upper() == b"ESEARCH" and (found := re.search(rb" ALL ([\d:,]+)", line)):
                reply.compact = expand_set(found[1])
                reply.found += reply.compact
    return reply
