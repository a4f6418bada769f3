"""A draft whose saving got no reply is there once, whether it is found at once or by a retry."""

import pytest

import mailkit
from tests.rig.imap_filter import Losing, behind
from tests.rig.letters import ME, letter


def save(account, text="Secret words."):
    return account.draft(to="ana@example.com", subject="Plan", text=text).save()


def test_the_call_succeeds_when_the_draft_is_there(dovecot):
    draft = save(behind(dovecot, server := Losing()))
    server.armed = True
    draft.update(subject="Plan 2")
    assert dovecot.subjects("Drafts") == ["Plan 2"] and len(server.commands(b"^APPEND")) == 2


@pytest.mark.parametrize("arrives", [True, False])
def test_a_retry_from_another_process_leaves_one_draft(dovecot, arrives):
    with pytest.raises(mailkit.Unreachable, match="Saving the same again is safe"):
        save(behind(dovecot, Losing(arrives, stays_down=True)))
    assert not any(b"Secret" in path.read_bytes() for path in (dovecot.home / "state").iterdir())
    draft = save(dovecot.account())
    assert [it.ref for it in dovecot.account().drafts()] == [draft.ref]
    assert save(dovecot.account()).ref != draft.ref  # now it is a second one on purpose


def test_an_edit_does_not_take_the_copy_that_it_replaces_for_its_own(dovecot):
    with pytest.raises(mailkit.Unreachable):
        save(behind(dovecot, Losing(stays_down=True)), "hi")
    dovecot.account().drafts()[0].update(text="hi\n\n")
    assert dovecot.subjects("Drafts") == ["Plan"]


def test_a_copy_that_was_edited_meanwhile_is_not_taken_for_the_retry(dovecot):
    with pytest.raises(mailkit.Unreachable):
        save(behind(dovecot, Losing(stays_down=True)))
    mark = dovecot.account().mailbox("drafts").search()[0]._summary.headers.send_id
    dovecot.remove("Drafts", "Plan")
    edited = letter("Plan", "Better words.", sender=ME, to="ana@example.com", x_mailkit_id=mark)
    dovecot.deliver(edited, "Drafts", flags=["\\Draft"])
    save(dovecot.account()).update(text="Third words.")
    assert sorted(it.text.strip() for it in dovecot.account().drafts()) == ["Better words.", "Third words."]
