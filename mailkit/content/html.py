"""HTML mail as compact Markdown: what a reader would see, without the layout."""

import re
from typing import TYPE_CHECKING

from mailkit.content.hidden import visibility
from mailkit.content.links import clean_link
from mailkit.errors import TooLarge

if TYPE_CHECKING:
    from selectolax.lexbor import LexborNode

MAX_HTML_DEPTH = 400

_SKIPPED = {"head", "script", "style", "title", "template", "svg", "iframe", "object", "select", "xml", "-comment"}
_PARAGRAPHS = {"p", "table", "ul", "ol", "dl", "figure", "address"}
_LINES = {"div", "section", "article", "header", "footer", "main", "aside", "nav", "center", "dt", "dd", "caption"}
_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_EMPHASIS = {"b": "**", "strong": "**", "s": "~~", "del": "~~", "strike": "~~"}

# Private marks, resolved by _finish: a line ends here, a paragraph ends here, a space that must stay.
_LINE, _PARAGRAPH, _SPACE = "\x01", "\x02", "\x03"
_BLANK = f" \n{_LINE}{_PARAGRAPH}"
_WHITE = re.compile(r"[\s\x01-\x03]+")
_BREAK_RUN = re.compile(r" ?[\n\x01\x02][ \n\x01\x02]*+")
# Joiners have a meaning inside a word; elsewhere they only pad the preview.
_FILLER = re.compile(r"[\u00ad\u034f\u200b\u2060\ufeff\u2800]|(?<!\S)[\u200c\u200d]+")


def html_to_text(html: str) -> str:
    from selectolax.lexbor import LexborHTMLParser

    body = LexborHTMLParser(html).body
    return _finish(_inside(body, False, False, 0)).replace(_SPACE, " ") if body else ""


def _finish(text: str) -> str:
    if not text.isascii():
        text = _FILLER.sub("", text)
    return _BREAK_RUN.sub(_line_ends, re.sub("  +", " ", text)).strip(_BLANK)


def _line_ends(run: re.Match[str]) -> str:
    marks = run[0]
    blank = _PARAGRAPH in marks or marks.count("\n") + marks.lstrip(" ").startswith(_LINE) > 1
    return "\n\n" if blank else "\n"


def _inside(parent: "LexborNode", tiny: bool, invisible: bool, depth: int) -> str:
    if depth > MAX_HTML_DEPTH:
        raise TooLarge(f"The HTML nests more than {MAX_HTML_DEPTH} levels deep.")
    pieces: list[str] = []
    number = 0
    for node in parent.iter(include_text=True):
        tag = node.tag or ""
        if tag == "-text":
            if not (tiny or invisible):
                pieces.append(_WHITE.sub(" ", node.text_content or ""))
            continue
        if tag in _SKIPPED:
            continue
        attributes = node.attributes
        shown = visibility(attributes.get("style") or "")
        if shown.gone or "hidden" in attributes:
            continue
        inner = _inside(
            node,
            tiny if shown.tiny is None else shown.tiny,
            invisible if shown.invisible is None else shown.invisible,
            depth + 1,
        )
        if tag in ("td", "th"):
            pieces.append(inner)
        elif tag == "li":
            number += 1
            marker = f"{number}." if parent.tag == "ol" else "-"
            item = _finish(inner).replace("\n\n", "\n").replace("\n", f"\n{_SPACE * 2}")
            pieces.append(f"{_LINE}{marker} {item}{_LINE}" if item else "")
        elif tag == "pre":
            pieces.append(_preformatted(node, inner))
        else:
            pieces.append(_element(tag, attributes, inner))
    return _row(pieces) if parent.tag == "tr" else "".join(pieces)


def _element(tag: str, attributes: dict[str, str | None], inner: str) -> str:
    if tag in _LINES:
        return f"{_LINE}{inner}{_LINE}"
    if tag in _PARAGRAPHS:
        return f"{_PARAGRAPH}{inner}{_PARAGRAPH}"
    if tag == "br":
        return "\n"
    if tag == "hr":
        return f"{_PARAGRAPH}---{_PARAGRAPH}"
    if tag == "img":
        alt = _WHITE.sub(" ", attributes.get("alt") or "").strip()
        return f" {alt} " if alt and attributes.get("width") not in ("0", "1") else ""
    label = inner.strip(_BLANK)
    if not label:
        return inner
    if tag in _HEADINGS:
        return f"{_PARAGRAPH}{_HEADINGS[tag]} {' '.join(_finish(label).split())}{_PARAGRAPH}"
    if tag == "blockquote":
        quoted = "\n".join(f"> {line}".rstrip() for line in _finish(label).split("\n"))
        return f"{_PARAGRAPH}{quoted}{_PARAGRAPH}"
    if tag == "a":
        url = clean_link(attributes.get("href") or "")
        if url and label.rstrip("/") not in (url.rstrip("/"), url.partition(":")[2].strip("/")):
            return inner.replace(label, f"[{label}]({url})", 1)
    elif tag in _EMPHASIS and not _BREAK_RUN.search(label) and not label.startswith(_EMPHASIS[tag]):
        return inner.replace(label, f"{_EMPHASIS[tag]}{label}{_EMPHASIS[tag]}", 1)
    return inner


def _preformatted(node: "LexborNode", inner: str) -> str:
    # Markup inside may hide text, so only bare text keeps its spacing.
    bare = all(child.tag == "-text" for child in node.iter(include_text=True))
    text = node.text().replace(" ", _SPACE) if bare and inner else inner
    return f"{_PARAGRAPH}{text}{_PARAGRAPH}"


def _row(cells: list[str]) -> str:
    """Cells of one line each are data and stay side by side. Others are layout and are stacked."""
    filled = [text for cell in cells if (text := cell.strip(_BLANK))]
    stacked = any(_BREAK_RUN.search(cell) for cell in filled)
    return _LINE + (_LINE if stacked else " | ").join(filled) + _LINE
