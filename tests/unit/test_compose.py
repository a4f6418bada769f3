"""Compose, then read back: with our reader, and with the standard library's, which owes nothing to ours."""

import unicodedata
from dataclasses import replace
from email import message_from_bytes, policy
from email.header import decode_header, make_header

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mailkit import Address, InvalidInput
from mailkit.content.compose import render
from mailkit.content.letter import DraftFile, Letter, read_letter
from mailkit.content.mime import Mime
from mailkit.content.people import checked, matches, one_line, recipients
from tests.rig.letters import day

TRICKY = [
    "\U000e0041",
    "=?utf-8?q?x?=",
    "=?utf-8?b?QQ==?=",
    '"',
    "\\",
    ", ",
    "; ",
    "<a@b.c>",
    "(x)",
    "  ",
    "%41",
    "'",
    "x" * 1100,
]
SCRIPTS = ["Zoë", "Александра", "山田太郎", "محمد", "שרה", "अनिल", "👩‍👩‍👧", "plain words ", "."]
PIECES = st.sampled_from(TRICKY + SCRIPTS) | st.text(
    st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"]), max_size=9
)
LINES = st.lists(PIECES, max_size=5).map(lambda pieces: one_line("".join(pieces), "line"))
TEXTS = st.lists(PIECES | st.sampled_from(["\n", " \n", "\t", "\n.\n", "\nFrom ", "=\n", "\0"]), max_size=9).map(
    "".join
)
LOCALS = st.from_regex(r"[a-z0-9!#$%&'*+/^_`{|}~.é山-]{1,12}", fullmatch=True)
EMAILS = LOCALS.map("{}@example.com".format) | st.sampled_from(
    ["ana@example.com", "o'b+x=y@Example.org", "jo@straße.example", "用户@例子.example"]
)
PEOPLE = st.builds(Address, LINES, EMAILS).map(checked)
GROUPS = st.lists(PEOPLE, max_size=3).map(tuple)
KINDS = st.sampled_from(["text/plain", "application/pdf", "image/png"])
FILES = st.lists(st.builds(DraftFile, LINES.filter(bool), KINDS, st.binary(max_size=200)), max_size=2).map(tuple)
LETTERS = st.builds(Letter, PEOPLE, GROUPS, GROUPS, GROUPS, LINES, TEXTS, st.none() | TEXTS, FILES)


@settings(max_examples=150)
@given(LETTERS)
@example(Letter(Address("", "'0@example.com")))
def test_what_is_composed_is_what_is_read(letter):
    raw = render(letter, day(0), [], bcc=True)
    assert read_letter(Mime(raw)) == letter
    assert all(len(line) <= 998 and b"\n" not in line and b"\r" not in line for line in raw.split(b"\r\n"))
    assert raw.isascii() or not all(person.email.isascii() for person in (letter.sender, *letter.people))
    assert read_letter(Mime(render(letter, day(0), []))) == replace(letter, bcc=())
    assert recipients(", ".join(map(str, letter.people))) == letter.people

    other = message_from_bytes(raw, policy=policy.default)
    assert str(other["subject"]) == letter.subject
    assert other.get_body(("plain",)).get_content().replace("\r\n", "\n") == letter.text + "\n"
    attached = [part for part in message_from_bytes(raw).walk() if part.get_content_disposition()]
    assert [part.get_payload(decode=True) for part in attached] == [file.content for file in letter.files]
    for part, file in zip(attached, letter.files, strict=True):
        if file.filename[0] not in '"<' and "\\" not in file.filename:  # which its reader unquotes twice
            assert part.get_filename() == file.filename
    if letter.sender.email.isascii() and not letter.sender.name.isascii():
        name = str(make_header(decode_header(message_from_bytes(raw)["from"]))).rpartition(" <")[0]
        assert unicodedata.normalize("NFC", name) == letter.sender.name


def test_pictures_that_the_html_shows_and_attached_mail_survive():
    files = (
        DraftFile("logo.png", "image/png", b"\x89PNG", content_id="logo@x"),
        DraftFile("old.eml", "message/rfc822", b"Subject: old\r\n\r\nHi\r\n"),
        DraftFile("signed.p7m", "application/pkcs7-mime", b"0\x80"),
        DraftFile("list.csv", "text/csv", b"\xe9", (("charset", "latin1"),)),
    )
    letter = Letter(Address("", "a@example.com"), text="Hi", html='<img src="cid:logo@x">', files=files)
    assert read_letter(Mime(raw := render(letter, day(0), []))) == letter
    assert b"multipart/related" in raw


def test_the_fingerprint_is_fixed_because_journals_keep_it():
    to = recipients("Ana <ana@example.com>, ben@example.com")
    letter = Letter(to[0], to, subject="Hi", text="Text", files=(DraftFile("a", "text/plain", b"1"),))
    assert letter.fingerprint()[:16] == "3428c663bdc898d7"
    assert (
        replace(letter, to=recipients("BEN@example.com"), bcc=to[:1], text="Text\n").fingerprint()
        == letter.fingerprint()
    )
    changes = [{"to": to[:1]}, {"subject": "Ho"}, {"text": "T"}, {"html": "T"}, {"files": ()}, {"in_reply_to": "<a@b>"}]
    assert letter.fingerprint() not in {replace(letter, **change).fingerprint() for change in changes}


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "a@example.com\r\nBcc: b@example.net",
            "a@example.com\n",
            "A\u2028B <a@example.com>",
            Address("A\nB", "a@b.c"),
        ),
        *("a@example.com b@example.com", "bob, a@example.com", "a@b@example.com", "a@", "@example.com", "A <a@b.c> x"),
        *("=?utf-8?q?a=40example.net?=@example.com", "a@exa mple.com", "a@example..com", "a\u202e@example.com", 7),
    ],
)
def test_a_doubtful_address_is_refused_rather_than_guessed(typed):
    with pytest.raises(InvalidInput):
        recipients(typed)


def test_a_pattern_allows_no_lookalike():
    assert recipients("jo@straße.example")[0].email == "jo@xn--strae-oqa.example"
    assert matches("Jo@xn--strae-oqa.example", "*@Straße.example")
    assert matches("a@mail.example.com", "*@*.example.com")
    others = [
        "a@example.com.other.test",
        "a@notexample.com",
        "a@exampleXcom",
        "a%other.test@example.com",
        "a@еxample.com",
    ]
    assert [address for address in others if matches(address, "*@example.com")] == []
