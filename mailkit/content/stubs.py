"""Choosing between the plain and the HTML form of a body, when the plain one may be a stub."""

import re
from collections.abc import Callable

_LINK = re.compile(r"https?://\S+")
_WORD = re.compile(r"[\u3040-\u9fff\u0e00-\u0e7f]|\w+")  # where no spaces are written, a character counts as a word
_SENTENCE_END = re.compile(r"[\n。]|[.!?:] ")
_POINTER = re.compile(
    r"html|browser|viewer|navigateur|navegador|ブラウザ|浏览器|web ?version|online version|view (?:\w+ ){0,3}online"
    r"|(?:e-?mail|mail) (?:client|program|software|reader)|(?:plain.text|text) version|text/plain|mime format"
)
_SOURCE = re.compile(r"\s*+<(?:!doctype|html|head|body|div|table|p)[\s>]")
_MUCH_MORE = 12  # words


def better_text(plain: str, html_size: int, render_html: Callable[[], str]) -> str:
    """The plain text, unless it only stands in for the HTML. When each says something of its own, both."""
    lowered = plain.lower()
    if not plain or _SOURCE.match(lowered):
        return render_html() or plain
    prose = _LINK.sub("", lowered)
    points = bool(_POINTER.search(prose))
    if not points and len(prose) * 2 > html_size:
        return plain  # the HTML has no room to say much more
    rich = render_html()
    said, shown = set(_WORD.findall(prose)), set(_WORD.findall(_LINK.sub("", rich.lower())))
    if len(said & shown) * 2 >= len(shown):
        return plain
    has_own_words = any(_WORD.search(line) and not _POINTER.search(line) for line in _SENTENCE_END.split(prose))
    if not has_own_words or len(shown) >= len(said) + _MUCH_MORE:
        return rich
    return f"{plain}\n\n{rich}" if points else plain


def either_or_both(outer: str, inner: str) -> str:
    """Outlook repeats the text of winmail.dat outside it. But the outer text may also be only a gateway's footer."""
    said, held = (set(_WORD.findall(_LINK.sub("", text.lower()))) for text in (outer, inner))
    if len(held - said) * 10 <= len(held):
        return outer or inner
    return inner if len(said - held) * 10 <= len(said) else f"{inner}\n\n{outer}"
