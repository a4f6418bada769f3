"""Threads, unanswered mail, counts and files, on every backend."""

from datetime import UTC, datetime, timedelta

import pytest

import mailkit
from tests.rig.documents import INVITATION, pdf
from tests.rig.letters import ME, day, letter, subjects

ALIAS, ANA, BO = "hale@example.net", "Ana <ana@example.com>", "Bo <bo@example.net>"


def deliver(world, raw, role="inbox", when=None, flags=()):
    world.deliver(raw, "INBOX" if role == "inbox" else role.title(), when, flags)


def answering(*ids):
    return {"in_reply_to": ids[-1], "references": " ".join(ids)}


def test_a_thread_spans_folders_in_order_with_new_text_only(world):
    first, second, third = "<1@plan.test>", "<2@plan.test>", "<3@plan.test>"
    deliver(world, letter("Plan", "Where?\nWhen?", message_id=first), "archive", day(0))
    inline = "On Sun, 1 Mar 2026 at 12:00, Ana wrote:\n> Where?\n\nHere.\n\n> When?\n\nNoon."
    deliver(world, letter("Re: Plan", inline, sender=ME, to=ANA, message_id=second, **answering(first)), "sent", day(2))
    outlook = "Fine.\n\n________\nFrom: Robin\nSent: Monday\nTo: Ana\nSubject: Re: Plan\n\nHere."
    # It seems to arrive before what it answers, and has another subject.
    deliver(world, letter("AW: Lunch", outlook, message_id=third, **answering(first, second)), when=day(1))
    deliver(world, letter("Re: Plan", "Me too.", sender=BO, in_reply_to=third), when=day(3))
    deliver(world, letter("Re: Plan", "Unsent", sender=ME, **answering(first)), "drafts", day(4), ["\\Draft"])
    deliver(world, letter("Re: Plan", "Binned", **answering(first)), "trash", day(4))
    deliver(world, letter("Re: Plan", "Another plan", sender=BO, **answering("<9@other.test>")), when=day(-5))
    account = world.account()
    thread = account.inbox.search()[0].thread()
    assert [message.new_text for message in thread] == ["Where?\nWhen?", "Here.\n\nNoon.", "Fine.", "Me too."]
    assert (thread.subject, repr(thread)) == ("Plan", "<Thread 'Plan': 4 messages>")
    assert [person.email for person in thread.participants] == ["ana@example.com", ME, "bo@example.net"]
    assert {message.thread_id for message in thread[:3]} == {first}
    assert list(thread[0].thread()) == list(thread[2].thread()) == list(thread)
    assert all(message.unread for message in account.inbox.search())

    unlisted = account.restrict(disabled_tools=["list_messages", "search_messages", "read_message"])
    bare = unlisted.message(thread[0].ref).thread()
    assert len(bare) == 4
    with pytest.raises(mailkit.PermissionDenied, match="'read_message'"):
        _ = bare[0].new_text
    with pytest.raises(mailkit.PermissionDenied, match="'read_thread'"):
        account.restrict(disabled_tools=["read_thread"]).message(thread[0].ref).thread()


def test_unanswered_knows_aliases_lists_and_robots(world):
    start, hours = datetime.now(UTC).replace(microsecond=0) - timedelta(days=5), iter(range(99))

    def add(subject, role="inbox", flags=(), **headers):
        when = start + timedelta(hours=next(hours))
        deliver(world, letter(subject, date=when, **headers), role, when, flags)

    add("Asked twice", message_id="<a@t>")
    add("Re: Asked twice", **answering("<a@t>"))
    add("Re: Asked twice", "drafts", ["\\Draft"], sender=ME, to=ANA, **answering("<a@t>"))
    add("To my alias", "archive", to=ALIAS, sender=BO)
    add("Only passed on", to="robin+shop@example.org", message_id="<b@t>")
    add("Fwd: Only passed on", "sent", sender=ME, to=BO, **answering("<b@t>"))
    add("Settled", message_id="<c@t>")
    add("Re: Settled", "archive", sender=ALIAS, to=ANA, **answering("<c@t>"))
    if getattr(world, "keeps_answered", True):  # Gmail has no such flag
        add("Answered elsewhere", flags=["\\Answered"])
    add("Only copied", to=BO, cc=ME)
    add("List", list_id="<talk.example.com>")
    add("Robot", sender="no-reply@shop.example")
    add("Receipt", sender="billing@shop.example")
    add("They are away", "sent", sender=ME, to=BO, message_id="<d@t>")
    add("Away", sender=BO, auto_submitted="auto-replied", **answering("<d@t>"))
    add("Note to self", "sent", sender=ME, to=ALIAS)
    add("No references", "sent", sender=ME, to=BO)
    add("RE: No references", sender=BO)
    deliver(world, letter("Long ago"), when=start - timedelta(days=60))
    account = world.account(aliases=[ALIAS], disabled_tools=["list_messages", "search_messages"])

    def waiting(*arguments, **options):
        return subjects(one.message for one in account.unanswered(*arguments, **options))

    assert waiting() == ["RE: No references", "Only passed on", "To my alias", "Re: Asked twice"]
    assert waiting("them") == ["They are away", "Re: Settled", "Fwd: Only passed on"]
    assert waiting(days=90, folder="inbox")[-2:] == ["Re: Asked twice", "Long ago"]
    twice = account.unanswered()[-1]
    assert (twice.count, twice.since, [str(person) for person in twice.people]) == (2, start, [ANA])
    with pytest.raises(mailkit.PermissionDenied, match="'list_unanswered'"):
        account.restrict(disabled_tools=["list_unanswered"]).unanswered()


