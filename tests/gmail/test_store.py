"""Labels, large messages and history: where Gmail differs from a tree of folders."""

import json
import random
import socket
import threading
from contextlib import suppress
from pathlib import Path

import pytest

import mailkit
from mailkit.backends.gmail import reading
from tests.contract.test_corpus import SETS, differences
from tests.rig.gmail import methods
from tests.rig.gmail.mailbox import Refused
from tests.rig.gmail.user import Fault
from tests.rig.letters import day, letter, subjects
from tests.rig.network import HOST


def store_of(account):
    return account._access.store, {folder.name: folder for folder in account._access.store.folders(fresh=True)}


def ids(messages):
    return [message._summary.id for message in messages]


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_odd_mail_also_reads_right_from_gmails_parsed_form(world, monkeypatch, folder):
    monkeypatch.setattr(reading, "_LARGEST_WHOLE", 0)
    cases = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    for number, name in enumerate(cases):
        world.deliver(Path(folder, f"{name}.eml").read_bytes(), when=day(-number))
    messages = world.account().inbox.search()
    wrong = {name: list(differences(message, cases[name])) for name, message in zip(cases, messages, strict=True)}
    assert {name: found for name, found in wrong.items() if found} == {}
    assert world.gmail.count("messages.get", format="full") == len(cases)


def test_a_file_outlives_its_attachment_id_but_not_its_message(world):
    content = random.Random(2).randbytes(300_000)
    world.deliver(letter(files=[("a.bin", "x/y", content)]))
    [file] = world.account().inbox.search()[0].attachments
    world.box.attachments.clear()
    assert (file.size, file.read()) == (len(content), content)
    world.remove("INBOX", "Hello")
    with pytest.raises(mailkit.StaleReference):
        file.read()


@pytest.mark.parametrize(
    ("labels", "source", "target", "after", "shown_in"),
    [
        ("INBOX Label_1", "INBOX", "Archive", "Label_1", "Archive"),
        ("INBOX Label_1", "INBOX", "Home", "Label_1 Label_2", "Home"),
        ("INBOX Label_1", "Work", "Home", "INBOX Label_2", "Home"),
        ("INBOX Label_1", "All Mail", "Home", "Label_1 Label_2", "Home"),
        ("INBOX Label_1", "INBOX", "Trash", "Label_1 TRASH", "Trash"),
        ("Label_1 SPAM", "Spam", "INBOX", "INBOX Label_1", "INBOX"),
        ("SENT", "Sent", "Trash", "SENT TRASH", "Trash"),
        ("SENT TRASH", "Trash", "Sent", "SENT", "Sent"),
        ("INBOX SENT", "INBOX", "Archive", "SENT", "Archive"),
        ("DRAFT TRASH", "Trash", "Drafts", "DRAFT", "Drafts"),
        ("INBOX", "INBOX", "Sent", "INBOX", None),
        ("INBOX", "INBOX", "Drafts", "INBOX", None),
    ],
)
def test_a_move_changes_only_the_labels_that_it_must(world, labels, source, target, after, shown_in):
    world.create_folder("Work")
    world.create_folder("Home")
    message = world.box.add(letter(), {*labels.split(), "STARRED"})
    account = world.account()
    store, folders = store_of(account)
    [id] = ids(account.mailbox(source).search())
    moved = store.move([id], folders[target])
    assert message.labels == {*after.split(), "STARRED"}
    assert [new.folder for new in store.summaries(list(moved.new_ids.values()))] == [shown_in] * bool(shown_in)
    assert [type(error) for error in moved.failures.values()] == [mailkit.Unsupported] * (not shown_in)


def test_a_change_is_reported_as_gmail_shows_it_and_not_as_it_answered(world, monkeypatch):
    world.deliver(letter())
    account = world.account()
    (store, folders), [id] = store_of(account), ids(account.inbox.search())
    faults = world.gmail.faults["messages.batchModify"]
    faults.append(Refused(400, "failedPrecondition", "Precondition check failed."))
    assert "Precondition" in str(store.move([id], folders["Trash"]).failures[id])
    with monkeypatch.context() as patch:
        patch.setattr(world.box, "relabel", lambda *arguments: None)
        assert "does not show it" in str(store.move([id], folders["Trash"]).failures[id])
    faults.append(Fault("close"))
    monkeypatch.setattr(world.box, "_record", lambda *arguments: None)  # and the history lags
    assert store.move([id], folders["Trash"]).new_ids[id].folder == "Trash"


