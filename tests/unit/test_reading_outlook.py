"""winmail.dat, .msg files and rich text."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailkit import TooLarge, Unsupported
from mailkit.content import documents
from mailkit.content.body import read_whole
from mailkit.content.mime import Mime
from mailkit.content.rtf import read_rtf
from mailkit.content.wrappers import wrapped_file
from mailkit.values import Part
from tests.rig import outlook_files as outlook
from tests.rig.odd_mail import winmail

MSG = Part("2", "application/octet-stream", filename="Saved.msg")
LETTER = {
    outlook.SUBJECT: "Grüße\r\nBcc: x@y.test",
    outlook.AUTHOR: "Doe, Ana",
    outlook.AUTHOR_ADDRESS: "ana@example.com",
    outlook.SENT: 134170203000000000,
    outlook.HTML: "<p>Привет</p>".encode("koi8-r"),
    outlook.HTML_CODE_PAGE: 20866,
}
HEAD = 'From: "Doe, Ana" <ana@example.com>\n{}Date: 2026-03-03 14:05:00+00:00\nSubject: Grüße Bcc: x@y.test\n'


def read(packed):
    body = read_whole(Mime(winmail("", packed)))
    return body, {
        part.filename: wrapped_file(part, lambda _: [packed]) for part in body.attachments if "/" in part.section
    }


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (rb"{\info{\title no}}{\*\generator no;}a\par b\tab\ldblquote c\rdblquote{\v no}{\pict 00}", "a\nb\t“c”"),
        (rb"{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 B;}}\'e9{\f1 \'c4\'e0}\'e9", "éДаé"),
        (b"\\ansicpg932 \\'89\r\n\\'ef\\'8bc", "会議"),
        (rb"\u-10179?\u-8704?{\uc2\u20250\'89\'ef}\uc0\u233 x", "😀会éx"),
        (rb'{\field{\*\fldinst{HYPERLINK "https://a.test/"}}{\fldrslt{Go}}}.', "Go <https://a.test/>."),
        (rb"a{\pict\bin3 }}{}b", "ab"),
    ],
)
def test_rich_text(source, text):
    assert documents.document_text(Part("2", "application/rtf"), rb"{\rtf1\ansi " + source + b"}\0junk") == text


def test_a_saved_message_reads_like_an_attached_one():
    people = [
        {outlook.KIND: 1, outlook.NAME: "Jörg", outlook.ADDRESS: "j@example.com"},
        {outlook.KIND: 2, outlook.NAME: "Bo", outlook.ADDRESS: "/O=CORP/CN=BO"},
        {outlook.KIND: 3, outlook.NAME: "Hidden"},
    ]
    saved = outlook.msg(LETTER, people, [outlook.file("a.pdf", b"%PDF")])
    head = HEAD.format("To: Jörg <j@example.com>\nCc: Bo\n")
    assert documents.document_text(MSG, saved) == f"{head}Attachments: a.pdf\n\nПривет"
    assert documents.holds_mail(MSG)
    assert documents.holds_mail(Part("2", "application/vnd.ms-outlook", filename="a.txt"))
    with pytest.raises(Unsupported, match="damaged"):
        documents.document_text(MSG, saved[:600])


def test_a_message_inside_winmail_becomes_an_eml_file():
    inner = outlook.Embedded(outlook.tnef(LETTER, [outlook.file("a.pdf", b"%PDF")]))
    body, files = read(outlook.tnef({}, [{outlook.CONTENT: inner}]))
    (part,) = body.attachments
    assert documents.holds_mail(part) and part.filename.endswith(".eml")
    assert documents.document_text(part, files[part.filename]) == f"{HEAD.format('')}Attachments: a.pdf\n\nПривет"


def test_old_attributes_are_in_the_code_page():
    old = [(0x800C, "Да\0".encode("cp1251")), (0x9002, bytes(14)), (0x800F, b"1"), (0x8010, "Я.txt\0".encode("cp1251"))]
    body, files = read(outlook.tnef({}, code_page=1251) + b"".join(outlook.attribute(*it) for it in old) + b"\r\n")
    assert (body.text, files) == ("Да", {"Я.txt": b"1"})


@pytest.mark.parametrize("rtf", [b"not compressed rich text", bytes(2**20 + 1)], ids=["damaged", "large"])
def test_unreadable_rich_text_says_so_and_hides_no_file(rtf):
    body, files = read(outlook.tnef({outlook.RTF: rtf}, [outlook.file("a", b"1")]))
    assert "Open it in Outlook" in body.text and files == {"a": b"1"}


def test_winmail_beyond_a_limit_stays_a_file():
    nested = outlook.tnef({})
    for _ in range(10):
        nested = outlook.tnef({}, [{outlook.CONTENT: outlook.Embedded(nested)}])
    for packed in (nested, outlook.tnef({}, [{}] * 5001), outlook.tnef({}) + outlook.attribute(0x9004, b"\xff" * 4)):
        (part,) = read(packed)[0].attachments
        assert part.filename == "winmail.dat"
        with pytest.raises(TooLarge):
            documents.document_text(part, packed)


@given(st.dictionaries(st.text("aZé会 ;\"'%=?.", min_size=1).map("x{}x".format), st.binary(), max_size=3))
def test_any_file_comes_out_of_winmail_as_it_went_in(files):
    assert read(outlook.tnef({}, [outlook.file(*it) for it in files.items()]))[1] == files


@pytest.mark.parametrize("rounds", [300, pytest.param(30_000, marks=pytest.mark.soak)])
def test_damaged_outlook_files_are_read_or_refused(rounds):
    rng = random.Random(rounds)
    inner = {outlook.CONTENT: outlook.Embedded(outlook.tnef(LETTER | {outlook.HEADERS: "To: a@b.test\r\n\r\n"}))}
    packed = outlook.tnef({outlook.RTF: outlook.compressed(outlook.WRAPPED_HTML)}, [outlook.file("a", b"1"), inner])
    splinters = rb"{ } \ \' \u \u-1 \u55357 \uc9 \bin \bin-9 \f \fcharset \ansicpg65000 \fldinst \htmltag".split()
    for _ in range(rounds):
        damaged, rtf = bytearray(packed), bytearray(outlook.WRAPPED_HTML)
        for _ in range(rng.randint(1, 4)):
            damaged[rng.randrange(len(damaged))] = rng.choice((0, 1, 10, 0xD8, 0xFF, rng.randrange(256)))
            rtf[(at := rng.randrange(len(rtf))) : at + rng.randrange(3)] = rng.choice(splinters)
        body, files = read(bytes(damaged))
        assert not set("".join(files)) & set("\r\n\0")
        assert all(part.file_size in map(len, files.values()) for part in body.attachments[:1] if len(files) > 1)
        (body.text + read_rtf(bytes(rtf))[0]).encode()  # no half of a surrogate pair
        with suppress(Unsupported, TooLarge):
            documents.document_text(Part("2", "application/ms-tnef"), bytes(damaged)).encode()
