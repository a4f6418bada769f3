"""A scripted IMAP server in front of a real one, for faults and for providers' quirks."""

import re
import socket
import socketserver
import ssl
import threading
from contextlib import contextmanager, suppress

from tests.rig.network import HOST

_LITERAL = re.compile(rb"\{(\d+)(\+?)\}\r\n$")


def quoted(value):
    return b'"%s"' % re.sub(rb'(["\\])', rb"\\\1", value)


class HangUp(Exception):
    pass


class Script:
    """Passes everything on. A command comes without its tag, and an answer is its lines, the tagless outcome last."""

    capabilities = None  # in place of the server's, after the login

    def __init__(self):
        self.heard = []  # every command, and whether it came over TLS
        self.connections = 0

    def greeting(self, session):
        offer = b"AUTH=PLAIN AUTH=XOAUTH2" if session.secure else b"STARTTLS LOGINDISABLED"
        return b"* OK [CAPABILITY IMAP4rev1 %s] ready\r\n" % offer

    def answer(self, session, command):
        return session.forward(command)

    def send(self, session, command, data):
        session.client.sendall(data)

    def commands(self, pattern=b""):
        return [command for command, _ in self.heard if re.search(pattern, command)]


class Losing(Script):
    """Carries out the next APPEND if it `arrives`, and hangs up. With `stays_down`, until `down` is cleared."""

    def __init__(self, arrives=True, stays_down=False):
        super().__init__()
        self.arrives, self.stays_down, self.armed, self.down = arrives, stays_down, True, False

    def answer(self, session, command):
        if self.armed and command.startswith(b"APPEND"):
            self.armed, self.down = False, self.stays_down
            if self.arrives:
                session.forward(command)
            raise HangUp
        if self.down:
            raise HangUp
        return session.forward(command)


class Session(socketserver.BaseRequestHandler):
    folder, logged_in, unasked_literal = None, False, False

    def handle(self):
        self.script, self.client, self.secure = self.server.script, self.request, False
        self.script.connections += 1
        if self.server.target is None:  # the real server is down
            return
        self.client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError, HangUp), socket.create_connection((HOST, self.server.target)) as plain:
            plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            with self.server.trust.wrap_socket(plain, server_hostname=HOST) as self.real:
                self.from_real, self.from_client = self.real.makefile("rb"), self.client.makefile("rb")
                try:
                    self._response()
                    self._serve()
                finally:
                    for end in (self.from_real, self.from_client, self.client):
                        end.close()

    def _serve(self):
        if not self.server.starttls:
            self._secure()
        self.script.send(self, b"greeting", self.script.greeting(self))
        while True:
            tag, command = self._command()
            self.script.heard.append((command, self.secure))
            *lines, outcome = self.script.answer(self, command)
            self.script.send(self, command, b"".join([*lines, tag, b" ", outcome]))
            if command == b"STARTTLS" and outcome.startswith(b"OK"):
                self._secure()

    def _secure(self):
        self.from_client.close()
        self.client = self.server.identity.wrap_socket(self.client, server_side=True)
        self.from_client, self.secure = self.client.makefile("rb"), True

    def _command(self):
        text, self.unasked_literal = b"", False
        while literal := _LITERAL.search(line := _line(self.from_client)):
            self.unasked_literal |= bool(literal[2])
            if not literal[2]:
                self.client.sendall(b"+ go on\r\n")
            value, text = self.from_client.read(int(literal[1])), text + line[: literal.start()]
            text += b"{%d+}\r\n%s" % (len(value), value) if b"\n" in value else quoted(value)
        return (text + line[:-2]).split(b" ", 1)

    def _response(self):
        text = line = _line(self.from_real)
        while literal := _LITERAL.search(line):
            text += self.from_real.read(int(literal[1])) + (line := _line(self.from_real))
        return text

    def forward(self, command):
        """The real server's answer."""
        if command == b"STARTTLS":
            return [b"OK go on\r\n"]
        if command == b"CAPABILITY" and not self.logged_in:
            return [b"* CAPABILITY %s\r\n" % re.search(rb"IMAP4[^\]]*", self.script.greeting(self))[0], b"OK done\r\n"]
        self.real.sendall(b"f %s\r\n" % command)
        lines = []
        while not (line := self._response()).startswith(b"f "):
            if line.startswith(b"+"):
                self.client.sendall(line)
                self.real.sendall(_line(self.from_client))
            else:
                lines.append(line)
        lines.append(line[2:])
        if opened := re.match(rb'(?:SELECT|EXAMINE) "(.*)"', command):
            self.folder = opened[1].decode()
        if command.startswith((b"LOGIN", b"AUTHENTICATE", b"CAPABILITY")) and line.startswith(b"f OK"):
            self.logged_in = True
            if offer := self.script.capabilities:
                lines = [re.sub(rb"(?<=CAPABILITY )IMAP4[^\]\r]*", offer.encode(), line) for line in lines]
        return lines

    def stall(self):
        """Say nothing more, until the client leaves."""
        while self.from_client.read(1):
            pass
        raise HangUp


def _line(file):
    if not (line := file.readline()).endswith(b"\n"):
        raise HangUp
    return line


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True


@contextmanager
def imap_filter(root, target, script, starttls=False):
    """Yields the port of `script`, in front of the TLS port `target`. Both use the certificate in `root`."""
    with _Server((HOST, 0), Session) as server:
        server.script, server.target, server.starttls = script, target, starttls
        server.trust = ssl.create_default_context(cafile=root / "ca.pem")
        server.identity = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.identity.load_cert_chain(root / "server.pem")
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def behind(world, script, starttls=False, **settings):
    """An account of a Dovecot world that talks through `script`."""
    port = world.enter_context(imap_filter(world.servers.root, world.imap.tls_port, script, starttls))
    return world.account(port=port, security="starttls" if starttls else "tls", **settings)
