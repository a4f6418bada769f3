"""IMAP search against a plain filter and sort, while another client adds, flags, moves and expunges."""

import random
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone

import pytest

from mailkit.backends.imap import sample, scan
from tests.rig.imap_filter import Script, behind
from tests.rig.letters import subjects

START = datetime(2026, 3, 1, tzinfo=UTC)
FOLDERS = ("INBOX", "Archive")
WORDS = ("alpha", "größe", "a(b", "資料", "it's", "x\\y")


@dataclass
class Mail:
    subject: str
    folder: str
    arrival: datetime
    sender: str
    word: str
    size: int = 0
    flags: set = field(default_factory=set)


class Other:
    """Another client, and its own record of what it has done."""

    def __init__(self, world, rng):
        self.world, self.client, self.rng, self.mail, self.made = world, world.client, rng, [], 0
        self.client.normalise_times = False

    def moment(self):
        return START + timedelta(hours=self.rng.randrange(24 * 20))

    def add(self):
        rng, self.made = self.rng, self.made + 1
        # Near the hour, where days turn in some zone. No two share a second, so the order is beyond doubt.
        arrival = self.moment() + timedelta(seconds=(self.made + 1) // 2 * (-1) ** self.made + (self.made == 1))
        arrival += timedelta(days=self.made // 4 * rng.randrange(2))
        mail = Mail(f"m{self.made}.", rng.choice(FOLDERS), arrival, f"p{rng.randrange(4)}@x.test", rng.choice(WORDS))
        head = f"From: {mail.sender}\r\nSubject: {mail.subject}\r\nContent-Type: text/plain; charset=utf-8\r\n"
        raw = f"{head}\r\n{mail.word} {'z' * rng.randrange(200)}\r\n".encode()
        mail.size = len(raw)
        self.world.deliver(raw, mail.folder, arrival.astimezone(timezone(timedelta(hours=rng.choice([-12, 0, 14])))))
        self.mail.append(mail)

    def change(self, among=None):
        action = self.rng.choice(["add", "add", "flag", "flag", "move", "expunge"])
        if action == "add" or not (among := [mail for mail in self.mail if among is None or mail in among]):
            return self.add()
        mail = self.rng.choice(among)
        self.client.select_folder(self.world.path(mail.folder))
        [uid] = self.client.search(["SUBJECT", mail.subject])
        if action == "flag":
            mail.flags = set(self.rng.sample(["\\Seen", "\\Flagged", "\\Deleted"], self.rng.randrange(3)))
            return self.client.set_flags([uid], list(mail.flags))
        if action == "move":
            mail.folder = FOLDERS[mail.folder == FOLDERS[0]]
            self.client.copy([uid], self.world.path(mail.folder))
        else:
            self.mail.remove(mail)
        self.client.delete_messages([uid])
        return self.client.uid_expunge([uid])

    def query(self, depth=0):
        """A query, and what it means."""
        rng = self.rng
        if depth < 2 and rng.random() < 0.5:
            (a, one), (b, two) = self.query(depth + 1), self.query(depth + 1)
            both, either = (lambda m: one(m) and two(m)), (lambda m: one(m) or two(m))
            return rng.choice([(f"({a} {b})", both), (f"({a} OR {b})", either), (f"-({a})", lambda m: not one(m))])
        word, sender, size = rng.choice(WORDS), f"p{rng.randrange(4)}@", rng.randrange(90, 290)
        extremes = [datetime(year, 1, 1, tzinfo=UTC) for year in (1901, 1970, 2040, 9000)]
        moment = rng.choice([self.moment(), rng.choice(self.mail).arrival, rng.choice(extremes)])
        return rng.choice(
            [
                ("is:unread", lambda m: "\\Seen" not in m.flags),
                ("is:flagged", lambda m: "\\Flagged" in m.flags),
                (f"from:{sender}", lambda m: m.sender.startswith(sender)),
                ('"' + word.replace("\\", "\\\\") + '"', lambda m: m.word == word),
                (f"larger:{size}", lambda m: m.size > size),
                (f'after:"{moment.isoformat()}"', lambda m: m.arrival >= moment),
                (f'before:"{moment.isoformat()}"', lambda m: m.arrival < moment),
            ]
        )

    def matches(self, wanted, folder):
        live = [mail for mail in self.mail if "\\Deleted" not in mail.flags]
        found = [mail for mail in live if folder in (None, mail.folder) and wanted(mail)]
        return sorted(found, key=lambda mail: mail.arrival, reverse=True)


@pytest.fixture
def small_slabs(monkeypatch):
    """Makes a few dozen messages take the paths of a large folder."""
    for name, value in {"_FEW": 3, "_SLAB": 4, "_DATED_AT_ONCE": 7}.items():
        monkeypatch.setattr(scan, name, value)
    monkeypatch.setattr(sample, "_TAIL", 6)
    monkeypatch.setattr(sample, "_SPREAD", 5)


def churn(world, seed, rounds):
    other, account = Other(world, rng := random.Random(seed)), world.account()
    for _ in range(40):
        other.add()
    for step in range(rounds):
        for _ in range(rng.choice([0, 1, 1, 3])):
            other.change()
        query, wanted = other.query() if rng.random() < 0.6 else ("", lambda mail: True)
        folder, limit = rng.choice(["INBOX", "INBOX", "Archive", None]), rng.choice([1, 3, 5, 500])
        if step % 10 == 9:  # a connection's first list takes paths of its own
            account, query, wanted, folder, limit = world.account(), "", lambda mail: True, "INBOX", rng.choice([1, 3])
        expected, search = other.matches(wanted, folder), account.search(query, folder=folder)
        first, cursor, total = search.page(limit)
        seen = [(m.subject, m.received, m.unread, m.flagged) for m in first]
        truth = [(m.subject, m.arrival, "\\Seen" not in m.flags, "\\Flagged" in m.flags) for m in expected]
        assert seen == truth[:limit], (seed, step, query)
        assert total in (None, len(truth)), (seed, step, query)
        rest = search.page(500, cursor).messages if cursor else []
        assert subjects(rest) == [mail.subject for mail in expected[limit:]], (seed, step, query)
        assert subjects(search[:limit]) + subjects(search)[limit:] == [m.subject for m in expected], (seed, step, query)
        if rng.random() < 0.2:
            other.change()
            counts = {box.name: (box.total, box.unread) for box in account.mailboxes()}
            for name in FOLDERS:
                inside = [mail for mail in other.mail if mail.folder == name]
                assert counts[name] == (len(inside), sum("\\Seen" not in mail.flags for mail in inside))


def race(world, seed, rounds):
    """Changes land between the commands of one search. Mail that stays as it is must be there, once and in order."""
    other, script = Other(world, rng := random.Random(seed)), Script()
    for _ in range(50):
        other.add()
    steady, restless, chance = other.mail[:35], other.mail[35:], [0.0]

    def answer(session, command):
        if rng.random() < chance[0] and not re.match(rb"LOGIN|CAPABILITY", command):
            other.change(restless + other.mail[35:])
        return session.forward(command)

    script.answer = answer
    account = behind(world, script)
    for step in range(rounds):
        query, wanted = other.query() if rng.random() < 0.4 else ("", lambda mail: True)
        chance[0] = rng.choice([0, 0.2, 0.4])
        search, limit = account.inbox.search(query), rng.choice([2, 5, 500])
        first, cursor, _ = search.page(limit)
        found = [*first, *(search.page(500, cursor).messages if cursor else [])]
        expected = [mail.subject for mail in other.matches(wanted, "INBOX") if mail in steady or not chance[0]]
        kept = {mail.subject for mail in (steady if chance[0] else other.mail)}
        assert [s for s in subjects(found) if s in kept or not chance[0]] == expected, (seed, step, query)
        assert [m.received for m in found] == sorted((m.received for m in found), reverse=True)
        assert len({m.ref for m in found}) == len(found)


@pytest.mark.parametrize(("name", "seed"), [("dovecot", 1), ("bare", 2), ("cyrus", 3)])
def test_no_answer_is_ever_stale(make_world, small_slabs, name, seed):
    churn(make_world(name), seed, 50)


@pytest.mark.parametrize(("name", "seed"), [("dovecot", 4), ("cyrus", 5)])
def test_changes_in_mid_search_lose_nothing(make_world, small_slabs, name, seed):
    race(make_world(name), seed, 30)


@pytest.mark.soak
@pytest.mark.parametrize("name", ["dovecot", "bare", "cyrus"])
@pytest.mark.parametrize("seed", range(10, 14))
def test_many_seeds(make_world, small_slabs, name, seed):
    churn(make_world(name), seed, 150)
    race(make_world(name), seed, 80)
