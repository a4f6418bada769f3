"""A journal that cannot be trusted sends nothing, and one that can holds no mail."""

import random
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest

import mailkit
from mailkit.state.journal import Intent, Journal, Obstacle
from mailkit.state.journal_database import JournalError, Sqlite
from tests.rig.network import HOST, PASSWORD, free_port
from tests.rig.postgres import empty_journal_url
from tests.rig.proxy import proxy
from tests.rig.senders import attempt, send


@pytest.fixture
def world(maildir):
    maildir.journal = maildir.home / "state" / "journal.sqlite3"
    yield maildir
    maildir.smtp.reset()


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": Path.unlink,
    "halved": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "a byte short": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "garbage": lambda path: path.write_bytes(random.Random(1).randbytes(20_000)),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "rows deleted": lambda path: run_sql(path, "DELETE FROM mailkit_sends"),
    "salt deleted": lambda path: run_sql(path, "DELETE FROM mailkit_journal"),
    "newer": lambda path: run_sql(path, "UPDATE mailkit_journal SET version = 99"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_journal_sends_nothing(world, damage):
    account = world.account()
    send(account)
    DAMAGE[damage](world.journal)
    for _ in range(2):
        with pytest.raises(mailkit.SendFailed, match="newer mailkit" if damage == "newer" else "is damaged"):
            send(account, "Something new.")
        assert attempt(account) in ("SendFailed", "AlreadySent")
    assert len(world.submitted) == 1
    world.journal.unlink()  # the way out that the message names
    world.journal.with_suffix(".started").unlink()
    send(account, "Something new.")


@pytest.mark.parametrize("count", [150, pytest.param(None, marks=pytest.mark.soak)])
def test_no_changed_byte_frees_a_claim(tmp_path, count):
    with Journal(Sqlite(tmp_path), "me@example.org") as journal:
        journal.claim(Intent("first", "me@example.org", "content", "key"))
        journal.settle("first", "sent")
    path, chance = tmp_path / "journal.sqlite3", random.Random(2)
    good = path.read_bytes()
    used = [index for index, byte in enumerate(good) if byte]
    for index in chance.sample(used, count or len(used)):
        for key in (None, "key"):
            path.write_bytes(good[:index] + bytes([good[index] ^ 1 << chance.randrange(8)]) + good[index + 1 :])
            with suppress(JournalError), Journal(Sqlite(tmp_path), "me@example.org") as journal:
                assert isinstance(journal.claim(Intent("second", "me@example.org", "content", key)), Obstacle), index


def test_an_unwritable_journal_sends_nothing(world):
    (world.home / "file").touch()
    with pytest.raises(mailkit.SendFailed, match="cannot be used"):
        send(world.account(state_dir=world.home / "file" / "state"))
    account = world.account()
    account.sends()
    world.journal.with_name("journal.sqlite3-journal").symlink_to(world.home / "nowhere" / "file")  # stops root too
    with pytest.raises(mailkit.SendFailed, match="cannot be used"):
        send(account)
    assert not world.submitted


def test_accepted_mail_is_a_receipt_even_if_the_journal_then_fails(world):
    blocker = world.journal.with_name("journal.sqlite3-journal")
    world.smtp.on_message = lambda raw: blocker.symlink_to(world.home / "nowhere" / "file")
    account = world.account()
    receipt = send(account)
    assert receipt.sent_copy == "saved" and "journal still has its outcome as unknown" in receipt.notes[0]
    blocker.unlink()
    assert attempt(account) == "AlreadySent"  # the copy in Sent settles it
    assert len(world.submitted) == 1


def test_the_state_folder_is_private_and_holds_no_mail(world):
    account = world.account()
    fields = {"to": "quokka@wombat.example", "bcc": "numbat@example.com", "subject": "Platypus"}
    send(account, "Echidna", key="bilby", **fields)
    world.smtp.refused = {"quokka@wombat.example": "550 quokka is unknown"}
    with pytest.raises(mailkit.SendFailed):
        send(account, "Echidna again", **fields)
    paths = [world.journal.parent, *world.journal.parent.rglob("*")]
    stored = b"".join(path.name.encode() + (path.read_bytes() if path.is_file() else b"") for path in paths).lower()
    for word in ("quokka", "wombat", "numbat", "platypus", "echidna", "bilby", "robin", "example", PASSWORD):
        assert word.encode() not in stored
    assert not any(path.stat().st_mode & 0o077 for path in paths)


def test_accounts_with_one_address_share_claims(world, make_world):
    other = make_world("maildir")
    state = world.settings["state_dir"]
    send(world.account())
    assert attempt(other.account(state_dir=state, email=world.settings["email"].upper())) == "AlreadySent"
    stranger = other.account(state_dir=state, email="someone@example.org")
    assert stranger.sends() == []
    assert attempt(stranger) == "Receipt"


def test_machines_share_a_journal_in_postgres(world, servers):
    url = empty_journal_url(servers)
    first = send(world.account(journal_url=url, state_dir=world.home / "one"), key="k")
    account = world.account(journal_url=url, state_dir=world.home / "two")
    assert send(account, key="k").id == first.id
    with psycopg.connect(url, autocommit=True) as database:
        for statement, cause in [
            ("TRUNCATE mailkit_sends", "entries are missing"),
            ("DROP TABLE mailkit_sends", "is damaged"),
            ("UPDATE mailkit_journal SET version = 99", "newer mailkit"),
        ]:
            database.execute(statement)
            with pytest.raises(mailkit.SendFailed, match=cause):
                send(account, key="k")
    assert len(world.submitted) == 1


def test_an_unusable_postgres_sends_nothing_and_its_password_stays_secret(world, servers, monkeypatch):
    url = empty_journal_url(servers)
    for bad in (
        f"postgresql://me:hunter2@{HOST}:{free_port()}/x",
        url.replace(PASSWORD, "hunter2"),
        url.replace(PASSWORD, "hunter2%zz"),
        url.replace(PASSWORD, "hunter2/x"),
    ):
        with pytest.raises(mailkit.SendFailed, match="journal_url") as refusal:
            send(world.account(journal_url=bad))
        assert "hunter2" not in str(refusal.value)
    with pytest.raises(mailkit.ConfigError, match="must begin with postgresql://"):
        send(world.account(journal_url="sqlite:///journal"))
    with psycopg.connect(url) as frozen, mailkit.time_limit(1), pytest.raises(mailkit.SendFailed, match="in time"):
        frozen.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(b"mailkit")])
        send(world.account(journal_url=url))
    monkeypatch.setitem(sys.modules, "mailkit.state.journal_postgres", None)
    with pytest.raises(mailkit.ConfigError, match="'postgres' extra"):
        send(world.account(journal_url=url))
    assert not world.submitted and not world.journal.exists()


def test_the_outcome_is_recorded_after_postgres_was_cut_off_in_mid_send(world, servers):
    url = empty_journal_url(servers)
    port = psycopg.conninfo.conninfo_to_dict(url)["port"]
    with proxy(int(port), rtt=0) as link:
        world.smtp.on_message = lambda raw: link.cut()
        account = world.account(journal_url=url.replace(f":{port}/", f":{link.port}/"))
        receipt = send(account)
        assert receipt.notes == () and account.send_status(receipt.id).state == "sent"
