"""Another client replaces a folder in the round trip between opening it and moving mail out of it."""

from contextlib import suppress

import pytest

import mailkit
from tests.rig.imap_filter import Script, behind
from tests.rig.letters import day, letter


class Replacing(Script):
    """Goes on in the new folder, as Dovecot can, so that the old numbers mean other messages."""

    def __init__(self, world):
        super().__init__()
        self.world, self.armed = world, True

    def answer(self, session, command):
        if self.armed and command.startswith((b"UID MOVE", b"UID COPY")):
            self.armed, folder = False, session.folder.encode()
            session.forward(b'SELECT "INBOX"')
            self.world.renumber("Work")
            assert session.forward(b'SELECT "%s"' % folder)[-1].startswith(b"OK")
        return session.forward(command)


@pytest.fixture(params=["dovecot", "bare"])
def world(request, make_world):
    world = make_world(request.param)
    world.create_folder("Work")
    return world


def test_other_mail_is_put_back_and_the_rest_is_moved(world):
    for number, subject in enumerate("abc"):
        world.deliver(letter(subject), "Work", day(number), ["\\Flagged"] * (subject == "c"))
    work = behind(world, Replacing(world))
    with pytest.warns(mailkit.IncompleteWarning, match="was not moved"):
        change = work.mailbox("Work").search("-subject:c").trash()  # the server takes c and b for a and b
    assert (change.count, world.subjects("Trash")) == (1, ["b"])
    assert sorted((it.subject, it.flags) for it in world.contents("Work")) == [("a", set()), ("c", {"\\Flagged"})]
    change.undo()
    assert (world.subjects("Work"), world.subjects("Trash")) == (["a", "b", "c"], [])


def test_a_lookalike_is_never_erased_in_anothers_place(world):
    for text in ("Text A.", "Text B."):
        world.deliver(letter("cron", text, message_id=None), "Work", day(0))
    work = behind(world, Replacing(world))
    with suppress(mailkit.MailError):
        work.mailbox("Work").search()[1].trash()
    texts = {it.raw[-9:-2] for folder in ("Work", "Trash") for it in world.contents(folder)}
    assert texts == {b"Text A.", b"Text B."}
