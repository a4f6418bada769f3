"""Checks that hold for whatever mail an account has. They only read, so they can run on a live account:

    MAILKIT_LIVE_CONFIG=path/to/config.toml MAILKIT_LIVE_ACCOUNT=name tests/run tests/contract/test_any_mailbox.py

Without those variables they run on the Gmail stand-in.
"""

import os
from email import message_from_bytes, policy

import pytest

import mailkit
from tests.rig.letters import day, letter


@pytest.fixture
def open_account(make_world):
    if name := os.environ.get("MAILKIT_LIVE_ACCOUNT"):
        return lambda: mailkit.account(name, config=os.environ["MAILKIT_LIVE_CONFIG"]).restrict(allow=[])
    world = make_world("gmail")
    for number in range(12):
        raw = letter(f"Note {number}", files=[("a.bin", "x/y", bytes([number]) * 300_000)] * (number % 5 == 0))
        world.deliver(raw, when=day(number), flags=["\\Seen"] * (number % 2))
    return lambda: world.account(allow=[])


@pytest.fixture
def newest(open_account):
    messages = list(open_account().inbox.search(limit=10))
    assert len(messages) == 10, "these checks need ten messages in the inbox"
    return messages


def test_pages_come_newest_first_and_fit_together(open_account, newest):
    assert [it.received for it in newest] == sorted((it.received for it in newest), reverse=True)
    first = open_account().inbox.search().page(4)
    assert [*first.messages, *open_account().inbox.search().page(6, first.cursor).messages] == newest
    assert {"inbox", "sent", "drafts", "trash"} <= {box.role for box in open_account().mailboxes()}


def test_a_message_is_found_by_what_it_shows(open_account, newest):
    account = open_account()
    for it in newest[:3]:
        facts = {"sender": it.sender.email, "unread": it.unread, "has_attachment": it.has_attachment}
        assert it in list(account.inbox.search(**facts, after=it.received))
    assert newest[0] not in list(account.inbox.search(before=newest[0].received, limit=3))


def test_content_agrees_with_the_source_and_reading_changes_nothing(open_account, newest):
    for message in newest:
        assert isinstance(message.text, str)
        files = [file.read() for file in message.attachments if not file.content_type.startswith("message/")]
        source = message_from_bytes(message.raw, policy=policy.default)
        assert set(files) <= {part.get_payload(decode=True) for part in source.walk()}
    again = open_account().messages(it.ref for it in newest)
    assert [(it.subject, it.unread) for it in again] == [(it.subject, it.unread) for it in newest]
