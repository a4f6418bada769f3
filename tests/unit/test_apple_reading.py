import os
import random
import shutil
import sqlite3
import threading
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mailkit
from mailkit.backends.apple import script
from mailkit.backends.apple.discovery import MailAccount, discover
from mailkit.backends.apple.source import NotDownloaded, Source, emlx_message
from mailkit.query import Query
from mailkit.values import MessageId
from tests.rig.apple import mirror
from tests.rig.apple.mac import FOLDERS, GMAIL, Mac
from tests.rig.letters import ME, day, letter, subjects

both_paths = pytest.mark.parametrize("disk", [True, False], ids=["disk", "script"])
PDF = ("plan.pdf", "application/pdf", b"%PDF \xff\0" * 40)


def work(**overrides):
    return mailkit.Account(**{"provider": "apple", "email": ME, **overrides})


def store_of(account):
    return account._access.store


@pytest.mark.parametrize("flat", [True, False])
def test_discovery_finds_nested_folders_and_each_accounts_own_trash(tmp_path, flat):
    with Mac(tmp_path, folders={"INBOX": "inbox", "Trash": None, "Old/Bin": "trash", "Bin": None}, flat=flat) as mac:
        mac.add_account("Home", "r@gmail.test", GMAIL)
        assert discover() == [
            MailAccount("ID-Work", "Work", (ME,), "Old/Bin", ("Bin", "INBOX", "Old", "Old/Bin", "Trash")),
            MailAccount(
                "ID-Home",
                "Home",
                ("r@gmail.test",),
                "Trash",
                ("All Mail", "Drafts", "INBOX", "Sent Mail", "Spam", "Trash"),
            ),
        ]
        assert work().mailbox("trash").name == "Old/Bin"


@both_paths
def test_only_the_named_account_is_reachable(tmp_path, disk):
    with Mac(tmp_path, disk) as mac:
        mac.add_account("Private", "me@private.test", {"INBOX": "inbox", "Diary": None})
        mac.deliver(letter("secret"), account="Private")
        secret = work(email="me@private.test").inbox.search()[0]
        account, id = work(apple_account="work"), secret._summary.id
        assert not account.search() and "Diary" not in [box.name for box in account.mailboxes()]
        assert store_of(account).read([id, MessageId("../ID-Private/INBOX", *id[1:])]) == {}
        assert store_of(account).set_flags([id], ["\\Seen"]) == {}
        with pytest.raises(mailkit.StaleReference):
            account.message(secret.ref)
        with pytest.raises(mailkit.ConfigError, match="'Private' in Mail does not have the address"):
            work(apple_account="Private").mailboxes()
        with pytest.raises(mailkit.ConfigError, match="Did you mean 'Work'"):
            work(apple_account="Wrok").mailboxes()


def test_each_obstacle_names_its_setting(tmp_path, monkeypatch):
    with Mac(tmp_path, not_running=True) as mac:
        with pytest.raises(mailkit.Unreachable, match=r"not running.*Login Items"):
            work().mailboxes()
        mac.set_faults(not_running=False, automation_denied=True)
        with pytest.raises(mailkit.AuthError, match="Privacy & Security > Automation"):
            work().mailboxes()
        mac.set_faults(automation_denied=False)
        mac.deliver(letter("slowly"))
        assert store_of(work()).advice() == []
        mac.set_faults(automation_denied=True)
        assert "Automation" in store_of(work()).advice()[0]
        mac.set_faults(automation_denied=False)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "iterdir", lambda path: (_ for _ in ()).throw(PermissionError(1, "not permitted")))
            assert "Privacy & Security > Full Disk Access" in store_of(work()).advice()[0]
            assert subjects(work().inbox.search()) == ["slowly"]
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(mailkit.Unsupported, match=r"needs macOS.*'provider'"):
        discover()


def test_the_index_is_read_without_a_script_and_an_unknown_one_is_not_read(tmp_path):
    with Mac(tmp_path) as mac:
        mac.deliver(letter("one", files=[PDF]))
        ref = work().inbox.search()[0].ref
        mac.set_faults(not_running=True)
        calls, index = mac.calls, Path(mirror.index_path(tmp_path))
        before = index.read_bytes()
        assert work().message(ref).attachments[0].read() == PDF[2]
        assert (mac.calls, index.read_bytes()) == (calls, before)
        mac.set_faults(not_running=False)
        db = sqlite3.connect(index)
        db.execute("ALTER TABLE messages RENAME COLUMN size TO octets")
        db.close()
        assert work().message(ref).attachments[0].read() == PDF[2]
        assert mac.calls > calls and "no such column: size" in store_of(work()).advice()[0]


