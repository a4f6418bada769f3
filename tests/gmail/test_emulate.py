"""One story on our stand-in and on an independent one, which must agree.

`emulate` finds nothing for quoted, negated or OR terms, so the story has no search for words.
"""

from tests.rig.gmail.emulate import Emulated, emulate
from tests.rig.gmail.mailbox import encoded
from tests.rig.letters import day, letter
from tests.rig.worlds.gmail import GmailWorld

LETTERS = [
    letter("Plan", "Größe: see the file.", files=[("plan.pdf", "application/pdf", b"%PDF\0\xff")], date=day(1)),
    letter("News", None, html="<p>Hello <b>there</b></p>", sender="News <news@example.net>", date=day(2)),
    letter("Lunch", "At one?", date=day(3)),
]


def story(account):
    def state():
        return [(it.subject, it.mailbox, it.unread, it.flagged, it.labels) for it in account.search()]

    lunch, news, plan = account.inbox.search()
    yield [(it.subject, it.sender, it.received, it.has_attachment, it.text) for it in (lunch, news, plan)]
    yield [(file.filename, file.read()) for file in plan.attachments], b"At one?" in lunch.raw
    yield [[it.subject for it in account.inbox.search(query)] for query in ("has:attachment", "after:2026-03-03")]
    store, inbox = account._access.store, account.inbox._folder
    cursor = store.arrivals(inbox, None).cursor
    lunch.mark(read=True, flagged=True)
    account.create_folder("Work")
    news.move("Work")
    trashed = plan.trash()
    yield state(), [it.subject for it in account.mailbox("trash").search()]
    trashed.undo()
    yield state(), [id.number == plan._summary.id.number for id, _ in store.arrivals(inbox, cursor).messages]
    draft = lunch.reply("Yes.").save().update(text="Yes, at one.")
    yield [(it.subject, it.text.strip()) for it in account.drafts()]
    draft.send()
    yield account.drafts(), [(it.subject, it.mailbox) for it in account.message(lunch.ref).thread()]
    yield [(box.name, box.total, box.unread) for box in account.mailboxes() if box.name in ("INBOX", "Sent", "Work")]


def test_both_imitations_tell_the_same_story(world, servers, tmp_path):
    for number, raw in enumerate(LETTERS, 1):
        world.deliver(raw, when=day(number))
    with emulate(tmp_path) as url, GmailWorld(servers, tmp_path, kind=Emulated, upstream=url) as other:
        for number, raw in enumerate(LETTERS, 1):
            message = {
                "raw": encoded(raw),
                "labelIds": ["INBOX", "UNREAD"],
                "internalDate": str(int(day(number).timestamp() * 1000)),
            }
            other.gmail.call("POST", "messages", json=message).raise_for_status()
        ours, theirs = list(story(world.account())), list(story(other.account()))
    for step, expected in zip(theirs, ours, strict=True):
        assert step == expected
    assert ours[-2] == ([], [("Lunch", "INBOX"), ("Re: Lunch", "Sent")])
