"""Listing from a generated index of Mail's, against the bare SQL query: python -m tests.benchmarks.apple"""

import argparse
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from pathlib import Path

import mailkit
from tests.rig import synthetic
from tests.rig.apple import mirror
from tests.rig.apple.mac import FOLDERS, GMAIL, Mac
from tests.rig.letters import ME

ROWS, ROUNDS, WITH_FILES = 50, 31, 400
# What a list needs from the index alone: no recipients, and no file is opened.
BARE = """SELECT m.ROWID, m.date_received, m.read, m.flagged, m.size, s.subject, a.address, a.comment
    FROM messages m JOIN subjects s ON s.ROWID = m.subject JOIN addresses a ON a.ROWID = m.sender
    WHERE m.mailbox = :home AND +m.deleted = 0
    AND (:home = :box OR EXISTS (SELECT 1 FROM labels WHERE message_id = m.ROWID AND mailbox_id = :box))
    ORDER BY m.date_received DESC LIMIT 50"""


def fill(mac, count, home_name):
    """The newest messages have files, with the headers and sizes of real mail. The others are only rows."""
    scratch = mac.home / "synthetic"
    synthetic.fill_mailbox(scratch, ME, WITH_FILES)
    labels = [] if home_name == "INBOX" else ["INBOX"]
    with mac.changing() as state:
        state["faults"]["index_lags"] = True  # so that no call rewrites the index
    for path in sorted((scratch / "mail" / ME / "cur").iterdir()):
        mac.deliver(path.read_bytes(), home_name, labels=labels)
    home, box = (mac.box(mac.state, name)["key"] for name in (home_name, "INBOX"))
    rng, db = random.Random(1), mirror.open_index(mac.home)
    with db:
        for number in range(10_000, 10_000 + count - WITH_FILES):
            who = rng.randrange(200)
            message = {"id": number, "messageId": f"{number}@old.test", "subject": f"Subject {rng.random()}"}
            message |= {"from": [f"Old {who}", f"old{who}@example.com"], "to": [["", ME]], "cc": [], "bcc": []}
            when = 1_500_000_000 + number * 600
            mirror.insert(db, message | {"sent": when, "received": when, "size": 5000, "files": []})
        db.execute("UPDATE messages SET mailbox = ?, conversation_id = ROWID, read = 1 WHERE mailbox IS NULL", (home,))
        if labels:
            db.execute(
                "INSERT INTO labels SELECT ROWID, ? FROM messages WHERE ROWID >= 10000 AND ROWID % 4 = 0", (box,)
            )
        db.execute(mirror.COUNTS)
    db.close()
    return {"home": home, "box": box}


def median_ms(work, prepare=lambda: None):
    times = []
    for _ in range(ROUNDS):
        prepared = prepare()
        started = time.perf_counter()
        work(prepared)
        times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times)


def measure(title, folders, home_name, count):
    with tempfile.TemporaryDirectory() as home, Mac(home, folders=folders) as mac:
        keys = fill(mac, count, home_name)

        def new_inbox():
            return mailkit.Account(provider="apple", email=ME, state_dir=Path(home) / "state").inbox

        def show(inbox):
            rows = [(m.ref, m.subject, m.sender, m.received, m.unread) for m in inbox.search(limit=ROWS)]
            assert len(rows) == ROWS

        inbox = new_inbox()  # asks Mail, once, which account this is
        calls, db = mac.calls, sqlite3.connect(mirror.index_path(home))
        bare = median_ms(lambda _: db.execute(BARE, keys).fetchall())
        first, again = median_ms(show, new_inbox), median_ms(show, lambda: inbox)
        db.close()
        limit, started = 2 * bare + 5, mac.calls - calls
        print(
            f"{title}, {count:,} messages: bare SQL {bare:.2f} ms, limit {limit:.2f} ms, first list {first:.2f} ms, "
            f"later lists {again:.2f} ms, osascript started {started} times"
        )
        return max(first, again) <= limit and not started


def count_events():
    with tempfile.TemporaryDirectory() as home, Mac(home, disk=False) as mac:
        for number in range(300):
            mac.deliver(b"Subject: %d\nMessage-ID: <%d@x.test>\n\nText\n" % (number, number))
        events = {}
        for rows in (5, 50, 200):
            inbox = mailkit.Account(provider="apple", email=ME, state_dir=Path(home) / "state").inbox
            before = mac.state["events"]
            assert len(list(inbox.search(limit=rows))) == rows
            events[rows] = mac.state["events"] - before
        print("By script:", ", ".join(f"{rows} rows in {count} Apple events" for rows, count in events.items()))
        return len(set(events.values())) == 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=200_000)
    count = parser.parse_args().messages
    met = [measure("IMAP", FOLDERS, "INBOX", count), measure("Gmail", GMAIL, "[Gmail]/All Mail", count), count_events()]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
