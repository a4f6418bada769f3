"""HTML mail as compact Markdown: what a reader would see, without the layout."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from mailkit.content import markup
from mailkit.content.links import Links
from mailkit.content.styles import Look, Styled, restyle
from mailkit.content.stylesheets import Sheet, apply_sheets
from mailkit.errors import TooLarge

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

Attributes = dict[str, str | None]

# Each quote, list or table goes over its content again. This bounds the characters handled in all.
MAX_HTML_WORK = 60_000_000

# Private marks: the end of a line, paragraph or cell; a space that must stay; a picture without a description.
_LINE, _PARAGRAPH, _CELL, _SPACE, _PICTURE = "\x01", "\x02", "\x04", "\x03", "\x05"
_BLANK = f" \n{_LINE}{_PARAGRAPH}"
_BREAK_RUN = re.compile(r"([\n\x01\x02][ \n\x01\x02]*+)")
# Joiners have a meaning inside a word; elsewhere they only pad the preview.
_FILLER = re.compile(
    r"[\u00ad\u034f\u200b\u2060\ufeff\u2800\u200c\u200d](?:(?<![\u200c\u200d])|(?<![^\s\x01-\x03].)[\u200c\u200d]*)"
)

_SKIPPED = {"head", "script", "style", "title", "template", "svg", "iframe", "select", "datalist", "xml", "-comment"}
_SKIPPED |= {"noembed", "noframes", "-doctype"}
_BREAKS = dict.fromkeys(("p", "table", "ul", "ol", "dl", "figure", "address", "pre"), _PARAGRAPH) | dict.fromkeys(
    ("div", "section", "article", "header", "footer", "main", "aside", "nav", "center", "dt", "dd", "caption"), _LINE
)
_BREAKS |= dict.fromkeys(("figcaption", "summary", "details", "form", "fieldset", "legend"), _LINE)
_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
# Struck text changes the meaning. Marks for bold would only keep a search from finding the words around them.
_EMPHASIS = {"s": "~~", "del": "~~", "strike": "~~"}
_REWRITTEN = {"a", "li", "tr", "blockquote", "sup", *_HEADINGS, *_EMPHASIS}
_ORIGINAL_NAMES = {markup.RENAMED + name: name for name in markup.FORMATTING}
# A browser's own styles. Without a doctype, a table does not inherit the size of its text.
_DEFAULT_STYLES = {"a": "color:linktext;", "pre": "white-space:pre;", "table": "font-size:medium;"}
_DISPLAYS = {"table": "table", "tr": "table-row", "td": "table-cell", "th": "table-cell"}
_DISPLAYS |= dict.fromkeys(("span", *markup.FORMATTING), "inline")
_DEFAULT_STYLES |= {tag: f"{_DEFAULT_STYLES.get(tag, '')}display:{display};" for tag, display in _DISPLAYS.items()}
_SWALLOWING = re.compile(r"<(?:title|style|script)(?:\s[^<>]{0,200})?/>|<title>[^<]*+(?!</title)", re.IGNORECASE)
# Outlook writes its smileys and arrows as letters in this font.
_WINGDINGS = {"J": "🙂", "K": "😐", "L": "🙁", "à": "→", "è": "→", "ß": "←", "§": "▪", "Ø": "➢", "ü": "✓"}
_NO_BORDER = re.compile(r"border: ?none(?!.{0,200}border-left)", re.IGNORECASE)  # an editor's indent, and no quote
_WORD = re.compile(r"\w+")


def html_to_text(html: str) -> str:
    text = _rendered(html)
    # To a browser, all that follows <title/> or an unclosed <title> is the title. Mail programs show it.
    return _rendered(_SWALLOWING.sub("", html)) if not text and _SWALLOWING.search(html) else text


def _rendered(html: str) -> str:
    """What any screen shows. A second version for phones is left out if it only repeats the desktop's words."""
    tags = html.count("<")
    page = markup.parse(html, tags)
    sheet = apply_sheets(page, tags, len(html))
    renderer = _Renderer(html, page, sheet)
    text = renderer.text()
    if not renderer.beyond_desktop:
        return text
    desktop = _Renderer(html, page, sheet._replace(anywhere=sheet.anywhere | sheet.desktop, desktop={})).text()
    return desktop if set(_WORD.findall(text)) <= set(_WORD.findall(desktop)) else text


