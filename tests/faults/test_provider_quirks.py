"""Each preset against Dovecot behind an imitation of that provider. Every host is overridden with loopback."""

import os
import warnings
from datetime import UTC, datetime

import pytest
import tomlkit

import mailkit
from mailkit.backends.imap import scan
from mailkit.query import Mentions
from mailkit.settings.presets import PRESETS
from tests.rig import providers
from tests.rig.dovecot import hand_over
from tests.rig.imap_filter import behind
from tests.rig.letters import day, letter, subjects
from tests.rig.network import HOST, PASSWORD


def account_of(world, provider, script, **settings):
    return behind(world, script, provider=provider, smtp_security="tls", **settings)


def fill(world, count):
    """One message an hour, numbered from 1, written straight to the disk."""
    home = world.servers.root / "mail" / world.user
    for child in ("cur", "new", "tmp"):
        (home / child).mkdir(parents=True)
    for number in range(1, count + 1):
        (path := home / "cur" / f"{number}.m:2,").write_text(f"From: p{number % 1000}@x.test\nSubject: {number}\n\nx\n")
        os.utime(path, (day(-500, number).timestamp(),) * 2)
    hand_over(home)


def test_every_preset_with_a_password_is_imitated():
    by_password = {name for name, preset in PRESETS.items() if (preset.backend, preset.login) == ("imap", "password")}
    assert by_password == {*providers.SERVERS, "generic", "proton"}


@pytest.mark.parametrize("provider", providers.SERVERS)
def test_the_whole_job_within_the_providers_capabilities(dovecot, provider):
    first = letter("Größe invoices", "Grüße from the harbour", files=[("a.bin", "x/y", b"\1\2")], message_id="<a@x>")
    dovecot.deliver(first, when=day(-400))
    dovecot.deliver(letter("Re: it", in_reply_to="<a@x>", list_id="<l.test>", sender="bo@x.test"), when=day(-399))
    dovecot.deliver(letter("fresh", "just in", sender="cy@x.test"))
    if PRESETS[provider].files_sent_copy:
        dovecot.smtp.on_message = lambda raw: dovecot.deliver(raw, "Sent")
    account = account_of(dovecot, provider, server := providers.SERVERS[provider]())
    expected = {"subject:größe": "G", "subject:voice": "G", "grüße": "G", "list:l.test": "R", "from:cy": "f"}
    expected |= {"just": "f", "from:nobody": "", "is:flagged": "", "": "fRG"}
    assert {query: "".join(s[0] for s in subjects(account.inbox.search(query))) for query in expected} == expected
    assert len(account.inbox.search(Mentions(frozenset({"<a@x>"})))) == 2
    message = account.inbox.search()[2]
    assert (message.text, message.attachments[0].read(), message.raw) == ("Grüße from the harbour", b"\1\2", first)
    assert len(message.thread()) == 2
    assert message.reply("Thanks").send().sent_copy != "failed"
    account.create_folder("Ärger")
    message.mark(read=True)
    message.move("Ärger").undo()
    account.inbox.search("subject:fresh").trash()
    assert [dovecot.subjects(folder) for folder in ("INBOX", "Ärger", "Trash")] == [
        ["Größe invoices", "Re: it"],
        [],
        ["fresh"],
    ]
    assert (dovecot.subjects("Sent"), server.violations) == (["Re: Größe invoices"], [])


def test_a_refused_key_gives_way_but_the_others_stay(dovecot):
    dovecot.deliver(letter("Größe", list_id="<l.test>"))
    dovecot.deliver(letter("other"))
    for server, query in ((providers.Exchange(), "from:ana subject:größe"), (providers.ICloud(), "from:ana list:l.t")):
        assert subjects(behind(dovecot, server).inbox.search(query)) == ["Größe"]
        refused, *_, accepted = server.commands(b"SEARCH")
        assert refused != accepted and accepted.endswith(b' FROM "ana"')


def test_gmx_finds_mail_that_it_has_not_indexed_yet(dovecot, monkeypatch):
    monkeypatch.setattr(scan, "_NEWEST", 1)
    dovecot.deliver(letter("indexed"), when=day(2))
    dovecot.deliver(letter("just moved in"), when=day(1))
    found = [
        subjects(account_of(dovecot, name, providers.Gmx()).inbox.search("from:ana")) for name in ("gmx", "generic")
    ]
    assert found == [["indexed", "just moved in"], ["indexed"]]


def test_spaces_in_an_app_password_are_dropped(dovecot):
    spaced = " ".join(PASSWORD[start : start + 4] for start in range(0, len(PASSWORD), 4))
    assert account_of(dovecot, "gmail-imap", providers.Gmail(), password=spaced).mailboxes()
    with pytest.raises(mailkit.AuthError, match="app-specific password"):
        account_of(dovecot, "icloud", providers.ICloud(), password=spaced).mailboxes()


