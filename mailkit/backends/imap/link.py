"""The kept connection: which folder is open, silent reconnection, and many folders in one round trip."""

import re
import threading
import time
import weakref
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from mailkit.backends.imap.syntax import expand_set, string
from mailkit.backends.imap.wire import Command, Result, Wire
from mailkit.backends.tls import connection_error
from mailkit.deadline import holding
from mailkit.errors import MailError, NotFound, Unreachable
from mailkit.settings.schema import AccountSettings

# Routers forget quiet connections without a word, so one that has rested gets only a moment to answer.
_RESTED, _RESTED_WAIT = 60, 4
_COUNTER = re.compile(rb"(\d+) (EXISTS|EXPUNGE)|OK \[(UIDVALIDITY|UIDNEXT) (\d+)", re.IGNORECASE)


class FolderState(NamedTuple):
    uidvalidity: int
    uidnext: int  # 0 when the server does not say
    exists: int


class Request(NamedTuple):
    """Commands that read one folder. Each FETCH asks for INTERNALDATE, which tells its answers from news."""

    path: str
    commands: Sequence[Command] = ()


@dataclass(slots=True)
class Reply:
    state: FolderState
    fetched: dict[int, dict[bytes, bytes]] = field(default_factory=dict)  # by UID
    found: list[int] = field(default_factory=list)
    refusal: str = ""  # what the server said to the first command that it refused


Steps = Generator[Request, Reply, None]


