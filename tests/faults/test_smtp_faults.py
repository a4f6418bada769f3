"""Each outcome is checked against what a real SMTP server received."""

import asyncio
import time
from dataclasses import replace

import pytest

import mailkit
from mailkit.backends import outlook, smtp
from mailkit.objects.sending.delivery import deliver, new_send_id
from mailkit.settings.presets import PRESETS
from mailkit.values import Outgoing
from tests.rig.letters import ME
from tests.rig.network import free_port
from tests.rig.senders import attempt, send
from tests.rig.smtp import STEPS, smtp_sink


@pytest.fixture
def world(maildir):
    yield maildir
    maildir.smtp.reset()


@pytest.fixture
def starttls_world(maildir, servers):
    with smtp_sink(servers.root, starttls=True) as maildir.smtp:
        maildir.settings |= {"smtp_port": maildir.smtp.port, "smtp_security": "starttls"}
        yield maildir


def deliver_raw(account, raw, recipients=("ana@example.com",)):
    id = new_send_id()
    return deliver(account._access, Outgoing(raw, ME, recipients, f"<{id}@example.org>", id), id, None)


@pytest.mark.parametrize("fault", ["drop", "stall", "451 4.3.0 Later", "554 5.7.1 Never", "nonsense"])
@pytest.mark.parametrize("pipelining", [True, False])
def test_a_fault_at_every_step_then_retries(starttls_world, fault, pipelining):
    world, sink = starttls_world, starttls_world.smtp
    refusal = fault[0].isdigit()
    for step in STEPS[: -1 if refusal else None]:  # a server that keeps a message does not refuse it
        sink.reset()
        sink.extensions -= set() if pipelining else {"PIPELINING"}
        reached = []
        sink.faults[step] = lambda reached=reached: reached.append(1) or fault
        timeout = 0.2
        while not reached:  # a busy machine may run out of time at an earlier step, which is a fault too
            sink.messages.clear()
            text, timeout = f"{step} {timeout}", timeout * 2
            outcome = attempt(world.account(timeout=timeout if fault == "stall" else 30), text)
            sink.wait_until_idle()
        sink.faults.clear()
        if step == "body" and not refusal:  # the dot may or may not have left before the line broke
            assert outcome in ("SendFailed", "SendUncertain")
        else:
            assert outcome == ("SendUncertain" if step in ("dot", "kept") and not refusal else "SendFailed"), step
        assert len(sink.messages) == (step == "kept")

        with world.account() as account:
            retries = [attempt(account, text) for _ in range(2)]
        assert retries == (["Receipt", "AlreadySent"] if outcome == "SendFailed" else ["SendUncertain"] * 2), step
        assert len(sink.messages) == (outcome == "SendFailed" or step == "kept")


def test_a_stall_early_in_a_large_message_is_a_certain_failure(world):
    world.smtp.faults["body"] = "stall"
    with pytest.raises(mailkit.SendFailed, match="stopped answering"):
        deliver_raw(world.account(timeout=1), b"Subject: Big\r\n\r\n" + (b"x" * 998 + b"\r\n") * 30_000)
    assert not world.submitted


@pytest.mark.parametrize("pipelining", [True, False])
def test_refused_recipients_are_all_named_and_nobody_gets_the_message(world, pipelining):
    world.smtp.extensions -= set() if pipelining else {"PIPELINING"}
    world.smtp.refused = {"gone@example.com": "550 5.1.1 No such user", "full@example.com": "452 4.2.2 Full"}
    account, many = world.account(), [f"p{number}@example.com" for number in range(120)]
    with pytest.raises(
        mailkit.SendFailed, match=r"gone@example.com \(550 5.1.1 No such user\), full@example.com \(452"
    ):
        send(account, to=["gone@example.com", *many], bcc="full@example.com")
    world.smtp.wait_until_idle()
    assert not world.submitted and not world.contents("Sent")
    send(account, to=many)
    assert world.smtp.envelopes == [(ME, many)]


def test_no_connection_or_login_is_a_certain_failure(world):
    with pytest.raises(mailkit.SendFailed, match="Cannot reach"):
        send(world.account(smtp_port=free_port()))
    with pytest.raises(mailkit.SendFailed, match="refused the SMTP login") as refusal:
        send(world.account(password="wrong-secret"))
    assert "wrong-secret" not in str(refusal.value)
    assert len(world.smtp.logins) == 1
    with pytest.raises(mailkit.SendFailed, match="not trusted"):
        send(world.account(ca_file=None))
    account = world.account(max_sends_per_day=1)  # failures do not count
    first = send(account, key="k")
    assert [record.state for record in account.sends()] == ["sent", "failed", "failed", "failed"]
    assert send(world.account(smtp_port=free_port()), key="k").id == first.id  # a replay needs no server


