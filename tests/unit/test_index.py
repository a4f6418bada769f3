import random
import signal
import stat
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mailkit
from mailkit.objects import indexing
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
from mailkit.objects import indexing
from mailkit.state import index
indexing._BATCH, insert, calls = 5, index._insert, itertools.count()
index._insert = lambda *args: os.kill(os.getpid(), 9) if next(calls) == 7 else insert(*args)
mailkit.account("work", sys.argv[1]).sync()
"""
    assert subprocess.run([sys.executable, "-c", script, config]).returncode == -signal.SIGKILL
    assert mailkit.account("work", config).sync() == mailkit.Synced(fetched=35, total=40)
