"""Gmail over IMAP takes every label off a message in Trash or Spam. An undo puts them back."""

import pytest

import mailkit
from tests.rig.imap_filter import HangUp, behind
from tests.rig.letters import day, letter
from tests.rig.providers import LabelledGmail

ALL = LabelledGmail.ALL
START = {
    "many": {ALL, "INBOX", "[Gmail]/Important", "Work", "Ärger/2027", 'Say "hi" (now)'},
    "few": {ALL, "INBOX"},
    "filed": {ALL, "Work"},
}


def start(world, server):
    for label in sorted(START["many"] - {"INBOX"}):
        world.create_folder(label)
    for number, (subject, labels) in enumerate(START.items()):
        raw = letter(subject)
        for label in labels:
            world.deliver(raw, label, day(number))
    return behind(world, server, provider="gmail-imap", smtp_security="tls")


def labels(server):
    return {subject: server.holders(subject) for subject in START}


@pytest.mark.parametrize(("source", "target"), [("inbox", "Trash"), ("Work", "Junk"), ("all", "Trash")])
def test_an_undo_restores_every_label(dovecot, source, target):
    work = start(dovecot, server := LabelledGmail(dovecot))
    change = work.mailbox(source).search().move(target)
    assert server.holders("many") == {target}
    assert work.undo(change.id).count == change.count
    assert labels(server) == START


def test_labels_follow_a_rename_and_a_deleted_one_stays_away(dovecot):
    work = start(dovecot, server := LabelledGmail(dovecot))
    change = work.inbox.search("subject:many").trash()
    work.mailbox("Work").rename("Job")
    work.mailbox("Ärger/2027").delete()
    change.undo()
    assert server.holders("many") == START["many"] - {"Work", "Ärger/2027"} | {"Job"}


def test_an_undo_that_is_cut_before_the_labels_is_finished_by_the_next(dovecot):
    class Cut(LabelledGmail):
        def other(self, session, command):
            if b"+X-GM-LABELS" in command and len(self.commands(rb"\+X-GM-LABELS")) == 1:
                raise HangUp
            return super().other(session, command)

    work = start(dovecot, server := Cut(dovecot))
    change = work.inbox.search().trash()
    with pytest.warns(mailkit.IncompleteWarning):
        change.undo()
    assert labels(server) != START and change.state != "undone"
    change.undo()
    assert labels(server) == START


def test_nothing_is_trashed_when_the_labels_cannot_be_read(dovecot):
    class Refusing(LabelledGmail):
        def other(self, session, command):
            return [b"NO System Error\r\n"] if b"X-GM-LABELS" in command else super().other(session, command)

    work = start(dovecot, server := Refusing(dovecot))
    with pytest.raises(mailkit.Unreachable):
        work.inbox.search().trash()
    assert labels(server) == START
