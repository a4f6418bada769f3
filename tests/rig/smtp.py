"""A real SMTP server that keeps what it receives, and fails at any step on request."""

import asyncio
import base64
import logging
import ssl
import time
from contextlib import contextmanager

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult

from tests.rig.network import HOST, PASSWORD, free_port

# "body" is just after 354. At "dot" the whole message has been read, and at "kept" it has been taken for delivery.
STEPS = ("greeting", "EHLO", "STARTTLS", "AUTH", "MAIL", "RCPT", "DATA", "body", "dot", "kept")


class Sink:
    def __init__(self, port):
        self.port = port
        self.messages = []
        self.envelopes = []  # sender and recipients of each
        self.reset()

    def reset(self):
        self.messages.clear()
        self.envelopes.clear()
        self.connections = set()  # those opened since, and still open
        self.mail_options = []  # of each message
        self.logins = []  # the method and user of each attempt
        self.drop_next = 0  # keep this many messages but hang up instead of answering 250
        self.faults = {}  # by step: "drop", "stall", a reply, or a function that gives one of these or None
        self.refused = {}  # the reply to RCPT, by address
        self.accepts_token = lambda user, token: False  # XOAUTH2
        self.on_message = lambda raw: None  # runs in a thread before the 250: a server can file its own copy here
        self.extensions = {"PIPELINING", "SMTPUTF8", "8BITMIME", "AUTH"}
        self.size_limit = 2**25

    def wait_until_idle(self):
        end = time.monotonic() + 30
        while self.connections:
            assert time.monotonic() < end, "a connection stayed open"
            time.sleep(0.002)

    async def handle_EHLO(self, server, session, envelope, hostname, responses):
        session.host_name = hostname
        optional = {"PIPELINING", "SMTPUTF8", "8BITMIME", "AUTH"}
        lines = [responses[0], "250-PIPELINING", *responses[1:]]
        return [line for line in lines if line[4:].split()[0] not in optional - self.extensions]

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address not in self.refused:
            envelope.rcpt_tos.append(address)
        return self.refused.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        if reply := await server.fault("dot"):
            return reply
        self.messages.append(envelope.original_content)
        self.envelopes.append((envelope.mail_from, list(envelope.rcpt_tos)))
        self.mail_options.append(envelope.mail_options)
        await asyncio.to_thread(self.on_message, envelope.original_content)
        if self.drop_next and server.transport:
            self.drop_next -= 1
            server.transport.abort()
        return await server.fault("kept") or "250 OK"

    async def auth_XOAUTH2(self, server, arguments):
        fields = dict(field.split("=", 1) for field in base64.b64decode(arguments[1]).decode().split("\1") if field)
        self.logins.append(("XOAUTH2", fields["user"]))
        if self.accepts_token(fields["user"], fields["auth"].removeprefix("Bearer ")):
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message="535 5.7.3 Authentication unsuccessful")

    def check_password(self, server, session, envelope, method, given):
        self.logins.append((method, given.login.decode()))
        return AuthResult(success=given.password == PASSWORD.encode(), handled=False)


def _failing(step):
    async def command(self, argument):
        if reply := await self.fault(step):
            await self.push(reply)
        else:
            await getattr(SMTP, f"smtp_{step}")(self, argument)

    return command


class _Server(SMTP):
    smtp_EHLO, smtp_STARTTLS, smtp_AUTH, smtp_MAIL, smtp_RCPT, smtp_DATA = map(_failing, STEPS[1:7])
    greeted = False

    async def fault(self, step):
        """The reply to give in place of the usual one, if any."""
        fault = self.event_handler.faults.get(step)
        if callable(fault):
            fault = await asyncio.to_thread(fault)
        if fault == "drop" and self.transport:
            self.transport.abort()
        if fault in ("drop", "stall"):
            await asyncio.sleep(120)  # cancelled when the connection ends
        return fault

    async def push(self, status):
        if not self.greeted:
            self.greeted = True
            status = await self.fault("greeting") or status
        await super().push(status)
        if status[:3] == "354" and (reply := await self.fault("body")):
            await super().push(reply)
            self.transport.close()
            await asyncio.sleep(120)

    def connection_made(self, transport):
        self.event_handler.connections.add(self)
        super().connection_made(transport)

    def eof_received(self):
        super().eof_received()
        return False  # or one that is stalled before its greeting would stay half open

    def connection_lost(self, error):
        super().connection_lost(error)
        self.event_handler.connections.discard(self)


class _Controller(Controller):
    def factory(self):
        return _Server(self.handler, data_size_limit=self.handler.size_limit, **self.SMTP_kwargs)


@contextmanager
def smtp_sink(root, starttls=False):
    """Implicit TLS (or required STARTTLS), required AUTH: any user with PASSWORD."""
    context, sink = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Sink(free_port())
    context.load_cert_chain(root / "server.pem")
    tls = {"ssl_context": context, "auth_require_tls": False}  # aiosmtpd only sees STARTTLS
    if starttls:
        tls = {"tls_context": context, "require_starttls": True}
    logging.getLogger("mail.log").setLevel(logging.CRITICAL)  # aiosmtpd complains of each fault that is asked for
    controller = _Controller(
        sink, HOST, sink.port, server_hostname="rig.test", authenticator=sink.check_password, ready_timeout=60, **tls
    )
    controller.start()
    try:
        yield sink
    finally:
        controller.stop()
