import ssl
import uuid
from contextlib import suppress

from imapclient import IMAPClient

from tests.rig.dovecot import dovecot
from tests.rig.network import HOST, PASSWORD
from tests.rig.worlds.base import Stored, World


class DovecotWorld(World):
    server_options = ()

    def __init__(self, servers, home):
        super().__init__(servers, home)
        self.use_smtp()
        self.user = uuid.uuid4().hex
        self.imap = self.start_server()
        self.settings |= {"provider": "generic", "host": HOST, "port": self.imap.tls_port, "username": self.user}
        self._client = None

    def start_server(self):
        return self.servers.get(type(self).__name__, lambda: dovecot(self.servers.root, **dict(self.server_options)))

    @property
    def client(self):
        """The other client."""
        if self._client is None:
            context = ssl.create_default_context(cafile=self.servers.root / "ca.pem")
            self._client = IMAPClient(HOST, self.imap.tls_port, ssl_context=context, timeout=60)
            self._client.socket().setsockopt(6, 1, 1)  # TCP_NODELAY: APPEND would wait for a delayed ACK
            self._client.login(self.user, PASSWORD)
            self.callback(self._client.shutdown)
        return self._client

    def path(self, folder):
        return folder

    def deliver(self, raw, folder="INBOX", when=None, flags=()):
        self.client.append(self.path(folder), raw, list(flags), when)

    def create_folder(self, name):
        self.client.create_folder(self.path(name))

    def _stored(self, folder):
        self.client.select_folder(self.path(folder))
        fetched = self.client.fetch(self.client.search(), ["BODY.PEEK[]", "FLAGS"])
        return {
            uid: Stored(items[b"BODY[]"], frozenset(flag.decode() for flag in items[b"FLAGS"]) - {"\\Recent"})
            for uid, items in fetched.items()
        }

    def _uids(self, folder, subject):
        uids = [uid for uid, stored in self._stored(folder).items() if stored.subject == subject]
        assert uids, f"no {subject!r} in {folder}"
        return uids

    def contents(self, folder):
        return list(self._stored(folder).values())

    def set_flags(self, folder, subject, flags):
        self.client.set_flags(self._uids(folder, subject), list(flags))

    def remove(self, folder, subject):
        uids = self._uids(folder, subject)
        self.client.delete_messages(uids)
        self.client.uid_expunge(uids)

    def renumber(self, folder):
        """As a restore from backup does: the same mail under a new UIDVALIDITY, in another order."""
        self.client.select_folder(self.path(folder))
        kept = self.client.fetch(self.client.search(), ["BODY.PEEK[]", "INTERNALDATE", "FLAGS"]).values()
        self.client.select_folder("INBOX")
        self.client.delete_folder(self.path(folder))
        with suppress(IMAPClient.Error):  # the server makes the special ones again by itself
            self.create_folder(folder)
        for it in reversed(list(kept)):
            self.deliver(it[b"BODY[]"], folder, it[b"INTERNALDATE"], set(it[b"FLAGS"]) - {b"\\Recent"})


class BareDovecotWorld(DovecotWorld):
    """No MOVE, SORT, ESEARCH, IDLE, LITERAL+ or role attributes, and folders like INBOX.Sent."""

    server_options = (("capability", "IMAP4rev1 UIDPLUS NAMESPACE"), ("prefixed", True))

    def path(self, folder):
        return folder if folder == "INBOX" else "INBOX." + folder.replace("/", ".")


WORLDS = {"dovecot": DovecotWorld, "bare": BareDovecotWorld}