def test_a_rebuilt_index_makes_refs_stale_and_loses_no_arrival(tmp_path):
    with Mac(tmp_path) as mac:
        mac.deliver(letter("first"), when=day(1))
        mac.deliver(letter("second"), when=day(2))
        account = work()
        ref, store = account.inbox.search()[0].ref, store_of(account)
        cursor = store.arrivals(store.folders()[0], None).cursor
        mac.deliver(letter("third"), when=day(3))
        with mac.changing() as state:
            shutil.rmtree(tmp_path / "Library/Mail")
            for message, number in zip(state["messages"], (5, 4, state["messages"][1]["id"]), strict=True):
                message["id"] = number
        with pytest.raises(mailkit.StaleReference):
            account.message(ref)
        new = [id for id, _ in store.arrivals(store.folders()[0], cursor).messages]
        assert [summary.headers.subject for summary in store.summaries(new).values()] == ["third"]


@both_paths
def test_gmail_labels_are_folders_and_each_message_shows_once(tmp_path, disk):
    with Mac(tmp_path, disk, GMAIL | {"Travel": None}) as mac:
        mac.deliver(letter("both", "Tickets"), "[Gmail]/All Mail", day(2), labels=["INBOX", "Travel"])
        mac.deliver(letter("archived"), "[Gmail]/All Mail", day(1))
        account = work()
        counts = {box.name: (box.role, box.total) for box in account.mailboxes() if box.total}
        assert counts == {"INBOX": ("inbox", 1), "All Mail": ("all", 2), "Travel": (None, 1)}
        assert [message.text for message in account.inbox.search()] == ["Tickets"]
        assert subjects(account.search()) == ["both", "archived"]


@both_paths
def test_what_mail_has_not_downloaded_is_reported(tmp_path, disk):
    with Mac(tmp_path, disk) as mac:
        mac.deliver(letter("absent", "word", cc="Noor <noor@example.net>"), when=day(3), absent=True)
        stub = letter("stub", "word", files=[("a.bin", "x/y", b"abc")]).replace(
            b"\r\n\r\nYWJj\r\n", b"\r\nX-Apple-Content-Length: 4\r\n\r\n"
        )
        mac.deliver(stub, when=day(2))
        mac.deliver(letter("broken", "word"), when=day(1), broken=True)
        absent, stub, broken = work().inbox.search()
        assert (absent.subject, absent.sender.name, absent.cc[0].email) == ("absent", "Ana", "noor@example.net")
        assert (broken.subject, broken.to[0].email, stub.text) == ("broken", ME, "word")
        for read in (lambda: absent.text, lambda: absent.raw, stub.attachments[0].read, lambda: stub.raw):
            with pytest.raises(mailkit.Unreachable, match="has not downloaded"):
                read()
        with pytest.warns(mailkit.IncompleteWarning):
            assert subjects(work().inbox.search("word")) == ["stub", "broken"][: 1 + disk]


def test_a_message_or_attachment_without_a_file_comes_by_script(tmp_path):
    with Mac(tmp_path) as mac:
        mac.deliver(letter("no attachment file", files=[PDF]), when=day(2))
        number = mac.deliver(letter("no file", "On the server."), when=day(1))
        next(tmp_path.rglob(f"{number}.emlx")).unlink()
        shutil.rmtree(next(tmp_path.rglob("Attachments")))
        first, second = work().inbox.search()
        assert (first.attachments[0].read(), second.text) == (PDF[2], "On the server.")


def test_apple_events_do_not_grow_with_the_rows(tmp_path):
    with Mac(tmp_path, disk=False, unsorted=True) as mac:
        for number in random.Random(1).sample(range(60), 60):
            mac.deliver(letter(str(number), files=[PDF][: number % 2]), when=day(number))
        events = []
        for rows in (5, 50):
            inbox, before = work().inbox, mac.state["events"]
            listed = [(m.subject, m.has_attachment) for m in inbox.search(limit=rows)]
            assert listed == [(str(number), number % 2 == 1) for number in range(59, 59 - rows, -1)]
            events.append(mac.state["events"] - before)
        assert events[0] == events[1] < 40


def test_a_range_that_mail_counts_differently_gives_nobody_a_neighbours_headers(tmp_path, monkeypatch):
    shifted = script.SCRIPT.read_text().replace("messages.slice(first, last)", "messages.slice(first + 1, last + 1)")
    assert shifted != script.SCRIPT.read_text()
    monkeypatch.setattr(script, "SCRIPT", tmp_path / "shifted.js")
    script.SCRIPT.write_text(shifted)
    with Mac(tmp_path, disk=False) as mac:
        for number in range(8):
            mac.deliver(letter(str(number)), when=day(number))
        assert subjects(work().inbox.search(limit=3)) == ["7", "6", "5"]


@pytest.mark.parametrize("events", [9, 13])
def test_mail_that_arrives_between_two_columns_shifts_nothing(tmp_path, events):
    with Mac(tmp_path, disk=False) as mac:
        mac.deliver(letter("read"), when=day(1), flags=["\\Seen"])
        mac.deliver(letter("unread"), when=day(2))
        inbox = work().inbox
        mac.set_faults(arrival_in=events)
        assert [(m.subject, m.unread) for m in inbox.search()] == [("unread", True)] * 2 + [("read", False)]


