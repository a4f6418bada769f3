"""A real SMTP server that keeps what it receives."""

import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, AuthResult, Envelope, Session

from tests.rig.network import HOST, PASSWORD, free_port


@dataclass
class Sink:
    port: int
    messages: list[bytes] = field(default_factory=list)
    envelopes: list[tuple[str, list[str]]] = field(default_factory=list)  # sender and recipients of each
    drop_next: int = 0  # keep this many messages but hang up instead of answering 250

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        if not session.authenticated:
            return "530 5.7.0 Authentication required"
        self.messages.append(envelope.original_content or b"")
        self.envelopes.append((envelope.mail_from, list(envelope.rcpt_tos)))
        if self.drop_next and server.transport:
            self.drop_next -= 1
            server.transport.abort()
        return "250 OK"


@contextmanager
def smtp_sink(root: Path, starttls: bool = False) -> Iterator[Sink]:
    """Implicit TLS (or required STARTTLS), required AUTH: any user with PASSWORD."""
    context, sink = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Sink(free_port())
    context.load_cert_chain(root / "server.pem")
    tls: dict[str, Any] = {"ssl_context": context, "auth_require_tls": False}  # aiosmtpd only sees STARTTLS
    if starttls:
        tls = {"tls_context": context, "require_starttls": True}

    def check(*args: Any) -> AuthResult:
        return AuthResult(success=args[-1].password == PASSWORD.encode(), handled=False)

    logging.getLogger("mail.log").setLevel(logging.ERROR)  # aiosmtpd warns about its own deprecated field
    controller = Controller(sink, HOST, sink.port, server_hostname="rig.test", authenticator=check, **tls)
    controller.start()
    try:
        yield sink
    finally:
        controller.stop()
