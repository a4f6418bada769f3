"""The kept connection: which folder is open, silent reconnection, and many folders in one round trip."""

import os
import re
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from mailkit.backends import outlook
from mailkit.backends.imap.limits import limit_in, remainder
from mailkit.backends.imap.replies import FolderState, Reply, Request, Steps, has_news, merged, opened_state
from mailkit.backends.imap.syntax import number_sets, string, timestamp
from mailkit.backends.imap.wire import Command, Listener, Overtaken, Result, Wire
from mailkit.backends.tls import connection_error
from mailkit.deadline import holding
from mailkit.errors import AuthError, MailError, Unreachable
from mailkit.settings.schema import AccountSettings

# Routers forget quiet connections without a word, so one that has rested gets only a moment to answer.
_RESTED, _RESTED_WAIT = 60, 4
_FRESH = 2  # seconds in which the last answer is proof enough that the connection is alive
# Exchange keeps the connection open once its token has expired, and refuses every command.
_SIGNED_OUT = re.compile(r"authenticated but not connected|AccessTokenExpired", re.IGNORECASE)
# Dovecot says this of a folder that another client has replaced, for as long as the connection lasts.
_CONFUSED = "deleted under us"
_CHANGED = "it changed while it was being read"
_ENDS = [b"FETCH 1,* (UID INTERNALDATE)"]  # of a folder: its first and last message


@dataclass(slots=True)
class _Errand:
    commands: Sequence[Command]
    results: list[Result] | None = None