def test_counts_come_from_headers_under_their_own_permission(world):
    news = {"sender": "News <News@shop.example>", "list_id": "Offers <offers.shop.example>"}
    deliver(world, letter("1", **news, list_unsubscribe="<https://shop.example/old>"), when=day(0), flags=["\\Seen"])
    deliver(
        world, letter("2", **news, list_unsubscribe="<mailto:u@shop.example>, <https://shop.example/u>"), when=day(40)
    )
    deliver(world, letter("3"), "archive", day(41))
    deliver(world, letter("4"), "trash", day(41))
    account = world.account()
    found = account.search()
    assert (found[1].list_id, found[1].unsubscribe) == ("offers.shop.example", "https://shop.example/u")
    assert (found[0].list_id, found[0].unsubscribe) == ("", "")
    size = found[1].size + found[2].size
    top = mailkit.Count("news@shop.example", "News", 2, 1, size, day(40), "https://shop.example/u")
    assert found.count_by("sender")[0] == top

    counter = account.restrict(disabled_tools=["list_messages", "search_messages", "read_message"])

    def counts(by, query=None, **options):
        return [(count.key, count.count) for count in counter.count_by(by, query, **options)]

    assert counts("domain") == [("shop.example", 2), ("example.com", 1)]
    assert counts("list") == [("offers.shop.example", 2), ("", 1)]
    assert counts("month") == [("2026-03", 1), ("2026-04", 2)]
    assert counts("folder", "is:unread", folder="inbox") == [(account.inbox.name, 1)]
    assert len(counts("day")) == 3
    with pytest.raises(mailkit.PermissionDenied, match="'read_message'"):
        counts("sender", "secret")
    refused = account.restrict(disabled_tools=["count_messages"])
    for attempt in (refused.count_by, refused.search().count_by, refused.messages([found[0].ref]).count_by):
        with pytest.raises(mailkit.PermissionDenied, match="'count_messages'"):
            attempt("sender")
    with pytest.raises(mailkit.InvalidInput, match="Did you mean 'sender'"):
        found.count_by("senders")


def test_files_as_text_never_give_away_the_body(world):
    files = [
        ("invoice.pdf", "application/octet-stream", pdf("Total: 90 EUR")),
        ("earlier.eml", "application/octet-stream", letter("Earlier", "Attached words")),
    ]
    deliver(world, letter("Files", "Own words", files=files), when=day(1))
    deliver(
        world,
        b"From: ana@example.com\r\nSubject: Meet\r\nContent-Type: text/calendar\r\n\r\n" + INVITATION,
        when=day(0),
    )
    carrier, invitation = world.account(disabled_tools=["read_message"]).inbox.search()
    invoice, earlier = carrier.attachments
    assert invoice.text() == "[Page 1 of 1]\nTotal: 90 EUR"
    (own_body,) = invitation.attachments
    for attempt in (own_body.text, own_body.read, own_body.save, own_body.picture, earlier.text, earlier.read):
        with pytest.raises(mailkit.PermissionDenied, match="'read_message'"):
            attempt()
    assert world.account().inbox.search()[0].attachments[1].text().endswith("Subject: Earlier\n\nAttached words")
    carrier, invitation = world.account(disabled_tools=["get_attachment"]).inbox.search()
    assert "Where: Room 5" in invitation.text
    with pytest.raises(mailkit.PermissionDenied, match="'get_attachment'"):
        carrier.attachments[0].text()
