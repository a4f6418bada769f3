"""Outlook: Dovecot and an SMTP server that take the tokens of a local sign-in service."""

import os
from collections import defaultdict
from unittest import mock

from aiosmtpd.smtp import SMTP

from mailkit.backends import outlook
from mailkit.objects.setup.signin import sign_in
from tests.rig import microsoft, providers
from tests.rig.dovecot import dovecot as start_dovecot
from tests.rig.imap_filter import HangUp, imap_filter
from tests.rig.smtp import smtp_sink
from tests.rig.worlds.imap import DovecotWorld

NOT_CONNECTED = b"BAD User is authenticated but not connected.\r\n"


class Exchange(providers.Exchange):
    """Ends a session whose token has expired, in one of the ways that Exchange does."""

    expired, ending, connects = (), None, True

    def answer(self, session, command):
        session.number = getattr(session, "number", self.connections)
        if session.number in self.expired and self.ending is None:
            session.client.sendall(b"* BYE Session invalidated - AccessTokenExpired\r\n")
            raise HangUp
        if session.number in self.expired or (session.logged_in and not self.connects and command != b"CAPABILITY"):
            return [self.ending or NOT_CONNECTED]
        return super().answer(session, command)


class OutlookWorld(DovecotWorld):
    def __init__(self, servers, home):
        self.service = service = servers.get("microsoft", lambda: microsoft.microsoft(servers.root))
        super().__init__(servers, home)
        self.user += "@example.org"
        service.reset(self.user)
        self.exchange, self.secrets = Exchange(), {}
        # Exchange takes a whole token on the AUTH line.
        limits = {"line_length_limit": 12288, "command_size_limits": defaultdict(lambda: 12288)}
        self.enter_context(mock.patch.multiple(SMTP, **limits))
        self.enter_context(mock.patch("webbrowser.open", service.browse))
        self.enter_context(mock.patch.dict(os.environ, BROWSER="true"))  # or msal would start Edge, if installed
        self.smtp = self.enter_context(smtp_sink(servers.root, starttls=True))
        self.smtp.accepts_token = lambda user, token: service.accepts(user, token, outlook.SMTP_SCOPE)
        self.smtp.on_message = lambda raw: self.deliver(raw, "Sent")
        del self.settings["username"]
        self.settings |= {
            "provider": "outlook",
            "email": self.user,
            "port": self.enter_context(imap_filter(servers.root, self.imap.tls_port, self.exchange)),
            "smtp_port": self.smtp.port,
            "client_id": microsoft.CLIENT_ID,
            "authority": service.authority,
        }

    def start_server(self):
        root = self.servers.root
        return self.servers.get(
            "xoauth2", lambda: start_dovecot(root, extra=microsoft.dovecot_config(root, self.service))
        )

    def signed_in(self, **overrides):
        sign_in(account := self.account(**overrides), tell=print, device_code=True)
        return account
