"""Exactly one copy in Sent, whatever the server does about it, and what a send costs on the wire."""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy

import pytest
from typer.testing import CliRunner

import mailkit
from mailkit.cli import app
from mailkit.objects.sending import repeats, sent_copy
from mailkit.settings.presets import PRESETS
from tests.rig.imap_filter import Losing, behind
from tests.rig.letters import day, letter
from tests.rig.network import free_port
from tests.rig.postgres import empty_journal_url
from tests.rig.proxy import proxy
from tests.rig.senders import attempt, send
from tests.rig.smtp import smtp_sink


@pytest.fixture
def world(dovecot):
    yield dovecot
    dovecot.smtp.reset()


def as_preset(monkeypatch, **facts):
    monkeypatch.setitem(PRESETS, "generic", replace(PRESETS["generic"], **facts))


def file_copy(world, raw):
    world.deliver(raw.replace(b"Message-ID: <", b"Message-ID: <replaced."), "Sent", flags=["\\Seen"])


def eventually(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)


@pytest.mark.parametrize(
    ("known", "save_sent", "server_files", "outcome"),
    [
        (None, None, False, "saved"),
        (None, None, True, "by provider"),
        (True, None, True, "by provider"),
        (False, None, False, "saved"),
        (True, True, True, "by provider"),
        (True, True, False, "saved"),
        (None, False, False, "off"),
    ],
)
def test_one_copy(world, monkeypatch, known, save_sent, server_files, outcome):
    as_preset(monkeypatch, files_sent_copy=known)
    if server_files:
        world.smtp.on_message = lambda raw: file_copy(world, raw)
    assert send(world.account(save_sent=save_sent), bcc='"Müller, Zoë" <zoe@example.com>').sent_copy == outcome
    copies = world.contents("Sent")
    assert [copy.flags for copy in copies] == [{"\\Seen"}] * (outcome != "off")
    assert b"zoe@" not in world.submitted[0] and "zoe@example.com" in world.smtp.envelopes[0][1]
    if outcome == "saved":
        [person] = message_from_bytes(copies[0].raw, policy=policy.default)["Bcc"].addresses
        assert (person.display_name, person.addr_spec) == ("Müller, Zoë", "zoe@example.com")
        assert copies[0].raw.endswith(world.submitted[0])


def test_a_late_copy_is_noticed_in_the_background(world, monkeypatch):
    monkeypatch.setattr(sent_copy, "_SECOND_LOOKS", [0.1] * 600)
    account = world.account()
    receipt = send(account, bcc="zoe@example.com")
    file_copy(world, world.submitted[0])
    eventually(lambda: account.send_status(receipt.id).sent_copy == "by provider")
    [kept] = world.contents("Sent")
    assert b"Bcc: zoe@" in kept.raw and world.subjects("Trash") == ["Report"]


def test_a_late_server_is_learnt_by_the_next_send_and_then_waited_for(world, monkeypatch):
    with world.account() as account:
        send(account, subject="1")
    file_copy(world, world.submitted[0])
    looks, look = [], sent_copy.Filing._look

    def file_after_two_looks(filing):
        looks.append(len(world.submitted))
        if (
            looks[-1] > len(world.contents("Sent")) - (len(world.contents("Trash")) == 0)
            and looks[-3:] == looks[-1:] * 3
        ):
            file_copy(world, world.submitted[-1])
        return look(filing)

    with monkeypatch.context() as patch:
        patch.setattr(sent_copy.Filing, "_look", file_after_two_looks)
        assert [send(world.account(), subject=number).sent_copy for number in "23"] == ["by provider"] * 2
    assert (world.subjects("Sent"), world.subjects("Trash")) == (["1", "2", "3"], ["1"])

    monkeypatch.setattr(sent_copy, "LATEST", 0.2)  # and if the server gives the habit up
    assert send(world.account(), subject="4").sent_copy == "saved"
    assert world.subjects("Sent") == ["1", "2", "3", "4"]


