"""Drafting, approving and sending through real MCP clients, counting what a real SMTP server received."""

import asyncio
import json
import shutil
import subprocess
import sys
import threading
import time
from email import message_from_bytes
from functools import partial
from pathlib import Path

import pytest
from mcp import types
from playwright.sync_api import sync_playwright

from mailkit.web import outbox
from mailkit_mcp import approval
from tests.rig.letters import letter
from tests.rig.mcp_client import harness

BOTH_GENERATIONS = pytest.mark.parametrize("mode", ["legacy", "auto"])
YES, NO = (types.ElicitResult(action="accept", content={"confirm": confirm}) for confirm in (True, False))
DECLINE, CANCEL = types.ElicitResult(action="decline"), types.ElicitResult(action="cancel")


class Person:
    def __init__(self, answer):
        self.answer, self.questions = answer, []

    async def __call__(self, context, params):
        self.questions.append(params.message)
        return self.answer


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("BROWSER", "false")
    monkeypatch.setattr(outbox, "READING_SECONDS", 600)
    approval.outbox.cache_clear()


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """The addresses that the browser was told to open. Like some real launchers, it also prints them."""
    launcher, log = tmp_path / "browser", tmp_path / "opened"
    launcher.write_text(f'#!/bin/sh\necho "$1" | tee -a "{log}"\n')
    launcher.chmod(0o700)
    log.touch()
    monkeypatch.setenv("BROWSER", str(launcher))
    return lambda: log.read_text().split()


def prepare(client, subject="Hello", **more):
    arguments = {"to": ["ana@example.com"], "subject": subject, "text": "Hi", **more}
    return {"account": "work", "token": client.call("prepare_send", account="work", **arguments)["token"]}


def attempt(client, send, state=None):
    """One round of the stateless protocol, which brings a yes."""
    answer = {"input_responses": {"approval": YES}, "request_state": state, "allow_input_required": True}
    return client.portal.call(partial(client.client.session.call_tool, "send_prepared", send, **answer))


def outcome(client, send):
    while (status := client.call("send_status", **send)["status"]) in ("waiting for approval", "sending"):
        time.sleep(0.05)
    return status


@BOTH_GENERATIONS
def test_over_stdio_it_lists_searches_reads_replies_and_sends_one_copy_after_two_attempts(dovecot, mode):
    dovecot.deliver(letter("Review", "Does Thursday work?", message_id="<review@example.com>"))
    dovecot.deliver(letter("Other", sender="ben@example.com"))
    person = Person(YES)
    with harness(dovecot.write_config(), stdio=True, mode=mode, elicitation_callback=person) as client:
        assert len(client.rows("list_messages", account="work")) == 2
        [row] = client.rows("search_messages", account="work", query="from:ana")
        assert "Thursday" in client.call("read_message", account="work", refs=[row["ref"]])["messages"][0]["text"]
        reply = {"account": "work", "reply_to_ref": row["ref"], "text": "It does.", "bcc": ["quiet@example.com"]}
        preview = client.call("prepare_send", **reply)
        assert (preview["to"], preview["subject"], dovecot.submitted) == (["Ana <ana@example.com>"], "Re: Review", [])
        assert client.call("send_prepared", account="work", token=preview["token"])["status"] == "sent"
        for token in (preview["token"], client.call("prepare_send", **reply)["token"]):
            assert "already sent" in client.error("send_prepared", account="work", token=token)
        assert [row["status"] for row in client.rows("send_status", account="work")] == ["sent"]
    [question] = person.questions
    assert all(words in question for words in ("Bcc: quiet@example.com", "Re: Review", "| It does."))
    [raw] = dovecot.submitted
    assert message_from_bytes(raw)["in-reply-to"] == "<review@example.com>"
    assert b"quiet@" not in raw
    assert dovecot.smtp.envelopes[0][1] == ["ana@example.com", "quiet@example.com"]
    assert dovecot.subjects("Sent") == ["Re: Review"]
    assert [stored.subject for stored in dovecot.contents("INBOX") if "\\Answered" in stored.flags] == ["Review"]


