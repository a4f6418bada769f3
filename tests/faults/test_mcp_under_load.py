"""Mixed MCP calls from eight callers at once, to the installed server, while its connections are cut."""

import json
import random
import re
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes
from pathlib import Path

import pytest

import mailkit_mcp.server
from mailkit.backends.maildir.store import MaildirStore
from tests.rig.letters import day, letter
from tests.rig.mcp_client import harness
from tests.rig.proxy import proxy

CALLERS, EACH = 8, 6
# What a cut may cause: no connection, or a ref whose message a cut move had taken along.
EXCUSED = re.compile(r"Cannot reach|broke off|connection was lost|TLS with|no longer|Search (for it )?again")
# And to a send, or to its repeat.
NOT_AGAIN = re.compile(r"already sent at|may have been sent|Nothing was sent")


class Caller:
    """Reads everyone's letters, and changes only its own. A letter's name is in its subject, text, file and sender."""

    def __init__(self, client, number):
        self.client, self.number, self.rng = client, number, random.Random(number)
        self.outcomes, self.slowest = Counter(), 0.0
        self.claims = {}  # by the name of each letter that it wrote: "sent", "unknown" or "not sent"
        self.leftovers = Counter()  # drafts that an answer owned up to

    def call(self, tool, **arguments):
        started = time.monotonic()
        result = self.client.raw(tool, account="work", **arguments)
        self.slowest = max(self.slowest, time.monotonic() - started)
        repeat = result.is_error and "already sent at" in result.content[0].text
        self.outcomes[tool, "error" if result.is_error and not repeat else "answer"] += 1
        if result.is_error:
            self.error = result.content[0].text
            assert EXCUSED.search(self.error) or (tool == "send_prepared" and NOT_AGAIN.search(self.error)), result
            return None
        return json.loads(result.content[0].text)

    def rows(self, tool, **arguments):
        table = self.call(tool, **arguments) or {"rows": [], "incomplete": True}
        rows = [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]
        assert all(row["subject"] in row["from"] for row in rows)
        return rows, "incomplete" not in table

    def find(self, owner):
        name = f"n{owner}x{self.rng.randrange(EACH)}"
        rows, whole = self.rows("search_messages", **{self.rng.choice(["subject", "sender", "text"]): name})
        assert {row["subject"] for row in rows} <= {name}
        assert len(rows) == 1 or not whole or owner != self.number
        return name, rows[0] if rows else None

    def read(self):
        name, row = self.find(self.rng.randrange(CALLERS))
        if row and (read := self.call("read_message", refs=[row["ref"]])):
            assert [(it["subject"], it["text"]) for it in read["messages"]] == [(name, f"Text of {name}.")]
        if row and (file := self.call("get_attachment", ref=row["ref"])):
            assert file["text"] == f"File of {name}."
        if row and (thread := self.call("read_thread", ref=row["ref"])):
            assert {it["text"] for it in thread["messages"] if "text" in it} <= {f"Text of {name}."}

    def browse(self):
        rows, _ = self.rows("list_messages", folder=self.rng.choice(["inbox", "archive"]), limit=10)
        if rows and (read := self.call("read_message", refs=[row["ref"] for row in rows])):
            named = {row["ref"]: f"Text of {row['subject']}." for row in rows}
            assert all(it["text"] == named[it["ref"]] for it in read["messages"])
        counts = self.call("count_messages", query=f"from:n{self.number}x")
        assert not counts or "incomplete" in counts or counts["messages"] == EACH
        self.call(self.rng.choice(["list_folders", "list_unanswered"]))

    def organize(self):
        name, row = self.find(self.number)
        if not row:
            return
        self.call("set_message_state", refs=[row["ref"]], flagged=self.rng.random() < 0.5)
        to = "archive" if row["folder"] == "INBOX" else "inbox"
        if (moved := self.call("move_message", refs=[row["ref"]], to=to)) and moved.get("new_refs"):
            if read := self.call("read_message", refs=list(moved["new_refs"].values())):
                assert [it["text"] for it in read["messages"]] == [f"Text of {name}."]
            if self.rng.random() < 0.5:
                self.call("undo", change=moved["change"])

    def insist(self, tool, **arguments):
        """As a model does, repeats a call that failed."""
        return next(filter(None, (self.call(tool, **arguments) for _ in range(20))))

    def write(self):
        """A letter's name is in its recipients, subject and text. Each is sent, and then sent again."""
        name = f"s{self.number}y{len(self.claims)}"
        fields = {"to": [f"{name}@example.com"], "bcc": [f"{name}@example.net"], "subject": name, "text": f"To {name}."}
        first, self.claims[name] = fields, "not sent"
        if self.rng.random() < 0.5:
            old = self.insist("create_draft", **fields | {"text": "Not for sending."})
            while not (first := self.call("update_draft", draft=old["draft"], text=fields["text"])):
                if "old copy" in self.error:
                    self.leftovers[name] += 1
                    return
            assert self.insist("get_draft", draft=first["draft"])["text"] == fields["text"]
        for arguments in (first, fields):
            preview = self.insist("prepare_send", **arguments)
            assert {key: preview[key] for key in fields} == fields
            if answer := self.call("send_prepared", token=preview["token"]):
                assert answer["status"] == "sent" and self.claims[name] == "not sent"
                self.claims[name] = "sent"
            elif "may have been sent" in self.error:
                self.claims[name] = "unknown"
            else:
                assert ("already sent" in self.error) == (self.claims[name] == "sent"), self.error

    def run(self, calls):
        while self.outcomes.total() < calls:
            self.rng.choice([self.read, self.read, self.browse, self.organize, self.write])()


