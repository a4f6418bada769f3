"""Pipelined commands on a connection that imapclient has secured and logged in.

imapclient waits for each answer before it sends the next command, and logs mail at debug level.
"""

import io
import re
import socket
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, pairwise, zip_longest

from mailkit.backends.imap.syntax import Literal, fetch_items
from mailkit.backends.sockets import PatientStream
from mailkit.errors import TooLarge

Command = Sequence[bytes]  # words, to be joined by spaces except just inside parentheses
Listener = Callable[[dict[bytes, bytes]], None]  # works on a FETCH response while the next ones are on their way

MAX_RESPONSE_BYTES = 64 * 2**20  # of one response with its literals, which is above the largest text that is asked for
MAX_ANSWER_BYTES = 2**30  # of all the responses to one batch of commands
_BOOKKEEPING = 200  # bytes that even the shortest response costs to keep

_OPENING = (b"EXAMINE", b"SELECT")
_ABOUT_NO_FOLDER = (b"LIST", b"STATUS", b"NAMESPACE", b"ID ")  # both the commands and their responses
_NUMBERS = re.compile(rb"SEARCH[ \d]*+(\(.*)?|ESEARCH(?!.* ALL (?!\d++([:,]\d++)*+( |$))).*", re.IGNORECASE)
_FETCH = re.compile(rb"\* \d+ FETCH \(", re.IGNORECASE)
_LITERAL = re.compile(rb"~?\{(\d+)\}\r?\n$")
# More than this unanswered could fill both sides' buffers, and each would wait for the other.
_WINDOW = 60_000


class Overtaken(ConnectionError):
    """The server opened a folder while it was still answering about another, so its answers cannot be told apart."""


@dataclass(slots=True)
class Result:
    """A command's outcome, and the untagged responses that came while it was the oldest open one that they suit."""

    ok: bool = False
    text: str = ""
    fetched: list[dict[bytes, bytes]] = field(default_factory=list)
    lines: list[tuple[bytes, list[bytes]]] = field(default_factory=list)  # the rest, without "* ", with literals
    listener: Listener | None = None
    hollow: bool = False  # a section came as NIL, as those of a message that was expunged just now do
    about_folder: bool = True
    opening: bool = False  # it opens a folder, whose UIDVALIDITY is yet to come


