"""The journal against a plain model of the send-once table, under a clock that jumps both ways."""

import hmac
import random
from collections import Counter
from dataclasses import dataclass

import pytest

from mailkit.state.journal import _MIGRATIONS, DAY, Entry, Intent, Journal
from mailkit.state.journal_database import Sqlite
from mailkit.state.journal_postgres import Postgres
from tests.rig.postgres import empty_journal_url

LIMIT, WINDOW = 6, 1800
JUMPS = [1, 60, WINDOW, DAY - 1, DAY, DAY, 3 * DAY, 400 * DAY, -1, -3600, -2 * DAY]


@dataclass
class Attempt:
    account: str
    intent: Intent
    at: float
    owner: Journal
    state: str = "sending"


def expected(attempts, account, intent, now):
    """The reason that a claim must be refused, or None."""
    tried = [old for old in attempts if old.account == account and old.state != "failed"]
    standing = [old for old in tried if old.state != "released"]
    same = [old for old in standing if old.intent.content == intent.content]
    if intent.key is None:
        if any(old.state != "sent" or now - old.at < DAY for old in same):
            return "same content"
    elif used := [old for old in standing if old.intent.key == intent.key]:
        assert len(used) == 1
        return "same key" if used[0] in same else "key reused"
    elif any(old.state != "sent" and now - old.at < DAY for old in same):
        return "same content"
    if intent.gist and any(old.intent.gist == intent.gist and now - old.at < WINDOW for old in tried):
        return "dropped repeat"
    return "daily limit" if sum(now - old.at < DAY for old in tried) >= LIMIT else None


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.parametrize("steps", [400, pytest.param(5000, marks=pytest.mark.soak)])
def test_state_machine(kind, steps, tmp_path, servers):
    chance, attempts, seen, now = random.Random(steps), [], Counter(), 1.8e9
    url = empty_journal_url(servers) if kind == "postgres" else None

    def opened(account):
        database = Postgres(url, 60) if url else Sqlite(tmp_path)
        database.now = lambda: now
        return Journal(database, account)

    def stop(attempt, state):
        attempt.owner.__exit__()
        attempt.state = state
        while bystanders[attempt.account].entry(attempt.intent.id).state == "sending":
            pass  # PostgreSQL takes a moment to notice a closed connection

    def claim(step):
        account, content = chance.choices("ab", [5, 1])[0], f"content {step // 60} {chance.randrange(6)}"
        key = chance.choice([None, f"key {step // 60} {chance.randrange(5)}", f"new {step}"])
        intent = Intent(f"id{step}", account, content, key, LIMIT, chance.choice([None, content]), WINDOW)
        reason = expected(attempts, account, intent, now)
        journal = bystanders[account] if reason else opened(account)
        outcome = journal.claim(intent)
        assert (None if isinstance(outcome, Entry) else outcome.reason) == reason, step
        seen[reason] += 1
        if not reason:
            attempts.append(Attempt(account, intent, now, journal))

    with opened("a") as first, opened("b") as second:
        bystanders = {"a": first, "b": second}
        for step in range(steps):
            action = chance.choices(["claim", "end", "release", "found", "clock"], [10, 7, 2, 1, 1.2])[0]
            sending = [attempt for attempt in attempts if attempt.state == "sending"]
            if action == "clock":
                now += chance.choice(JUMPS)
            elif action == "claim" or not attempts:
                claim(step)
            elif action == "end" and sending:
                attempt, state = chance.choice(sending), chance.choice(["sent", "sent", "failed", "unknown", "crash"])
                if state != "crash":
                    attempt.owner.settle(attempt.intent.id, state)
                stop(attempt, state.replace("crash", "unknown"))
            else:
                attempt = chance.choice(attempts[-8:])
                journal, id, unknown = bystanders[attempt.account], attempt.intent.id, attempt.state == "unknown"
                if action == "release":
                    assert not bystanders["b" if attempt.account == "a" else "a"].release(id)
                    assert journal.release(id) == unknown
                    attempt.state = "released" if unknown else attempt.state
                elif action == "found" and unknown:
                    journal.settle(id, "sent")
                    attempt.state = "sent"
                assert journal.entry(id).state == attempt.state
        for attempt in attempts:
            if attempt.state == "sending":
                stop(attempt, "unknown")
        assert [(entry.id, entry.at, entry.state) for entry in first.entries(steps)] == [
            (attempt.intent.id, attempt.at, attempt.state) for attempt in reversed(attempts) if attempt.account == "a"
        ]
    assert set(seen) == {None, "same content", "same key", "key reused", "dropped repeat", "daily limit"}, seen


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_journal_of_the_first_version_opens_whole(kind, tmp_path, servers):
    url = empty_journal_url(servers) if kind == "postgres" else None
    database, salt = Postgres(url, 60) if url else Sqlite(tmp_path), "5a17"

    def hashed(text):
        return hmac.digest(salt.encode(), text.encode(), "sha256")[:16].hex()

    with database.transaction():
        for statement in _MIGRATIONS[0]:
            database.run(statement)
        database.run("INSERT INTO mailkit_journal VALUES (?, 1, 2)", [salt])
        for number, state in enumerate(("sent", "unknown"), 1):
            private = map(hashed, ("a", "a", "", f"content {number}", "gist", f"key {number}"))
            row = (f"id{number}", number, 1.7e9, *private, state, "unknown")
            database.run(f"INSERT INTO mailkit_sends VALUES ({', '.join('?' * len(row))})", row)
    with Journal(database, "a") as journal:
        assert journal.entries(9) == [
            Entry("id2", 1.7e9, "unknown", keyed=True),
            Entry("id1", 1.7e9, "sent", keyed=True),
        ]
        retry = Intent("id3", "a", "content 1", "key 1", heading="To: b")
        assert journal.claim(retry).reason == "same key"
        assert journal.claim(Intent("id3", "a", "content 2")).reason == "same content"
        assert journal.take_over("id1", retry) is None  # nothing says how it was addressed
        assert journal.take_over("id1").id == journal.entry("id1").id == "id1"
        assert journal.claim(Intent("id3", "a", "new", dated=7)).state == "sending" and journal.entry("id3").dated == 7
