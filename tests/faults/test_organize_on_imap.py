"""What real IMAP servers do to moves and watches."""

import os
import threading
import time

import pytest

import mailkit
from mailkit import deadline
from mailkit.backends.imap import moving
from mailkit.backends.imap.wire import Wire
from tests.rig.dovecot import hand_over
from tests.rig.imap_filter import Script, behind
from tests.rig.letters import day, letter, subjects
from tests.rig.proxy import proxy
from tests.rig.worlds.imap import DovecotWorld


@pytest.fixture
def server_with(servers, tmp_path, request):
    def start(name, **options):
        world = type(name, (DovecotWorld,), {"server_options": tuple(options.items())})(servers, tmp_path)
        request.addfinalizer(world.close)
        return world

    return start


def home_of(world):
    return world.servers.root / "mail" / world.user


def flags_in(world, folder):
    world.client.select_folder(world.path(folder), readonly=True)
    fetched = world.client.fetch(world.client.search(), ["FLAGS", "INTERNALDATE"]).values()
    return {it[b"INTERNALDATE"]: set(it[b"FLAGS"]) - {b"\\Recent"} for it in fetched}


@pytest.mark.parametrize("name", ["dovecot", "bare"])
def test_3000_scattered_messages_move_in_12_round_trips_and_come_back(make_world, name):
    world = make_world(name)
    for part in ("cur", "new", "tmp"):
        (home_of(world) / part).mkdir(parents=True)
    for n in range(4000):
        path = home_of(world) / "cur" / f"{n}.rig:2,{['S', 'F', '', 'RS', 'T' * (n % 4 == 0)][n % 5]}"
        path.write_text(f"From: {'news' if n % 4 else 'ana'}@example.com\nMessage-ID: <{n}@rig>\nSubject: {n}\n\nHi\n")
        os.utime(path, (1_700_000_000 + n * 600,) * 2)
    hand_over(home_of(world))
    start = flags_in(world, "INBOX")
    with proxy(world.imap.tls_port, rtt=0, mbit=None) as link, world.account(port=link.port, timeout=120) as work:
        inbox = work.inbox
        login = link.take().round_trips
        found = inbox.search(sender="news")
        change = found.move("archive")
        moved = link.take().round_trips
        assert (change.count, len(flags_in(world, "Archive")), len(flags_in(world, "INBOX"))) == (3000, 3000, 1000)
        assert change.undo().count == 3000
        print(f"login {login}, search and move {moved}, undo {link.take().round_trips}")
    assert moved <= 12
    assert flags_in(world, "INBOX") == start and not flags_in(world, "Archive")


def test_a_full_account_keeps_the_originals(server_with):
    quota = "mail_plugins = quota\nplugin {\n quota = count:q\n quota_vsizes = yes\n quota_rule = *:messages=4\n}"
    world = server_with("Quota", capability="IMAP4rev1 UIDPLUS", extra=quota)
    for n in range(3):
        world.deliver(letter(f"m{n}"))
    work = world.account()
    with pytest.raises(mailkit.MailError, match="account is full"):
        work.inbox.search().archive()
    assert [it.flags for it in world.contents("INBOX")] == [set()] * 3
    assert world.subjects("Archive") == work.changes() == []


def test_without_uidplus_moved_mail_is_recognised(server_with, monkeypatch):
    world = server_with("OnlyMove", capability="IMAP4rev1 MOVE")
    monkeypatch.setattr(moving, "_copies", lambda *_: {})  # Dovecot sends COPYUID even when it does not offer to
    twin = letter("twin")
    world.deliver(twin, "Archive", when=day(0), flags=["\\Flagged"])
    for raw in (twin, twin, letter("single")):
        world.deliver(raw, when=day(0))
    work = world.account()
    change = work.inbox.search().archive()
    assert sorted(subjects(work.messages(change.refs))) == ["single", "twin", "twin"]
    assert change.undo().count == 3 and [it.flags for it in world.contents("Archive")] == [{"\\Flagged"}]


def test_with_neither_move_nor_uidplus_nothing_is_touched(server_with):
    world = server_with("Plainest", capability="IMAP4rev1")
    world.deliver(letter("m"))
    with pytest.raises(mailkit.Unsupported, match="neither MOVE nor UIDPLUS"):
        world.account().inbox.search().trash()
    assert (world.subjects("INBOX"), world.subjects("Trash"), world.account().changes()) == (["m"], [], [])


def test_gmails_all_mail_is_copied_from_and_never_expunged(server_with, monkeypatch):
    all_mail = "namespace inbox {\n mailbox Everything {\n special_use = \\All\n auto = create\n }\n}"
    world = server_with("Gmailish", capability="IMAP4rev1 UIDPLUS MOVE X-GM-EXT-1", extra=all_mail)
    world.deliver(letter("m"), "Everything")
    assert world.account().mailbox("all").search().move("inbox").count == 1
    assert world.subjects("Everything") == world.subjects("INBOX") == ["m"]
    # Gmail answers with the old UID for a label that a message has already. An undo must leave that label on.
    frontier = moving.Mover.frontier
    monkeypatch.setattr(moving.Mover, "frontier", lambda *arguments: frontier(*arguments)._replace(number=99))
    assert world.account().inbox.search().archive().undo().count == 1
    assert world.subjects("Archive") == world.subjects("INBOX") == ["m"]


def test_archive_means_the_same_folder_to_every_call(server_with):
    all_mail = "namespace inbox {\n mailbox Everything {\n special_use = \\All\n auto = create\n }\n}"
    world = server_with("Unarchived", extra=all_mail + "\nnamespace inbox {\n mailbox Archive {\n auto = no\n }\n}")
    for subject in "ab":
        world.deliver(letter(subject))
    work = world.account()
    first, second = work.inbox.search()
    assert first.archive().folder == second.move("archive").folder == work.mailbox("archive").name == "Everything"
    world.create_folder("Archive")
    work.mailboxes()
    assert first.archive().folder == second.move("archive").folder == work.mailbox("archive").name == "Archive"


