import json
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import tomlkit

import mailkit
from mailkit.backends.maildir import MaildirStore
from mailkit.cli import main
from tests.rig.dovecot import hand_over
from tests.rig.letters import letter


@pytest.fixture
def cli(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["mailkit", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        printed = capsys.readouterr()
        return exit.value.code, printed.out + printed.err

    return run


def test_one_change_spans_accounts_and_the_command_line_undoes_it(make_world, tmp_path, cli):
    worlds = {"home": make_world("maildir"), "work": make_world("maildir")}
    config = tmp_path / "config.toml"
    config.write_text(
        tomlkit.dumps(
            {"accounts": {name: world.table(allow=["mark", "organize", "trash"]) for name, world in worlds.items()}}
        )
    )
    assert cli("undo", "--config", config) == (1, "Error: There is nothing to undo.\n")
    for world in worlds.values():
        world.deliver(letter("Zanzibar", sender="zanzibar@example.com", message_id="<zanzibar@example.com>"))
    accounts = mailkit.accounts(config)
    with pytest.raises(mailkit.InvalidInput, match="within its account"):
        accounts.search().move(accounts["home"].mailbox("archive"))
    marked, moved = accounts.search().mark(read=True), accounts.search().archive()
    assert repr(moved) == f"<Change {moved.id}: moved 2 messages to 'Archive'>"
    assert [world.subjects("Archive") for world in worlds.values()] == [["Zanzibar"]] * 2
    for file in (worlds["home"].home / "state").iterdir():
        assert b"anzibar" not in file.read_bytes() and file.stat().st_mode & 0o077 == 0

    rows = json.loads(cli("log", "work", "--json", "--config", config)[1])["changes"]
    assert [row["description"] for row in rows] == ["moved 1 message to 'Archive'", "marked 1 message read"]
    assert cli("undo", "--config", config)[0] == 0
    worlds["home"].remove("INBOX", "Zanzibar")
    status, said = cli("undo", "--config", config)
    assert status == 0 and marked.id in said and "Left alone" in said
    assert [it.flags for it in worlds["work"].contents("INBOX")] == [set()]
    assert "[partly undone]" in cli("log", "--config", config)[1]
    assert "undone already" in cli("undo", moved.id, "--config", config)[1]
    assert "no change" in cli("undo", "c0", "--config", config)[1]


@pytest.mark.parametrize(
    "name", ["", "a//b", "/a", "../out", "a/.", "a\r\nb", "50%", "x" * 201, None, ".hidden", "a/cur"]
)
def test_bad_folder_names_are_refused(maildir, name):
    before = set(maildir.root.rglob("*"))
    with pytest.raises(mailkit.InvalidInput):
        maildir.account().create_folder(name)
    assert set(maildir.root.rglob("*")) == before


@pytest.mark.parametrize("wrong", [{}, {"read": "no"}, {"color": "pink"}, {"color": "red", "flagged": False}])
def test_bad_marks_are_refused(maildir, wrong):
    with pytest.raises(mailkit.InvalidInput):
        maildir.account().inbox.search().mark(**wrong)


def test_trashing_needs_a_trash_which_the_config_can_name(maildir):
    maildir.deliver(letter("m"))
    (maildir.root / "Trash").rename(maildir.root / "Rubbish")
    with pytest.raises(mailkit.NotFound, match="trash_folder"):
        maildir.account().inbox.search().trash()
    maildir.account(trash_folder="Rubbish").inbox.search().trash()
    assert maildir.subjects("Rubbish") == ["m"]


def test_an_undo_can_be_repeated_once_its_obstacle_is_gone(maildir):
    maildir.create_folder("Old")
    maildir.deliver(letter("m"), "Old")
    work = maildir.account()
    first = work.mailbox("Old").search().move("inbox")
    second = work.inbox.search().archive()
    assert "moved on to 'Archive'" in str(first.undo().skipped) and first.state == "partly undone"
    second.undo()
    shutil.rmtree(maildir.root / "Old")
    with pytest.raises(mailkit.NotFound, match="'Old' is gone"):
        first.undo()
    work.create_folder("Old")
    assert first.undo().count == 1 and maildir.subjects("Old") == ["m"]


@pytest.mark.parametrize("method", ["move", "set_flags", "rename_folder"])
def test_ctrl_c_after_the_provider_acted_can_be_undone(maildir, monkeypatch, method):
    maildir.create_folder("Old")
    maildir.deliver(letter("m"))
    work, real = maildir.account(), getattr(MaildirStore, method)

    def interrupted(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(MaildirStore, method, interrupted)
        work.inbox.search().move("Old")
        work.mailbox("Old").search().mark(read=True)
        work.mailbox("Old").rename("New")
    changes = work.changes()
    assert changes[0].state == "unfinished"
    assert {change.undo().count for change in reversed(changes)} == {1}
    assert [it.flags for it in maildir.contents("INBOX")] == [set()] and maildir.subjects("Old") == []


def test_racing_changes_take_turns(maildir):
    for n in range(20):
        maildir.deliver(letter(f"m{n}"))
    found = [maildir.account().inbox.search()[:20] for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda each: each.mark(read=True).count, found)) == [0, 0, 0, 20]


def test_plans_and_changes_expire(maildir, monkeypatch):
    maildir.deliver(letter("m"))
    work, now = maildir.account(), time.time()
    plan, change = work.inbox.search().plan(), work.inbox.search().mark(read=True)
    assert maildir.account().plan(plan.id).sample[0].subject == "m"
    monkeypatch.setattr(time, "time", lambda: now + 91 * 86400)
    with pytest.raises(mailkit.NotFound, match="an hour"):
        work.plan(plan.id)
    assert [work.create_folder("New").id] == [it.id for it in work.changes()]
    with pytest.raises(mailkit.NotFound, match="90 days"):
        change.undo()


def test_maildir_plus_plus_stays_readable_by_dovecot(dovecot):
    dovecot.deliver(letter("m"), flags=["\\Flagged", "$Work"])
    dovecot.create_folder("Trash/Old")
    root = dovecot.servers.root / "mail" / dovecot.user
    work = mailkit.Account(provider="maildir", email="a@example.org", path=root, allow=mailkit.GRANTS)
    watch = work.inbox.watch("job", timeout=0)
    work.create_folder("Büro")
    work.create_folder("Büro/R&D")
    moved = work.inbox.search().move("Büro/R&D")
    work.mailbox("Büro").rename("Étude")
    assert (root / ".&AMk-tude.R&-D" / "maildirfolder").exists()
    hand_over(root)
    assert [(it.subject, "\\Flagged" in it.flags) for it in dovecot.contents("Étude/R&D")] == [("m", True)]
    dovecot.client.select_folder("INBOX")
    assert moved.undo().count == 1
    assert dovecot.contents("INBOX")[0].flags == {"\\Flagged", "$Work"}
    with pytest.raises(mailkit.InvalidInput, match="dot"):
        work.create_folder("v1.2")
    work.mailbox("Étude/R&D").delete()
    assert not (root / ".&AMk-tude.R&-D").exists()
    dovecot.deliver(letter("new"))
    assert [message.subject for message in watch] == ["new"]