def test_a_users_label_called_archive_is_not_the_archive(world):
    world.create_folder("Archive")
    world.deliver(letter("archived"), "Archive")
    account = world.account()
    assert (account.mailbox("archive").name, subjects(account.mailbox("archive").search())) == (
        "[Gmail]/Archive",
        ["archived"],
    )
    assert not account.mailbox("Archive").search()


def test_a_folder_is_deleted_although_the_reply_is_lost(world):
    world.create_folder("Old")
    account = world.account()
    world.gmail.faults["labels.delete"].append(Fault("close"))
    account.mailbox("Old").delete()
    assert world.gmail.count("labels.delete") == 2 and "Old" not in [box.name for box in account.mailboxes()]


def test_a_reply_that_trickles_ends_at_the_time_limit(world):
    def trickle():
        with suppress(OSError), server.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 200 OK\r\nSlow: ")
            while not over.wait(0.05):
                connection.sendall(b"x")

    with socket.create_server((HOST, 0)) as server:
        over = threading.Event()
        world.callback(over.set)
        threading.Thread(target=trickle, daemon=True).start()
        account = world.account(api_url=f"http://{HOST}:{server.getsockname()[1]}/")
        with pytest.raises(mailkit.Unreachable, match="time"), mailkit.time_limit(1):
            account.mailboxes()


def test_every_arrival_comes_once_whatever_is_lost_or_interrupted(world, monkeypatch):
    monkeypatch.setattr(methods, "PAGE", 3)
    world.deliver(letter("before"))
    dice, expected, seen = random.Random(3), [], []
    store, folders = store_of(world.account())
    cursor = store.arrivals(folders["INBOX"], None).cursor
    for round in range(60):
        new = [world.deliver(letter(), "Archive") for _ in range(dice.randrange(4))]
        world.box.relabel(new, {"INBOX"})  # one record for several messages
        new += [world.deliver(letter()) for _ in range(dice.randrange(3))]
        world.deliver(letter(), "Sent")
        expected += [int(message.id, 16) for message in new]
        if dice.random() < 0.3:
            world.box.expire_history()
        if dice.random() < 0.2:
            store, _ = store_of(world.account())
        arrived = store.arrivals(folders["INBOX"], cursor)
        handled = arrived.messages[: dice.randrange(9) if round < 59 else None]
        seen += [id.number for id, _ in handled]
        cursor = arrived.cursor if handled == arrived.messages else handled[-1][1] if handled else cursor
    assert seen == expected and len(seen) > 100
    assert store.arrivals(folders["INBOX"], cursor).messages == []
    with pytest.raises(mailkit.ConfigError, match="another name"):
        store.arrivals(folders["INBOX"], "17:4")


def test_undo_puts_back_every_label_after_any_change(world):
    dice, account, undone = random.Random(7), world.account(), 0
    for name in ("Work", "Home"):
        world.create_folder(name)
    for number in range(20):
        labels = dice.sample(["INBOX", "INBOX", "SENT", "Label_1", "Label_2", "IMPORTANT", "STARRED", "UNREAD"], 3)
        world.box.add(letter(str(number)), labels)
    places = ["INBOX", "Work", "Home", "archive", "trash", "junk", "Important", "All Mail"]
    for _ in range(90):
        before = {id: set(message.labels) for id, message in world.box.messages.items()}
        source, target, name = (
            dice.choice([*places, "Sent", "Starred", None]),
            dice.choice(places),
            dice.choice(places[:3]),
        )
        action, *arguments = dice.choice(
            [("move", target), ("move", target), ("archive",), ("trash",), ("add_label", name), ("remove_label", name)]
        )
        found = account.search(folder=source)[:3]
        change = getattr(found, action)(*arguments)
        if change.count and dice.random() < 0.7:
            undo, undone = change.undo(), undone + 1
            wrong = [(before[id], it.labels) for id, it in world.box.messages.items() if it.labels != before[id]]
            assert not (wrong or undo.failures or undo.skipped), (source, action, arguments, wrong, undo.failures)
    assert undone > 30


def test_a_thousand_are_archived_in_one_change(world):
    for number in range(1100):
        world.box.add(b"Subject: %d\r\n\r\n" % number, {"INBOX"})
    found = world.account().inbox.search()
    assert len(list(found)) == 1100
    world.gmail.reset_counts()
    assert (found.archive().count, world.contents("INBOX")) == (1100, [])
    assert (world.gmail.count("messages.batchModify"), world.gmail.count("messages.get")) == (2, 0)
    assert world.gmail.units < 200
