"""A slow network that counts round trips and bytes."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tests.rig.network import HOST


@dataclass
class Traffic:
    """Wire counters, TLS included. A round trip is one wait for the server: a pipelined batch counts once."""

    connections: int = 0
    round_trips: int = 0
    bytes_up: int = 0
    bytes_down: int = 0


class Proxy:
    """A delay line: each chunk is stamped with its arrival time on entry, so delays overlap.

    Models latency, the TCP handshake and a link rate shared by all connections; not slow start or loss.
    """

    def __init__(self, target: int, rtt: float, mbit: float | None) -> None:
        self.target, self.rtt, self.mbit, self.port, self.traffic = target, rtt, mbit, 0, Traffic()
        self.loop = asyncio.new_event_loop()
        self._link_free = [0.0, 0.0]  # when each direction finishes sending its backlog
        self._sessions: set[asyncio.Task[Any]] = set()

    @property
    def open(self) -> int:
        """How many connections there are now."""
        return len(self._sessions)

    def take(self) -> Traffic:
        """Return the counters and reset them."""
        traffic, self.traffic = self.traffic, Traffic()
        return traffic

    def cut(self) -> None:
        """Close every open connection, without a goodbye. New ones are still accepted."""
        asyncio.run_coroutine_threadsafe(self._cut(), self.loop).result(10)

    async def _cut(self) -> None:
        for task in self._sessions:
            task.cancel()
        await asyncio.gather(*self._sessions, return_exceptions=True)

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = self.loop.create_task(self._serve(reader, writer))
        self._sessions.add(task)
        task.add_done_callback(self._sessions.discard)

    async def _serve(self, client_in: asyncio.StreamReader, client_out: asyncio.StreamWriter) -> None:
        depth = [0, 0]  # causal depth of the data last delivered to [server, client]
        Line = asyncio.Queue[tuple[float, int, bytes]]

        async def enter(reader: asyncio.StreamReader, line: Line, down: bool) -> None:
            data = b"."
            while data:
                data = await reader.read(65536)
                self.traffic.bytes_down += len(data) * down
                self.traffic.bytes_up += len(data) * (not down)
                sending = len(data) * 8 / (self.mbit * 1e6) if self.mbit else 0
                sent = self._link_free[down] = max(self.loop.time(), self._link_free[down]) + sending
                await line.put((sent + self.rtt / 2, depth[0] if down else depth[1] + 1, data))

        async def leave(writer: asyncio.StreamWriter, line: Line, down: bool) -> None:
            while True:
                due, level, data = await line.get()
                await asyncio.sleep(due - self.loop.time())
                if not data:
                    return writer.write_eof()
                self.traffic.round_trips += (level - depth[down]) * down
                depth[down] = level
                writer.write(data)
                await writer.drain()

        self.traffic.connections += 1
        self.traffic.round_trips += 1
        writers = [client_out]
        try:
            await asyncio.sleep(self.rtt)  # SYN, SYN-ACK
            server_in, server_out = await asyncio.open_connection(HOST, self.target)
            writers.append(server_out)
            async with asyncio.TaskGroup() as group:
                for reader, writer, down in ((client_in, server_out, False), (server_in, client_out, True)):
                    line: Line = asyncio.Queue(256)
                    group.create_task(enter(reader, line, down))
                    group.create_task(leave(writer, line, down))
        except* OSError:
            pass
        finally:
            for writer in writers:
                writer.close()


@contextmanager
def proxy(target: int, rtt: float = 0.040, mbit: float | None = 100) -> Iterator[Proxy]:
    """Put a slow network in front of loopback port `target`; connect to `.port`."""
    link = Proxy(target, rtt, mbit)
    server = link.loop.run_until_complete(asyncio.start_server(link.accept, HOST, 0))
    link.port = server.sockets[0].getsockname()[1]
    thread = threading.Thread(target=link.loop.run_forever, daemon=True)
    thread.start()
    try:
        yield link
    finally:
        link.loop.call_soon_threadsafe(server.close)
        link.cut()
        link.loop.call_soon_threadsafe(link.loop.stop)
        thread.join(10)
        link.loop.close()
