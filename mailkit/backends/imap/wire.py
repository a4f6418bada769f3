"""Pipelined commands on a connection that imapclient has secured and logged in.

imapclient waits for each answer before it sends the next command, and logs mail at debug level.
"""

import io
import re
import selectors
import socket
import ssl
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, zip_longest

from mailkit.backends.imap.syntax import Literal, fetch_items
from mailkit.deadline import patience

Command = Sequence[bytes]  # words, to be joined by spaces
Listener = Callable[[dict[bytes, bytes]], None]  # works on a FETCH response while the next ones are on their way

_FETCH = re.compile(rb"\* \d+ FETCH \(", re.IGNORECASE)
_LITERAL = re.compile(rb"~?\{(\d+)\}\r?\n$")
# More than this unanswered could fill both sides' buffers, and each would wait for the other.
_WINDOW = 60_000


@dataclass(slots=True)
class Result:
    """A command's outcome, and the untagged responses that came while it was the oldest one open."""

    ok: bool = False
    text: str = ""
    fetched: list[dict[bytes, bytes]] = field(default_factory=list)
    lines: list[tuple[bytes, list[bytes]]] = field(default_factory=list)  # the rest, without "* ", with literals
    listener: Listener | None = None


class Wire:
    """Raises OSError when the connection fails. After any exception it must be closed."""

    def __init__(self, sock: socket.socket, capabilities: frozenset[str], timeout: float) -> None:
        self.capabilities = capabilities
        self._socket, self._timeout = sock, timeout
        self._file = io.BufferedReader(socket.SocketIO(sock, "rb"), 2**16)
        self._tags = count(1)
        self._open: dict[bytes, Result] = {}

    def exchange(
        self, commands: Sequence[Command], first_wait: float | None = None, listeners: Sequence[Listener | None] = ()
    ) -> list[Result]:
        """Send every command, then read every answer.

        `first_wait` is a shorter time-out for the first byte. `listeners` go with the commands, in order.
        """
        results = []
        out = bytearray()
        for command, listener in zip_longest(commands, listeners):
            if len(out) > _WINDOW:
                self._finish(out, first_wait)
            tag = b"m%d" % next(self._tags)
            self._open[tag] = Result(listener=listener)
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
            self._receive()
            if tag not in self._open:
                return result.ok
        self._finish(bytearray(b"DONE\r\n"), None)
        return True

    def _readable_by(self, end: float) -> bool:
        # A read that timed out would spoil the file, and the selector cannot see what is buffered already.
        self._socket.settimeout(0)
        with selectors.DefaultSelector() as selector:
            selector.register(self._socket, selectors.EVENT_READ)
            while (left := end - time.monotonic()) > 0:
                with suppress(ssl.SSLWantReadError):
                    self._file.peek(1)
                    return True
                selector.select(left)
        return False

    def _write(self, tag: bytes, command: Command, out: bytearray) -> None:
        out += tag
        for word in command:
            if not isinstance(word, Literal):
                out += b" " + word
            elif "LITERAL+" in self.capabilities or ("LITERAL-" in self.capabilities and len(word) <= 4096):
                out += b" {%d+}\r\n%s" % (len(word), word)
            else:
                out += b" {%d}\r\n" % len(word)
                self._send(out)
                while self._receive():
                    if tag not in self._open:
                        return  # refused before the literal
                out += word
        out += b"\r\n"

    def _send(self, out: bytearray) -> None:
        for start in range(0, len(out), 2**18):
            self._socket.settimeout(patience(self._timeout))
            self._socket.sendall(out[start : start + 2**18])
        out.clear()

    def _finish(self, out: bytearray, first_wait: float | None) -> None:
        self._send(out)
        if first_wait and self._open:
            self._socket.settimeout(patience(min(first_wait, self._timeout)))
            self._file.peek(1)
        while self._open:
            self._receive()

    def _receive(self) -> bool:
        """File one response. False when it is the server's request to go on."""
        text, literals = self._response()
        if text.startswith(b"+"):
            return False
        if text.startswith(b"* "):
            result = next(iter(self._open.values()))
            if fetch := _FETCH.match(text):
                result.fetched.append(items := fetch_items(text, fetch.end(), literals))
                if result.listener:
                    result.listener(items)
            elif text[2:5].upper() == b"BYE":
                raise ConnectionResetError(f"the server said {text[2:200].decode('ascii', 'replace')}")
            else:
                result.lines.append((text[2:], literals))
            return True
        tag, _, outcome = text.partition(b" ")
        if tag not in self._open:
            raise ConnectionError("the server sent something that is not IMAP")
        result = self._open.pop(tag)
        result.ok, result.text = outcome[:2].upper() == b"OK", outcome.decode("utf-8", "replace")
        return True

    def _response(self) -> tuple[bytes, list[bytes]]:
        if (wait := patience(self._timeout)) != self._socket.gettimeout():
            self._socket.settimeout(wait)
        text, literals = b"", list[bytes]()
        while True:
            line = self._file.readline()
            if not line.endswith(b"\n"):
                raise ConnectionResetError("the server closed the connection")
            literal = _LITERAL.search(line, max(0, len(line) - 20)) if b"}" in line[-3:] else None
            if not literal:
                return text + line.rstrip(b"\r\n"), literals
            text += b"%s\0%d" % (line[: literal.start()], len(literals))
            literals.append(self._read(int(literal[1])))

    def _read(self, size: int) -> bytes:
        if size <= 2**12:  # one record at most, so there is no long wait to cut short
            if len(small := self._file.read(size)) < size:
                raise ConnectionResetError("the server closed the connection")
            return small
        chunks = []
        while size:
            patience()
            if not (chunk := self._file.read1(min(size, 2**18))):
                raise ConnectionResetError("the server closed the connection")
            chunks.append(chunk)
            size -= len(chunk)
        return b"".join(chunks)

    def close(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._file.close()
        self._socket.close()