class _Renderer:
    def __init__(self, html: str, page: "LexborHTMLParser", sheet: Sheet) -> None:
        self._page, self._sheet = page, sheet
        self.beyond_desktop = False  # whether it has shown an element that a desktop hides
        self._links = Links(html, next((node.attributes.get("href") or "" for node in page.tags("base")), "")[:200])
        self._work = 0
        self._numbers: list[int | None] = [None]  # for each open list, its next number
        self._grids = [False]  # for each open table, whether its columns mean something

    def text(self) -> str:
        root = self._page.root
        return _finish(self._links.resolve(self._walk(root))).replace(_SPACE, " ").replace(_CELL, " ") if root else ""

    def _walk(self, root: "LexborNode") -> str:
        """The hot loop. It keeps its own stack, since mail nests deeper than Python recurses."""
        out: list[str] = []
        stack: list[tuple[Iterator[LexborNode], Styled, str, Attributes, str, int]] = []
        children, styled = iter([root]), restyle(Look(), "")
        while True:
            for node in children:
                tag = node.tag
                if tag == "-text":
                    if not styled.unseen and (text := node.text_content):
                        if text in _WINGDINGS and _in_wingdings(node):
                            text = _WINGDINGS[text]
                        out.append(_preformatted(text) if styled.look.preformatted else _collapsed(text))
                    continue
                if tag in _SKIPPED or tag is None:
                    continue
                tag, attributes = _ORIGINAL_NAMES.get(tag, tag), node.attributes
                own = self._styled(node, tag, attributes, styled.look)
                if own.gone:
                    continue
                if tag in ("br", "hr", "img"):
                    out.append(_empty_element(tag, attributes, own))
                    continue
                if len(stack) > markup.MAX_HTML_DEPTH:
                    raise markup.too_deep()
                edge = _BREAKS.get(tag) or _LINE * (own.block and tag not in ("td", "th"))
                out.append(edge)
                stack.append((children, styled, tag, attributes, edge, len(out)))
                if tag in ("table", "th", "ul", "ol"):
                    self._enter(tag, attributes)
                children, styled = node.iter(include_text=True), own
                break
            else:
                if not stack:
                    return "".join(out)
                children, styled, tag, attributes, edge, start = stack.pop()
                if tag in ("td", "th"):
                    out.append(_CELL)
                elif tag in _REWRITTEN:
                    out[start:] = [self._rewrite(tag, attributes, "".join(out[start:]))]
                elif tag == "table":
                    self._grids.pop()
                elif tag in ("ul", "ol"):
                    self._numbers.pop()
                out.append(edge)

    def _styled(self, node: "LexborNode", tag: str, attributes: Attributes, parent: Look) -> Styled:
        style = _DEFAULT_STYLES.get(tag, "")
        if "bgcolor" in attributes or "background" in attributes or "hidden" in attributes or tag == "font":
            style += _attribute_styles(tag, attributes)
        sheet, inline = self._sheet, attributes.get("style") or ""
        if not sheet.colors_known:
            inline += ";background-image:unknown!important"
        if not sheet.anywhere:
            return restyle(parent, style + inline)
        styled = restyle(parent, style + sheet.anywhere.get(id := node.mem_id, "") + inline)
        if id in sheet.desktop and not styled.gone:
            self.beyond_desktop |= restyle(parent, style + sheet.desktop[id] + inline).gone
        return styled

    def _enter(self, tag: str, attributes: Attributes) -> None:
        if tag == "table":
            self._grids.append(attributes.get("border", "0") != "0")
        elif tag == "th":  # frameworks also lay pages out with th, and say so by its class
            self._grids[-1] = self._grids[-1] or "class" not in attributes
        else:
            start = (attributes.get("start") or "")[:9]
            self._numbers.append(None if tag == "ul" else int(start) if start.isdecimal() else 1)

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_HTML_WORK:
            raise TooLarge("The HTML nests too much text too deeply.")

    def _rewrite(self, tag: str, attributes: Attributes, inner: str) -> str:
        self._spend(len(inner) // 20)  # copying is cheap beside going over the lines
        if tag == "tr":
            return _row(inner, keep_gaps=self._grids[-1])
        label = inner.strip(_BLANK)
        if tag == "a" and label:
            words = label.replace(_PICTURE, "").strip(_BLANK)
            return inner.replace(label, self._links.markdown(attributes.get("href") or "", words), 1)
        if not label.strip(_BLANK + _PICTURE):
            return inner
        if tag == "sup":  # or 10² and 19⁹⁹ would read as other numbers
            return f"^{inner}" if label.isdecimal() else inner
        if mark := _EMPHASIS.get(tag):
            return (
                inner if _has_break(label) or label.startswith(mark) else inner.replace(label, mark + label + mark, 1)
            )
        self._spend(len(label) + 10 * sum(map(label.count, ("\n", _LINE, _PARAGRAPH))))
        text = _finish(label)
        if tag == "blockquote":
            if attributes.get("type") != "cite" and _NO_BORDER.search(attributes.get("style") or ""):
                return f"{_PARAGRAPH}{text}{_PARAGRAPH}"
            quoted = "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))
            return f"{_PARAGRAPH}{quoted}{_PARAGRAPH}"
        if tag == "li":
            number = self._numbers[-1]
            self._numbers[-1] = None if number is None else number + 1
            item = text.replace("\n\n", "\n").replace("\n", f"\n{_SPACE * 2}")
            return f"{_LINE}{'-' if number is None else f'{number}.'} {item}{_LINE}"
        return f"{_PARAGRAPH}{_HEADINGS[tag]} {' '.join(text.split())}{_PARAGRAPH}"


def _attribute_styles(tag: str, attributes: Attributes) -> str:
    styles = {
        "display": "none" if "hidden" in attributes else None,
        "background-color": attributes.get("bgcolor"),
        "background-image": attributes.get("background"),
    }
    if tag == "font":
        styles |= {"color": attributes.get("color"), "font-size": attributes.get("size") and "medium"}
    return "".join(f"{name}:{value};" for name, value in styles.items() if value)


def _empty_element(tag: str, attributes: Attributes, styled: Styled) -> str:
    if tag != "img":
        return "\n" if tag == "br" else f"{_PARAGRAPH}---{_PARAGRAPH}"
    if styled.look.invisible or not {"0", "1", "0px", "1px"}.isdisjoint(map(attributes.get, ("width", "height"))):
        return ""
    alt = " ".join((attributes.get("alt") or "").split())
    return f" {alt} " if alt and not re.search(r"\bcid:\S", alt) else _PICTURE  # Outlook describes a picture by its id


def _in_wingdings(text: "LexborNode") -> bool:
    attributes = text.parent.attributes if text.parent else {}
    return "wingdings" in f"{attributes.get('style')}{attributes.get('face')}".lower()


def _collapsed(text: str) -> str:
    if text.isprintable():  # so its only white space is the plain space, whose runs _finish collapses
        return text
    return " ".join(f"|{text}|".split())[1:-1]


def _preformatted(text: str) -> str:
    return text.replace(" ", _SPACE)


def _has_break(text: str) -> bool:
    return _PARAGRAPH in text or _LINE in text or "\n" in text


def _row(inner: str, keep_gaps: bool) -> str:
    """Cells of one line each are data and stay side by side. Others are layout and are stacked."""
    if inner.count(_CELL) == 1 and (cell := inner.replace(_CELL, "").strip(_BLANK)).strip(_BLANK + _PICTURE):
        return _LINE + cell + _LINE  # as in most rows of a layout
    cells = [cell.strip(_BLANK) for cell in inner.split(_CELL)[:-1]]
    filled = [cell for cell in cells if cell.strip(_BLANK + _PICTURE)]
    if not filled:
        return _PICTURE * any(cells)
    if any(map(_has_break, filled)):
        return _LINE + _LINE.join(filled) + _LINE
    return _LINE + " | ".join(cells if keep_gaps else filled) + _LINE


def _finish(text: str) -> str:
    text = text.replace(_PICTURE, "")
    if not text.isascii():
        text = _FILLER.sub("", text)
    while "  " in text:
        text = text.replace("  ", " ")
    if not _has_break(text):
        return text.strip(" ")
    pieces = _BREAK_RUN.split(text.strip(_BLANK))
    pieces[::2] = [line.rstrip(" ") for line in pieces[::2]]
    pieces[1::2] = [
        "\n\n" if _PARAGRAPH in marks or marks.count("\n") + (marks[0] == _LINE) > 1 else "\n" for marks in pieces[1::2]
    ]
    return "".join(pieces)
