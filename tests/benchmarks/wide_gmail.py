"""What the main operations cost on Gmail's stand-in, where requests and quota matter more than time."""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.rig.letters import letter
from tests.rig.worlds.base import Servers
from tests.rig.worlds.gmail import GmailWorld

SIZE = 500
WORK = {
    "List the folders": lambda account, ref: account.mailboxes(),
    "List 50": lambda account, ref: list(account.inbox.search(limit=50)),
    "Search by sender, 10 matches": lambda account, ref: list(account.inbox.search(sender="person7@x.test")),
    "Read one": lambda account, ref: account.messages([ref], text=True)[0].text,
    "Read 20": lambda account, ref: [message.text for message in account.inbox.search(limit=20)],
    "Thread of 4": lambda account, ref: account.message(ref).thread(),
    "Unanswered among 120": lambda account, ref: account.unanswered(days=5),
    f"Count {SIZE} by sender": lambda account, ref: account.count_by("sender"),
    "Archive 100 and undo it": lambda account, ref: account.inbox.search(limit=100).move("archive").undo(),
    f"Build the index of {SIZE}": lambda account, ref: account.sync(),
    "Search the index, 10 matches": lambda account, ref: list(account.inbox.search(sender="person7@x.test")),
    f"Count {SIZE} in the index": lambda account, ref: account.count_by("sender"),
}


def gmail_table():
    lines = ["| Gmail, as requests / quota units | First time | Again |", "|---|---|---|"]
    with tempfile.TemporaryDirectory() as home, Servers() as servers, GmailWorld(servers, Path(home)) as world:
        for number in range(SIZE):
            root = number - number % 4
            thread = {"references": f"<{root}@t>", "in_reply_to": f"<{root}@t>"} if number % 4 else {}
            subject, sender = f"{'Re: ' * bool(thread)}Matter {root}", f"person{number % 50}@x.test"
            raw = letter(subject, sender=sender, message_id=f"<{number}@t>", **thread)
            world.deliver(raw, when=datetime.now(UTC) - timedelta(hours=SIZE - number))
        ref = world.account().inbox.search()[0].ref
        for title, work in WORK.items():
            account, cells = world.account(index="index" in title), []
            for _ in range(2):
                world.gmail.reset_counts()
                work(account, ref)
                cells.append(f"{world.gmail.requests} / {world.gmail.units:,}")
            lines.append(f"| {title} | {' | '.join(cells)} |")
    return "\n".join(lines)
