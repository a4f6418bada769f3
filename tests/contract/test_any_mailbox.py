"""Checks that hold for whatever mail an account has. They hold no grant, so they can run on a live account:

    MAILKIT_LIVE_ACCOUNT=name MAILKIT_LIVE_CONFIG=path/to/config.toml tests/run tests/contract/test_any_mailbox.py

Without MAILKIT_LIVE_CONFIG the account is taken from the usual config, and without either they run on every world.
"""

import os
from email import message_from_bytes, policy
from unittest import mock

import pytest

import mailkit
from mailkit.backends.apple.index import Unavailable
from mailkit.settings.file import config_path
from tests.conftest import CHOSEN
from tests.rig.letters import day, letter

LIVE = os.environ.get("MAILKIT_LIVE_ACCOUNT")
# Read on import, before a fixture points the tests away from the real config.
LIVE_CONFIG = LIVE and config_path(os.environ.get("MAILKIT_LIVE_CONFIG"))
ROWS = 10


@pytest.fixture(params=["live"] if LIVE else CHOSEN)
def open_account(request, make_world, monkeypatch):
    if LIVE:
        monkeypatch.undo()  # the real keyring holds its secret
        return lambda: mailkit.account(LIVE, config=LIVE_CONFIG).restrict(allow=[])
    world = make_world(request.param)
    for number in range(ROWS + 1):
        size = 300_000 if number == 5 else 300  # Gmail fetches a large message in parts
        raw = letter(f"Note {number} für Zoë", files=[("a.bin", "x/y", bytes([number]) * size)] * (number % 5 == 0))
        world.deliver(raw, when=day(number * 5 % (ROWS + 1)), flags=["\\Seen"] * (number % 2))
    return lambda: world.account(allow=[])


def facts(message):
    people = (message.sender, message.to, message.cc)
    return message.ref, message.subject, people, message.date, message.received, message.unread, message.flagged


def content(message):
    """Checked against the source. None when Apple Mail has not downloaded it."""
    try:
        files = [file.read() for file in message.attachments if not file.content_type.startswith("message/")]
        source = message_from_bytes(message.raw, policy=policy.default)
    except mailkit.Unreachable as error:
        assert "not downloaded" in str(error)
        return None
    assert set(files) <= {part.get_payload(decode=True) for part in source.walk()}
    return message.text, [(file.filename, file.content_type) for file in message.attachments]


def answers(open_account):
    account = open_account()
    inbox = account.inbox
    newest = list(inbox.search(limit=ROWS))
    assert len(newest) == ROWS, "these checks need ten messages in the inbox"
    assert [it.received for it in newest] == sorted((it.received for it in newest), reverse=True)
    first = inbox.search().page(4)
    assert [*first.messages, *open_account().inbox.search().page(ROWS - 4, first.cursor).messages] == newest

    for it in newest[:2]:
        shown = {"sender": it.sender.email, "has_attachment": it.has_attachment}
        assert it in list(inbox.search(**shown, unread=it.unread, after=it.received))
    assert newest[0] not in list(inbox.search(after=newest[0].received, unread=not newest[0].unread))
    assert newest[0] not in list(inbox.search(before=newest[0].received, limit=3))

    contents = [content(it) for it in newest]
    assert any(contents)
    assert [facts(it) for it in open_account().messages(it.ref for it in newest)] == [facts(it) for it in newest]
    roles = {role: account.mailbox(role).name for role in ("inbox", "sent", "drafts", "trash")}
    return roles, [facts(it) for it in newest], contents


def test_lists_pages_searches_refs_and_content_agree_and_change_nothing(open_account):
    found, account = answers(open_account), open_account()
    if account.provider == "apple" and not account._access.store.advice():  # it read Mail's index
        with mock.patch("mailkit.backends.apple.reading.find_index", side_effect=Unavailable("Not used.")):
            assert answers(open_account) == found
