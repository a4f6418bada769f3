"""Parsing HTML at a bounded cost.

The standard's algorithm is quadratic in nesting and in attributes, and copies unclosed formatting into every later
paragraph. The parser cannot be interrupted, so the source is checked first.
"""

import re
from typing import TYPE_CHECKING

from mailkit.errors import TooLarge

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

MAX_HTML_CHARS = 20_000_000
MAX_HTML_TAGS = 400_000
MAX_HTML_DEPTH = 2000
MAX_ATTRIBUTES = 500  # of one tag
MAX_NAMES = 5000  # different ones, of tags and attributes

# Up to here even the worst page is parsed in about a second, and nearly all mail is smaller.
_HARMLESS_CHARS, _HARMLESS_TAGS = 120_000, 10_000
_MOST_COPIED_BYTES, _NODE_BYTES = 100_000_000, 200

FORMATTING = ("a", "b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u")
RENAMED = "x-"

_ATTRIBUTES = r"""(?:[^>=]++|=[ \t\n\r\f]*+(?:"[^"]*+"?|'[^']*+'?|[^ \t\n\r\f>]*+))*+"""
_FORMATTING_NAME = rf"(?:{'|'.join(FORMATTING)})(?=[\s/>])"
_FORMATTING_START = re.compile(rf"<(?=({_FORMATTING_NAME}{_ATTRIBUTES}))", re.IGNORECASE)
_FORMATTING_TAG = re.compile(rf"(</?)(?={_FORMATTING_NAME})", re.IGNORECASE)
_TOKEN = re.compile(
    rf"<(/?)([a-zA-Z][^ \t\n\r\f/>]*+)({_ATTRIBUTES})|<!--(?:-?>|.*?(?:--!?>|\Z))|<[!?/][^>]*+>?", re.DOTALL
)
_ATTRIBUTE = re.compile(r"""([^ \t\n\r\f/=]++)(?:\s*+=\s*+(?:"[^"]*+"?|'[^']*+'?|\S*+))?""")
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"}
_INLINE = {*FORMATTING, "span", "o:p", "sub", "sup"}
_ENDED_BY = {"tr": {"td", "th", "tr"}, "td": {"td", "th"}, "th": {"td", "th"}, "dd": {"dd", "dt"}, "dt": {"dd", "dt"}}
_ENDED_BY |= {name: {name} for name in ("p", "li", "option")}
_LEFT_OPEN = _INLINE | _ENDED_BY.keys() | {"tbody"}


def too_deep() -> TooLarge:
    return TooLarge(f"The HTML nests more than {MAX_HTML_DEPTH:,} levels deep.")


def parse(html: str, tags: int) -> "LexborHTMLParser":
    """Where formatting tags could multiply, their names get the prefix `RENAMED`."""
    from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

    if len(html) > MAX_HTML_CHARS or tags > MAX_HTML_TAGS:
        raise TooLarge(f"The HTML has more than {MAX_HTML_CHARS:,} characters or {MAX_HTML_TAGS:,} tags.")
    if len(html) > _HARMLESS_CHARS or tags > _HARMLESS_TAGS:
        html = _TOKEN.sub(_Survey().see, html)
    if _may_multiply(html, tags):
        html = _FORMATTING_TAG.sub(rf"\1{RENAMED}", html)
    return LexborHTMLParser(html, options=LexborDocumentOptions.WO_EVENTS)


def _may_multiply(html: str, tags: int) -> bool:
    budget = _MOST_COPIED_BYTES // (tags + 1)
    if len(html) + tags * _NODE_BYTES < budget:
        return False
    return any((budget := budget - len(tag[1]) - _NODE_BYTES) < 0 for tag in _FORMATTING_START.finditer(html))


class _Survey:
    """Follows the open elements, erring towards too many."""

    def __init__(self) -> None:
        self._open: list[str] = []
        self._names: set[str] = set()

    def see(self, token: re.Match[str]) -> str:
        """The token again, with nothing in it that the parser could take for another tag."""
        closing, name, attributes = token.groups()
        if not name:
            return "<!doctype html>" if token[0][:9].lower() == "<!doctype" else "<!>"
        found = _ATTRIBUTE.findall(attributes)
        self._names.update(found, [name])
        if len(found) > MAX_ATTRIBUTES or len(self._names) > MAX_NAMES:
            raise TooLarge(f"The HTML has a tag with over {MAX_ATTRIBUTES} attributes, or over {MAX_NAMES:,} names.")
        if closing:
            self._close(name.lower())
        elif name.lower() not in _VOID:
            self._start(name.lower())
        return "<" + token[0][1:].replace("<", "&lt;")

    def _start(self, name: str) -> None:
        for ended in _ENDED_BY.get(name, ()):
            self._close(ended)
        self._open.append(name)
        if len(self._open) > MAX_HTML_DEPTH:
            raise too_deep()

    def _close(self, name: str) -> None:
        passable = _INLINE if name in _INLINE else _LEFT_OPEN
        for depth, open_name in enumerate(reversed(self._open[-30:]), 1):
            if open_name == name:
                del self._open[-depth:]
                return
            if open_name not in passable and not (name in ("td", "th", "tr", "table") and open_name != "table"):
                return