class Wire:
    """Raises OSError when the connection fails. After any exception it must be closed."""

    def __init__(self, sock: socket.socket, capabilities: frozenset[str], timeout: float) -> None:
        self.capabilities = capabilities
        self.opens_in_turn = False  # open a folder only once everything before has been answered
        self._stream = PatientStream(sock, timeout)
        self._file = io.BufferedReader(self._stream, 2**16)
        self._tags = count(1)
        self._open: dict[bytes, Result] = {}
        self._room = MAX_ANSWER_BYTES

    def exchange(
        self, commands: Sequence[Command], first_wait: float | None = None, listeners: Sequence[Listener | None] = ()
    ) -> list[Result]:
        """Send every command, then read every answer.

        `first_wait` is a shorter time-out for the first byte. `listeners` go with the commands, in order.
        """
        self._room = MAX_ANSWER_BYTES
        results = []
        out = bytearray()
        for command, listener in zip_longest(commands, listeners):
            opening, about_folder = command[0].startswith(_OPENING), not command[0].startswith(_ABOUT_NO_FOLDER)
            if len(out) > _WINDOW or (opening and self.opens_in_turn):
                self._finish(out, first_wait)
            tag = b"m%d" % next(self._tags)
            self._open[tag] = Result(listener=listener, about_folder=about_folder, opening=opening)
            results.append(self._open[tag])
            self._write(tag, command, out)
        self._finish(out, first_wait)
        return results

    def idle(self, seconds: float) -> bool:
        """Wait until the server has news of the open folder, or for `seconds`. False if it refuses to IDLE."""
        tag, result = b"m%d" % next(self._tags), Result()
        self._open[tag] = result
        self._send(bytearray(tag + b" IDLE\r\n"))
        while self._receive():
            if tag not in self._open:
                return False
        end = time.monotonic() + seconds
        while not any(line.upper().endswith(b" EXISTS") for line, _ in result.lines) and self._readable_by(end):
            result.lines.clear()
            self._receive()
            if tag not in self._open:
                return result.ok
        self._finish(bytearray(b"DONE\r\n"), None)
        return True

    def _readable_by(self, end: float) -> bool:
        if (left := end - time.monotonic()) <= 0:
            return False
        usual, self._stream.timeout = self._stream.timeout, left
        try:
            self._file.peek(1)
            return True
        except TimeoutError:
            return False
        finally:
            self._stream.timeout = usual

    def _write(self, tag: bytes, command: Command, out: bytearray) -> None:
        out += tag
        for before, word in pairwise([tag, *command]):
            out += b"" if before == b"(" or word == b")" else b" "
            if not isinstance(word, Literal):
                out += word
            elif "LITERAL+" in self.capabilities or ("LITERAL-" in self.capabilities and len(word) <= 4096):
                out += b"{%d+}\r\n%s" % (len(word), word)
            else:
                out += b"{%d}\r\n" % len(word)
                self._send(out)
                while self._receive():
                    if tag not in self._open:
                        return  # refused before the literal
                out += word
        out += b"\r\n"

    def _send(self, out: bytearray) -> None:
        self._stream.send(out)
        out.clear()

    def _finish(self, out: bytearray, first_wait: float | None) -> None:
        self._send(out)
        if (
            first_wait
            and self._open
            and not self._readable_by(time.monotonic() + min(first_wait, self._stream.timeout))
        ):
            raise TimeoutError
        while self._open:
            self._receive()

    def _receive(self) -> bool:
        """File one response. False when it is the server's request to go on."""
        text, literals = self._response()
        if text.startswith(b"+"):
            return False
        if text.startswith(b"* "):
            self._file_untagged(text, literals)
            return True
        tag, _, outcome = text.partition(b" ")
        if tag not in self._open:
            raise _not_imap()
        result = self._open.pop(tag)
        result.ok, result.text = outcome[:2].upper() == b"OK", outcome.decode("utf-8", "replace")
        return True

    def _file_untagged(self, text: bytes, literals: list[bytes]) -> None:
        start, result = text[2:17].upper(), next(iter(self._open.values()))
        if not (result.about_folder or start.startswith(_ABOUT_NO_FOLDER)):
            result = next((later for later in self._open.values() if later.about_folder), result)
        if fetch := _FETCH.match(text):
            items = fetch_items(text, fetch.end(), literals)
            if not (items.get(b"UID", b"0").isdigit() and (items.get(b"RFC822.SIZE") or b"0").isdigit()):
                raise _not_imap()
            result.fetched.append(items)
            result.hollow |= b"] NIL" in text
            if result.listener:
                result.listener(items)
            return
        if start.startswith(b"BYE"):
            raise ConnectionResetError(f"the server said {text[2:200].decode('ascii', 'replace')}")
        if start.startswith((b"SEARCH", b"ESEARCH")) and not _NUMBERS.fullmatch(text, 2):
            raise _not_imap()
        if start == b"OK [UIDVALIDITY":
            # This comes before any of the new folder's messages, so none has reached the wrong listener yet.
            if not result.opening and any(later.opening for later in self._open.values()):
                raise Overtaken("the server answers out of turn")
            result.opening = False
        result.lines.append((text[2:], literals))

    def _response(self) -> tuple[bytes, list[bytes]]:
        pieces, literals, room = [], list[bytes](), MAX_RESPONSE_BYTES
        while True:
            line = self._file.readline(room)
            literal = _LITERAL.search(line, max(0, len(line) - 30)) if b"}" in line[-3:] else None
            size = int(literal[1]) if literal else 0
            if (room := room - len(line) - size - _BOOKKEEPING) <= 0:
                raise TooLarge(f"The server sent a response of more than {MAX_RESPONSE_BYTES // 2**20} MB.")
            if not line.endswith(b"\n"):
                raise ConnectionResetError("the server closed the connection")
            if literals and line[0] not in b" )\r\n":
                pieces.append(b" ")
            # NUL stands for a literal here. IMAP forbids it, but a server may pass on a sender's.
            pieces.append(line[: literal.start() if literal else None].replace(b"\0", b"\x80"))
            if not literal:
                break
            pieces.append(b"\0%d" % len(literals))
            literals.append(self._file.read(size))  # if it is cut short, so is the next line
        self._room -= MAX_RESPONSE_BYTES - room
        if self._room < 0:
            raise TooLarge(
                f"The server's answer is larger than {MAX_ANSWER_BYTES // 2**20:,} MB. Ask for less at once."
            )
        return b"".join(pieces).rstrip(b"\r\n"), literals

    def close(self) -> None:
        with suppress(OSError):
            self._stream.socket.shutdown(socket.SHUT_RDWR)
        self._stream.socket.close()


def _not_imap() -> ConnectionError:
    return ConnectionError("the server sent something that is not IMAP")
