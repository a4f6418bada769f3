import time
from datetime import UTC, date, datetime

import pytest

import mailkit
from tests.rig.letters import day, letter, subjects

PDF = ("plan.pdf", "application/pdf", b"%PDF-1.4 plan")
QUERIES = {
    "": "edcba",
    "from:ana": "ea",
    "from:ANA@EXAMPLE.COM": "ea",
    "from:jörgen": "b",
    'from:"bäckström, jörgen"': "b",
    "from:(ana OR jorgen)": "eba",
    "-from:ana": "dcb",
    "to:me": "ecba",
    "cc:noor": "a",
    "subject:größe": "b",
    "subject:会議": "d",
    'subject:"a(b"': "e",
    'subject:"say \\"hi\\""': "e",
    "list:news.example": "c",
    "is:unread": "edc",
    "is:flagged": "b",
    "is:read -is:flagged": "a",
    "has:attachment": "b",
    "-has:attachment is:read": "a",
    "larger:20k": "d",
    "smaller:20k": "ecba",
    "smaller:20k OR smaller:10": "ecba",
    "harbour": "ca",
    '"by the harbour"': "ca",
    "café": "c",
    "資料": "d",
    "secret": "",
    "table": "",
    "-harbour": "edb",
    "harbour OR subject:größe": "cba",
    "from:ana (harbour OR is:unread)": "ea",
    "-(from:ana OR is:unread)": "b",
    "older_than:1d": "edcba",
    "newer_than:1d": "",
}


def test_each_kind_of_query_finds_exactly_its_messages(world):
    world.deliver(letter("a", "Lunch by the\nharbour?", cc="noor@example.net"), when=day(1), flags=["\\Seen"])
    sender = '"Bäckström, Jörgen" <jorgen@example.se>'
    world.deliver(letter("b Größe", sender=sender, files=[PDF]), when=day(2), flags=["\\Seen", "\\Flagged"])
    html = '<table><tr><td>Caf&eacute; by <b>the</b> harbour</td></tr></table><p style="display:none">secret</p>'
    html = html.replace("<b>the</b>", "<span>the</span>")
    world.deliver(letter("c", None, html=html, sender="news@example.net", list_id="<news.example.net>"), when=day(3))
    world.deliver(letter("d 会議", "資料です\n" + "filler\n" * 4000, sender="k@x.jp", to="team@x.jp"), when=day(4))
    world.deliver(letter('e a(b say "hi"'), when=day(5))
    inbox = world.account().inbox
    found = {query: "".join(message.subject[0] for message in inbox.search(query)) for query in QUERIES}
    assert found == QUERIES
    assert subjects(inbox.search(sender="ana", unread=False, has_attachment=False, text="lunch")) == ["a"]
    assert len(inbox.search("is:unread")) == 3


def test_words_are_found_however_the_sender_spelled_them(world):
    def sent_as(subject, body, kind="plain; charset=utf-8", sender="a@x.test"):
        return f"From: {sender}\r\nSubject: {subject}\r\nContent-Type: text/{kind}\r\n\r\n".encode() + body + b"\r\n"

    for raw in (
        letter("a It\u2019s", "We don\u2019t", sender='"O\u2019Brien, Pat" <pat@example.com>'),
        sent_as("b =?ks_c_5601-1987?b?yLjAxw==?=", "안녕".encode("cp949"), "plain; charset=ks_c_5601-1987"),
        sent_as("c", b"&#1055;&#1056;&#1048;&#1042;&#1045;&#1058; &#x43C;&#x438;&#x440;", "html"),
        sent_as("d =?iso-8859-1?q?=8Akoda?=", b""),
    ):
        world.deliver(raw)
    wanted = {"from:o'brien": "a", "subject:it's": "a", "don't": "a", "don\u2019t": "a", "subject:회의": "b"}
    wanted |= {"body:안녕": "b", "회의": "b", "привет": "c", "мир": "c", "subject:škoda": "d"}
    inbox = world.account().inbox
    assert {query: "".join(message.subject[0] for message in inbox.search(query)) for query in wanted} == wanted


def test_order_is_by_arrival_and_pages_fit_together(world):
    for number in (3, 9, 1, 7, 5, 8, 2):
        world.deliver(letter(str(number)), when=day(number))
    found = world.account().inbox.search()
    assert "".join(subjects(found)) == "9875321"
    assert (len(found), found[0].subject, found[-1].subject, subjects(found[1:3])) == (7, "9", "1", ["8", "7"])
    assert found[0].received == day(9)
    assert subjects(world.account().inbox.search(limit=2)) == ["9", "8"]
    pages, cursor = [], None
    while cursor or not pages:
        messages, cursor, _ = world.account().inbox.search().page(3, cursor)
        pages.append("".join(subjects(messages)))
    assert pages == ["987", "532", "1"]