@BOTH_GENERATIONS
def test_nothing_is_sent_without_a_yes_and_a_no_is_not_asked_again(maildir, mode, opened, monkeypatch):
    person = Person(NO)
    with harness(maildir.write_config(), mode=mode, elicitation_callback=person) as client:
        for number, person.answer in enumerate([DECLINE, CANCEL, types.ElicitResult(action="accept", content={})], 1):
            send = prepare(client, f"Unseen {number}")
            assert [client.call("send_prepared", **send)["status"] for _ in "12"] == ["waiting for approval"] * 2
            assert len(opened()) == len(person.questions) == number
        monkeypatch.setattr(outbox, "READING_SECONDS", 0)
        for number, person.answer in enumerate([NO, DECLINE, NO], 4):
            send = prepare(client, f"Seen {number}")
            assert "said no" in client.error("send_prepared", **send)
            assert client.call("send_status", **send)["status"] == "rejected"
            for again in (send, prepare(client, f"Seen {number}")):
                assert "turned" in client.error("send_prepared", **again)
        person.answer = YES
        assert "3 messages were turned down" in client.error("send_prepared", **prepare(client, "Reworded"))
    assert (len(person.questions), len(opened()), maildir.submitted) == (6, 3, [])


def test_an_approval_counts_once_and_only_for_the_question_that_was_put(maildir):
    with harness(maildir.write_config(), elicitation_callback=Person(NO)) as client:
        first, second = prepare(client, "First"), prepare(client, "Second")
        state = attempt(client, first).request_state  # an answer to no question is no answer
        assert attempt(client, second, state).request_state != state
        assert attempt(client, second, state).is_error
        assert maildir.submitted == []
        assert not attempt(client, first, state).is_error
        assert "already sent" in attempt(client, first, state).content[0].text
    assert [message_from_bytes(raw)["subject"] for raw in maildir.submitted] == ["First"]


def test_five_sends_wait_for_the_person_and_a_sixth_is_refused_until_there_is_room(maildir):
    with harness(maildir.write_config(), elicitation_callback=Person(NO)) as client:
        sends = [prepare(client, f"Number {number}") for number in range(6)]
        states = [attempt(client, send).request_state for send in sends[:5]]
        assert "5 sends already wait" in attempt(client, sends[5]).content[0].text
        assert client.call("send_status", **sends[5])["status"] == "prepared"
        assert maildir.submitted == []
        assert not attempt(client, sends[0], states[0]).is_error
        assert attempt(client, sends[5]).request_state
    assert len(maildir.submitted) == 1


def test_old_previews_are_forgotten_by_number_and_by_size_but_none_that_waits(maildir, monkeypatch):
    with harness(maildir.write_config(), elicitation_callback=Person(YES)) as client:
        state = attempt(client, waiting := prepare(client, "Waiting")).request_state
        sends = [prepare(client, f"Number {number}") for number in range(outbox.MAX_PREVIEWS)]
        assert "latest 50" in client.error("send_prepared", **sends[0])
        assert client.call("send_status", **sends[1])["status"] == "prepared"
        monkeypatch.setattr(outbox, "MAX_PREVIEW_BYTES", 100_000)
        large = [prepare(client, f"Large {number}", text="word " * 12_000) for number in range(2)]
        assert "no preview" in client.error("send_prepared", **large[0])
        assert client.call("send_prepared", **large[1])["status"] == "sent"
        assert not attempt(client, waiting, state).is_error
    assert [message_from_bytes(raw)["subject"] for raw in maildir.submitted] == ["Large 1", "Waiting"]


def test_a_slow_reader_outlasts_the_call_and_their_yes_still_counts(maildir, monkeypatch):
    has_read = threading.Event()

    async def slow(context, params):
        await asyncio.to_thread(has_read.wait, 120)
        return YES

    monkeypatch.setattr(approval, "WAIT_SECONDS", 0.1)
    with harness(maildir.write_config(), mode="legacy", elicitation_callback=slow) as client:
        send = prepare(client)
        assert client.call("send_prepared", **send)["status"] == "waiting for approval"
        assert maildir.submitted == []
        has_read.set()
        assert outcome(client, send) == "sent"
    assert len(maildir.submitted) == 1


def test_with_no_way_to_ask_it_says_what_to_do_and_a_lost_reply_is_never_retried(maildir):
    with harness(maildir.write_config()) as client:
        send = prepare(client)
        refusal = client.error("send_prepared", **send)
        assert all(words in refusal for words in ("Nothing was sent", "create_draft", "confirm_sends"))
        maildir.write_config(confirm_sends=False)
        assert "settings have changed" in client.error("send_prepared", **send)
        assert maildir.submitted == []
        maildir.smtp.drop_next = 1
        for send in (prepare(client), prepare(client)):
            assert "may have" in client.error("send_prepared", **send)
        assert [row["status"] for row in client.rows("send_status", account="work")] == ["unknown"]
        assert client.call("send_status", **send)["status"] == "unknown"
    assert len(maildir.submitted) == 1


