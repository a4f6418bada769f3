"""A person's questions, through a real MCP client on Dovecot."""

import base64
import json
from pathlib import Path

import pytest

from tests.rig.documents import PICTURE, pdf
from tests.rig.letters import ME, day, letter
from tests.rig.mcp_client import harness
from tests.rig.proxy import proxy


@pytest.mark.parametrize("server", ["dovecot", "bare"])
def test_an_invoice_total_takes_two_calls_and_unanswered_threads_one(make_world, server):
    world = make_world(server)
    invoice = ("invoice.pdf", "application/pdf", pdf("Hosting", "Total: 148.20 EUR"))
    world.deliver(letter("Invoice 7", sender="no-reply@host.example", files=[invoice]))
    world.deliver(letter("Lunch?"))
    world.deliver(letter("Done?", message_id="<q@t>"))
    world.deliver(letter("Re: Done?", sender=ME, to="ana@example.com", in_reply_to="<q@t>"), "Sent")
    with harness(world.write_config()) as client:
        (row,) = client.rows("search_messages", account="work", subject="invoice")
        assert "Total: 148.20 EUR" in client.call("get_attachment", account="work", ref=row["ref"])["text"]
        assert client.calls == 2
        (row,) = client.rows("list_unanswered", account="work")
        assert (row["subject"], row["with"], client.calls) == ("Lunch?", "Ana <ana@example.com>", 3)


def test_files_come_in_pages_as_pictures_or_on_disk(dovecot):
    table = "".join(f"{number},Größe\n" for number in range(3000))
    files = [("t.csv", "application/vnd.ms-excel", table.encode()), ("dot.png", "image/png", PICTURE)]
    dovecot.deliver(letter(files=[*files, ("../a.zip", "application/zip", b"PK"), ("T.csv", "text/csv", b"x")]))
    with harness(dovecot.write_config()) as client:
        where = {"account": "work", "ref": client.rows("list_messages", account="work")[0]["ref"]}
        pages = [client.call("get_attachment", **where)]
        while "next_offset" in pages[-1]:
            pages.append(client.call("get_attachment", **where, attachment=1, offset=pages[-1]["next_offset"]))
        assert "".join(page["text"] for page in pages) == table
        assert max(len(json.dumps(page, ensure_ascii=False).encode()) for page in pages) < 16_000
        _, picture = client.raw("get_attachment", **where, attachment="dot.png").content
        assert (picture.mime_type, base64.b64decode(picture.data)) == ("image/gif", PICTURE)
        assert "Save it instead" in client.error("get_attachment", **where, attachment=3)
        saved = Path(client.call("get_attachment", **where, attachment="3", mode="save")["path"])
        assert (saved, saved.read_bytes()) == (dovecot.home / "downloads" / "a.zip", b"PK")
        assert "Pass a number" in client.error("get_attachment", **where, attachment="t.csv")
        assert "dot.png" in client.error("get_attachment", **where, attachment=0)


def fill_thread(world, name, length, references=True):
    ids = [f"<{number}@{name}.test>" for number in range(length)]
    for number, id in enumerate(ids):
        links = {"in_reply_to": ids[number - 1], "references": " ".join(ids[:number]) if references else None}
        text = f"Turn {number}. {'word ' * 100}\n\nAna wrote:\n> Before"
        raw = letter("Re: " * bool(number) + name, text, message_id=id, **links if number else {})
        world.deliver(raw, ("INBOX", "Archive")[number % 2], day(number))


def test_a_long_thread_comes_in_pages_and_counts_need_no_list(dovecot):
    fill_thread(dovecot, "long", 40)
    ref = dovecot.account().inbox.search()[3].ref
    with harness(dovecot.write_config(disabled_tools=["list_messages", "search_messages"])) as client:
        first = client.call("read_thread", account="work", ref=ref)
        second = client.call("read_thread", account="work", ref=ref, offset=first["next_offset"])
        texts = [message["text"] for message in first["messages"] + second["messages"]]
        assert [text.split(".")[0] for text in texts] == [f"Turn {number}" for number in range(40)]
        assert "next_offset" not in second and "Before" not in "".join(texts)
        counted = client.call("count_messages", account="work", by="folder", limit=1)
        assert (counted["rows"][0][:3], counted["messages"], counted["next_offset"]) == (["Archive", 20, 20], 40, 1)
        dovecot.write_config(disabled_tools=["count_messages", "read_message"])
        assert "'count_messages' is disabled" in client.error("count_messages", account="work")
        assert "'read_message' is disabled" in client.error("read_thread", account="work", ref=ref)


@pytest.mark.parametrize("references", [True, False])
def test_round_trips_do_not_grow_with_a_thread(dovecot, references):
    fill_thread(dovecot, "short", 4, references)
    fill_thread(dovecot, "long", 40, references)
    trips = {}
    with proxy(dovecot.settings["port"], rtt=0.04) as line:
        for name, length in (("short", 4), ("long", 40)):
            account = dovecot.account(port=line.port)
            message = account.inbox.search(subject=name)[0]
            line.take()
            assert len(message.thread()) == length
            trips[name] = line.take().round_trips
    assert trips["long"] <= trips["short"] + 2 <= 14
