"""The send-once table, on every backend, by what the provider accepted."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from email import message_from_bytes

import pytest

import mailkit
from tests.rig.senders import send


def test_repeats_and_keys(world):
    first = send(world.account())
    assert (first.replayed, first.notes) == (False, ())
    seen = message_from_bytes(world.submitted[0])["Message-ID"]
    assert first.message_id == (seen if first.id in seen else None)  # some providers replace it
    account = world.account()  # as when a notebook is restarted and its cell run again
    with pytest.raises(mailkit.AlreadySent) as refusal:
        send(account)
    assert refusal.value.receipt == first
    assert len(world.submitted) == 1

    keyed = send(account, key="january")
    assert keyed.id != first.id
    assert send(account, key="january") == replace(keyed, replayed=True)
    with pytest.raises(mailkit.AlreadySent, match="another message") as refusal:
        send(account, "Other figures.", key="january")
    assert refusal.value.receipt == keyed
    assert len(world.submitted) == 2
    assert world.subjects("Sent") == ["Report", "Report"]
    assert [(record.id, record.state, record.keyed) for record in account.sends()] == [
        (keyed.id, "sent", True),
        (first.id, "sent", False),
    ]


def test_a_lost_reply_is_never_retried(world):
    account = world.account()
    world.lose_next_reply()
    with pytest.raises(mailkit.SendUncertain) as lost:
        send(account)
    id = lost.value.send_id
    assert f"mailkit sends release {id}" in str(lost.value)
    if not world.contents("Sent"):  # this provider files no copy of its own, so nothing settles it
        for key in (None, "a-new-key"):
            with pytest.raises(mailkit.SendUncertain) as again:
                send(world.account(), key=key)
            assert again.value.send_id == id
        assert account.send_status(id).state == "unknown"
        world.deliver(world.submitted[0].replace(b"Message-ID: <", b"Message-ID: <replaced."), "Sent")
    with pytest.raises(mailkit.AlreadySent) as refusal:
        send(account)
    assert refusal.value.receipt.id == id
    assert account.send_status(id).state == "sent"
    with pytest.raises(mailkit.InvalidInput, match="accepted"):
        account.release_send(id)
    assert len(world.submitted) == len(world.contents("Sent")) == 1


def test_racing_threads_send_one_copy_and_keep_to_the_daily_limit(world):
    account = world.account(max_sends_per_day=2)

    def attempt(text):
        try:
            return type(send(account, text, bcc="Zoë <hidden@example.com>"))
        except mailkit.MailError as error:
            return type(error)

    with ThreadPoolExecutor(4) as pool:
        same = list(pool.map(attempt, ["Same."] * 4))
        different = list(pool.map(attempt, "abcd"))
    assert (same.count(mailkit.Receipt), same.count(mailkit.AlreadySent)) == (1, 3)
    assert (different.count(mailkit.Receipt), different.count(mailkit.PermissionDenied)) == (1, 3)
    assert len(world.submitted) == len(world.contents("Sent")) == 2
    assert not any(b"hidden@" in raw for raw in world.submitted)
    if account.sends(1)[0].sent_copy == "saved":
        assert all("hidden@example.com" in message_from_bytes(copy.raw)["Bcc"] for copy in world.contents("Sent"))