def test_163_is_greeted_again_after_a_reconnection(dovecot):
    dovecot.deliver(letter())
    account = account_of(dovecot, "163", server := providers.NetEase())
    for _ in range(2):
        assert len(account.inbox.search()) == 1
        account.close()
    assert len(server.commands(b"^ID ")) == 2


def test_gmails_labels_show_a_message_once_and_archive_into_all_mail(dovecot, monkeypatch):
    class Labelled(providers.Gmail):
        flagged_roles = rb"Sent|Drafts|Trash|Junk"

        def list(self, session, command):
            lines = [line for line in session.forward(command) if b"Archive" not in line]
            return [line.replace(b"(", b"(\\All ", b"All Mail" in line) for line in lines]

    for label in ("[Gmail]/All Mail", "Work"):
        dovecot.create_folder(label)
    both = letter("invoices due")
    for folder in ("[Gmail]/All Mail", "INBOX"):
        dovecot.deliver(both, folder, day(2))
    dovecot.deliver(letter("old invoice"), "[Gmail]/All Mail", day(1))
    account = account_of(dovecot, "gmail-imap", server := Labelled())
    found = account.search("subject:invoice")
    assert [(m.subject, m.mailbox) for m in found] == [("invoices due", "INBOX"), ("old invoice", "[Gmail]/All Mail")]
    found[1].move("Work")
    assert dovecot.subjects("Work") == ["old invoice"] and len(dovecot.contents("[Gmail]/All Mail")) == 2
    assert not server.commands(b"EXPUNGE|MOVE")
    assert account.mailbox("archive").name == "[Gmail]/All Mail"
    for subject in ("invoices paid", "more invoices"):
        dovecot.deliver(letter(subject), "[Gmail]/All Mail")
    monkeypatch.setattr(scan, "_NEWEST", 1)  # further back the server has the say, by whole words
    assert subjects(account.mailbox("all").search("subject:invoice")) == ["more invoices", "old invoice"]
    (indexed := account_of(dovecot, "gmail-imap", Labelled(), index=True)).sync()
    assert len(indexed.mailbox("all").search("subject:invoice")) == 4


def test_yahoo_gets_short_commands_and_its_partial_answers_are_continued(dovecot):
    fill(dovecot, 60)
    server = providers.Yahoo()
    server.limit = 25
    inbox = account_of(dovecot, "yahoo", server).inbox
    assert subjects(inbox.search(sender="p3@")) == ["3"]
    assert len(server.commands(b'FROM "p3@"')) == 3
    many = " OR ".join(f"from:p{number}@x.test" for number in (2, 59, *range(100, 200)))
    assert subjects(inbox.search(many)) == ["59", "2"]
    assert len(server.commands(b"p59@")) == 3  # still asked of the server
    assert subjects(inbox.search("subject:" + "7" * 2000)) == []
    assert subjects(inbox.search()) == [str(number) for number in range(60, 0, -1)]
    server.names_the_last = False
    with pytest.raises(mailkit.Unreachable, match="MESSAGELIMIT"):
        list(inbox.search(unread=True))
    assert server.violations == []


def test_yahoos_window_never_passes_for_the_whole_folder(dovecot):
    fill(dovecot, 10_000)
    inbox = account_of(dovecot, "yahoo", server := providers.Yahoo()).inbox
    with warnings.catch_warnings(action="error"):
        assert subjects(inbox.search(limit=2)) == ["10000", "9999"]
        assert inbox.search().page(2).total is None
        assert subjects(inbox.search(sender="p7@", after=day(-500, 8000))) == ["9007", "8007"]
    with pytest.warns(mailkit.IncompleteWarning, match="newest 10,000 messages of 'INBOX'"):
        assert len(subjects(found := inbox.search(sender="p7@"))) == 10
    assert found.failures
    with pytest.warns(mailkit.IncompleteWarning, match=f"before {day(-500, 1):%Y-%m-%d} was not searched"):
        list(inbox.search(before=datetime(2020, 1, 1, tzinfo=UTC)))
    assert server.violations == []


def test_accounts_of_one_provider_stay_apart(make_world, tmp_path):
    worlds = {"one": make_world("dovecot"), "two": make_world("dovecot")}
    tables = {}
    for name, world in worlds.items():
        world.deliver(letter(name), when=day(len(tables)))
        tables[name] = {"provider": "fastmail", "email": f"{name}@fastmail.com", "username": world.user}
        tables[name]["password_command"] = ["echo", PASSWORD]
    place = {"host": HOST, "port": world.imap.tls_port, "smtp_host": HOST, "ca_file": world.settings["ca_file"]}
    (config := tmp_path / "config.toml").write_text(
        tomlkit.dumps({"providers": {"fastmail": place}, "accounts": tables})
    )
    accounts = mailkit.accounts(config)
    two, one = accounts.search()
    assert (one.subject, two.subject, accounts["one"].message(one.ref).subject) == ("one", "two", "one")
    with pytest.raises(mailkit.MailError, match="account"):
        accounts["two"].message(one.ref)
