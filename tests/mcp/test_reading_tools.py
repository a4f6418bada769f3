import json

import pytest
import tomlkit

import mailkit
from tests.rig.letters import day, letter
from tests.rig.mcp_client import harness


def size(tools):
    listed = [tool.model_dump(by_alias=True, exclude_none=True) for tool in tools.values()]
    return len(json.dumps(listed, separators=(",", ":")))


def test_the_tool_list_follows_the_config_and_stays_small(maildir):
    with harness(maildir.write_config(allow=[])) as client:
        tools = client.tools()
        assert set(tools) == {name for name, grants in mailkit.OPERATIONS.items() if not grants}
        assert size(tools) <= 7000
        refusal = client.error("prepare_send", account="work", to=["a@example.com"], subject="s", text="t")
        assert refusal.startswith("'prepare_send' is disabled for account 'work'. Its owner can allow it by adding")
        reading = {*tools, "get_draft", "send_status", "prepare_send"}
        maildir.write_config()
        tools = client.tools()
        assert set(tools) == set(mailkit.OPERATIONS)
        assert size(tools) <= 18_000
        for name, tool in tools.items():
            assert not any(word in json.dumps(tool.input_schema) for word in ("anyOf", "$ref")), name
            assert ("account" in tool.input_schema.get("required", ())) == (name != "list_accounts")
            assert name in reading or not tool.annotations.read_only_hint


def test_the_mcp_table_hides_accounts_and_tools(maildir, tmp_path):
    maildir.deliver(letter())
    document = {
        "accounts": {"work": maildir.table(), "private": maildir.table()},
        "mcp": {"accounts": ["work"], "tools": ["list_messages"]},
    }
    (config := tmp_path / "config.toml").write_text(tomlkit.dumps(document))
    with harness(config) as client:
        assert set(client.tools()) == {"list_accounts", "list_messages"}
        assert [row["account"] for row in client.rows("list_messages", account="*")] == ["work"]
        assert "no account 'private'" in client.error("list_messages", account="private")
        assert "'read_message' is disabled" in client.error("list_messages", account="work", snippets=True)
        assert "'search_messages' is disabled" in client.error("search_messages", account="*", sender="ana")


@pytest.mark.parametrize(("content", "cause"), [(None, "mailkit add"), ("[accounts.work]\nalow = []", "'allow'")])
def test_a_broken_config_explains_itself(tmp_path, content, cause):
    if content:
        (tmp_path / "config.toml").write_text(content)
    with harness(tmp_path / "config.toml", stdio=content is None) as client:
        assert "list_accounts" in client.tools()
        assert cause in client.error("list_accounts")


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_list_search_and_read(dovecot, mode):
    long = "".join(f'línea "{number}" 会議\n' for number in range(4000))
    for number in range(60):
        dovecot.deliver(letter(f"Note {number}", long if number == 59 else f"Text {number}. " * 60), when=day(number))
    with harness(dovecot.write_config(), mode=mode) as client:
        assert client.call("check_account", account="work")["ok"]
        assert client.rows("list_folders", account="work")[0] == {
            "name": "INBOX",
            "role": "inbox",
            "total": 60,
            "unread": 60,
        }
        first = client.call("list_messages", account="work", limit=50, snippets=True)
        assert first["total"] == 60 and len(json.dumps(first, ensure_ascii=False).encode()) < 12_000
        rest = client.call("list_messages", account="work", limit=50, cursor=first["cursor"])
        assert len(rest["rows"]) == 10 and rest["cursor"] is None
        assert [row["subject"] for row in client.rows("search_messages", account="work", text="Text 7.")] == ["Note 7"]

        refs = [row[0] for row in first["rows"]]
        many = client.raw("read_message", account="work", refs=[*refs[:20], "bad"]).content[0].text
        assert len(many.encode()) < 16_500 and list(json.loads(many)["failed"]) == ["bad"]
        text, offset = "", 0
        while offset is not None:
            [page] = client.call("read_message", account="work", refs=refs[:1], offset=offset)["messages"]
            text, offset = text + page["text"], page.get("next_offset")
        assert text == long.strip()

        assert "Did you mean 'sender'" in client.error("search_messages", account="work", sendr="ana")
        assert "limit" in client.error("list_messages", account="work", limit=0)
        assert "not a cursor" in client.error("list_messages", account="work", cursor="zz")
        assert "no folder 'Nope'" in client.error("list_messages", account="work", folder="Nope")
        assert "line break" in client.error("search_messages", account="work", subject="a\r\nb")
    assert all(not stored.flags for stored in dovecot.contents("INBOX"))
