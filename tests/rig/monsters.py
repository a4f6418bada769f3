"""Mail that is built to be costly. Run as a module, it reads each under a cap on memory and prints what happened."""

import base64
import json
import resource
import sys
import time

from compressed_rtf import compress

from mailkit.content.body import read_whole
from mailkit.content.headers import parse_headers
from mailkit.content.mime import Mime
from mailkit.content.quotes import new_text
from mailkit.errors import TooLarge
from mailkit.query import fold
from mailkit.values import Headers
from tests.rig.outlook_files import RTF, tnef


def html(source):
    return f"Content-Type: text/html\n\n{source}"


def winmail(rtf):
    packed = tnef({RTF: compress(b"{\\rtf1" + rtf, compressed=False)})
    return (
        f"Content-Type: application/ms-tnef\nContent-Transfer-Encoding: base64\n\n{base64.encodebytes(packed).decode()}"
    )


def numbered(pattern, count):
    return "".join(pattern % number for number in range(count))


def nested(levels, content):
    return (
        "".join(f"Content-Type: multipart/mixed; boundary={'a' * n}\n\n--{'a' * n}\n" for n in range(1, levels))
        + content
    )


BEYOND = {
    "mime depth": lambda: nested(60, "\nx"),
    "mime parts": lambda: nested(2, "\nx\n--a\n" * 100_000),
    "false boundaries": lambda: nested(45, "\n" + f"--{'a' * 50}\n" * 100_000),
    "header length": lambda: "X: " + "x" * 2**21,
    "body size": lambda: "\n" + "x" * 51 * 2**20,
    "html size": lambda: html("x" * 21_000_000),
    "html tags": lambda: html("<br>" * 500_000),
    "html depth": lambda: html("<div>" * 300_000),
    "false end tags": lambda: html('<div title="</div>"><!--</div>--></span>' * 50_000),
    "blocked end tags": lambda: html("<span><div></span></div>" * 50_000),
    "attributes": lambda: html(f"<p {numbered('a%d ', 300_000)}>"),
    "names": lambda: html(numbered("<br a%d>", 300_000)),
    "nested quotes": lambda: html("<blockquote>" * 1500 + "x<br>" * 3000),
}
# Each takes a count of repeats. These must be read, at a cost in line with their size.
BELOW = {
    **{
        f"{field} {piece}": lambda n, field=field, piece=piece: f"{field}: x{piece * n}x\n\nx"
        for field, pieces in {
            "To": ['"\\', '\\"', "(\\", "(a\\) ", "(", "<", "[", ":", "a@b,", "a ", " ", "=?a?q?", "\nTo: a@b"],
            "Subject": ["=?a?q?x?= ", "=?a?q?x?==?b?q?x?=", "=?", "=?a?q?x ", "\u0301\u0323", "\n ", "Re: ", "[a]"],
            "Content-Type": [";a", ';a="', " ", ";name*0=a"],
            "References": ["<", "<a@b>"],
            "Date": ["1", "("],
        }.items()
        for piece in pieces
    },
    **{
        f"text {piece}": lambda n, piece=piece: f"Content-Type: text/plain; format=flowed\n\n{piece * n}"
        for piece in (
            "> a\n\nb\n",
            "\n",
            ">",
            "a \n",
            "From: a\n",
            "From: a\nSent: a\nSubject: b\n",
            "-",
            "\u0301\u0323",
            "-----BEGIN PGP MESSAGE-----\n",
        )
    },
    **{
        f"html {piece}": lambda n, piece=piece: html(piece * n)
        for piece in ("<", "<!--", '<br a=">', " ", "<p>x", "&", "\u200c ", "<option selected>", "<a href=//a>x</a>")
    },
    "copied formatting": lambda n: html(
        f'<p><b title="{"x" * 5 * n}">{numbered("<i a=%d>", 200)}</p>' + "<p>x" * (n // 4)
    ),
    "style rules": lambda n: html(f"<style>{numbered('p,.c%d{color:red}', n // 4)}</style>" + "<p>x" * (n // 4)),
    "style chains": lambda n: html(f"<style>i{' div' * 40}{{color:red}}</style>" + "<div>" * (n // 20)),
    "style siblings": lambda n: html("<style>i~p~p~p,p:nth-child(2n){color:red}</style>" + "<p>x" * n),
    "style declarations": lambda n: html(f"<style>{'p{color:red}' * n}</style><p>x"),
    **{
        f"style {piece}": lambda n, piece=piece: html(f"<style>{piece * n}{{color:red}}</style><p>x")
        for piece in ("[", "(", ":not(", "a,", '"', "{", "/*", "url(", "@media a{", "\\", "p{top:0;", ",[((")
    },
    "style values": lambda n: html(f'<p style="font:{"1" * n};width:{"1" * n}!;color:rgb({" " * n}">x'),
    "link": lambda n: html(f'<a href="https://www.google.com/url?{"&a" * n}">x</a>'),
    "files": lambda n: nested(2, numbered("Content-Type: image/png\nContent-ID: <%d>\n\nx\n--a\n", n // 5) + html("x")),
    **{
        f"rich text {piece}": lambda n, piece=piece: winmail(piece.encode() * n)
        for piece in ("{", "\\b", "\\'e9", "a\n", "\\u1?", '{\\fldinst HYPERLINK "http://')
    },
    "unknown charsets": lambda n: nested(2, "Content-Type: a/b; name=\udcc4\udce0\udcf2\udce0\n\nx\n--a\n" * (n // 50)),
    "open titles": lambda n: html("<title/>" * (n // 20)),
    "base64 footers": lambda n: "Content-Transfer-Encoding: base64\n\n" + "YQ.\n" * n,
    "enriched": lambda n: "Content-Type: text/enriched\n\n" + "<param>a" * n,
    "history rules": lambda n: "\nSee below\n" + "--Original Message--\n" * n,
    "base64 padding": lambda n: "Content-Transfer-Encoding: base64\n\n" + "YQ==" * n,
}


def cost(source):
    raw, start, outcome = source.encode(errors="surrogateescape"), time.process_time(), "read"
    try:
        subject = parse_headers(raw[: 2**21].partition(b"\n\n")[0]).subject
        fold(new_text(read_whole(Mime(raw)).text, Headers(subject=subject, in_reply_to="<a@b>")))
    except TooLarge:
        outcome = "refused"
    return outcome, time.process_time() - start


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    cost(html("Loads the parser."))
    for name, make in BEYOND.items():
        print(json.dumps([name, *cost(make()), 0]), flush=True)
    for name, make in BELOW.items():
        print(json.dumps([name, *cost(make(20_000)), cost(make(2000))[1]]), flush=True)
