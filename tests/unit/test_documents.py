"""Attached files as text, and the limits on them."""

import pytest

import mailkit
from mailkit.content import documents
from tests.rig.documents import INVITATION, PICTURE, form, locked_pdf, pdf, word, workbook
from tests.rig.letters import letter


@pytest.fixture
def attach(maildir):
    def attach(name, content):
        maildir.deliver(letter(name, files=[(name, "application/octet-stream", content)]))
        return maildir.account().inbox.search(subject=name)[0].attachments[0]

    return attach


def test_each_format_reads_as_text(attach):
    mixed = "[Page 1 of 2]\nOne\n\n[Page 2 of 2: no text; it is blank or scanned]"
    assert attach("a.PDF", pdf("One", "")).text() == mixed
    assert attach("b.docx", word()).text() == "# Offer\nValid until June\nTotal | 90 €\nPlus tax\nStudio Ltd"
    sheet = workbook({"A1": "Tea, green", "C1": 0.1 + 0.2, "B3": 12})
    assert attach("c.xlsx", sheet).text() == '[Sheet Costs]\n"Tea, green",,0.3\n,12'
    assert attach("d.html", b"<h1>Hi</h1><p hidden>No").text() == "# Hi"
    assert attach("e.ics", INVITATION).text().split("\n") == [
        "Invitation: Budget, again",
        "When: 2026-03-12 14:00 +0100 to 2026-03-12 15:30 +0100 (W. Europe Standard Time)",
        "Repeats: FREQ=WEEKLY;COUNT=3",
        "Where: Room 5",
        "Organizer: Ana <ana@example.com>",
        "Attendees: robin@example.org (declined)",
    ]
    assert attach("f.csv", "a\tGröße".encode("utf-16")).text() == "a\tGröße"
    assert attach("g.png", PICTURE).picture() == ("image/gif", PICTURE)


def test_no_value_is_lost_in_silence(attach):
    assert attach("form.pdf", form("1234.00")).text().split()[-2:] == ["Total:", "1234.00"]
    assert attach("excel.csv", "naïve;€".encode("cp1252")).text() == "naïve;€"
    assert attach("bill.xml", '<?xml version="1.0" encoding="ISO-8859-2"?>Łódź'.encode("latin2")).text()[-4:] == "Łódź"
    assert attach("bank.xls", b"<html><table><tr><td>Tea<td>2</table>").text() == "Tea | 2"
    assert attach("sum.xlsx", workbook({"A1": 1, "A2": b"<f>A1+1</f>"})).text().endswith("never calculated: 1]")
    skipping = INVITATION.replace(b"LOCATION", b"EXDATE:20260319T130000Z\r\nLOCATION")
    assert "Except: 2026-03-19 13:00 +0000" in attach("weekly.ics", skipping).text()


def test_a_file_without_readable_text_says_why(attach, tmp_path):
    (tmp_path / "private.ics").write_bytes(INVITATION)
    for name, content, reason in (
        ("scan.pdf", pdf(""), "probably scanned"),
        ("locked.pdf", locked_pdf(), "locked with a password"),
        ("cut.docx", word()[:999], "damaged"),
        ("path.ics", str(tmp_path / "private.ics").encode(), "calendar"),
        ("photo.jpg", PICTURE, "is a picture"),
        ("old.doc", b"x", "only PDF"),
    ):
        with pytest.raises(mailkit.Unsupported, match=f"'{name}' cannot be read as text: .*{reason}.*Save it"):
            attach(name, content).text()


def test_beyond_a_limit_is_refused(attach, monkeypatch):
    for name, content, reason in (
        ("long.pdf", pdf(*["x"] * 2001), "2,001 pages"),
        ("bomb.xlsx", workbook({}, padding=201), "expands to more than 200 MB"),
        ("sparse.xlsx", workbook({"A1": 1, "XFD1048576": 1}), "memory"),
        ("wide.xlsx", workbook({"A1": 1, "ZZ100000": 1}), "memory"),
        ("wordy.xlsx", workbook({f"A{row}": "x" * 30_000 for row in range(1, 200)}), "5,000,000 characters"),
    ):
        with pytest.raises(mailkit.TooLarge, match=reason):
            attach(name, content).text()
    file = attach("slow.pdf", pdf("x"))
    monkeypatch.setattr(documents, "MAX_SECONDS", 0)
    with pytest.raises(mailkit.TooLarge, match="takes more than"):
        file.text()
    monkeypatch.setattr(documents, "MAX_FILE_BYTES", 100)
    with pytest.raises(mailkit.TooLarge, match="larger than 100 bytes"):
        file.text()
