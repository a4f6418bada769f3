"""One mail transaction, on a connection that aiosmtplib has secured and logged in.

aiosmtplib cannot pipeline, and its errors do not say whether the message's final dot had left.
"""

import asyncio
import re
import threading
import time
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mailkit.content.domains import ascii_domain
from mailkit.deadline import seconds_left
from mailkit.errors import InvalidInput, SendFailed
from mailkit.values import Outgoing

_CHUNK = 2**16
_SLOWEST_UPLOAD = 50_000  # bytes a second: buffers may hold megabytes that are yet to travel


class Reply(NamedTuple):
    code: int
    text: str

    def __str__(self) -> str:
        return f"{self.code} {self.text[:300]}".strip()


class Commitment:
    """The point of no return. The thread that waits and the one that sends agree on which side they stopped."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._committed: bool | None = None

    def _decide(self, commit: bool) -> bool:
        with self._lock:
            if self._committed is None:
                self._committed = commit
            return self._committed == commit

    def commit(self) -> bool:
        return self._decide(True)

    def call_off(self) -> bool:
        """True when the final dot has not left, and now never will."""
        return self._decide(False)


class Wire:
    """Raises `SendFailed` for a refusal and OSError for a broken connection. After either it must be closed."""

    def __init__(self, transport: asyncio.Transport, extensions: dict[str, str], timeout: float) -> None:
        self._extensions, self._timeout = extensions, timeout
        self._reader = asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(self._reader)
        transport.set_protocol(protocol)
        protocol.connection_made(transport)
        self._writer = asyncio.StreamWriter(transport, protocol, self._reader, asyncio.get_running_loop())
        self.begun = False  # whether the server has agreed to the latest transaction's MAIL command

    @property
    def size_limit(self) -> int | None:
        size = self._extensions.get("size", "").strip()
        return int(size) or None if size.isdecimal() else None

    async def send(self, mail: Outgoing, commitment: Commitment) -> None:
        self.begun = False
        body = re.sub(rb"(?m)^\.", b"..", re.sub(rb"\r\n?|\n", b"\r\n", mail.raw).removesuffix(b"\r\n") + b"\r\n")
        round_trip = await self._open_transaction(mail)
        for start in range(0, len(body), _CHUNK):
            await self._write(body[start : start + _CHUNK])
        # Without time for the answer, the dot would only turn a clean failure into an unknown outcome.
        if seconds_left() < 2 * round_trip or not commitment.commit():
            raise SendFailed("Nothing was sent: the time limit was about to pass. Try again with more time.")
        self._writer.write(b".\r\n")
        reply = await self._reply(self._timeout + min(len(body) / _SLOWEST_UPLOAD, 300))
        if 400 <= reply.code < 600:
            raise _refusal("the message", reply)
        if reply.code // 100 != 2:
            raise ConnectionError(f"the server answered {reply}")

    async def _open_transaction(self, mail: Outgoing) -> float:
        """Get as far as the server's request for the message. Returns how long its first answer took."""
        commands = _envelope(mail, self._extensions)
        # RFC 2920. Should DATA be granted despite a refused recipient, hanging up without a dot sends nothing.
        batch = 100 if "pipelining" in self._extensions else 1
        replies: list[Reply] = []
        started, round_trip = time.monotonic(), 0.0
        try:
            for index in range(len(commands)):
                is_data = index == len(commands) - 1
                if is_data and _refused(mail.recipients, replies):
                    break
                if index % batch == 0:
                    await self._write("".join(commands[index : index + batch]).encode())
                replies.append(reply := await self._reply(self._timeout))
                round_trip = round_trip or time.monotonic() - started
                if index == 0 and reply.code != 250:
                    raise _refusal(f"mail from {mail.sender}", reply)
                self.begun = True
                if is_data and reply.code != 354:
                    raise _refusal("the message", reply)
        except OSError:
            if not _refused(mail.recipients, replies):  # some servers hang up after a refusal
                raise
        if refused := _refused(mail.recipients, replies):
            raise SendFailed(
                f"Nothing was sent to anyone: the server refused {', '.join(refused)}. Correct or remove "
                f"{'them' if refused[1:] else 'it'}, or for a code that begins with 4, try again later."
            )
        return round_trip

    async def _write(self, data: bytes) -> None:
        self._writer.write(data)
        async with asyncio.timeout(self._timeout):
            await self._writer.drain()

    async def _reply(self, timeout: float) -> Reply:
        lines: list[bytes] = []
        async with asyncio.timeout(timeout):
            while len(lines) < 100:
                try:
                    line = await self._reader.readuntil()
                except asyncio.IncompleteReadError:
                    raise ConnectionResetError("the server closed the connection") from None
                except asyncio.LimitOverrunError:
                    break
                if not re.match(rb"\d{3}[ \r\n-]", line):
                    break
                lines.append(line[4:].strip())
                if line[3:4] != b"-":
                    return Reply(int(line[:3]), b" ".join(lines).decode("utf-8", "replace"))
        raise ConnectionError("the server sent something that is not SMTP")

    def close(self, politely: bool = False) -> None:
        if politely and not self._writer.is_closing():
            self._writer.write(b"QUIT\r\n")
        self._writer.transport.abort()


def _envelope(mail: Outgoing, extensions: Collection[str]) -> list[str]:
    sender, *recipients = addresses = [_path(address) for address in (mail.sender, *mail.recipients)]
    options = [f" SIZE={len(mail.raw)}"] if "size" in extensions else []
    if not mail.raw.isascii() and "8bitmime" in extensions:
        options.append(" BODY=8BITMIME")
    foreign = [address for address in addresses if not address.isascii()]
    if foreign or not mail.raw.partition(b"\r\n\r\n")[0].isascii():
        if "smtputf8" not in extensions:
            what = ", ".join(foreign) or "a header of this message"
            raise SendFailed(f"Nothing was sent: {what} needs SMTPUTF8, which this server lacks. Use ASCII addresses.")
        options.append(" SMTPUTF8")
    return [f"MAIL FROM:<{sender}>{''.join(options)}\r\n", *(f"RCPT TO:<{to}>\r\n" for to in recipients), "DATA\r\n"]


def _path(address: str) -> str:
    local, _, domain = address.rpartition("@")
    try:
        if not (address.isprintable() and re.fullmatch(r'(?:[^\s<>"]+|"(?:[^"\\]|\\.)*")@[^\s<>"]+', address)):
            raise InvalidInput(f"{address!r} is not an email address.")
        return f"{local}@{ascii_domain(domain)}"
    except InvalidInput as error:
        raise SendFailed(f"Nothing was sent: {error}") from None


def _refused(recipients: Sequence[str], replies: Sequence[Reply]) -> list[str]:
    answers = zip(recipients, replies[1:], strict=False)
    return [f"{recipient} ({reply})" for recipient, reply in answers if reply.code not in (250, 251)]


def _refusal(what: str, reply: Reply) -> SendFailed:
    advice = "Try again later." if reply.code < 500 else "Trying again unchanged is unlikely to help."
    return SendFailed(f"Nothing was sent: the server refused {what} ({reply}). {advice}")