def test_the_size_limit_is_checked_before_the_claim(world):
    world.smtp.size_limit = 2000
    account = world.account()
    with pytest.raises(mailkit.TooLarge, match="2,000 at most"):
        send(account, "word " * 500)
    assert account.sends() == [] and not world.submitted


def test_addresses_in_any_script(world):
    account = world.account()
    deliver_raw(account, b"Subject: a\r\n\r\nb\r\n", ("ana@faß.example", "bo@例え.example"))
    deliver_raw(account, "To: 山田@example.com\r\n\r\nb\r\n".encode(), ("山田@example.com",))
    assert [to for _, to in world.smtp.envelopes] == [
        ["ana@xn--fa-hia.example", "bo@xn--r8jz45g.example"],
        ["山田@example.com"],
    ]
    assert ["SMTPUTF8" in options for options in world.smtp.mail_options] == [False, True]
    world.smtp.extensions.remove("SMTPUTF8")
    for address, cause in [
        ("山田@example.com", "山田@example.com needs SMTPUTF8"),
        ("a@b.example>\r\nRCPT TO:<c@d.example", "not an email address"),
        ("a@-ü.example", "not a valid domain"),
    ]:
        with pytest.raises(mailkit.SendFailed, match=cause):
            deliver_raw(world.account(), b"Subject: a\r\n\r\nb\r\n", (address,))
    assert len(world.submitted) == 2


def test_dots_and_bare_line_ends_cannot_end_the_message_early(world):
    deliver_raw(world.account(), b"Subject: a\r\n\r\n.\r\n..two\n.\nQUIT\r.\rend")
    assert world.submitted == [b"Subject: a\r\n\r\n.\r\n..two\r\n.\r\nQUIT\r\n.\r\nend\r\n"]


def test_the_connection_is_kept_and_replaced_when_the_server_tires_of_it(world, monkeypatch):
    account = world.account()
    send(account, "1")
    send(account, "2")
    assert len(world.smtp.logins) == 1
    for number, fault in enumerate(["drop", "421 4.4.2 Too many messages"], 3):
        world.smtp.faults["MAIL"] = lambda once=iter([fault]): next(once, None)  # noqa: B008
        send(account, str(number))
    monkeypatch.setattr(smtp, "_KEPT_FOR", 0.2)
    send(account, "5")
    assert len(world.submitted) == 5
    world.smtp.wait_until_idle()  # an idle connection closes by itself


@pytest.mark.parametrize(
    ("step", "outcome", "state"), [("RCPT", "SendFailed", "failed"), ("kept", "SendUncertain", "unknown")]
)
def test_a_time_limit_in_mid_send(world, step, outcome, state):
    account = world.account()
    send(account, "Warm up.")
    world.smtp.faults[step] = "stall"
    started = time.monotonic()
    with mailkit.time_limit(4):
        assert attempt(account) == outcome
    assert time.monotonic() - started < 25
    assert account.sends(1)[0].state == state
    assert len(world.submitted) == 1 + (step == "kept")


def test_sending_inside_a_running_loop(world):
    async def cell():
        return send(world.account())

    assert asyncio.run(cell()).sent_copy == "saved"


def test_xoauth2_renews_a_refused_token_once_and_explains_a_refusal(world, monkeypatch):
    monkeypatch.setitem(PRESETS, "maildir", replace(PRESETS["maildir"], login="oauth"))
    monkeypatch.setattr(outlook, "access_token", lambda settings, secrets, refresh=False: "new" if refresh else "old")
    world.smtp.accepts_token = lambda user, token: token == "new"
    send(world.account())
    assert world.smtp.logins == [("XOAUTH2", ME)] * 2
    world.smtp.faults["AUTH"] = reply = "535 5.7.139 Authentication unsuccessful, SmtpClientAuthentication is disabled"
    with pytest.raises(mailkit.SendFailed) as refusal:
        send(world.account(), "Again.")
    assert outlook.explain(reply) and outlook.explain(reply) in str(refusal.value)
    assert len(world.submitted) == 1
