"""Whatever a stranger sends is read or refused, quickly."""

import base64
import json
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailkit import TooLarge, Unsupported
from mailkit.content import smime, transfer
from mailkit.content.body import read_body, read_whole
from mailkit.content.headers import from_fields
from mailkit.content.html import html_to_text
from mailkit.content.invitations import calendar_text
from mailkit.content.layout import layout_of
from mailkit.content.mime import Mime
from mailkit.content.quotes import new_text
from tests.rig import monsters, odd_mail
from tests.rig.documents import INVITATION

ROOT = Path(__file__).parents[2]
SPLINTERS = [
    *(bytes([byte]) for byte in b"\0\x01\x04\x06\x1b\x80\xff\r\n\"'\\()<>[]{};:,@=*%&#/-.09 "),
    *b"=?utf-7?q?+2AA-?= =?utf-16?b? ?= *0*= charset= &#6;9&#6; &#xD800; <table> </table> <td> <a <li> <ol>".split(),
    *b"<style> </style> <svg> <pre> <sup> <base !important rgb( font: @media 1e999 \xc2\xb2 \xd9\xa3 \x1b(I".split(),
]
PAGE = b"""<base href="http://a/"><style>.a b,#c{color:#fff;font:1px a}@media screen{p{opacity:.5}}</style><ol start=2>
<li class=a style="background:rgba(1,2,3,.5);width:1em"><b>x</b><table border=1><tr><th><a href="x?utm_a=1"><img></a>"""


def test_limits_refuse_quickly_and_cost_is_linear_below_them():
    run = subprocess.run([sys.executable, "-m", "tests.rig.monsters"], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-200:] + run.stderr
    results = [json.loads(line) for line in run.stdout.splitlines()]
    wanted = dict.fromkeys(monsters.BEYOND, "refused") | dict.fromkeys(monsters.BELOW, "read")
    assert {name: outcome for name, outcome, _, _ in results} == wanted
    # Processor seconds. Ten times the input would cost a hundred times as much if anything were quadratic.
    assert [name for name, _, seconds, tenth in results if seconds > (0.25 + 30 * tenth if tenth else 3)] == []


def mutated(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 8)):
        at, source = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        data[at : at + rng.choice((0, 0, 1, 9))] = rng.choice((rng.choice(SPLINTERS), data[source : source + 30], b""))
    return bytes(data)


@pytest.mark.filterwarnings("ignore:::icalendar")
@pytest.mark.parametrize("rounds", [1500, pytest.param(60_000, marks=pytest.mark.soak)])
def test_damaged_mail_is_read_or_refused(rounds):
    rng = random.Random(rounds)
    samples = [path.read_bytes() for path in sorted((ROOT / "tests/contract/awkward").glob("*.eml"))]
    samples += map(odd_mail.message, odd_mail.cases() | odd_mail.sloppy())
    samples = [sample for sample in samples if len(sample) < 20_000]
    for _ in range(rounds):
        with suppress(TooLarge):
            mime = Mime(mutated(rng, rng.choice(samples)))
            headers, body = from_fields(mime.fields), read_whole(mime)
            assert read_body(layout_of(mime.root), mime.encoded).text == body.text
            names = [headers.subject, str(headers.sender), *(part.filename for part in body.attachments)]
            assert not set("".join(names)) & set("\r\n\0\x1b")
            "".join([*names, new_text(body.text, headers)]).encode()  # no half of a surrogate pair
        html_to_text(mutated(rng, PAGE).decode(errors="replace")).encode()
        signed = mutated(rng, odd_mail.streamed(b"Some signed text"))
        assert len(smime.signed_content(signed) or b"") < len(signed) + 1
        with suppress(Unsupported):
            assert calendar_text(mutated(rng, INVITATION).decode(errors="replace"))


@given(st.binary(max_size=900), st.integers(1, 99), st.sampled_from([b"\n", b"\r\n"]), st.integers(0, 3))
def test_the_end_of_a_file_tells_its_size_or_nothing(content, width, line_end, blanks):
    letters = base64.b64encode(content)
    data = line_end.join(letters[at : at + width] for at in range(0, len(letters), width)) + line_end * blanks
    tail = data[-transfer.tail_length(len(data), "base64") :]
    assert transfer.length_from_tail(len(data), tail, "base64") in (len(content), *[None] * bool(width % 4))


def test_a_part_may_reuse_its_parents_boundary():
    inner = odd_mail.part("multipart/alternative; boundary=q", "--q\r\n\r\nHello\r\n--q--")
    parts = b"--q\r\n%s\r\n--q\r\n%s\r\n--q--" % (inner, odd_mail.part("a/b; name=a", "x"))
    body = read_whole(Mime(odd_mail.part("multipart/mixed; boundary=q", parts)))
    assert (body.text, [part.filename for part in body.attachments]) == ("Hello", ["a"])


@given(
    st.lists(st.sampled_from([b"YQ", b"=", b"=41", b" ", b"\r\n", b"#86)C", b"j"])).map(b"".join),
    st.integers(1, 9),
    st.sampled_from(["base64", "quoted-printable", "x-uuencode", "8bit"]),
)
def test_a_stream_decodes_like_the_whole(data, step, encoding):
    chunks = (data[at : at + step] for at in range(0, len(data), step))
    assert b"".join(transfer.decode_stream(chunks, encoding)) == transfer.decode(data, encoding)
