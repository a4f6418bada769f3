"""Headers and charsets in the spellings that programs write."""

import base64
from datetime import UTC, datetime, timedelta, timezone
from email.header import Header
from email.utils import format_datetime, formataddr

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailkit.content import charsets
from mailkit.content.dates import parse_date
from mailkit.content.headers import decode_words, parse_addresses, parse_headers
from mailkit.content.mime import filename_of


@pytest.mark.parametrize(
    "written",
    [
        *("Tue, 3 Mar 2026 14:05:00 +0000", "3 Mar 26 15:05 +0100", "Tue, 03 Mar 2026 15:05:00 +01:00"),
        *("Tue, 3 Mar 2026 09:05:00 EST", "Tue, 3 Mar 2026 16:05:00 CEST", "Tue, 3 Mar 2026 23:05:00 JST"),
        *("Tue, 3 Mar 2026 16:05:00 MET DST", "Tue, 3 Mar 2026 15:05:00 (CET)", "Wed, 4 Mar 2026 01:05:00 AEDT"),
        *("Tue, 3 Mar 2026 22:05:00 +0800 (CST)", "Tue, 3 Mar 2026 06:05:00 Pacific Standard Time"),
        *("Tue Mar 03 2026 19:35:00 GMT+0530 (India)", "Tue, 3 Mar 2026 16:05:00 UTC+2", "Tue Mar  3 14:05:00 2026"),
        *("Tue Mar 3 06:05:00 PST 2026", "Tuesday, March 3, 2026 2:05 PM", "Tuesday, 03-Mar-26 14:05:00 GMT"),
        *("2026-03-03T15:05:00+01:00", "2026-03-03 14:05:00.000Z", "03.03.2026 14:05", "3 MAR 2026 14.05.00 XYZ"),
        *("Tue, 3 Mar 2026 14(hour):05:00 -0000", "Tue Mar 3 09:05:00 -0500 2026", "Tue,3 Mar 126 14:5:0 UT"),
        *("Di, 3 Mär 2026 15:05:00 MEZ", "3 Mar 2026 19:35:00 IST (India Standard Time)", "3 Mar 2026 08:05 CST"),
        *("3 Mar 2026 22:05 China Standard Time", "3 Mar 2026 15:05 Central European Time", "3 Mar 2026 15:05 BST"),
        *("3 Mar 2026 14:05 GMT (CET)", "3 Mar 2026 15:05:00 0100", "3/3/2026 2:05:00 PM", "3 Mar 2026 14:05 UT"),
    ],
)
def test_date_spellings(written):
    assert parse_date(written) == datetime(2026, 3, 3, 14, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    "written",
    [
        "",
        "soon",
        "14:05",
        "31 Feb 2026 10:00 +0000",
        "1 Jan 0001 00:00:00 +0100",
        "3 Mar 2026 10:00 +9900",
        "3/4/2026 10:00",
        "Tue Mar 03 19:35:00 IST 2026",
    ],
)
def test_no_date_is_invented(written):
    assert parse_date(written) is None


@pytest.mark.parametrize(
    ("written", "other"),
    [
        ("19:35:00 IST", "From: a@bank.co.in"),
        ("16:05:00 IST", "Message-ID: <1@mx.example.co.il>"),
        ("19:35:00 IST", "From: a@x.ie\nMessage-ID: <8.1.1772546700123.JavaMail.app@host>"),
        ("22:05:00 CST", "From: a@163.com"),
        ("22:05:00 CST", "Subject: =?GB2312?B?u+HS6Q==?="),
        ("08:05:00 CST", "From: a@x.cn\nMessage-ID: <1772546700.7@host>"),
        ("20:05:00 BST", "From: A <a@x.com.bd>"),
    ],
)
def test_the_message_tells_what_its_zone_means(written, other):
    headers = parse_headers(f"Date: Tue Mar 03 {written} 2026\n{other}\n".encode())
    assert headers.date == datetime(2026, 3, 3, 14, 5, tzinfo=UTC)


def test_a_french_tuesday_is_not_march():
    assert parse_date("mar., 4 déc. 2012 10:00:00 +0000") == datetime(2012, 12, 4, 10, tzinfo=UTC)


@pytest.mark.parametrize(
    ("codec", "text"),
    [
        *(("cp1252", "naïve;€"), ("cp1252", "Größe “£5”"), ("koi8-r", "Добрый день! Высылаю вам договор на подпись.")),
        *(("cp1251", "Счёт за март"), ("gbk", "发信方已撤回邮件：测试测试"), ("cp932", "会議のお知らせ")),
    ],
)
def test_a_charset_that_is_not_declared(codec, text):
    data = text.encode(codec)
    headers = parse_headers(b"Subject: %s\nFrom: J\xc3\xb6rg <j@x.test>\n" % data)
    assert (charsets.decode(data), charsets.decode(data, "us-ascii"), headers.subject) == (text, text, text)
    assert headers.sender.name == "Jörg"


def test_a_declared_charset_is_believed_and_a_stray_byte_spoils_nothing_else():
    assert charsets.decode("Grüße 会議 ".encode() + b"f\xfcr", "utf-8") == "Grüße 会議 f\ufffdr"