def test_approve_and_reject_in_chromium(maildir, opened, tmp_path):
    hostile = "<script>document.title='owned'</script><img src=x> pay\u202egpj.exe"
    maildir.deliver(letter("Invoice <b>7</b>", "Please confirm.", reply_to="billing@example.net"))
    (tmp_path / "papers").mkdir()
    (paper := tmp_path / "papers" / "terms.pdf").write_bytes(b"%PDF")
    config = maildir.write_config(attach_from=[str(paper.parent)])
    with (
        harness(config, stdio=True, env={"BROWSER": str(tmp_path / "browser")}) as client,
        sync_playwright() as playwright,
    ):
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        [row] = client.rows("list_messages", account="work")
        for number, (button, heading, status) in enumerate(
            [("Reject", "Not sent", "rejected"), ("Approve", "Sent", "sent")]
        ):
            reply = {"reply_to_ref": row["ref"], "bcc": ["quiet@example.com"], "attachments": [str(paper)]}
            send = prepare(client, None, to=None, text=f"{number} {hostile}", **reply)
            told = [client.call("send_prepared", **send), client.call("send_status", **send)]
            assert [result["status"] for result in told] == ["waiting for approval"] * 2
            assert "127.0.0.1" not in json.dumps(told)
            page.goto(opened()[number])
            page.screenshot(path=tmp_path / "approval.png")
            shown = page.inner_text("main")
            for words in (
                "Re: Invoice <b>7</b>",
                "quiet@example.com",
                "terms.pdf",
                "Reply-To sends",
                "<script>",
                "U+202E",
            ):
                assert words in shown
            assert page.locator("script, img, b").count() == 0
            assert maildir.submitted == []
            page.get_by_role("button", name=button).click()
            page.get_by_role("heading", name=heading, exact=True).wait_for()
            assert outcome(client, send) == status
    assert len(maildir.submitted) == 1


def test_the_typescript_client_is_asked_on_both_generations(make_world, tmp_path):
    install = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "@modelcontextprotocol/client@2.6.0"]
    subprocess.run([*install, "--prefix", tmp_path], check=True, capture_output=True)
    script = shutil.copy(Path(__file__).parents[1] / "rig" / "approver.mjs", tmp_path)
    for mode in ("legacy", "auto"):
        world = make_world("maildir")
        command = ["node", script, Path(sys.executable).with_name("mailkit-mcp"), world.write_config(), mode]
        report = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        assert (report["version"] >= "2026-07-28") == (mode == "auto")
        assert len(report["questions"]) == 2
        for result, words in zip(report["results"], ("said no", "turned", '"sent"', "already sent"), strict=True):
            assert words in result
        assert [message_from_bytes(raw)["subject"] for raw in world.submitted] == ["Wanted"]


def test_the_draft_tools(dovecot):
    dovecot.deliver(letter("Report", "Secret words.", files=[("a.csv", "text/csv", b"1,2")]))
    with harness(dovecot.write_config(confirm_sends=False)) as client:
        call, error = partial(client.call, account="work"), partial(client.error, account="work")
        [row] = client.rows("list_messages", account="work")
        for tool in ("get_draft", "update_draft", "discard_draft"):
            assert "not a draft" in error(tool, draft=row["ref"])
        assert "line break" in error("create_draft", subject="Hi\r\nBcc: x@example.net")
        assert "attach_from" in error("create_draft", attachments=[__file__])
        spare = call("create_draft", reply_to_ref=row["ref"], text="No.")
        call("undo", change=call("discard_draft", draft=spare["draft"])["change"])
        [back] = client.rows("list_messages", account="work", folder="drafts")
        call("discard_draft", draft=back["ref"])

        first = call("create_draft", forward_ref=row["ref"], to=["ben@example.com"], text="FYI")
        assert [file["filename"] for file in first["attachments"]] == ["a.csv"]
        second = call("update_draft", draft=first["draft"], subject="Numbers", detach=["a.csv"])
        read = call("get_draft", draft=second["draft"])
        assert (read["subject"], read["revision"], "attachments" in read) == ("Numbers", second["revision"], False)
        assert "edited" in error("get_draft", draft=first["draft"])
        assert "has changed" in error("prepare_send", draft=second["draft"], revision=first["revision"])
        assert "revision" in error("prepare_send", draft=second["draft"])
        assert call("send_prepared", token=call("prepare_send", **second)["token"])["status"] == "sent"
    assert [dovecot.subjects(name) for name in ("Drafts", "Sent", "Trash")] == [[], ["Numbers"], ["Re: Report"]]
