"""Servers that answer out of turn, without end, a byte at a time, or with nonsense."""

import random
import re
import socket
import threading
import time
import tracemalloc
from contextlib import suppress

import pytest

import mailkit
from mailkit.backends.imap import scan, wire
from mailkit.content import layout
from tests.rig.imap_filter import HangUp, Script, behind
from tests.rig.letters import letter, subjects


@pytest.fixture
def world(dovecot):
    for folder in ("INBOX", "Sent", "Archive"):  # each has the UID 1
        dovecot.deliver(letter(folder, f"Text of {folder}."), folder)
    return dovecot


class Overtaking(Script):
    """Holds back the answer to `slow` until it has begun to answer the next command, if one is waiting."""

    def __init__(self, slow):
        super().__init__()
        self.slow, self.overtaken = slow, 0

    def send(self, session, command, data):
        held, session.held = getattr(session, "held", b""), b""
        if held:
            self.overtaken += 1
            *lines, outcome = data.splitlines(keepends=True)
            data = b"".join([*lines, held, outcome])
        elif re.search(self.slow, command) and b"EXAMINE" in self.next_command(session):
            session.held, data = data, b""
        session.client.sendall(data)

    def next_command(self, session):
        session.client.setblocking(False)
        try:
            return session.from_client.peek().partition(b"\n")[0]
        except OSError:
            return b""
        finally:
            session.client.setblocking(True)


@pytest.mark.parametrize(("slow", "connections"), [(rb"FETCH", 2), (rb"SEARCH", 2), (rb"NAMESPACE", 1)])
def test_an_answer_out_of_turn_is_never_credited_to_another_folder(world, slow, connections):
    account = behind(world, script := Overtaking(slow))
    assert subjects(account.inbox.search()) == ["INBOX"]
    found = [(it.mailbox, it.subject, it.text) for it in account.search("from:ana")]
    assert sorted(found) == [(name, name, f"Text of {name}.") for name in ("Archive", "INBOX", "Sent")]
    assert script.overtaken and script.connections == connections


class Replacing(Script):
    def __init__(self, step, answer):
        super().__init__()
        self.step, self.replace = step, answer

    def send(self, session, command, data):
        for piece in self.replace(data) if re.search(self.step, command) else [data]:
            session.client.sendall(piece)


def test_a_message_that_is_expunged_as_it_is_fetched_does_not_read_as_empty(world):
    def hollow(data):
        world.remove("Sent", "Sent")
        return [re.sub(rb"(?s)\{\d+\}\r\n.*\r\n\)", b"NIL)", data)]

    account = behind(world, Replacing(rb"PEEK\[1\]", hollow))
    [message], [_] = account.mailbox("sent").search(), account.inbox.search()
    with pytest.raises(mailkit.StaleReference):
        message.text  # noqa: B018


def endless(start, piece):
    def answer(_):
        yield start
        while True:
            yield piece

    return answer


@pytest.mark.parametrize(
    ("step", "answer", "refusal"),
    [
        (rb"greeting", endless(b"* OK ", b"x" * 2**16), "not IMAP"),
        (rb"LOGIN", endless(b"* OK {9999999999}\r\n", b"x" * 2**16), "not IMAP"),
        (rb"PEEK\[1\]", endless(b"* 1 FETCH (UID 1 BODY[1] {9999999999}\r\n", b"x" * 2**16), "response of more than"),
        (rb"PEEK\[1\]", endless(b"* 1 FETCH (", b"x" * 2**16), "response of more than"),
        (rb"PEEK\[1\]", endless(b"* 1 FETCH (", b"X {9}\r\n123456789" * 999), "response of more than"),
        (rb"UID SEARCH", endless(b"", b"* OK still here\r\n" * 999), "answer is larger than"),
        (rb"UID SEARCH", lambda data: [b"* ESEARCH UID ALL 1:4294967295\r\n", data], "10,000,000 messages"),
        (rb"UID SEARCH", lambda data: [b"* SEARCH 1 x\r\n", data], "not IMAP"),
        (rb"EXAMINE", lambda data: [re.sub(rb"\* OK \[UIDVALIDITY.*\n", b"", data)], "UIDVALIDITY"),
    ],
)
def test_an_answer_without_end_or_sense_is_refused_in_bounded_memory(world, monkeypatch, step, answer, refusal):
    monkeypatch.setattr(wire, "MAX_RESPONSE_BYTES", 2**20)
    monkeypatch.setattr(wire, "MAX_ANSWER_BYTES", 2**21)
    account = behind(world, script := Replacing(step, answer))
    world.account().inbox.search("from:ana")[0].text  # noqa: B018  (imports are not to be measured)
    tracemalloc.start()
    try:
        with pytest.raises(mailkit.MailError, match=refusal):
            account.inbox.search("from:ana")[0].text  # noqa: B018
        assert tracemalloc.get_traced_memory()[1] < 2**23
    finally:
        tracemalloc.stop()
    script.step = rb"^$"
    assert account.inbox.search("from:ana")[0].text == "Text of INBOX."


