"""What each kind of work costs, counted at the server."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mailkit
from mailkit.backends.gmail import quota, reading
from mailkit.deadline import time_limit
from tests.rig.gmail.mailbox import Refused
from tests.rig.letters import day, letter, subjects
from tests.rig.mcp_client import harness

PDF = ("plan.pdf", "application/pdf", b"%PDF plan")
SLOW_DOWN = Refused(429, "rateLimitExceeded", "Too many concurrent requests for user")


def fill(world, count, folder="INBOX"):
    """Returns the subjects, newest first."""
    raw = letter("SUBJECT", "Some text.", html="<p>Some text.</p>")
    for number in range(count):
        world.deliver(raw.replace(b"SUBJECT", b"n%d" % number), folder, day(0, number))
    return [f"n{number}" for number in reversed(range(count))]


class Clock:
    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds + 1e-9


@pytest.fixture
def clock(monkeypatch):
    """Time that passes only by sleeping, for the client and the server alike."""
    clock = Clock()
    for module in ("mailkit.backends.gmail.quota", "mailkit.backends.gmail.api", "tests.rig.gmail.user"):
        monkeypatch.setattr(f"{module}.time", clock)
    return clock


def test_a_warm_list_takes_one_request_or_two_and_is_never_stale(world):
    newest = fill(world, 80)
    inbox, server = world.account().inbox, world.gmail

    def listed():
        server.reset_counts()
        return list(inbox.search(limit=50))

    assert (subjects(listed()), server.requests, server.units) == (newest[:50], 2, 1034)
    assert (subjects(listed()), server.requests, server.units) == (newest[:50], 1, 9)
    world.set_flags("INBOX", "n79", ["\\Seen", "\\Flagged"])
    world.remove("INBOX", "n78")
    world.deliver(letter("new", files=[PDF]))
    new, changed, *rest = listed()
    assert (new.has_attachment, changed.unread, changed.flagged, subjects(rest)) == (True, False, True, newest[2:50])
    assert (server.requests, server.units) == (2, 34)
    world.set_flags("INBOX", "n79", [])
    world.box.expire_history()
    assert listed()[1].unread


def test_content_is_fetched_once_in_a_process(world):
    large = random.Random(1).randbytes(400_000)
    world.deliver(letter("large", "Größe " * 20_000, files=[("large.bin", "x/y", large), PDF]), when=day(9))
    world.deliver(letter("small", "Hello", html="<p>Hello</p>", files=[PDF]), when=day(8))

    def read_all(account):
        big, small = account.inbox.search()
        assert (big.text.split(), big.html) == (["Größe"] * 20_000, None)
        assert [file.read() for file in big.attachments] == [large, PDF[2]]
        assert (small.text, small.html.strip(), small.attachments[0].read()) == ("Hello", "<p>Hello</p>", PDF[2])
        assert b"Subject: small" in small.raw

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(read_all, [world.account()] * 4))
    read_all(world.account())
    server = world.gmail
    assert [server.count("messages.get", format=format) for format in ("raw", "full")] == [1, 1]
    assert server.count("messages.attachments.get") == 3  # the two files, and the long text


def test_the_content_cache_is_bounded_and_opens_to_no_other_token(world, monkeypatch):
    monkeypatch.setattr(reading, "_cache", reading.LRUCache(5000, reading._weight))
    fill(world, 20)
    messages = list(world.account().inbox.search())
    assert {message.text for message in messages} == {"Some text."}
    assert 0 < len(reading._cache) < 20
    with pytest.raises(mailkit.AuthError):
        world.account(credentials=world.credentials("send")).message(messages[-1].ref)


def test_a_long_job_is_paced_so_that_gmail_never_has_to_refuse(world, clock):
    newest = fill(world, 160)
    world.set_quota(6000)
    found = world.account().inbox.search()
    assert [message.subject for message in found if message.text] == newest
    assert (world.gmail.throttled, world.gmail.count("messages.get")) == (0, 320)
    assert world.gmail.units < 160 * 80 + 100 and clock.now < 125  # two waits: the least that 12,800 units allow


@given(st.lists(st.tuples(st.floats(0, 70), st.lists(st.sampled_from([1, 5, 20, 60, 100]), min_size=1, max_size=9))))
def test_no_minute_ever_holds_more_than_the_limit(jobs):
    clock, pacer, spent = Clock(), quota.Pacer(), []
    pacer.limit = 400
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(quota, "time", clock)
        for pause, costs in jobs:
            clock.sleep(pause / 7)
            admitted = pacer.admit(costs)
            spent.append((clock.now, sum(costs[:admitted])))
            assert admitted and sum(cost for at, cost in spent if at >= clock.now - 60) <= 400


def test_a_tool_call_that_runs_out_of_quota_returns_what_it_has_and_can_go_on(world, clock):
    newest = fill(world, 40)
    world.set_quota(600)
    with harness(world.write_config()) as client:
        first = client.call("list_messages", account="work", limit=40)
        shown = [row[first["columns"].index("subject")] for row in first["rows"]]
        assert shown == newest[:23] and "quota" in str(first["incomplete"]) and clock.now == 0
        refs = [row[0] for row in first["rows"]]
        assert "quota" in client.error("read_message", account="work", refs=refs)
        clock.sleep(61)
        rest = client.rows("list_messages", account="work", limit=40, cursor=first["cursor"])
        assert [row["subject"] for row in rest] == newest[23:]
        clock.sleep(61)
        read = client.call("read_message", account="work", refs=refs)
        assert (len(read["messages"]), len(read["failed"])) == (8, 15) and "quota" in str(read["failed"])
    assert world.gmail.throttled == 0


def test_quota_that_another_program_used_is_waited_for_or_reported(world, clock):
    newest = fill(world, 30)
    inbox = world.account().inbox
    world.gmail.faults["messages.get"] += [SLOW_DOWN] * 10 + [None] * 20 + [SLOW_DOWN] * 70  # the oldest ten
    with time_limit(30), pytest.warns(mailkit.IncompleteWarning, match="quota"):
        assert subjects(inbox.search()) == newest[:19]
    assert subjects(inbox.search()) == newest


def test_only_the_failed_parts_of_a_batch_are_repeated(world, clock):
    newest = fill(world, 10)
    world.gmail.faults["messages.get"] += [None, SLOW_DOWN, None, Refused(503, "backendError", "Oops"), SLOW_DOWN]
    assert subjects(world.account().inbox.search()) == newest
    assert world.gmail.count("messages.get") == 13 and 1 <= clock.now <= 1.3


@pytest.mark.parametrize(
    ("refusal", "attempts", "error", "text"),
    [
        (SLOW_DOWN, 7, mailkit.Unreachable, "quota"),
        (Refused(500, "backendError", "Oops"), 4, mailkit.Unreachable, "having trouble"),
        (Refused(429, "rateLimitExceeded", "Retry after 2027-01-03T09:00Z"), 1, mailkit.Unreachable, "2027-01-03"),
        (Refused(403, "dailyLimitExceeded", "Daily Limit Exceeded"), 1, mailkit.Unreachable, "Daily"),
        (Refused(403, "domainPolicy", "Disabled"), 1, mailkit.PermissionDenied, "administrator"),
        (Refused(403, "accessNotConfigured", "Not used before"), 1, mailkit.AuthError, "Enable it"),
    ],
)
def test_a_lasting_refusal_is_an_error_and_never_an_empty_result(world, clock, refusal, attempts, error, text):
    fill(world, 1)
    world.gmail.faults["messages.list"] += [refusal] * 20
    with pytest.raises(error, match=text):
        list(world.account().inbox.search())
    assert world.gmail.count("messages.list") == attempts


def test_counting_fetches_no_more_than_the_first_page(world):
    world.create_folder("Work")
    fill(world, 1100, "Work")
    account = world.account()
    assert (len(account.mailbox("Work").search()), len(account.search(unread=True))) == (1100, 1100)
    assert world.gmail.count("messages.get") == 51
