import json

import pytest
import tomlkit

from tests.rig.letters import day, letter
from tests.rig.mcp_client import harness


def test_three_accounts_are_triaged_in_four_calls(make_world, tmp_path):
    worlds = {name: make_world(name) for name in ("dovecot", "bare", "maildir")}
    for name, world in worlds.items():
        for n, subject in enumerate(("Sale", "Sale", "Question")):
            world.deliver(letter(f"{subject} for {name}"), when=day(n))
    config = tmp_path / "config.toml"
    tables = {name: world.table() | {"allow": ["mark", "organize", "trash"]} for name, world in worlds.items()}
    config.write_text(tomlkit.dumps({"accounts": tables}))
    with harness(config, stdio=True) as client:
        rows = client.rows("list_messages", account="*", unread=True, snippets=True)

        def refs(account, word):
            return [row["ref"] for row in rows if row["account"] == account and word in row["subject"]]

        archived = client.call("move_message", account="dovecot", refs=refs("dovecot", "Sale"), to="archive")
        client.call("trash_message", account="bare", refs=refs("bare", "Sale"))
        client.call("set_message_state", account="maildir", refs=refs("maildir", "Question"), flagged=True, read=True)
        assert client.calls == 4
        assert worlds["dovecot"].subjects("Archive") == ["Sale for dovecot"] * 2
        assert worlds["bare"].subjects("Trash") == ["Sale for bare"] * 2
        assert [it.subject for it in worlds["maildir"].contents("INBOX") if len(it.flags) == 2] == [
            "Question for maildir"
        ]
        read = client.call("read_message", account="dovecot", refs=list(archived["new_refs"].values()))
        assert len(read["messages"]) == 2
        assert "not from account" in client.error("trash_message", account="bare", refs=refs("dovecot", "Question"))


def test_newsletters_are_grouped_and_cleared_in_three_calls(make_world):
    world = make_world("bare")
    for n in range(30):
        world.deliver(letter(f"Issue {n}", sender="News <weekly@news.test>", list_id="<weekly.news.test>"), when=day(n))
    world.deliver(letter("Lunch?"))
    with harness(world.write_config()) as client:
        counted = client.call("count_messages", account="work", by="sender")
        plan = client.call("trash_message", account="work", query=f"from:{counted['rows'][0][0]}")
        assert (plan["count"], plan["folders"], len(plan["sample"]["rows"])) == (30, {"INBOX": 30}, 10)
        assert world.subjects("Trash") == []
        world.deliver(letter("Issue 30", sender="News <weekly@news.test>"))
        applied = client.call("trash_message", account="work", plan=plan["plan"])
        assert client.calls == 3 and applied["changed"] == 30 and len(json.dumps(applied)) < 200
        assert world.subjects("INBOX") == ["Issue 30", "Lunch?"]
        assert "stale" in client.error("trash_message", account="work", plan=plan["plan"])
    with harness(world.write_config()) as client:
        [row] = client.rows("undo", account="work")
        assert (row["change"], row["by"], row["what"]) == (applied["change"], "assistant (mcp)", "trashed 30 messages")
        assert client.call("undo", account="work", change=row["change"])["changed"] == 30
    assert len(world.subjects("INBOX")) == 32


@pytest.mark.filterwarnings("ignore::mailkit.IncompleteWarning")
def test_folder_tools_partial_failures_and_refusals(maildir):
    maildir.deliver(letter("m"))
    with harness(maildir.write_config(allow=["organize"])) as client:
        [row] = client.rows("list_messages", account="work")
        assert client.call("create_folder", account="work", name="Tax/2026")["folder"] == "Tax/2026"
        moved = client.call("move_message", account="work", to="tax/2026", refs=[row["ref"], "typo"], query="", plan="")
        assert (moved["changed"], moved["failed"][0]["first"]) == (1, ["typo"])
        client.call("rename_folder", account="work", folder="Tax/2026", name="Steuer")
        assert maildir.subjects("Steuer") == ["m"]
        assert client.call("move_message", account="work", to="inbox", query="no such") == {"count": 0, "changed": 0}
        plan = client.call("move_message", account="work", to="inbox", folder="Steuer")["plan"]
        assert "'trash_message' is disabled" in client.error("move_message", account="work", to="trash", plan=plan)
        assert "no plan" in client.error("move_message", account="work", to="inbox", plan="p0")
        for chosen in ({}, {"query": " "}, {"refs": [row["ref"]], "query": "m"}, {"plan": plan, "query": "m"}):
            assert "exactly one" in client.error("move_message", account="work", to="inbox", **chosen)
        client.call("undo", account="work", change=moved["change"])
        assert "'delete_folder' is disabled" in client.error("delete_folder", account="work", folder="Steuer")
        maildir.write_config()
        assert client.call("delete_folder", account="work", folder="Steuer")["changed"] == 1
    assert not (maildir.root / "Steuer").exists() and maildir.subjects("INBOX") == ["m"]
