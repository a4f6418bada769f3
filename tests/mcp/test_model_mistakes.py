"""The tools as a careless or over-eager model uses them."""

import json
from datetime import UTC, datetime
from email.message import EmailMessage

import tomlkit

from tests.rig.letters import ME, day, letter
from tests.rig.mcp_client import harness

NEAR_A_PAGE = 16_500


def two_accounts(world, tmp_path, mcp=None, **home):
    accounts = {"work": world.table(), "home": world.table() | home}
    (config := tmp_path / "two.toml").write_text(tomlkit.dumps({"accounts": accounts, "mcp": mcp or {}}))
    return config


def test_lists_as_text_and_empty_arguments_are_understood(maildir):
    maildir.deliver(letter("2024"), when=day(2))
    maildir.deliver(letter("Other"), when=day(1))
    with harness(maildir.write_config()) as client:
        refs = [row["ref"] for row in client.rows("list_messages", account="work", folder="", cursor="", unread="")]
        for given, count in ((refs[0], 1), (json.dumps(refs), 2), (", ".join(refs), 2)):
            assert len(client.call("read_message", account="work", refs=given, max_chars="")["messages"]) == count
        assert len(client.rows("search_messages", account="work", subject=2024, query="", after="", folder="")) == 1
        marked = client.call("set_message_state", account="work", refs=refs[1], flagged=True, color="", plan="")
        assert marked["changed"] == 1
        assert [row["subject"] for row in client.rows("search_messages", account="work", flagged=True)] == ["Other"]

        people = {"to": '"Doe, Jo" <jo@example.com>', "cc": '["a@example.com", "b@example.com"]', "bcc": ""}
        preview = client.call("prepare_send", account="work", **people, attachments="", draft="", revision="")
        assert (preview["to"], preview["cc"]) == ([people["to"]], ["a@example.com", "b@example.com"])
        assert preview["warnings"] == ["The message has no text and no files."]

        draft = client.call("create_draft", account="work", **people, subject="Plan")["draft"]
        edited = client.call("update_draft", account="work", draft=draft, to=[], cc=[], subject="", text="New")
        assert edited["no_longer_to"] == ["a@example.com", "b@example.com"]
        kept = client.call("get_draft", account="work", draft=edited["draft"])
        assert (kept["to"], kept["subject"], kept["text"]) == ([people["to"]], "Plan", "New")


def test_unread_is_not_passed_off_as_another_word_for_read(maildir):
    with harness(maildir.write_config()) as client:
        assert "'read'? It means the opposite" in client.error("set_message_state", account="work", unread=False)


def test_each_wrong_call_says_what_to_do(maildir):
    with harness(maildir.write_config()) as client:
        for tool, arguments, advice in [
            ("list_messages", {"account": ""}, "needs 'account'. list_accounts gives"),
            ("list_messages", {"account": ME}, "Did you mean 'work'?"),
            ("list_folders", {"account": "*"}, "takes one account: work."),
            ("search_messages", {"folder": "all"}, 'pass "*"'),
            ("search_messages", {"from": "ana"}, "Did you mean 'sender'?"),
            ("search_messages", {"sender": "*@example.com"}, "write '@example.com'"),
            ("trash_message", {"query": "*"}, "no wildcards"),
            ("trash_message", {"query": "", "folder": "", "refs": "[]"}, "exactly one"),
            ("move_message", {"folder": "archive"}, "needs 'to'"),
            ("prepare_send", {"body": "Hello"}, "Did you mean 'text'?"),
            ("prepare_send", {"attachments": __file__}, "from no folder. Its owner can add a folder to 'attach_from'"),
        ]:
            assert advice in client.error(tool, **{"account": "work"} | arguments)


def test_all_accounts_at_once_is_no_way_around_a_refusal(maildir, tmp_path):
    maildir.deliver(letter(), when=datetime.now(UTC))
    with harness(two_accounts(maildir, tmp_path, disabled_tools=["list_unanswered"])) as client:
        waiting = client.call("list_unanswered", account="*")
        assert [row[1] for row in waiting["rows"]] == ["work"]
        assert waiting["incomplete"]["home"].startswith("'list_unanswered' is disabled for account 'home'")
        for offered, other in (("list_messages", "search_messages"), ("search_messages", "list_messages")):
            two_accounts(maildir, tmp_path, {"tools": [offered]})
            assert len(client.rows(offered, account="*", unread=True)) == 2
            refusal = client.error(other, account="*", unread=True)
            assert refusal.startswith(f"{other!r} is disabled") and "'tools' under [mcp]" in refusal
            assert "disabled_tools" not in refusal


def test_crowded_mail_fits_a_page_and_says_what_is_left(maildir):
    crowd = ", ".join(f"{'Long name ' * 12}{number} <p{number}@example.com>" for number in range(25))
    files = [(f"{'file' * 20}{number}.txt", "text/plain", b"x") for number in range(60)]
    raw = letter("s" * 600, "word " * 4000, sender=f"{'Bank ' * 40}<who@example.com>", to=crowd, cc=crowd, files=files)
    for number in range(12):
        maildir.deliver(raw, when=day(number))
    with harness(maildir.write_config()) as client:
        rows = client.rows("list_messages", account="work")
        assert rows[0]["from"].endswith("<who@example.com>")
        wanted, read = [row["ref"] for row in rows], []
        one = client.raw("read_message", account="work", refs=wanted[:1]).content[0].text
        assert len(one.encode()) < NEAR_A_PAGE and json.loads(one)["messages"][0]["attachments"][-1].endswith(" more")
        while wanted:
            page = client.raw("read_message", account="work", refs=wanted).content[0].text
            assert len(page.encode()) < NEAR_A_PAGE
            read += [message["ref"] for message in json.loads(page)["messages"]]
            wanted = json.loads(page).get("ask_again_for")
        assert read == [row["ref"] for row in rows]

        forward = {"account": "work", "forward_ref": read[0], "to": "bo@example.com"}
        shown = client.raw("prepare_send", **forward).content[0].text
        assert len(shown.encode()) < NEAR_A_PAGE and len(json.loads(shown)["attachments"]) == 60
        assert "next_offset" not in shown and "cut" in json.loads(shown)
        maildir.write_config(disabled_tools=["get_attachment"])
        assert "'get_attachment' is disabled" in client.error("prepare_send", **forward)
        assert "attachments" not in client.call("prepare_send", **forward, without_files=True)


def test_a_pasted_picture_is_listed_under_the_number_that_fetches_it(maildir):
    message = EmailMessage()
    message["From"], message["Subject"] = "ana@example.com", "Look"
    message.set_content('<p>See <img src="cid:shot@x"></p>', subtype="html")
    message.add_related(b"\x89PNG\r\n\x1a\n" + bytes(30), "image", "png", cid="<shot@x>", filename="shot.png")
    message.add_attachment(b"abc", "text", "plain", filename="notes.txt")
    maildir.deliver(message.as_bytes())
    with harness(maildir.write_config()) as client:
        [row] = client.rows("list_messages", account="work")
        [read] = client.call("read_message", account="work", refs=[row["ref"]])["messages"]
        [picture] = read["inline_images"]
        fetched = client.raw("get_attachment", account="work", ref=row["ref"], attachment=picture["attachment"])
        assert (picture["filename"], fetched.content[1].mime_type) == ("shot.png", "image/png")