@given(st.datetimes(datetime(1970, 1, 1), datetime(2200, 1, 1)), st.integers(-720, 840))  # noqa: DTZ001
def test_any_moment_is_read_back(naive, minutes):
    moment = naive.replace(microsecond=0, tzinfo=timezone(timedelta(minutes=minutes)))
    for written in (format_datetime(moment), moment.isoformat(), f"{moment:%B %d, %Y %I:%M:%S %p %z}"):
        assert parse_date(written) == moment


@pytest.mark.parametrize(
    ("written", "people"),
    [
        ("Doe, Jane <j@x.test>; b@x.test (Bo)", [("Doe, Jane", "j@x.test"), ("Bo", "b@x.test")]),
        ('Team: a@x.test, "B \\"b\\"" <b@x.test>;, None:;', [("", "a@x.test"), ('B "b"', "b@x.test")]),
        ("\"'Ana'\" <mailto:a@x.test>", [("Ana", "a@x.test")]),
        ("a@x.test b@x.test", [("", "a@x.test"), ("", "b@x.test")]),
        ("<<a@x.test>>, <@relay.test:b@x.test>", [("", "a@x.test"), ("", "b@x.test")]),
        ('"a b"@x.test, jörg@bücher.test', [("", '"a b"@x.test'), ("", "jörg@bücher.test")]),
        ('"=?utf-8?q?J=C3=B6?=" <j@x.test>', [("Jö", "j@x.test")]),
        ("=?utf-8?q?Boss_<boss@x.test>?= <evil@y.test>", [("Boss <boss@x.test>", "evil@y.test")]),
        ("boss@x.test <evil@y.test>", [("boss@x.test", "evil@y.test")]),
        ('"Ana" a@x.test, Bo <b@x.test', [("Ana", "a@x.test"), ("Bo", "b@x.test")]),
        ("Ana [mailto:a@x.test]", [("Ana", "a@x.test")]),
        ("'a@x.test'", [("", "a@x.test")]),
        ("undisclosed-recipients:;", []),
    ],
)
def test_address_spellings(written, people):
    assert [(person.name, person.email) for person in parse_addresses(written)] == people


@given(st.lists(st.text("aZé会🎉,;:<>@()\\.[]", min_size=1, max_size=30), min_size=1, max_size=4))
def test_what_the_standard_library_encodes_is_read_back(names):
    names = [f"A{name}z" for name in names]
    people = ", ".join(formataddr((name, f"p{number}@x.test")) for number, name in enumerate(names))
    subject = Header(" ".join(names), "utf-8", maxlinelen=40).encode()
    headers = parse_headers(f"To: {people}\nSubject: {subject}\n".encode())
    assert ([person.name for person in headers.to], headers.subject) == (names, " ".join(names))


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        *(
            ("ISO-8859-1", "cp1252", "“€”"),
            ("latin_1", "cp1252", "€"),
            ("us-ascii", "utf-8", "é"),
            ("x-unknown", "utf-8", "é"),
        ),
        *(
            ("win-1251", "cp1251", "Да"),
            ("KOI8-U", "koi8-u", "Їжа"),
            ("cp-850", "cp850", "é"),
            ("macintosh", "mac-roman", "é"),
        ),
        *(
            ("gb2312", "gb18030", "喆𠀀"),
            ("hz-gb-2312", "hz", "中"),
            ("big5", "big5hkscs", "嘅"),
            ("euc-kr", "cp949", "똠"),
        ),
        *(("iso-2022-kr", "iso2022_kr", "한"), ("x-sjis", "cp932", "①髙"), ("euc-jp", "euc_jis_2004", "①あ")),
        *(
            ("iso-2022-jp", "iso2022_jp_ext", "あｱｲいa"),
            ("iso-8859-8-i", "iso8859-8", "של"),
            ("tis-620", "cp874", "ไทย…"),
        ),
        *(
            ("unicode-1-1-utf-7", "utf-7", "é"),
            ("UTF-16", "utf-16", "é"),
            ("utf8", "utf-8-sig", "é"),
            ("zlib", "utf-8", "é"),
        ),
    ],
)
def test_charsets_in_bodies_words_and_file_names(label, codec, text):
    data = text.encode(codec)
    word = f"=?{label}*en?B?{base64.b64encode(data).decode()}?="
    escaped = "".join(f"%{byte:02X}" for byte in data)
    assert charsets.decode(data, label) == decode_words(word) == text
    assert filename_of({"content-type": f'a/b; name="{word}"'}) == text
    assert (
        filename_of({"content-disposition": f"a; filename*1*={escaped[3:]}; filename*0*={label}''{escaped[:3]}"})
        == text
    )


@pytest.mark.parametrize("written", ["=?utf-8?Q?Caf=C3=A9??=", "=??Q?Caf=E9=3F?=", "=?utf-8?q?Caf=C3=A9=3F"])
def test_sloppy_encoded_words(written):
    assert decode_words(written) == "Café?"


def test_text_is_decoded_once_and_stays_on_one_line():
    assert filename_of({"content-disposition": "a; filename*=utf-8''%3D%3Futf-8%3Fq%3Fx%3F%3D"}) == "=?utf-8?q?x?="
    assert decode_words("=?utf-8?q?a=0D=0ABcc:?= b\U000e0041") == "a  Bcc: b"
    assert decode_words("会議".encode("iso2022_jp").decode()) == "会議"
    assert parse_headers(b"List-Unsubscribe: <javascript:x>, <https://a.test/\r\n u>").unsubscribe == (
        "https://a.test/u",
    )
