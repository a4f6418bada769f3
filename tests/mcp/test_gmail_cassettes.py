"""The tools on Gmail, replayed from recordings with the network blocked.

The recordings are of the stand-in, not of Google. To make them again, add `--record-mode=rewrite`.
"""

import re
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.rig.gmail.oauth import CLIENT
from tests.rig.gmail.server import Server
from tests.rig.letters import day, letter
from tests.rig.mcp_client import harness
from tests.rig.worlds.gmail import GmailWorld

CASSETTES = Path(__file__).with_name("cassettes")
SECRET = re.compile(rf"ya29\.|1(//|%2F%2F)[\w-]{{20}}|(?i:bearer [\w.-]{{8}}|authorization)|{CLIENT['client_secret']}")


def scrub_request(request):
    """Also makes it the same on every run: ports, boundaries and outgoing mail are random."""
    request.uri = re.sub(r"^http://[^/]+/\w+/", "https://gmail.invalid/", request.uri)
    body = request.body.decode() if isinstance(request.body, bytes) else request.body or ""
    if request.path == "/batch" and (parts := re.findall(r"^(\w+) /\w+(/gmail/\S+) HTTP", body, re.MULTILINE)):
        body = "\n".join(map(" ".join, parts))
    request.body = "" if request.path == "/token" else re.sub(r'"raw": "[^"]*"', '"raw": ""', body)
    request.headers = {}
    return request


def scrub_response(response):
    response["body"]["string"] = re.sub(rb"ya29\.[\w-]+", b"scrubbed", response["body"]["string"])
    response["headers"] = {"Content-Type": response["headers"]["Content-Type"]}
    return response


@pytest.fixture(scope="module")
def vcr_config():
    hooks = {"before_record_request": scrub_request, "before_record_response": scrub_response}
    return hooks | {"match_on": ["method", "uri", "raw_body"]}


@pytest.fixture(scope="module")
def vcr_cassette_dir():
    return str(CASSETTES)


@pytest.fixture
def client(servers, tmp_path, record_mode, monkeypatch, vcr):
    monkeypatch.setattr(Server, "compresses", False)  # so that the recordings can be read, and searched for tokens
    with GmailWorld(servers, tmp_path, seed=1) as world:
        plan = letter(
            "Plan",
            "The harbour plan is attached.",
            files=[("plan.txt", "text/plain", b"Dig here.")],
            message_id="<plan@x.test>",
        )
        world.deliver(plan, when=day(1), flags=["\\Seen"])
        world.deliver(
            letter(
                "Re: Plan",
                "Which harbour?",
                sender="Bo <bo@example.net>",
                message_id="<re@x.test>",
                in_reply_to="<plan@x.test>",
            ),
            when=day(2),
        )
        world.deliver(letter("Lunch", "At one?", message_id="<lunch@x.test>"), when=day(3))
        with harness(world.write_config(confirm_sends=False)) as client:
            yield client
        assert (world.gmail.requests == 0) == (record_mode == "none")
        assert record_mode != "none" or vcr.all_played


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.vcr
@pytest.mark.block_network
def test_reading(client):
    assert all(check["ok"] for check in client.call("check_account", account="work")["checks"])
    inbox = client.rows("list_folders", account="work")[0]
    assert (inbox["total"], inbox["unread"]) == (3, 2)
    rows = client.rows("list_messages", account="work")
    assert column(rows, "subject") == ["Lunch", "Re: Plan", "Plan"]
    assert column(client.rows("search_messages", account="work", query="harbour from:ana"), "subject") == ["Plan"]
    [plan] = client.call("read_message", account="work", refs=[rows[2]["ref"]])["messages"]
    assert plan["text"] == "The harbour plan is attached."
    thread = client.call("read_thread", account="work", ref=plan["ref"])
    assert column(thread["messages"], "text") == [plan["text"], "Which harbour?"]
    assert client.call("get_attachment", account="work", ref=plan["ref"])["text"] == "Dig here."
    assert column(client.rows("count_messages", account="work"), "count") == [2, 1]
    waiting = client.rows("list_unanswered", account="work", days=36_500)  # before 1970, so no date is in the request
    assert column(waiting, "subject") == ["Lunch", "Re: Plan"]


@pytest.mark.vcr
@pytest.mark.block_network
def test_organizing(client):
    def inbox():
        return client.rows("list_messages", account="work")

    lunch, reply, plan = column(inbox(), "ref")
    assert client.call("set_message_state", account="work", refs=[lunch], read=True)["changed"] == 1
    assert column(client.rows("list_messages", account="work", unread=True), "ref") == [reply]
    client.call("create_folder", account="work", name="Work")
    client.call("move_message", account="work", refs=[plan], to="Work")
    client.call("rename_folder", account="work", folder="Work", name="Harbour")
    assert column(client.rows("list_messages", account="work", folder="Harbour"), "subject") == ["Plan"]
    assert "Harbour" in client.error("delete_folder", account="work", folder="Harbour")
    trashed = client.call("trash_message", account="work", refs=[reply])
    assert column(inbox(), "ref") == [lunch]
    client.call("undo", account="work", change=trashed["change"])
    assert column(inbox(), "ref") == [lunch, reply]


@pytest.mark.vcr
@pytest.mark.block_network
def test_drafts_and_sending(client):
    lunch = client.rows("list_messages", account="work")[0]["ref"]
    spare = client.call("create_draft", account="work", to=["bo@example.net"], subject="Spare", text="Never mind.")
    assert client.call("discard_draft", account="work", draft=spare["draft"])["discarded"]
    first = client.call("create_draft", account="work", reply_to_ref=lunch, text="Yes.")
    edited = client.call("update_draft", account="work", draft=first["draft"], text="Yes, at one.")
    draft = client.call("get_draft", account="work", draft=edited["draft"])
    assert (draft["subject"], draft["text"].strip()) == ("Re: Lunch", "Yes, at one.")
    token = client.call("prepare_send", account="work", draft=draft["draft"], revision=draft["revision"])["token"]
    assert client.call("send_prepared", account="work", token=token)["status"] == "sent"
    assert client.call("send_status", account="work", token=token)["status"] == "sent"
    assert column(client.rows("list_messages", account="work", folder="sent"), "subject") == ["Re: Lunch"]
    assert client.rows("list_messages", account="work", folder="drafts") == []


@pytest.mark.block_network
def test_the_network_is_blocked_in_a_replay(servers, tmp_path, record_mode):
    with GmailWorld(servers, tmp_path) as world, pytest.raises(RuntimeError, match="Network is disabled"):
        address = urlsplit(world.gmail.url)
        socket.create_connection((address.hostname, address.port)).close()


def test_no_cassette_holds_a_token(servers, tmp_path):
    with GmailWorld(servers, tmp_path) as world:
        samples = [world.gmail.oauth.issue([]), world.gmail.oauth.grant([]), CLIENT["client_secret"]]
    assert all(map(SECRET.search, samples))
    texts = {path.name: path.read_text() for path in CASSETTES.rglob("*.yaml")}
    assert texts and all("access_token" in text and "!!binary" not in text for text in texts.values())
    assert {name: found[0] for name, text in texts.items() if (found := SECRET.search(text))} == {}