def test_too_much_text_is_refused_before_it_is_fetched(world):
    size = b'"7bit" %d' % (layout.MAX_BODY_BYTES + 1)
    script = Replacing(rb"BODYSTRUCTURE", lambda data: [re.sub(rb'"7bit" \d+', size, data)])
    with pytest.raises(mailkit.TooLarge, match="MB of text"):
        behind(world, script).inbox.search()[0].text  # noqa: B018
    assert not script.commands(rb"PEEK\[1\]")


@pytest.mark.parametrize("rounds", [25, pytest.param(1000, marks=[pytest.mark.soak, pytest.mark.timeout(900)])])
def test_damaged_answers_are_read_or_refused(world, rounds):
    world.deliver(letter("file", files=[("a.txt", "text/plain", b"x")]))
    rng = random.Random(rounds)

    def damage(data):
        *lines, outcome = data.splitlines(keepends=True)
        if lines and rng.random() < 0.15:
            words = lines[at := rng.randrange(len(lines))].split(b" ")
            odd = rng.choice([b"NIL", b"x", b'""', b"(", b")", b"()", b'"\x009"', b"\x005", b"-1", b"9" * 30, b"\xff"])
            words.insert(place := rng.randrange(len(words)), odd)
            del words[place + 1 : min(place + 2, len(words) - 1)]
            lines[at] = b" ".join(words)
        return [b"".join([*lines, outcome])]

    port = behind(world, Replacing(rb"FETCH|SEARCH|LIST|STATUS|EXAMINE|NAMESPACE", damage))._access.settings.port
    for _ in range(rounds):
        with suppress(mailkit.MailError, mailkit.IncompleteWarning), world.account(port=port, timeout=0.3) as account:
            account.mailboxes()
            for message in account.inbox.search("from:ana"):
                assert isinstance(message.text, str) and all(file.filename for file in message.attachments)


@pytest.mark.parametrize("newest", [500, 4])
def test_a_word_that_a_tag_splits_is_found(world, monkeypatch, newest):
    monkeypatch.setattr(scan, "SPLIT_WORDS_IN", newest)
    pages = ["<font>H</font>arbour", "har<b>bour</b>", "harbou<span>r</span>", "har</p><p>bour"]
    for page in pages:
        world.deliver(letter(page, None, html=f"<p>At the {page} gate</p>"))
    for query in ("harbour", 'body:"the harbour gate"'):
        assert sorted(subjects(world.account().inbox.search(query))) == pages[:3]


@pytest.mark.parametrize("queries", [40, pytest.param(1000, marks=pytest.mark.soak)])
def test_nested_conditions_lose_no_match_to_the_servers_optimiser(dovecot, queries):
    rng, words = random.Random(1), ["aa", "bb", "cc", "dd", "ää", "is:read"]
    texts = {str(number): rng.sample(words, 3) for number in range(16)}
    for subject, text in texts.items():
        dovecot.deliver(letter(subject, " ".join(text)), flags=["\\Seen"] * ("is:read" in text))

    def nested(depth, joint):
        if not depth or rng.random() < 0.15:
            word = rng.choice(words)
            query = word if ":" in word else f"body:{word}"
            matches = {subject for subject, text in texts.items() if word in text}
            return (f"-{query}", texts.keys() - matches) if rng.random() < 0.1 else (query, matches)
        queries, matches = zip(*(nested(depth - 1, not joint) for _ in range(2)), strict=True)
        return f"({(' ' if joint else ' OR ').join(queries)})", (set.intersection if joint else set.union)(*matches)

    inbox = dovecot.account().inbox
    for query, matches in (nested(rng.randint(2, 4), number % 2) for number in range(queries)):
        assert set(subjects(inbox.search(query))) == matches, query


def trickle(data):
    for _ in range(3000):
        yield b"*"
        time.sleep(0.02)
    raise HangUp


def ends_in_time(use):
    started = time.monotonic()
    with pytest.raises(mailkit.Unreachable, match="time"), mailkit.time_limit(0.4):
        use()
    assert time.monotonic() - started < 15


@pytest.mark.parametrize("step", [rb"greeting", rb"LOGIN", rb"LIST"])
def test_a_server_that_trickles_is_bound_by_the_time_limit(world, step):
    ends_in_time(behind(world, Replacing(step, trickle), timeout=120).mailboxes)


def test_a_name_that_never_resolves_is_bound_by_the_time_limit(world, monkeypatch):
    released = threading.Event()
    world.callback(released.set)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: released.wait(60) and [])
    account = world.account(host="localhost", smtp_host="localhost", timeout=120)
    ends_in_time(account.mailboxes)
    ends_in_time(account._access.session.backend.sender.check)
    with pytest.raises(mailkit.Unreachable, match="in time"):
        world.account(timeout=0.1).mailboxes()
