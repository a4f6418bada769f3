import random
import signal
import stat
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mailkit
from mailkit.objects.reading import indexing
from tests.rig.letters import day, letter, subjects
from tests.rig.network import free_port
from tests.rig.proxy import proxy

WORDS = [
    "café",
    "cafe",
    "Größe",
    "会議",
    "会議室の予約",
    "予約",
    "отчёт",
    "o'clock",
    "100%",
    "a_b",
    "x",
    "NEAR",
    "harbour",
]
terms = st.builds(
    '{}"{}"'.format,
    st.sampled_from(["", "", "subject:", "body:", "from:"]),
    st.sampled_from([*WORDS, "arb", "会", "fé g"]),
)
terms |= st.sampled_from(["is:unread", "is:flagged", "has:attachment", "after:2026-03-20", "before:2026-04-01"])
queries = st.recursive(
    terms,
    lambda inner: (
        st.builds("-({})".format, inner) | st.builds("({}{}{})".format, inner, st.sampled_from([" ", " OR "]), inner)
    ),
    max_leaves=4,
)


def fill(world, count):
    rng = random.Random(3)
    for number in range(count):
        subject, text, name = (" ".join(rng.choices(WORDS, k=size)) for size in (1, 4, 1))
        parent = {"in_reply_to": f"<{number - 1}@t>"} if number % 3 else {}
        files = [("f.bin", "x/y", b"1")] * (number % 5 == 0)
        raw = letter(
            subject, text, sender=f'"{name}" <p{number % 4}@x.test>', files=files, message_id=f"<{number}@t>", **parent
        )
        flags = rng.sample(["\\Seen", "\\Flagged"], rng.randrange(3))
        world.deliver(raw, rng.choice(["INBOX", "Archive", "Sent"]), day(rng.randrange(50)), flags)


def refs(messages):
    return [message.ref for message in messages]


@pytest.mark.parametrize("name", ["dovecot", "maildir"])
def test_the_same_answers_with_and_without_it(make_world, monkeypatch, name):
    world = make_world(name)
    fill(world, 60)
    plain, indexed = world.account(), world.account(index=True)
    indexed.sync()
    if name == "dovecot":  # one folder falls behind, and is left to the server
        monkeypatch.setattr(indexing, "_CATCH_UP", 0)
        world.deliver(letter("café", "予約 harbour"), "Archive", day(25))

    @given(queries)
    @settings(max_examples=60)
    def agree(query):
        expected = refs(plain.search(query))
        assert refs(indexed.search(query)) == expected
        first = indexed.search(query).page(7)
        assert refs(first.messages) == expected[:7]
        assert not first.cursor or refs(indexed.search(query).page(7, first.cursor).messages) == expected[7:14]

    agree()
    assert indexed.search().count_by("sender") == plain.search().count_by("sender")
    for ref in refs(plain.search(limit=4)):
        assert refs(indexed.message(ref).thread()) == refs(plain.message(ref).thread())
    assert repr(indexed.unanswered()) == repr(plain.unanswered())


@pytest.mark.parametrize("name", ["dovecot", "bare"])
def test_an_indexed_search_takes_one_round_trip(make_world, name):
    world = make_world(name)
    fill(world, 30)
    with proxy(world.imap.tls_port, rtt=0.05, mbit=None) as link:
        account = world.account(port=link.port, index=True)
        account.sync()
        account.sync()
        link.take()
        assert all("harbour" in message.text for message in account.inbox.search("body:harbour"))
        traffic = link.take()
        assert (traffic.round_trips, traffic.bytes_down < 2000) == (1, True)


def test_offline_permissions_and_clearing(dovecot):
    dovecot.deliver(letter("kept", "harbour"))
    state = dovecot.home / "state"
    assert subjects(dovecot.account().search("harbour")) == ["kept"] and not state.exists()
    with pytest.raises(mailkit.ConfigError, match="index = true"):
        dovecot.account().sync()
    dovecot.account(index=True).sync()
    assert {stat.S_IMODE(path.stat().st_mode) for path in state.iterdir()} == {0o600}
    away = dovecot.account(index=True, port=free_port())
    with pytest.raises(mailkit.Unreachable, match="offline=True"):
        len(away.search("harbour"))
    found = away.search("harbour", offline=True)
    assert [message.text for message in found] == ["harbour"]
    assert datetime.now(UTC) - found.as_of < timedelta(minutes=5) and "offline, as of" in repr(found)
    with pytest.raises(mailkit.PermissionDenied, match="read_message"):
        away.restrict(disabled_tools=["read_message"]).search("harbour", offline=True)
    with pytest.raises(mailkit.PermissionDenied, match="read_message"):
        len(dovecot.account(index=True, disabled_tools=["read_message"]).search(subject="kept", offline=True))
    away.clear_index()
    assert list(state.iterdir()) == []