class Link:
    def __init__(self, settings: AccountSettings, open_wire: Callable[[], Wire]) -> None:
        self._endpoint = settings.imap_endpoint[:2]
        self._open_wire = open_wire
        self._lock = threading.RLock()
        self._wire: Wire | None = None
        self._selected: tuple[str, FolderState] | None = None
        self._last_used = 0.0
        self._opening: list[Command] = []
        self.states: dict[str, FolderState] = {}  # as last seen: good for a guess, never for an answer

    @property
    def capabilities(self) -> frozenset[str]:
        with holding(self._lock):
            return self._connected().capabilities

    def _connected(self) -> Wire:
        if self._wire is None:
            self._wire, self._selected, self._last_used = self._open_wire(), None, time.monotonic()
            self._close_wire = weakref.finalize(self, self._wire.close)
            # 163 and 126 open no folder for a client that has not named itself.
            self._opening = [[b'ID ("name" "mailkit")']] if "ID" in self._wire.capabilities else []
        return self._wire

    def close(self) -> None:
        with holding(self._lock):
            if self._wire:
                self._close_wire()
            self._wire = self._selected = None

    def _exchange(self, build: Callable[[], Sequence[Command]], repeatable: bool) -> list[Result]:
        """`build` runs again after a reconnection, when no folder is open any more."""
        for last_try in (not repeatable, True):
            wire = self._connected()
            rested = not last_try and time.monotonic() - self._last_used > _RESTED
            opening, self._opening = self._opening, []
            try:
                results = wire.exchange([*opening, *build()], _RESTED_WAIT if rested else None)
            except BaseException as error:
                self.close()  # also after Ctrl-C: answers may still be on their way
                if not isinstance(error, OSError):
                    raise
                if last_try or (isinstance(error, TimeoutError) and not rested):
                    raise connection_error(error, *self._endpoint) from error
            else:
                self._last_used = time.monotonic()
                return results[len(opening) :]
        raise AssertionError("the last try returns or raises")

    def ask(self, commands: Sequence[Command], also_open: str | None = None) -> list[Result]:
        """Run repeatable commands that need no folder. `also_open` spares a later call its round trip."""
        with holding(self._lock):
            self._selected = None  # news of the open folder may pass by unread
            if also_open is None:
                return self._exchange(lambda: commands, repeatable=True)
            *results, opened = self._exchange(lambda: [*commands, _open(also_open)], repeatable=True)
            self._opened(also_open, opened)
            return results

    def read(self, requests: Sequence[Request]) -> list[Reply | MailError]:
        """Answer every request in one round trip, as the folders are now."""
        if not requests:
            return []
        with holding(self._lock):
            kept: FolderState | None = None

            def build() -> list[Command]:
                nonlocal kept
                kept = self._selected[1] if self._selected and self._selected[0] == requests[0].path else None
                commands = [command for request in requests for command in (_open(request.path), *request.commands)]
                return [[b"NOOP"], *commands[1:]] if kept else commands

            results = iter(self._exchange(build, repeatable=True))
            answers = [[next(results) for _ in range(len(request.commands) + 1)] for request in requests]
            replies: list[Reply | MailError] = []
            for index, (request, (opened, *rest)) in enumerate(zip(requests, answers, strict=True)):
                state = kept if kept and index == 0 else self._opened(request.path, opened)
                replies.append(state if isinstance(state, MailError) else _reply(state, [opened, *rest]))
            if kept and _has_news(answers[0]):
                # The server may have answered from its older view of the folder.
                self._selected = None
                replies[0] = self.read(requests[:1])[0]
            elif self._selected and len(requests) + (not kept) > 1 and _has_news(answers[-1][1:]):
                self._selected = None
            return replies

    def read_one(self, request: Request) -> Reply:
        reply = self.read([request])[0]
        if isinstance(reply, MailError):
            raise reply
        return reply

    def drive(self, scripts: Sequence[Steps]) -> None:
        """Run the scripts side by side, so that a step of each shares one round trip."""
        replies: dict[Steps, Reply | MailError | None] = dict.fromkeys(scripts)
        while replies:
            requests = {}
            for script, reply in replies.items():
                try:
                    if reply is None:
                        requests[script] = next(script)
                    else:
                        requests[script] = script.throw(reply) if isinstance(reply, MailError) else script.send(reply)
                except StopIteration:
                    continue
            replies = dict(zip(requests, self.read(list(requests.values())), strict=True))

    @contextmanager
    def writing(self, path: str | None = None) -> Iterator[FolderState | None]:
        """Hold the connection for `write`, after proving it alive and opening `path` for changes."""
        with holding(self._lock):
            try:
                if path is None:
                    self._exchange(lambda: [[b"NOOP"]], repeatable=True)
                    yield None
                else:
                    [selected] = self._exchange(lambda: [_open(path, b"SELECT")], repeatable=True)
                    if isinstance(state := self._opened(path, selected), MailError):
                        raise state
                    yield state
            finally:
                self._selected = None

    def write(self, commands: Sequence[Command]) -> list[Result]:
        """Inside `writing`: send once, and never repeat."""
        if self._wire is None:
            raise Unreachable("The connection was lost before the change was made. Try again.")
        return self._exchange(lambda: commands, repeatable=False)

    def _opened(self, path: str, result: Result) -> FolderState | MailError:
        self._selected = None
        if not result.ok:
            self.states.pop(path, None)
            missing = re.search(r"NONEXISTENT|exist|not found|no such|unknown", result.text, re.IGNORECASE)
            return (NotFound if missing else Unreachable)(f"The server cannot open the folder: {result.text}")
        counters = {}
        for line, _ in result.lines:
            if found := _COUNTER.match(line):
                counters[(found[2] or found[3]).upper()] = int(found[1] or found[4])
        state = FolderState(*(counters.get(name, 0) for name in (b"UIDVALIDITY", b"UIDNEXT", b"EXISTS")))
        self._selected, self.states[path] = (path, state), state
        return state


def _open(path: str, verb: bytes = b"EXAMINE") -> Command:
    return [verb, string(path.encode())]


def _has_news(results: Sequence[Result]) -> bool:
    return any(
        not result.ok
        or any(_COUNTER.match(line) for line, _ in result.lines)
        or any(b"INTERNALDATE" not in items for items in result.fetched)
        for result in results
    )


def _reply(state: FolderState, results: Sequence[Result]) -> Reply:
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
                reply.found += expand_set(found[1])
    return reply