def server_process(config):
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if str(config).encode() in (folder / "cmdline").read_bytes():
                return folder
        except OSError:
            continue
    raise AssertionError("the server is not running")


@pytest.mark.parametrize("calls", [160, pytest.param(10_000, marks=[pytest.mark.soak, pytest.mark.timeout(3000)])])
def test_concurrent_calls_with_cuts(dovecot, calls):
    names = [f"n{owner}x{number}" for owner in range(CALLERS) for number in range(EACH)]
    for number, name in enumerate(names):
        file = ("a.txt", "text/plain", f"File of {name}.".encode())
        dovecot.deliver(letter(name, f"Text of {name}.", sender=f"{name}@example.com", files=[file]), when=day(number))
    link = dovecot.enter_context(proxy(dovecot.imap.tls_port, rtt=0, mbit=None))
    smtp = dovecot.enter_context(proxy(dovecot.smtp.port, rtt=0, mbit=None))
    config = dovecot.write_config(port=link.port, smtp_port=smtp.port, confirm_sends=False, max_sends_per_day=calls)
    cuts, samples = 0, []
    with harness(config, stdio=True) as client, ThreadPoolExecutor(CALLERS) as pool:
        process, callers = server_process(config), [Caller(client, number) for number in range(CALLERS)]
        running = [pool.submit(caller.run, calls / CALLERS) for caller in callers]
        while not all(future.done() for future in running):
            time.sleep(0.02)
            if client.calls > 20 * (cuts + 1):
                status = (process / "status").read_text()
                kilobytes, threads = (int(re.search(rf"{key}:\s+(\d+)", status)[1]) for key in ("VmRSS", "Threads"))
                samples.append((kilobytes / 1024, threads, len(list((process / "fd").iterdir())), link.open))
                link.cut()
                smtp.cut()
                cuts += 1
        for future in running:
            future.result()
    outcomes, slowest = sum((it.outcomes for it in callers), Counter()), max(it.slowest for it in callers)
    errors = sum(count for (_, outcome), count in outcomes.items() if outcome == "error")
    megabytes, threads, files, connections = zip(*samples, strict=True)
    print(
        f"\n{outcomes.total()} calls of {len({tool for tool, _ in outcomes})} tools, {cuts} cuts, {errors} errors, "
        f"slowest {slowest:.1f} s; at most {max(connections)} connections, {max(threads)} threads, {max(files)} files; "
        f"MB by fifths: {[round(megabytes[len(megabytes) * part // 5 - 1]) for part in range(1, 6)]}"
    )
    assert errors < calls / 5 and slowest < 45
    assert max(connections) <= 2 and max(threads) <= 24 and max(files) <= 32
    assert megabytes[-1] - megabytes[len(megabytes) // 3] < 15
    stored = [message_from_bytes(it.raw)["subject"] for at in ("INBOX", "Archive") for it in dovecot.contents(at)]
    assert sorted(stored) == names
    check_sends(dovecot, callers)


def check_sends(world, callers):
    claims = {name: claim for caller in callers for name, claim in caller.claims.items()}
    delivered = Counter()
    for raw, (_, recipients) in zip(world.submitted, world.smtp.envelopes, strict=True):
        message = message_from_bytes(raw)
        name = message["subject"]
        assert (recipients, message.get_payload()) == (
            [f"{name}@example.com", f"{name}@example.net"],
            f"To {name}.\r\n",
        )
        delivered[name] += 1
    allowed = {"sent": {1}, "unknown": {0, 1}, "not sent": {0}}
    assert delivered.keys() <= claims.keys() and all(delivered[name] in allowed[it] for name, it in claims.items())
    copies, drafts = Counter(world.subjects("Sent")), Counter(world.subjects("Drafts"))
    assert copies <= delivered
    assert drafts <= Counter(claims.keys()) + sum((caller.leftovers for caller in callers), Counter())
    print(f"{dict(Counter(claims.values()))}: {delivered.total()} delivered, {copies.total()} copies in Sent")


def test_a_call_ends_although_its_backend_never_does(maildir, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(mailkit_mcp.server, "CALL_SECONDS", 0.1)
    monkeypatch.setattr(MaildirStore, "search", lambda *_: released.wait(120))
    with harness(maildir.write_config()) as client:
        try:
            started = time.monotonic()
            assert "in time" in client.error("list_messages", account="work")
            assert time.monotonic() - started < 30
            assert client.call("list_accounts")
        finally:
            released.set()