def test_calls_take_turns(tmp_path):
    with Mac(tmp_path, disk=False) as mac:
        errors = []

        def other_thread():
            with mailkit.time_limit(0.2), pytest.raises(mailkit.Unreachable, match="time limit") as caught:
                discover()
            errors.append(caught)

        with script.turn():
            thread = threading.Thread(target=other_thread)
            thread.start()
            thread.join()
        assert (len(errors), mac.calls) == (1, 0)


def test_the_sql_loses_no_match_and_pages_through_equal_times(tmp_path):
    rng = random.Random(6)
    words = ["Größe", "GRÖSSE", "a_b", "100%", "Re: plan", "会議", "o'brien", "Plan"]
    with Mac(tmp_path, folders=FOLDERS) as mac:
        with mac.changing() as state:
            state["mirrored"] = False
        for _ in range(90):
            people = {field: f'"{rng.choice(words)}" <p{rng.randrange(3)}@x.test>' for field in ("sender", "to", "cc")}
            flags = rng.sample(["\\Seen", "\\Flagged", "\\Answered"], rng.randrange(3))
            mac.deliver(letter(" ".join(rng.sample(words, 2)), **people), when=day(rng.randrange(3)), flags=flags)
        mirror.mirror(tmp_path, mac.state)
        inbox = work().inbox
        everything = [message._summary for message in inbox.search()]
        assert len({summary.id for summary in everything}) == 90
        terms = [f'{field}:"{word}"' for field in ("subject", "from", "to", "cc") for word in (*words, "p1@x", "> ")]
        terms += ["is:read", "is:flagged", "is:answered", "is:draft", "after:2026-03-02", "larger:300"] * 4

        def query(depth):
            if not depth or rng.random() < 0.3:
                return rng.choice(["", "-"]) + rng.choice(terms)
            return f"{rng.choice(['', '-'])}({query(depth - 1)}{rng.choice([' ', ' OR '])}{query(depth - 1)})"

        for text in (query(3) for _ in range(150)):
            expected = [summary for summary in everything if Query.parse(text).matches(summary)]
            assert len(inbox.search(text)) == len(expected), text
            assert [message._summary for message in inbox.search(text)] == expected, text


@given(st.binary(max_size=60), st.integers(-5, 5000))
def test_an_emlx_gives_its_message_whatever_its_count_says(body, error):
    raw = b"Subject: x\n\n" + mirror.PLIST + body
    assert emlx_message(mirror.emlx(raw)) == raw
    assert emlx_message(b"%d\n" % (len(raw) + error) + raw + mirror.PLIST) == raw


def test_a_part_detached_from_an_attached_message_is_put_back(tmp_path):
    inner = letter("inner", files=[("a.bin", "x/y", b"abc")])
    outer = b"Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n\r\nHi\r\n--b\r\n"
    outer += b"Content-Type: message/rfc822\r\n\r\n" + inner + b"\r\n--b--\r\n"
    mirror.write(f"{tmp_path}/2.2/a.bin", b"abc")
    partial = outer.replace(b"\r\n\r\nYWJj\r\n", b"\r\nX-Apple-Content-Length: 4\r\n\r\n")
    assert Source(partial, tmp_path).whole() == outer != partial


@pytest.mark.skipif("MAILKIT_CORPUS" not in os.environ, reason="needs real files in $MAILKIT_CORPUS/emlx")
def test_real_files_read_correctly(tmp_path):
    from email import message_from_bytes

    corpus = Path(os.environ["MAILKIT_CORPUS"]) / "emlx"
    paths = {int(path.name.partition(".")[0]): path for path in (corpus / "Messages").iterdir()}
    with Mac(tmp_path, not_running=False) as mac:
        for number, path in paths.items():
            mac.deliver(letter(), id=number, absent=True)
            data = Path(mirror.data_folder(tmp_path, mac.box(mac.state, "INBOX"), number))
            mirror.write(f"{data}/Messages/{path.name}", path.read_bytes())
            if (corpus / "Attachments" / str(number)).exists():
                shutil.copytree(corpus / "Attachments" / str(number), data / "Attachments" / str(number))
        messages = {message._summary.id.number: message for message in work().inbox.search()}
        assert messages.keys() == paths.keys()
        for number, message in messages.items():
            assert message.subject != "Hello" and message.date and message.sender.email
            assert message.text and "plist" not in message.text
            on_disk = {path.read_bytes() for path in corpus.glob(f"Attachments/{number}/*/*")}
            if on_disk:
                assert {file.read() for file in message.attachments} == on_disk
                parts = [part.get_payload(decode=True) or b"" for part in message_from_bytes(message.raw).walk()]
                assert {c.replace(b"\r\n", b"\n") for c in on_disk} <= {c.replace(b"\r\n", b"\n") for c in parts}
                assert b"X-Apple-Content-Length" not in message.raw
            elif "partial" in paths[number].name:
                with pytest.raises(NotDownloaded):
                    message.attachments[0].read()
        assert "für Ihre Unterlagen" in messages[207046].text
        assert [file.filename for file in messages[207046].attachments] == ["Tübingen.pdf"]
