"""Rich Text Format: its text, or the HTML that Outlook has wrapped in it ([MS-OXRTFEX]).

striprtf drops that HTML and takes quadratic time on some input. RTFDE is under the LGPL.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mailkit.content import charsets
from mailkit.errors import TooLarge

MAX_TOKENS = 1_000_000

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}|[^\\{}\r\n]++|\\[\\{}])++)"
    rb"|\\?([^\r\n])|\\[\r\n]|[\r\n]++"
)
_ESCAPE = re.compile(rb"\\'([0-9a-fA-F]{2})|\\(.)")
_LINK = re.compile(r'HYPERLINK\s++"((?:https?://|mailto:)[^"]{1,2000})"')
_SIGNS = dict.fromkeys((b"par", b"line", b"row", b"sect", b"page"), "\n") | {b"tab": "\t", b"cell": "\t"}
_SIGNS |= {b"emdash": "—", b"endash": "–", b"bullet": "•", b"~": "\xa0", b"_": "-", b"emspace": " ", b"enspace": " "}
_SIGNS |= {b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”"}
# Groups that hold no text of the document, beside those that say so with \*.
_NOT_TEXT = {b"fonttbl", b"colortbl", b"stylesheet", b"info", b"pict", b"objdata", b"listtable", b"revtbl", b"*"}
# A font's character set, as a code page.
_PAGES = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256}
_PAGES |= {0: 1252, 186: 1257, 204: 1251, 222: 874, 238: 1250}


class _Group(NamedTuple):
    """What an opening brace saves."""

    place: str = "text"  # or "tag" for wrapped HTML, "field" for a field's instruction, "none"
    font: int | None = None
    hidden: bool = False
    only_rtf: bool = False  # it stands in for HTML that is given elsewhere
    stand_ins: int = 1  # characters after a \u, for readers without Unicode
    link: str = ""  # to be given when the group ends


def read_rtf(source: bytes) -> tuple[str, bool]:
    """The content, and whether it is HTML."""
    reader = _Reader(is_html=b"\\fromhtml" in source[:200])
    # Characters beyond the first 65,536 come as two halves.
    text = "".join(reader.pieces(source)).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return text.replace("\0", ""), reader.is_html


class _Reader:
    def __init__(self, is_html: bool) -> None:
        self.is_html = is_html
        self._group = _Group()
        self._outer: list[_Group] = []
        self._page, self._default_font = 1252, 0
        self._font_pages: dict[int | None, int] = {}
        self._to_skip = 0
        self._pending = bytearray()  # a line may end in the middle of a character

    def pieces(self, source: bytes) -> Iterator[str]:
        at = 0
        for _ in range(MAX_TOKENS):
            token = _TOKEN.match(source, at)
            word, number, run, sign = token.groups() if token else (None, None, None, b"}")
            at = token.end() if token else at
            if run:
                self._gather(run)
                continue
            if token and token[0][0] in b"\r\n":
                continue
            if self._pending:
                yield self._flush()
            if word == b"bin":
                at += max(int(number or 0), 0)
            elif sign in (b"{", b"}"):
                yield self._brace(sign)
                if not (token and self._outer):
                    return
            else:
                yield self._control(word or sign or b"par", None if number is None else int(number))
        raise TooLarge(f"its rich text has more than {MAX_TOKENS:,} pieces")

    def _gather(self, run: bytes) -> None:
        if self._group.place != "none":
            data = _ESCAPE.sub(lambda it: it[2] or bytes([int(it[1], 16)]), run) if b"\\" in run else run
            self._pending += data[self._to_skip :]
            self._to_skip = max(0, self._to_skip - len(data))

    def _flush(self) -> str:
        group = self._group
        font = self._default_font if group.font is None else group.font
        page = self._page if group.place == "tag" else self._font_pages.get(font, self._page)
        text = charsets.decode(bytes(self._pending), f"cp{page}", default="cp1252")
        self._pending.clear()
        if group.place == "field" and not self.is_html and (link := _LINK.search(text)):
            self._link(link[1])
        return self._shown(text)

    def _link(self, address: str) -> None:
        """Note it on the field, which is the group around the instruction."""
        for depth in range(1, min(len(self._outer), 5) + 1):
            if self._outer[-depth].place == "text":
                self._outer[-depth] = self._outer[-depth]._replace(link=f" <{address}>")
                return

    def _shown(self, text: str) -> str:
        group = self._group
        if group.place == "tag":
            return text
        return text if group.place == "text" and not (group.only_rtf if self.is_html else group.hidden) else ""

    def _brace(self, brace: bytes) -> str:
        self._to_skip, group = 0, self._group
        if brace == b"{":
            self._outer.append(group)
            self._group = group._replace(link="") if group.link else group
            return ""
        self._group = self._outer.pop() if self._outer else group
        return group.link

    def _control(self, word: bytes, number: int | None) -> str:
        group, self._to_skip = self._group, 0
        if word in _SIGNS:
            return self._shown(_SIGNS[word])
        if word in _NOT_TEXT:
            self._group = group._replace(place="none")
            return ""
        match word:
            case b"u" if number is not None:
                self._to_skip = group.stand_ins
                return self._shown(chr(number % 0x10000))
            case b"htmltag" if self.is_html:
                self._group = group._replace(place="tag")
            case b"fldinst":
                self._group = group._replace(place="field")
            case b"htmlrtf":
                self._group = group._replace(only_rtf=number != 0)
            case b"v" | b"deleted":
                self._group = group._replace(hidden=number != 0)
            case b"plain":
                self._group = group._replace(hidden=False, font=None)
            case b"uc":
                self._group = group._replace(stand_ins=max(number or 0, 0))
            case b"f":
                self._group = group._replace(font=number)
            case b"fcharset" if number in _PAGES:
                self._font_pages[group.font] = _PAGES[number]
            case b"deff":
                self._default_font = number or 0
            case b"ansicpg":
                self._page = number or 1252
        return ""
