"""Sockets on which every wait, from the name's look-up to each byte, obeys the time limit."""

import io
import socket
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from mailkit.deadline import in_time, patience


def connect(host: str, port: int, timeout: float) -> socket.socket:
    """Like `socket.create_connection`, whose look-up has no time-out and whose addresses each get a whole one."""
    addresses = in_time(lambda: socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), timeout)
    failure = OSError("the name has no address")
    for tried, (family, kind, protocol, _, address) in enumerate(addresses):
        wait, sock = patience(timeout) / (2 if addresses[tried + 1 :] else 1), None  # leave time for the next
        try:
            sock = socket.socket(family, kind, protocol)
            sock.settimeout(wait)
            sock.connect(address)
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            sock.settimeout(patience(timeout))
            return sock
        except BaseException as error:
            if sock:
                sock.close()
            if not isinstance(error, OSError):
                raise
            failure = error
    raise failure


@contextmanager
def _clearing_tls_errors() -> Iterator[None]:
    """Python 3.15 can leave a broken connection's error in OpenSSL's queue, where it ends this thread's next one."""
    try:
        yield
    except OSError:
        with suppress(ssl.SSLError):
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).set_ciphers("")  # its refusal empties the queue
        raise


class PatientStream(io.RawIOBase):
    """A socket's own time-out starts anew with each byte, so a server that trickles would outlast any limit."""

    def __init__(self, sock: socket.socket, timeout: float) -> None:
        self.socket, self.timeout = sock, timeout

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._limit_the_wait()
        with _clearing_tls_errors():
            return self.socket.recv_into(buffer)

    def send(self, data: bytes | bytearray) -> None:
        sent = 0
        while sent < len(data):
            self._limit_the_wait()
            with _clearing_tls_errors():
                sent += self.socket.send(data[sent : sent + 2**16])

    def _limit_the_wait(self) -> None:
        if (wait := patience(self.timeout)) != self.socket.gettimeout():
            self.socket.settimeout(wait)