def test_a_damaged_index_leaves_the_answer_to_the_server(maildir):
    maildir.deliver(letter("kept", "harbour"))
    with maildir.account(index=True) as account:
        account.sync()
    [path] = (maildir.home / "state").iterdir()
    path.write_bytes(b"garbage" * 999)
    assert subjects(maildir.account(index=True).search("harbour")) == ["kept"]
    with pytest.raises(mailkit.MailError, match="sync --clear"):
        maildir.account(index=True).sync()


def test_a_killed_sync_resumes(maildir):
    fill(maildir, 40)
    config = maildir.write_config(index=True)
    script = """
import itertools, os, sys, mailkit
from mailkit.objects.reading import indexing
from mailkit.state import index
indexing._BATCH, insert, calls = 5, index._insert, itertools.count()
index._insert = lambda *args: os.kill(os.getpid(), 9) if next(calls) == 7 else insert(*args)
mailkit.account("work", sys.argv[1]).sync()
"""
    assert subprocess.run([sys.executable, "-c", script, config]).returncode == -signal.SIGKILL
    assert mailkit.account("work", config).sync() == mailkit.Synced(fetched=35, total=40)


def synced(world, count=3, **settings):
    for number in range(count):
        world.deliver(letter(f"m{number}", "harbour"), when=day(number))
    account = world.account(index=True, **settings)
    account.sync()
    return account, account._access.session.index


def before(monkeypatch, owner, name, action):
    """Run `action` once, as another process might, just before the next call of a method."""
    original = getattr(owner, name)

    def interrupted(*arguments):
        monkeypatch.setattr(owner, name, original)
        action()
        return original(*arguments)

    monkeypatch.setattr(owner, name, interrupted)


@pytest.mark.parametrize("name", ["dovecot", "bare", "gmail", "maildir"])
def test_it_follows_a_run_of_changes(make_world, name):
    world, rng, alive = make_world(name), random.Random(5), ["m0", "m1", "m2"]
    (account, _), plain = synced(world), world.account()
    for step in range(20):
        for turn in range(rng.randint(1, 3)):
            choice = rng.randrange(3) if alive else 0
            if choice == 0:
                alive.append(f"n{step}.{turn}")
                world.deliver(letter(alive[-1], "harbour"), when=day(rng.randrange(50)))
            elif choice == 1:
                world.set_flags("INBOX", rng.choice(alive), rng.sample(["\\Seen", "\\Flagged"], rng.randrange(3)))
            else:
                world.remove("INBOX", alive.pop(rng.randrange(len(alive))))
        if rng.randrange(3):  # one folder is followed in another way than several
            list(account.inbox.search("harbour"))
        else:
            account.sync()
        held, real = account.inbox.search(offline=True), plain.inbox.search()
        assert [(m.ref, m.unread, m.flagged) for m in held] == [(m.ref, m.unread, m.flagged) for m in real]
        assert not held.failures


@pytest.mark.parametrize("name", ["dovecot", "bare"])
def test_one_change_costs_one_more_round_trip_and_few_bytes(make_world, name):
    world = make_world(name)
    with proxy(world.imap.tls_port, rtt=0.05, mbit=None) as link:
        for number in range(60):
            world.deliver(letter(f"read {number}"), flags=["\\Seen"])
        account, _ = synced(world, port=link.port)
        world.set_flags("INBOX", "m1", ["\\Flagged"])
        link.take()
        assert subjects(account.inbox.search(flagged=True)) == ["m1"]
        traffic = link.take()
    assert traffic.round_trips <= 2 and traffic.bytes_down < 3000


def test_one_change_on_gmail_lists_no_folder(make_world):
    world = make_world("gmail")
    account, _ = synced(world)
    world.set_flags("INBOX", "m1", ["\\Flagged"])
    assert account.sync() == mailkit.Synced(fetched=0, total=3)  # Starred gets the copy that the index has
    world.set_flags("INBOX", "m0", ["\\Seen"])
    world.gmail.reset_counts()
    assert subjects(account.search(flagged=True)) == ["m1"]
    assert world.gmail.count("messages.list") == 0
    world.remove("INBOX", "m1")
    world.box.expire_history()
    assert subjects(account.search("harbour")) == ["m2", "m0"]


