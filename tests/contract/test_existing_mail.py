"""The read-only contract, on mail that is already there.

With MAILKIT_REAL_APPLE set to an address, this reads that account in the real Mail. It holds no grant, so it can
change nothing. Otherwise it reads a simulated one.
"""

import os
from pathlib import Path
from unittest import mock

import pytest

import mailkit
from mailkit.backends.apple.index import Unavailable
from tests.rig.letters import day

REAL = os.environ.get("MAILKIT_REAL_APPLE")
ROWS = 12


@pytest.fixture
def open_account(make_world, tmp_path):
    if REAL:
        return lambda: mailkit.Account(provider="apple", email=REAL, state_dir=tmp_path / "state")
    world = make_world("apple-disk")
    for number, path in enumerate(sorted(Path(__file__).with_name("awkward").glob("*.eml"))[:ROWS]):
        world.deliver(path.read_bytes(), when=day(number * 5 % ROWS), flags=["\\Seen"] * (number % 2))
    return lambda: world.account(allow=[])


def by_script():
    return mock.patch("mailkit.backends.apple.reading.find_index", side_effect=Unavailable("Not used."))


def facts(message):
    people = (message.sender, message.to, message.cc)
    return message.ref, message.subject, people, message.date, message.received, message.unread, message.flagged


def content(message):
    try:
        return message.text, [(file.filename, file.content_type) for file in message.attachments]
    except mailkit.Unreachable as error:
        assert "not downloaded" in str(error)
        return None


@pytest.mark.parametrize("path", ["best", "script"])
def test_lists_refs_and_searches_agree_and_change_nothing(open_account, path, request):
    if path == "script":
        request.addfinalizer((patch := by_script()).stop)
        patch.start()
    inbox = open_account().inbox
    messages = list(inbox.search(limit=ROWS))
    assert len(messages) >= 2, "the inbox needs at least two messages"
    assert [message.received for message in messages] == sorted((m.received for m in messages), reverse=True)
    first = inbox.search().page(1)
    assert [*first.messages, *inbox.search().page(1, first.cursor).messages] == messages[:2]
    newest = messages[0]
    assert facts(open_account().message(newest.ref)) == facts(newest)
    assert newest in inbox.search(sender=newest.sender.email, after=newest.received, unread=newest.unread)
    assert newest not in inbox.search(after=newest.received, unread=not newest.unread)
    assert list(filter(None, map(content, messages)))
    assert [facts(message) for message in inbox.search(limit=ROWS)] == [facts(message) for message in messages]


def test_the_index_and_the_script_give_the_same_answers(open_account):
    def answers():
        account = open_account()
        messages = list(account.inbox.search(limit=ROWS))
        roles = {role: account.mailbox(role).name for role in ("inbox", "sent", "drafts", "trash")}
        return roles, [facts(message) for message in messages], [content(message) for message in messages]

    if advice := open_account()._access.store.advice():
        assert REAL
        pytest.skip(advice[0])
    from_disk = answers()
    with by_script():
        assert answers() == from_disk