def test_a_message_resent_by_another_client_is_no_twin(world):
    with world.account() as account:
        first = send(account)
    world.deliver(letter("Report", x_mailkit_id=first.id), "Sent")
    send(world.account(), subject="Next")
    assert world.subjects("Sent") == ["Next", "Report", "Report"]


def test_the_servers_copy_is_seen_after_sent_has_shrunk(world):
    for _ in range(40):
        world.deliver(letter("Old"), "Sent")
    world.smtp.on_message = lambda raw: file_copy(world, raw)
    account = world.account()
    send(account, subject="1")
    world.remove("Sent", "Old")
    assert send(account, subject="2").sent_copy == "by provider"
    assert world.subjects("Sent") == ["1", "2"]


def test_a_failed_copy_is_on_the_receipt(world):
    account = world.account(port=free_port())
    receipt = send(account)
    assert receipt.sent_copy == "failed" and "could not be saved in Sent: Cannot reach" in receipt.notes[0]
    assert (account.send_status(receipt.id).state, attempt(account)) == ("sent", "AlreadySent")
    assert len(world.submitted) == 1


@pytest.fixture(params=["sqlite", "postgres"])
def crashed(request, world, servers, monkeypatch):
    """Sends, and stops dead between acceptance and filing."""
    if request.param == "postgres":
        world.settings["journal_url"] = empty_journal_url(servers)

    def crash(**fields):
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(sent_copy.Filing, "finish", lambda _: sys.exit())
            send(world.account(), **fields)
        assert (len(world.submitted), world.contents("Sent")) == (1, [])
        time.sleep(1)  # so that a retry has another date, and PostgreSQL has freed the claim

    return crash


def test_racing_retries_file_the_one_copy_that_a_crash_left_out(world, crashed):
    crashed(key="k", bcc="zoe@example.com")
    with ThreadPoolExecutor(4) as pool:
        receipts = list(pool.map(lambda account: send(account, key="k", bcc="zoe@example.com"), [world.account()] * 4))
    assert all(it.replayed for it in receipts) and "saved" in {it.sent_copy for it in receipts}
    assert [copy.raw for copy in world.contents("Sent")] == [b"Bcc: zoe@example.com\r\n" + world.submitted[0]]
    assert (world.account().sends()[0].sent_copy, len(world.submitted)) == ("saved", 1)


def test_a_missing_copy_is_reported_and_filed_only_from_the_very_same_message(world, crashed):
    crashed(bcc="zoe@example.com")
    assert [(it.state, it.sent_copy) for it in world.account(port=free_port()).sends()] == [("sent", "unknown")]
    account = world.account()
    assert [(it.state, it.sent_copy) for it in account.sends()] == [("sent", "failed")]
    for fields, copy in (({"cc": "zoe@example.com"}, "failed"), ({"bcc": "zoe@example.com"}, "saved")):
        time.sleep(0.2)  # for PostgreSQL again
        with pytest.raises(mailkit.AlreadySent) as refusal:
            send(account, **fields)
        assert (refusal.value.receipt.sent_copy, len(world.contents("Sent"))) == (copy, copy == "saved")


@pytest.mark.parametrize("arrives", [True, False])
def test_a_lost_reply_to_filing_leaves_one_copy(world, arrives):
    account = behind(world, Losing(arrives))
    assert send(account, key="k").sent_copy == ("saved" if arrives else "unknown")
    assert send(account, key="k").sent_copy == "saved"
    assert (world.subjects("Sent"), len(world.submitted)) == (["Report"], 1)


def test_an_unknown_outcome_is_found_beneath_later_mail_but_not_in_a_draft(world):
    account = world.account()
    world.lose_next_reply()
    with pytest.raises(mailkit.SendUncertain):
        send(account, key="k")
    world.deliver(world.submitted[0], "Sent", flags=["\\Draft"])
    assert account.sends()[0].state == "unknown"
    file_copy(world, world.submitted[0])
    for minutes in range(1, 80, 2):
        world.deliver(letter(), "Sent", datetime.now(UTC) + timedelta(minutes=minutes))
    assert send(account, key="k").replayed
    assert len(world.submitted) == 1


