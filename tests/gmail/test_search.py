"""Gmail's word search under mailkit's exact filter."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mailkit
from mailkit.backends.gmail import search, terms
from mailkit.query import After, AllOf, AnyOf, Before, Contains, HasAttachment, HasFlag, Larger, Not, fold
from tests.rig.gmail.search import _TOKEN, matcher
from tests.rig.letters import day, letter, subjects

WORDS = ["harbour", "größe", "plan", "lunch"]
PDF = ("a.pdf", "application/pdf", b"%PDF")


def random_query(dice, depth=0):
    if depth < 3 and dice.random() < 0.55:
        parts = tuple(random_query(dice, depth + 1) for _ in range(2))
        return dice.choice([AllOf(parts), AnyOf(parts), Not(parts[0])])
    moment = day(dice.randrange(8)) + timedelta(seconds=dice.choice([-1, 0, 0.5, 1]))
    word = Contains(dice.choice(["subject", "text", "body", "from"]), dice.choice(WORDS))
    flag = HasFlag(dice.choice(["\\Seen", "\\Flagged"]))
    return dice.choice([word, word, flag, HasAttachment(), After(moment), Before(moment), Larger(dice.randrange(900))])


def test_any_query_of_whole_words_finds_what_a_maildir_does_on_every_page(world, maildir, monkeypatch):
    monkeypatch.setattr(search, "RECENT", 3)
    dice = random.Random(5)
    for number in range(40):
        files = [PDF] * (dice.random() < 0.3)
        raw = letter(
            f"{number} {dice.choice(WORDS)}", dice.choice(WORDS), sender=f"{dice.choice(WORDS)} <a@x.test>", files=files
        )
        place = dice.choice(["INBOX", "INBOX", "Sent", "Archive", "Trash"]), day(dice.randrange(8))
        flags = dice.sample(["\\Seen", "\\Flagged"], dice.randrange(3))
        for each in (world, maildir):
            each.deliver(raw, *place, flags)
    account, everything, matched = world.account(), list(maildir.account().search()), 0
    sizes = {message.subject: message.size for message in account.search()}
    for _ in range(50):
        query, found, cursor = random_query(dice), [], None
        while cursor or not found:
            messages, cursor, _ = account.search(query).page(9, cursor)
            found.append(list(messages))
        found = [message for page in found for message in page]
        expected = [
            it.subject
            for it in everything
            if query.matches(replace(it._summary, size=sizes[it.subject]), fold(it.text))
        ]
        assert sorted(subjects(found)) == sorted(expected), query
        assert [it.received for it in found] == sorted((it.received for it in found), reverse=True)
        matched += len(found)
    assert matched > 300


def test_part_of_a_word_is_found_in_the_headers_of_recent_mail_only(world):
    world.deliver(letter("old invoices", sender="Anastasia <stacy@example.com>"), when=day(0))
    world.deliver(letter("old invoice"), when=day(1))
    for number in range(search.RECENT - 1):
        world.deliver(letter(str(number), "invoices", sender="x@example.net"), when=day(2))
    world.deliver(letter("new invoices"), when=day(3))
    inbox = world.account().inbox
    assert subjects(inbox.search("invoice")) == ["new invoices", "old invoice"]
    assert subjects(inbox.search("subject:invoice", before=day(1, 13))) == ["old invoice", "old invoices"]
    assert subjects(inbox.search(sender="@example.com")) == ["new invoices", "old invoice", "old invoices"]
    assert world.gmail.count("messages.get", format="raw") == 0
    assert "whole words" in inbox.search("subject:invoice").notes[0] in repr(inbox.search("subject:invoice"))
    assert "whole words" in inbox.count_by("sender", "subject:invoice").notes[0]
    assert "whole words" in inbox.search("subject:invoice").plan().notes[0]
    assert "whole words" in repr(inbox.search("subject:invoice").mark(flagged=True))
    assert inbox.search("is:unread -subject:invoice").notes == []
    with pytest.raises(mailkit.Unsupported, match="answered"):
        list(inbox.search("-is:answered"))


@given(st.text(st.sampled_from('"“”＂\\(){}:- ORin@.*+é') | st.characters(codec="utf-8"), min_size=1))
def test_text_never_becomes_an_operator(text):
    for field in ("text", "subject"):
        for term in terms.terms_of(Contains(field, fold(text))):
            assert _TOKEN.findall(term) == [term] and term.count('"') == 2
            assert set(term.removeprefix("subject:")).isdisjoint("“”＂\\(){}:*")
            matcher(term)


def test_hostile_and_long_queries_reach_no_other_mail(world):
    world.deliver(letter('x" OR in:trash "y'), when=day(1))
    world.deliver(letter("x"), "Trash")
    account = world.account()
    assert subjects(account.search(subject='x" OR in:trash "y')) == ['x" OR in:trash "y']
    assert not account.search(" ".join(f"subject:語{number}" for number in range(500)))
    assert len(account.search("after:1901-01-01 before:2999-01-01")) == 1 and not account.search("before:1950-01-01")


def test_a_message_that_changes_in_the_middle_of_a_search_keeps_its_attachment(world):
    for number in range(14):
        world.deliver(letter(str(number), files=[PDF]), when=day(number))
    inbox = world.account().inbox
    unread = inbox.search(unread=True)
    assert unread[0].subject == "13"
    world.set_flags("INBOX", "0", ["\\Seen"])
    assert len(list(unread)) == 13
    assert len(list(inbox.search(has_attachment=True))) == 14