def test_an_original_is_not_left_flagged_for_deletion_when_its_copy_is_gone(make_world, monkeypatch):
    world = make_world("bare")
    world.deliver(letter("m"))
    work, exchange = world.account(), Wire.exchange

    def stop_before_expunge(wire, commands, *rest):
        if any(command[0] == b"UID EXPUNGE" for command in commands):
            exchange(wire, commands[:1])
            raise KeyboardInterrupt
        return exchange(wire, commands, *rest)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Wire, "exchange", stop_before_expunge)
        work.inbox.search().archive()
    assert world.contents("INBOX")[0].flags == {"\\Deleted"}
    world.remove("Archive", "m")
    work.changes()[0].undo()
    assert world.contents("INBOX")[0].flags == set()


def test_a_short_copy_does_not_replace_its_original(make_world, monkeypatch):
    world = make_world("bare")
    world.deliver(letter("m"))
    arrived = moving._arrived
    monkeypatch.setattr(moving, "_arrived", lambda *a, **k: {uid: {b"RFC822.SIZE": b"1"} for uid in arrived(*a, **k)})
    with pytest.raises(mailkit.MailError, match="could not be verified"):
        world.account().inbox.search().archive()
    assert [(it.subject, it.flags) for it in world.contents("INBOX")] == [("m", set())]


def test_a_move_that_runs_out_of_time_names_the_change_to_undo(dovecot, monkeypatch):
    dovecot.deliver(letter("m"))
    work, confirm = dovecot.account(), moving.Mover._confirm

    def late(*arguments):
        deadline._deadline.set(0)
        confirm(*arguments)

    with monkeypatch.context() as patch, pytest.raises(mailkit.Unreachable) as raised, mailkit.time_limit(100):
        patch.setattr(moving.Mover, "_confirm", late)
        work.inbox.search().archive()
    [change] = work.changes()
    assert change.id in str(raised.value) and change.state == "unfinished"
    assert change.undo().count == 1 and dovecot.subjects("INBOX") == ["m"]


@pytest.mark.parametrize("moment", [b"RENAME", b"DELETE"])
def test_mail_that_arrives_while_its_folder_is_deleted_is_not_destroyed(dovecot, moment):
    class Delivering(Script):
        def answer(self, session, command):
            if command.startswith(moment) and len(self.commands(b"^" + moment)) == 1:
                if not dovecot.client.folder_exists("Bills"):  # as a rule on the server does
                    dovecot.create_folder("Bills")
                dovecot.deliver(letter("just now"), "Bills")
            return session.forward(command)

    dovecot.create_folder("Bills")
    work = behind(dovecot, Delivering())
    with pytest.raises(mailkit.MailError, match="not empty" if moment == b"RENAME" else "does not show it"):
        work.mailbox("Bills").delete()
    assert dovecot.subjects("Bills") == ["just now"] and work.changes() == []
    assert [box.name for box in work.mailboxes() if "Bills" in box.name] == ["Bills"]


def test_a_watch_and_an_undo_survive_renumbering(dovecot):
    def watch():
        with dovecot.account() as work:
            yield from work.mailbox("Bills").watch("job", timeout=0)

    dovecot.create_folder("Bills")
    dovecot.deliver(letter("old"), "Bills", day(0))
    dovecot.deliver(letter("handled"), when=day(1))
    assert subjects(watch()) == []
    with dovecot.account() as work:
        moved = work.inbox.search().move("Bills")
    assert subjects(watch()) == ["handled"]
    dovecot.deliver(letter("same second"), "Bills", day(1))
    dovecot.deliver(letter("later"), "Bills", day(2))
    dovecot.renumber("Bills")
    stopped = watch()
    assert [next(stopped).subject for _ in range(2)] == ["later", "same second"]
    stopped.close()
    dovecot.deliver(letter("imported"), "Bills", day(-5))
    assert subjects(watch()) == ["same second", "imported"]
    assert moved.undo().count == 1 and dovecot.subjects("INBOX") == ["handled"]


def test_a_watch_idles_on_its_own_connection_and_reconnects(dovecot, monkeypatch):
    idling, idle = threading.Semaphore(0), Wire.idle
    monkeypatch.setattr(Wire, "idle", lambda wire, seconds: idling.release() or idle(wire, seconds))
    with proxy(dovecot.imap.tls_port, rtt=0, mbit=None) as link, dovecot.account(port=link.port) as work:
        got = []
        watch = work.inbox.watch("job", timeout=120)
        thread = threading.Thread(target=lambda: got.extend(next(watch).subject for _ in range(2)), daemon=True)
        thread.start()
        assert idling.acquire(timeout=60)
        assert len(work.inbox.search()) == 0 and link.take().connections == 2
        started = time.monotonic()
        dovecot.deliver(letter("pushed"))
        assert idling.acquire(timeout=60) and got == ["pushed"] and time.monotonic() - started < 40
        link.cut()
        dovecot.deliver(letter("during the outage"))
        thread.join(60)
        assert got == ["pushed", "during the outage"]


def test_a_watch_that_cannot_look_says_so_rather_than_ending(dovecot):
    with proxy(dovecot.imap.tls_port, rtt=0, mbit=None) as link:
        watch = dovecot.account(port=link.port).inbox.watch("job", timeout=0.5)
        link.target = dovecot.imap.starttls_port  # which answers no TLS handshake
        link.cut()
        with pytest.raises(mailkit.Unreachable):
            next(watch)