class Link:
    def __init__(self, settings: AccountSettings, open_wire: Callable[[], Wire]) -> None:
        self.quirks = settings.preset.quirks
        self._endpoint = settings.imap_endpoint[:2]
        self._open_wire = open_wire
        self._lock = threading.RLock()
        self._wire: Wire | None = None
        self._selected: tuple[str, FolderState] | None = None
        self._last_used = 0.0
        self._opening: list[Command] = []
        self._errands: list[_Errand] = []
        self._overtakes = False  # whether the server has been caught answering out of turn
        self.states: dict[str, FolderState] = {}  # as last seen: good for a guess, never for an answer
        self.spans: dict[str, tuple[int, int]] = {}  # likewise, when a folder's first and last message arrived
        _links.add(self)

    def disown(self) -> None:
        """In a forked child: leave the connection to the parent, without closing it."""
        if self._wire:
            self._close_wire.detach()
        self._lock, self._wire, self._selected = threading.RLock(), None, None

    @property
    def capabilities(self) -> frozenset[str]:
        with holding(self._lock):
            return self._connected().capabilities

    def _connected(self) -> Wire:
        if self._wire is None:
            self._wire, self._selected, self._last_used = self._open_wire(), None, time.time()
            self._close_wire = weakref.finalize(self, self._wire.close)
            # 163 and 126 open no folder for a client that has not named itself.
            self._opening = [[b'ID ("name" "mailkit")']] if "ID" in self._wire.capabilities else []
        return self._wire

    def close(self) -> None:
        with holding(self._lock):
            self._drop()

    def _drop(self) -> None:
        """With the lock held. Unlike taking the lock, it works after the time limit has passed."""
        wire, self._wire, self._selected = self._wire, None, None
        if wire:
            self._close_wire()

    def _exchange(
        self, build: Callable[[], Sequence[Command]], repeatable: bool, listeners: Sequence[Listener | None] = ()
    ) -> list[Result]:
        """`build` runs again after a reconnection, when no folder is open any more."""
        for last_try in (not repeatable, True):
            wire = self._connected()
            wire.opens_in_turn = self._overtakes
            # By the wall clock, because the monotonic one stands still while a laptop sleeps.
            rested = not last_try and abs(time.time() - self._last_used) > _RESTED
            try:
                opening, self._opening = self._opening, []
                errands, self._errands = self._errands, []
                opening += [command for errand in errands for command in errand.commands]
                commands = [*opening, *build()]
                self._selected = None  # until the answers have been read to the end
                results = wire.exchange(
                    commands, _RESTED_WAIT if rested else None, [*[None] * len(opening), *listeners]
                )
            except BaseException as error:
                self._drop()  # also after Ctrl-C: answers may still be on their way
                if not isinstance(error, OSError):
                    raise
                self._overtakes |= isinstance(error, Overtaken)
                if last_try or (isinstance(error, TimeoutError) and not rested):
                    raise connection_error(error, *self._endpoint) from error
                continue
            if any(_CONFUSED in result.text for result in results if not result.ok):
                self._drop()
                if not last_try:
                    continue
            refusal = next((result.text for result in results if not result.ok and _SIGNED_OUT.search(result.text)), "")
            if not refusal:
                self._last_used = time.time()
                own, extra = results[len(opening) :], results[: len(opening)]
                for errand in reversed(errands):
                    errand.results = [extra.pop() for _ in errand.commands][::-1]
                return own
            self._drop()
            if not repeatable:  # like a cut, it leaves open how much was done
                raise Unreachable(f"{self._endpoint[0]} ended the session in mid-change ({refusal}). Try again.")
            if last_try:
                raise AuthError(f"{self._endpoint[0]} said: {refusal} {outlook.explain(refusal) or 'Try again.'}")
        raise AssertionError("the last try returns or raises")

    def ask(self, commands: Sequence[Command], also_open: str | None = None) -> list[Result]:
        """Run repeatable commands that need no folder. `also_open` spares a later call its round trip."""
        with holding(self._lock):
            if also_open is None:
                return self._exchange(lambda: commands, repeatable=True)
            *results, opened, ends = self._exchange(lambda: [*commands, _open(also_open), _ENDS], repeatable=True)
            if isinstance(state := self._opened(also_open, opened), FolderState):
                self._selected = None if has_news([ends]) else (also_open, state)
                if times := [timestamp(items[b"INTERNALDATE"]) for items in ends.fetched if b"INTERNALDATE" in items]:
                    self.spans[also_open] = min(times), max(times)
            return results

    def ask_later(self, commands: Sequence[Command]) -> Callable[[], list[Result]]:
        """Like `ask`, but in the round trip of whatever is sent next. The function gives the results."""
        errand = _Errand(commands)
        with holding(self._lock):
            self._errands.append(errand)

        def results() -> list[Result]:
            with holding(self._lock):
                self._errands = [other for other in self._errands if other is not errand]
                return errand.results or self.ask(commands)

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

            listeners = [request.listener for request in requests for _ in range(len(request.commands) + 1)]
            results = iter(self._exchange(build, repeatable=True, listeners=listeners))
            answers = [[next(results) for _ in range(len(request.commands) + 1)] for request in requests]
            replies: list[Reply | MailError] = []
            for index, (request, (opened, *rest)) in enumerate(zip(requests, answers, strict=True)):
                state = kept if kept and index == 0 else self._opened(request.path, opened)
                replies.append(state if isinstance(state, MailError) else merged(state, [opened, *rest]))
            if isinstance(last := replies[-1], Reply) and not has_news(answers[-1][1:]):
                self._selected = requests[-1].path, last.state
            for index, (request, answer) in enumerate(zip(requests, answers, strict=True)):
                if kept and index == 0 and has_news(answer):
                    # The server may have answered from its older view of the folder.
                    self._selected = None
                    replies[0] = self.read([request])[0]
                elif isinstance(reply := replies[index], Reply):
                    self._complete(reply, request, answer[1:])
                    self._forget_expunged(reply, request, answer)
            return replies

    def _complete(self, reply: Reply, request: Request, results: Sequence[Result]) -> None:
        """Ask for what the server left out at its limit of messages for one command."""
        rests = [remainder(command, result) for command, result in zip(request.commands, results, strict=True)]
        if None in rests:
            reply.refusal = next(limit.string for result in results if (limit := limit_in(result)))
        elif commands := [command for rest in rests for command in rest or ()]:
            more = self.read([Request(request.path, commands)])[0]
            if isinstance(more, MailError) or more.state.uidvalidity != reply.state.uidvalidity:
                reply.refusal = _CHANGED
            else:
                reply.fetched |= more.fetched
                reply.found += more.found
                reply.refusal = reply.refusal or more.refusal

    def _forget_expunged(self, reply: Reply, request: Request, results: Sequence[Result]) -> None:
        """A message that is expunged while it is fetched can come with an empty text or header (RFC 2180 §4.1)."""
        if not (reply.fetched and any(result.hollow or "EXPUNGEISSUED" in result.text for result in results)):
            return
        self._selected = None
        now = self.read([Request(request.path, [[b"UID SEARCH UID", uids] for uids in number_sets(reply.fetched)])])[0]
        if isinstance(now, MailError) or now.state.uidvalidity != reply.state.uidvalidity:
            reply.refusal = _CHANGED
        else:
            reply.refusal = reply.refusal or now.refusal
            reply.fetched = {uid: reply.fetched[uid] for uid in now.found if uid in reply.fetched}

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
            if path is None:
                self._connected()
                if abs(time.time() - self._last_used) > _FRESH:
                    self._exchange(lambda: [[b"NOOP"]], repeatable=True)
                yield None
            else:
                [selected] = self._exchange(lambda: [_open(path, b"SELECT")], repeatable=True)
                if isinstance(state := self._opened(path, selected), MailError):
                    raise state
                yield state

    def write(self, commands: Sequence[Command]) -> list[Result]:
        """Inside `writing`: send once, and never repeat."""
        if self._wire is None:
            raise Unreachable("The connection was lost before the change was made. Try again.")
        return self._exchange(lambda: commands, repeatable=False)

    def _opened(self, path: str, result: Result) -> FolderState | MailError:
        if isinstance(state := opened_state(result), FolderState):
            self.states[path] = state
        else:
            self.states.pop(path, None)
        return state


def _after_fork() -> None:
    for link in _links:
        link.disown()


_links: "weakref.WeakSet[Link]" = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)


def _open(path: str, verb: bytes = b"EXAMINE") -> Command:
    return [verb, string(path.encode())]
