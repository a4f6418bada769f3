"""Proton Bridge, imitated by Dovecot and an SMTP server with STARTTLS and a certificate like Bridge's."""

import base64
import ipaddress
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from email import message_from_bytes

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.x509.oid import ExtendedKeyUsageOID

import mailkit
from tests.rig.imap_filter import behind
from tests.rig.letters import day, letter, subjects
from tests.rig.network import HOST, free_port
from tests.rig.providers import Bridge
from tests.rig.smtp import smtp_sink
from tests.rig.worlds.base import Servers
from tests.rig.worlds.imap import DovecotWorld

FOLDERS = """namespace inbox {
 mailbox "All Mail" {\n special_use = \\All\n auto = create\n }
 mailbox Starred {\n special_use = \\Flagged\n auto = create\n }
}"""


@contextmanager
def bridge_servers():
    """Servers with a self-signed RSA certificate that is marked as a CA and names only 127.0.0.1."""
    key, name = rsa.generate_private_key(65537, 2048), x509.Name.from_rfc4514_string(f"CN={HOST},O=Proton AG")
    start = datetime.now(UTC) - timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, start, start + timedelta(days=20 * 365))
    for extension, critical in (
        (x509.BasicConstraints(ca=True, path_length=None), True),
        (x509.KeyUsage(True, False, True, False, False, True, False, False, False), True),
        (x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]), False),
        (x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False),
        (x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HOST))]), False),
    ):
        builder = builder.add_extension(extension, critical)
    pem, plain = serialization.Encoding.PEM, (serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    certificate = builder.sign(key, hashes.SHA256()).public_bytes(pem)
    with Servers() as servers:
        (servers.root / "ca.pem").write_bytes(certificate)
        (servers.root / "server.pem").write_bytes(key.private_bytes(pem, *plain) + certificate)
        yield servers


class BridgeWorld(DovecotWorld):
    server_options = (("capability", "IMAP4rev1 IDLE UNSELECT UIDPLUS MOVE ID"), ("extra", FOLDERS))

    def __init__(self, servers, home):
        super().__init__(servers, home)
        self.smtp = self.enter_context(smtp_sink(servers.root, starttls=True))
        self.smtp.on_message, self.delivered = self._submit, []
        self.settings |= {"provider": "proton", "port": self.imap.starttls_port, "smtp_port": self.smtp.port}

    def _submit(self, raw):
        """Bridge files the copy itself, and drops a repeat whatever its Message-ID."""
        message = message_from_bytes(raw)
        if (gist := (message["subject"], message["to"], message.get_payload())) not in self.delivered:
            self.delivered.append(gist)
            self.deliver(raw, "Sent")


@pytest.fixture
def world(servers, tmp_path):
    with BridgeWorld(servers.get("bridge", bridge_servers), tmp_path) as made:
        yield made


def test_the_exported_certificate_is_verified_also_for_localhost(world, servers):
    for host in (HOST, "localhost"):
        assert all(check.ok for check in world.account(host=host, smtp_host=host).check())
        for ca_file in (None, servers.root / "ca.pem"):
            account = world.account(host=host, smtp_host=host, ca_file=ca_file)
            with pytest.raises(mailkit.Unreachable, match=r"not trusted.*Export its TLS certificate"):
                account.mailboxes()
            assert "not trusted" in next(check.detail for check in account.check() if check.name == "sending")
    with pytest.raises(mailkit.Unreachable, match="mismatch"):  # what the preset spares its users
        world.account(provider="generic", host="localhost", security="starttls").mailboxes()
    with pytest.raises(mailkit.Unreachable, match="Keep Proton Mail Bridge running"):
        world.account(port=free_port()).mailboxes()
    assert world.account(port=world.imap.tls_port, security="tls").mailboxes()


def test_folders_labels_and_all_mail(world):
    for name in ("Folders/Work", "Folders/Sent", "Labels/Work"):
        world.create_folder(name)
    kept, binned = letter("kept"), letter("binned")
    for folder in ("Folders/Work", "Labels/Work", "Starred", "All Mail"):
        world.deliver(kept, folder, day(1))
    for folder in ("Trash", "Labels/Work", "All Mail"):
        world.deliver(binned, folder, day(2))
    account = behind(world, bridge := Bridge(), starttls=True)
    names = {box.name for box in account.mailboxes()}
    assert {"Work", "Folders/Sent", "Labels/Work", "All Mail"} <= names and not {"Folders", "Labels"} & names
    assert (account.mailbox("Folders/Work").name, account.mailbox("sent").name) == ("Work", "Sent")
    assert [(message.subject, message.mailbox) for message in account.search()] == [("kept", "Work")]
    assert subjects(account.mailbox("all").search()) == ["binned", "kept"]
    for name in ("Trips/2027", "Folders/Bills", "Labels/Urgent"):
        account.create_folder(name)
    assert all(world.client.folder_exists(path) for path in ("Folders/Trips/2027", "Folders/Bills", "Labels/Urgent"))
    with pytest.raises(mailkit.InvalidInput, match="cannot nest"):
        account.create_folder("Labels/a/b")
    for source, target in (("all", "archive"), ("Labels/Work", "archive"), ("Work", "Labels/Urgent"), ("Work", "all")):
        with pytest.raises(mailkit.Unsupported):
            account.mailbox(source).search("subject:kept").move(target)
    account.mailbox("Work").search()[0].move("Bills")
    assert [world.subjects(name) for name in ("Folders/Work", "Folders/Bills")] == [[], ["kept"]]
    assert (len(world.contents("All Mail")), bridge.violations) == (2, [])


@pytest.mark.parametrize("view", ["All Mail", "Starred", "Labels/Work"])
def test_nothing_is_moved_out_of_a_view_or_into_one(world, view):
    world.create_folder("Labels/Work")
    raw = letter("kept")
    for folder in ("INBOX", view):
        world.deliver(raw, folder)
    account = behind(world, bridge := Bridge(), starttls=True)
    shown, kept = account.mailbox(view).search()[0], account.inbox.search()[0]
    for change in (shown.trash, shown.archive, lambda: shown.move("inbox"), lambda: kept.move(view)):
        with pytest.raises(mailkit.Unsupported, match=f"'{view}' only shows mail"):
            change()
    assert not bridge.commands(b"MOVE|COPY|STORE|EXPUNGE") and account.changes() == []
    assert [world.subjects(folder) for folder in ("INBOX", view, "Trash", "Archive")] == [["kept"], ["kept"], [], []]


def test_search_finds_what_bridge_has_encoded(world):
    head = b"From: =?utf-8?b?SsO2cmdlbg==?= <j@x.test>\r\nContent-Type: text/plain; charset=utf-8\r\nSubject: "
    wrapped = b"\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\nby the har=\r\nbour caf=C3=A9\r\n"
    world.deliver(head + b"=?utf-8?q?a_Gr=C3=B6=C3=9Fe_rep?=\r\n =?utf-8?q?ort?=" + wrapped, when=day(1))
    world.deliver(head + b"b\r\nContent-Transfer-Encoding: base64\r\n\r\n" + base64.b64encode(b"harbour"), when=day(2))
    world.deliver(letter("c report"), when=day(3))
    expected = {"subject:größe": "a", "subject:report": "ca", "from:jörgen": "ba", "from:rgen": "ba", "from:ana": "c"}
    expected |= {"harbour": "ba", '"the harbour café"': "a", "-harbour": "c", "subject:none": ""}
    right, naive = (
        {query: "".join(s[0] for s in subjects(account.inbox.search(query))) for query in expected}
        for account in (behind(world, Bridge(), starttls=True, provider=name) for name in ("proton", "generic"))
    )
    assert right == expected
    assert (naive["harbour"], naive["subject:report"]) == ("", "c")  # the imitation does have the fault


def test_bridge_files_the_copy_and_a_dropped_repeat_is_never_reported_as_sent(world):
    def send(key, text="Same words", **settings):
        return world.account(**settings).draft(to="ana@example.com", subject="Report", text=text).send(key=key)

    assert send("first").sent_copy == "by provider"
    with pytest.raises(mailkit.MailError, match="would drop this message as a repeat"):
        send("second")
    assert len(world.submitted) == 1
    with pytest.raises(mailkit.SendUncertain, match="dropped this one"):
        send("third", state_dir=world.home / "another journal", timeout=2)
    send("fourth", "Other words")
    assert (len(world.delivered), world.subjects("Sent")) == (2, ["Report", "Report"])
