"""Order, results and cost on a folder too large to list."""

import os
import random
from datetime import UTC, datetime, timedelta

import pytest

import mailkit
from tests.rig.dovecot import hand_over
from tests.rig.letters import letter, subjects
from tests.rig.proxy import proxy
from tests.rig.synthetic import fill_mailbox

COUNT = 2600


def shuffled_inbox(world, seed):
    """Arrival times with ties, bursts, and old mail under new UIDs. Returns (arrival, uid, unread), newest first."""
    rng, home = random.Random(seed), world.servers.root / "mail" / world.user
    for child in ("cur", "new", "tmp"):
        (home / child).mkdir(parents=True)
    truth, lines = [], [f"3 V1 N{COUNT + 1}"]
    for uid in range(1, COUNT + 1):
        moved = rng.random() < 0.1 or (seed % 2 and uid > COUNT - 400)
        arrival = 1_700_000_000 + (rng.randrange(COUNT * 20_000) if moved else uid // 3 * 60_000)
        unread = rng.random() < 0.9
        path = home / "cur" / f"m{uid}:2,{'' if unread else 'S'}"
        path.write_text(f"From: p{uid % 40}@x.test\nSubject: {uid}\n\n{'needle' if uid % 97 == 0 else 'hay'}\n")
        os.utime(path, (arrival, arrival))
        lines.append(f"{uid} :m{uid}")
        truth.append((arrival, uid, unread))
    (home / "dovecot-uidlist").write_text("\n".join(lines) + "\n")
    hand_over(home)
    return sorted(truth, reverse=True)


@pytest.mark.parametrize(("name", "seed"), [("dovecot", 1), ("bare", 2)])
def test_results_match_a_plain_sort(make_world, name, seed):
    world = make_world(name)
    truth = shuffled_inbox(world, seed)
    middle = datetime.fromtimestamp(truth[900][0], UTC)
    start = middle - timedelta(days=60)
    cases = [
        ({}, lambda *_: True),
        ({"unread": True}, lambda arrival, uid, unread: unread),
        ({"unread": False}, lambda arrival, uid, unread: not unread),
        ({"sender": "p7@"}, lambda arrival, uid, unread: uid % 40 == 7),
        ({"text": "needle"}, lambda arrival, uid, unread: uid % 97 == 0),
        ({"before": middle}, lambda arrival, *_: arrival < middle.timestamp()),
        ({"after": start, "before": middle}, lambda arrival, *_: start.timestamp() <= arrival < middle.timestamp()),
    ]
    warm = world.account()
    for arguments, wanted in cases:
        expected = [str(row[1]) for row in truth if wanted(*row)]
        for account in (world.account(), warm):
            assert subjects(account.inbox.search(**arguments, limit=30)) == expected[:30], arguments
        assert [message.subject for message in warm.inbox.search(**arguments)] == expected, arguments
        assert len(warm.inbox.search(**arguments)) == len(expected)
    paged, cursor = [], None
    while cursor or not paged:
        messages, cursor, _ = warm.inbox.search().page(250, cursor)
        paged += subjects(messages)
    assert paged == [str(uid) for _, uid, _ in truth]


@pytest.mark.parametrize("name", ["dovecot", "bare"])
def test_round_trips_and_bytes(make_world, name):
    world = make_world(name)
    kinds = fill_mailbox(world.servers.root, world.user, 700)
    hand_over(world.servers.root / "mail" / world.user)
    with proxy(world.imap.tls_port, rtt=0.01, mbit=None) as link:
        account = world.account(port=link.port)
        listed = list(account.inbox.search(limit=50))
        assert link.take().round_trips <= 6
        assert list(account.inbox.search(limit=50)) == listed
        warm = link.take()
        assert (warm.round_trips, warm.bytes_down < 6000) == (1, True)
        assert account.messages([listed[0].ref], text=True)[0].text
        assert link.take().round_trips == 1
        assert all(message.text for message in account.messages([m.ref for m in listed[1:21]], text=True))
        assert link.take().round_trips == 1
        huge = account.inbox.search()[700 - kinds["huge"][0]]
        link.take()
        assert huge.text and huge.attachments[0].size == pytest.approx(20_000_000, rel=0.001)
        assert link.take().bytes_down < 100_000
        assert all(message.text for message in account.inbox.search(limit=300))
        assert link.take().round_trips <= 8


def test_many_folders_share_their_round_trips(dovecot):
    for number in range(30):
        dovecot.create_folder(f"f{number}")
        dovecot.deliver(letter(str(number)), f"f{number}")
    with proxy(dovecot.imap.tls_port, rtt=0.05, mbit=None) as link:
        account = dovecot.account(port=link.port)
        account.mailboxes()
        link.take()
        assert len(account.search("from:ana")) == 30
        assert link.take().round_trips <= 2


@pytest.mark.parametrize("index", [False, True])
def test_a_search_of_all_folders_follows_another_clients_changes_to_them(dovecot, index):
    for name in ("Old", "Gone"):
        dovecot.create_folder(name)
        dovecot.deliver(letter(name), name)
    account = dovecot.account(index=index)
    if index:
        account.sync()
    assert sorted(subjects(account.search("from:ana"))) == ["Gone", "Old"]
    dovecot.create_folder("New")
    dovecot.deliver(letter("New"), "New")
    assert sorted(subjects(account.search("from:ana"))) == ["Gone", "New", "Old"]
    dovecot.client.select_folder("INBOX")
    dovecot.client.delete_folder("Gone")
    dovecot.client.rename_folder("Old", "Renamed")
    found = account.search("from:ana")
    assert (sorted(m.mailbox for m in found), found.failures) == (["New", "Renamed"], {})


def test_a_renumbered_folder_makes_refs_stale(dovecot):
    dovecot.create_folder("Work")
    dovecot.deliver(letter("first"), "Work")
    account = dovecot.account()
    ref = account.mailbox("Work").search()[0].ref
    account.inbox.search().page(1)
    dovecot.client.delete_folder("Work")
    dovecot.create_folder("Work")
    dovecot.deliver(letter("second"), "Work")
    with pytest.raises(mailkit.StaleReference):
        account.message(ref)
    assert subjects(account.mailbox("Work").search()) == ["second"]
