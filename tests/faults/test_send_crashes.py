"""Kills, interrupts and races between real processes, with the journal in SQLite and in PostgreSQL."""

import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import mailkit
from tests.rig.postgres import empty_journal_url
from tests.rig.senders import attempt, send, senders
from tests.rig.smtp import STEPS


@pytest.fixture(params=["sqlite", "postgres"])
def world(request, maildir, servers):
    maildir.settings["max_sends_per_day"] = 10_000
    if request.param == "postgres":
        maildir.settings["journal_url"] = empty_journal_url(servers)
    yield maildir
    maildir.smtp.reset()


@pytest.fixture(scope="module")
def processes():
    with senders() as running:
        yield running


def job(world, text, **overrides):
    return {"allow": ["send"], **world.settings, **world.secrets, **overrides}, text


def retry_and_check(world, text, first):
    """Returns the first retry's outcome, after holding every outcome against what the server received."""
    world.smtp.wait_until_idle()
    before = len(world.submitted)
    assert first in ("", "Receipt", "KeyboardInterrupt")
    assert before == 1 if first == "Receipt" else before <= 1
    with world.account() as account:
        retries = attempt(account, text), attempt(account, text)
    allowed = {("AlreadySent", "AlreadySent")} if before else {("Receipt", "AlreadySent")}
    assert retries in allowed | (set() if first == "Receipt" else {("SendUncertain", "SendUncertain")})
    assert len(world.submitted) == before + (retries[0] == "Receipt")
    copies = [it for it in world.contents("Sent") if it.raw.endswith(f"\r\n\r\n{text}\r\n".encode())]
    assert len(copies) == (retries[0] != "SendUncertain")
    world.smtp.reset()
    return retries[0]


@pytest.mark.parametrize("sign", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_signal_at_every_step(world, processes, sign):
    for step in STEPS:
        if step == "STARTTLS":  # this server has TLS from the start
            continue
        [pid] = processes.start([job(world, step)])
        world.smtp.faults[step] = lambda pid=pid: os.kill(pid, sign) or "stall"
        processes.go()
        [first] = processes.outcomes()
        assert first == ("" if sign == signal.SIGKILL else "KeyboardInterrupt")
        world.smtp.faults.clear()
        retry = retry_and_check(world, step, first)
        # The claim follows the login. After it, only a process that lives can say that it stopped in time.
        harmless = ["greeting", "EHLO", "AUTH", *(["MAIL", "RCPT", "DATA"] if sign == signal.SIGINT else [])]
        if step != "body":
            assert retry == ("Receipt" if step in harmless else "SendUncertain"), step


@pytest.mark.parametrize("kills", [40, pytest.param(200, marks=pytest.mark.soak)])
def test_kills_at_random_moments(world, processes, kills):
    chance, seen, span = random.Random(3), Counter(), 0.05
    while seen.total() < kills:
        text = str(chance.random())
        [pid] = processes.start([job(world, text)])
        processes.go()
        time.sleep(chance.uniform(0, span))
        os.kill(pid, signal.SIGKILL)
        [first] = processes.outcomes()
        retry = retry_and_check(world, text, first)
        span *= 0.7 if first else 1.08  # so that it comes to cover a whole send, however busy the machine is
        seen[retry] += not first
    print("After a kill, the retry got:", dict(seen))


def test_sixteen_processes_and_sixteen_threads_deliver_one_copy(world, processes):
    processes.start([job(world, "Race.", timeout=120)] * 16)
    account = world.account(timeout=120)
    with ThreadPoolExecutor(16) as pool:
        processes.go()
        outcomes = [*pool.map(attempt, [account] * 16, ["Race."] * 16), *processes.outcomes()]
    assert Counter(outcomes) == {"Receipt": 1, "AlreadySent": 31}
    assert len(world.submitted) == len(world.contents("Sent")) == 1


def test_the_daily_limit_holds_across_processes(world, processes):
    processes.start([job(world, str(number), max_sends_per_day=3) for number in range(8)])
    processes.go()
    assert Counter(processes.outcomes()) == {"Receipt": 3, "PermissionDenied": 5}
    assert len(world.submitted) == 3


@pytest.mark.parametrize(("reply", "rival_gets"), [(None, "AlreadySent"), ("451 4.3.0 Later", "Receipt")])
def test_a_rival_waits_for_a_send_that_is_under_way(world, reply, rival_gets):
    arrived, answer = threading.Event(), threading.Event()

    def hold():
        del world.smtp.faults["dot"]
        arrived.set()
        answer.wait(60)
        return reply

    world.smtp.faults["dot"] = hold
    account = world.account()
    with ThreadPoolExecutor(2) as pool:
        pool.submit(attempt, world.account())
        assert arrived.wait(60)
        [record] = account.sends(unsettled=True)
        assert record.state == "sending"
        with pytest.raises(mailkit.InvalidInput, match="right now"):
            account.release_send(record.id)
        with pytest.raises(mailkit.SendUncertain, match="still under way"):
            send(world.account(timeout=3))
        rival = pool.submit(attempt, account)
        time.sleep(0.1)
        answer.set()
        assert rival.result() == rival_gets
    assert len(world.submitted) == 1