def test_a_slow_process_does_not_turn_it_back(maildir, monkeypatch):
    account, index = synced(maildir)
    other = maildir.account(index=True)
    maildir.set_flags("INBOX", "m0", ["\\Seen"])
    before(monkeypatch, index, "reconcile", lambda: (maildir.remove("INBOX", "m1"), other.sync()))
    account.sync()
    assert subjects(other.search(offline=True)) == ["m2", "m0"]
    maildir.deliver(letter("new"))
    flag = partial(maildir.set_flags, "INBOX", "new", ["\\Flagged"])
    monkeypatch.setattr(indexing, "_CATCH_UP", 0)
    before(monkeypatch, index, "add", lambda: (flag(), list(other.search("harbour"))))
    account.sync()
    assert subjects(other.search(flagged=True)) == ["new"]


def test_a_message_that_the_server_kept_back_is_asked_for_again(maildir, monkeypatch):
    account, _ = synced(maildir)
    maildir.deliver(letter("shy"))
    with monkeypatch.context() as patch:
        patch.setattr(account._access.store, "read", lambda ids: {})
        assert subjects(account.search(subject="shy")) == ["shy"]
    assert account.sync() == mailkit.Synced(fetched=1, total=4)


def test_clearing_it_halfway_through_a_result_loses_nothing(maildir):
    account, index = synced(maildir, 5)
    found = account.search(subject="m")
    assert subjects(found[:2]) == ["m4", "m3"]
    maildir.account(index=True).clear_index()
    assert subjects(found) == ["m4", "m3", "m2", "m1", "m0"]
    assert not index.path.exists()


def test_renamed_and_renumbered_folders(dovecot):
    dovecot.create_folder("Old")
    dovecot.deliver(letter("first", "harbour"), "Old")
    stale, _ = synced(dovecot, 0)
    other = dovecot.account(index=True)
    other.mailbox("Old").rename("New")
    other.sync()
    list(stale.inbox.search("harbour"))  # it still believes in the old name
    assert [m.mailbox for m in other.search("harbour", offline=True)] == ["New"]
    dovecot.client.rename_folder("New", "Trash/Gone")
    dovecot.create_folder("New")
    dovecot.deliver(letter("second", "harbour two"), "New")  # the same UID, under another UIDVALIDITY
    assert [(m.subject, m.text) for m in stale.search("harbour", folder="New")] == [("second", "harbour two")]


def test_a_full_disk_leaves_the_answer_to_the_server(maildir):
    account, index = synced(maildir)
    with index._database() as database:
        database.execute("PRAGMA max_page_count = 1")  # no more than it has
    maildir.deliver(letter("long", "harbour " + random.Random(1).randbytes(50_000).hex()))
    with pytest.raises(mailkit.MailError, match="Free some disk space"):
        account.sync()
    with index._database() as database:
        database.execute("PRAGMA max_page_count = 1")
    assert len(account.search("harbour")) == 4
    assert account.sync() == mailkit.Synced(fetched=1, total=4)


def test_a_search_does_not_wait_for_a_writer(maildir):
    _, index = synced(maildir)
    fresh = maildir.account(index=True)
    with index._database(write=True), mailkit.time_limit(8):
        assert len(fresh.search("harbour")) == 3


def test_one_bad_folder_does_not_stop_the_others(maildir, monkeypatch):
    account, _ = synced(maildir, 1)
    store, files = account._access.store, account._access.store._files

    def refusing(folder):
        if folder == "Archive":
            raise mailkit.Unreachable("No.")
        return files(folder)

    monkeypatch.setattr(store, "_files", refusing)
    maildir.deliver(letter("new", "harbour"))
    with pytest.raises(mailkit.Unreachable, match="lacks the folder 'Archive'"):
        account.sync()
    assert subjects(account.search("harbour", offline=True)) == ["new", "m0"]
    with pytest.warns(mailkit.IncompleteWarning, match="Archive"):
        assert subjects(account.search("harbour")) == ["new", "m0"]


def test_processes_build_it_together(maildir):
    fill(maildir, 40)
    script = "import sys, mailkit; mailkit.account('work', sys.argv[1]).sync()"
    config = maildir.write_config(index=True)
    processes = [subprocess.Popen([sys.executable, "-c", script, config]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert mailkit.account("work", config).sync() == mailkit.Synced(fetched=0, total=40)


def test_counting_on_gmail_fetches_no_message(make_world):
    world = make_world("gmail")
    world.deliver(letter("asked"))
    synced(world)
    world.gmail.reset_counts()
    assert world.account(index=True).count_by("sender")[0].count == 4
    assert world.gmail.count("messages.get") == 0
    [indexed], [plain] = (world.account(index=index).unanswered(days=1) for index in (True, False))
    assert indexed.message.labels == plain.message.labels != []