def test_a_provider_that_drops_repeats(world, monkeypatch):
    as_preset(monkeypatch, files_sent_copy=True, drops_repeats_for=1800)
    monkeypatch.setattr(repeats, "_FILED_WITHIN", 0.5)
    bodies = set()

    def bridge(raw):
        if (body := raw.partition(b"\r\n\r\n")[2]) not in bodies:
            bodies.add(body)
            file_copy(world, raw)

    world.smtp.on_message = bridge
    account = world.account()
    first = send(account, key="one")
    with pytest.raises(mailkit.AlreadySent, match="would drop this message") as refusal:
        send(account, key="two")
    assert refusal.value.receipt == first and len(world.submitted) == 1
    assert attempt(account, "Other figures.", key="two") == "Receipt"
    with pytest.raises(mailkit.SendUncertain, match="probably dropped"):
        send(world.account(state_dir=world.home / "another machine"))
    assert len(world.contents("Sent")) == 2


def test_only_the_owner_releases_a_send(world):
    config = world.write_config()

    def run(*words):
        return CliRunner().invoke(app, ["sends", "--config", str(config), *words])

    assert "No sends." in run().output
    account = world.enter_context(mailkit.account("work", config))
    world.smtp.faults["dot"] = "drop"
    with pytest.raises(mailkit.SendUncertain) as lost:
        send(account)
    world.smtp.faults.clear()
    id = lost.value.send_id
    for view in (account.restrict(assistant=True), account.restrict(disabled_tools=["send_prepared"])):
        assert view.send_status(id).state == "unknown"
        with pytest.raises(mailkit.PermissionDenied):
            view.release_send(id)
    with pytest.raises(mailkit.PermissionDenied):
        account.restrict(allow=[]).sends()
    assert id in run().output and "mailkit sends release ID" in run().output
    assert isinstance(run("release", "0123").exception, mailkit.NotFound)
    assert f"Released {id}" in run("release", id).output
    assert (attempt(account), attempt(account), len(world.submitted)) == ("Receipt", "AlreadySent", 1)
    assert [record["state"] for record in json.loads(run("--json").stdout)["sends"]] == ["sent", "released"]


@pytest.mark.parametrize(("starttls", "cold"), [(False, 9), (True, 11)])
def test_round_trips(world, starttls, cold):
    if starttls:
        world.smtp = world.enter_context(smtp_sink(world.servers.root, starttls=True))
        world.settings["smtp_security"] = "starttls"
    for number in range(350):
        world.deliver(letter(), "Sent", day(number // 2))
    with proxy(world.imap.tls_port, rtt=0.01) as imap, proxy(world.smtp.port, rtt=0.01) as smtp:
        account = world.account(port=imap.port, smtp_port=smtp.port)
        ahead = []

        def wait_for_the_look_ahead(raw):
            eventually(lambda: filings[-1]._before.done())
            ahead.append(imap.take().round_trips)

        world.smtp.on_message = wait_for_the_look_ahead
        filings, start = [], sent_copy.Filing.__init__
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sent_copy, "_SECOND_LOOKS", [])
            patch.setattr(
                sent_copy.Filing, "__init__", lambda self, *given: filings.append(self) or start(self, *given)
            )
            for most, text in [(cold, "Cold."), (4, "Warm.")]:
                assert send(account, text, cc=["bo@example.com", "cy@example.com"]).sent_copy == "saved"
                greeting = starttls and text == "Cold."  # a wait that the proxy misses, as the client said nothing
                trips = smtp.take().round_trips + greeting, ahead[-1], imap.take().round_trips
                print(f"\n{text} SMTP {trips[0]}, IMAP meanwhile {trips[1]} and afterwards {trips[2]}")
                assert max(trips[:2]) + trips[2] <= most, trips