def test_a_bare_date_is_local_midnight(world, monkeypatch, request):
    request.addfinalizer(time.tzset)
    for subject, minute in (("before", 59), ("at", 60)):
        world.deliver(letter(subject), when=datetime(2026, 3, 9, 14 + minute // 60, minute % 60, tzinfo=UTC))
    inbox = world.account().inbox
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        assert subjects(inbox.search("after:2026-03-10")) == ["at"]
        assert subjects(inbox.search(before=date(2026, 3, 10))) == ["before"]


def test_an_account_search_skips_trash_and_junk_and_shows_copies_once(world):
    world.create_folder("Projekte/Übersicht")
    if world.settings["provider"] != "gmail":  # where it would be a label like any other
        world.create_folder("Trash/Old")
        world.deliver(letter("deleted with its folder"), "Trash/Old")
    twice = letter("twice")
    for number, folder in enumerate(("INBOX", "Sent", "Archive", "Trash", "Junk", "Projekte/Übersicht")):
        world.deliver(letter(folder), folder, day(number))
    world.deliver(twice, "INBOX", day(9))
    world.deliver(twice, "Projekte/Übersicht", day(9))
    account = world.account()
    assert subjects(account.search()) == ["twice", "Projekte/Übersicht", "Archive", "Sent", "INBOX"]
    first = account.search().page(1)
    assert subjects(account.search().page(1, first.cursor).messages) == ["Projekte/Übersicht"]
    assert subjects(account.mailbox("TRASH").search()) == ["Trash"]
    assert subjects(account.mailbox("projekte/übersicht").search()) == ["twice", "Projekte/Übersicht"]


def test_changes_by_another_client_show_in_the_next_call(world):
    for number in range(3):
        world.deliver(letter(str(number)), when=day(number))
    inbox = world.account().inbox
    assert subjects(inbox.search()) == ["2", "1", "0"]
    world.deliver(letter("new"), when=day(5))
    assert subjects(inbox.search()) == ["new", "2", "1", "0"]
    world.set_flags("INBOX", "1", ["\\Seen"])
    assert subjects(inbox.search(unread=False)) == ["1"]
    world.set_flags("INBOX", "2", ["\\Flagged"])
    assert [message.flagged for message in inbox.search()] == [False, True, False, False]
    world.remove("INBOX", "new")
    world.deliver(letter("old"), when=day(-9))
    found = inbox.search()
    assert (len(found), subjects(found)) == (4, ["2", "1", "0", "old"])


@pytest.mark.parametrize("index", [False, True])
def test_mail_that_waits_to_be_erased_is_not_shown(world, index):
    if world.settings["provider"] == "gmail":
        pytest.skip("Gmail has no such state")
    moved = letter("moved")
    for number, raw in enumerate([letter("older"), letter("kept"), moved]):
        world.deliver(raw, when=day(number))
    warm = world.account(index=index)
    if index:
        warm.sync()
    ref = warm.inbox.search()[0].ref
    world.deliver(moved, "Archive", day(2))
    world.set_flags("INBOX", "moved", ["\\Deleted"])
    for account in (warm, world.account(index=index)):
        for query in ("", "is:unread", "from:ana"):
            page = account.inbox.search(query).page(1)
            assert (subjects(page.messages), page.total in (None, 2)) == (["kept"], True)
            assert len(account.inbox.search(query, limit=1000)) == 2
        assert [(m.subject, m.mailbox) for m in account.search("subject:moved")] == [("moved", "Archive")]
        with pytest.raises(mailkit.StaleReference):
            account.message(ref)
    assert account.inbox.search().trash().count == 2
    assert world.subjects("INBOX") == ["moved"]


def test_folders_have_roles_and_counts(world):
    world.deliver(letter())
    world.deliver(letter(), flags=["\\Seen"])
    account = world.account()
    boxes = account.mailboxes()
    assert (boxes[0].role, boxes[0].total, boxes[0].unread) == ("inbox", 2, 1)
    assert {"sent", "drafts", "trash", "junk"} <= {box.role for box in boxes}
    assert not account.mailbox("sent").search()
    with pytest.raises(mailkit.NotFound, match=r"no folder 'Inbx'.*Did you mean"):
        account.mailbox("Inbx")
    world.create_folder("Later")
    assert account.mailbox("later").name.endswith("Later")
