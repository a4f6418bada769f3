"""What a page's style sheets say about each element, as on a desktop screen."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from mailkit.content.styles import PROPERTIES, without_comments

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

# Rules times elements. Past it, the weakest rules are left out, since they could not overrule the others.
_MOST_WORK = 3_000_000

_BRACE = re.compile(r"([{}])")
_SCREEN = re.compile(r"(?:(?:only|screen|all|and|\(min-width: ?\d{1,3}px\))[ ,]*+)*+")
_COMPOUND = r"""(?:[\w*.#-]|\[[\w-]++(?:[~*^$]?=(?:[\w-]++|"[^"]*+"|'[^']*+'))?\])++"""
# Longer chains can take exponential time to match.
_SUPPORTED = re.compile(rf"{_COMPOUND}(?:(?: ?[>+] ?| ){_COMPOUND})?")
_WHILE_USED = re.compile(r":(?:hover|active|focus|visited|:)")
_PAINTS = re.compile(r"background[\w-]*+\s*+:|color\s*+:\s*+(?!inherit)")


class Sheet(NamedTuple):
    styles: dict[int, str]  # declarations by node, the weakest first
    colors_known: bool  # false when a rule that was left out may change a colour


def apply_sheets(page: "LexborHTMLParser", tags: int) -> Sheet:
    from selectolax.lexbor import SelectolaxError

    sheets = (node for node in page.tags("style") if _SCREEN.fullmatch((node.attributes.get("media") or "").lower()))
    css = "\n".join(node.text() for node in sheets)
    colors_known = "@import" not in css and not any(
        "stylesheet" in (link.attributes.get("rel") or "").lower() and "font" not in (link.attributes.get("href") or "")
        for link in page.tags("link")
    )
    styles: dict[int, str] = {}
    work = 0
    for selector, declarations in sorted(_rules(css), key=lambda rule: _specificity(rule[0]))[::-1]:
        work += (tags + 100) * (1 + len(selector + declarations) // 100 + 10 * (" " in selector))
        if work > _MOST_WORK:
            return Sheet(styles, False)
        try:
            nodes = page.css(selector) if _SUPPORTED.fullmatch(selector) else None
        except SelectolaxError:
            nodes = None
        if nodes is None and _PAINTS.search(declarations) and not _WHILE_USED.search(selector):
            colors_known = False
        for node in nodes or ():
            styles[node.mem_id] = f"{declarations};{styles.get(node.mem_id, '')}"
    return Sheet(styles, colors_known)


def _rules(css: str) -> Iterator[tuple[str, str]]:
    """Each selector, with those of its declarations that matter here."""
    if not PROPERTIES.search(css.lower()):
        return
    pieces = _BRACE.split(without_comments(css).replace("<!--", "").replace("-->", ""))
    blocks: list[tuple[str, bool]] = []  # what came before each open brace, and whether it applies
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            head = " ".join(text.rpartition(";")[2].split())
            on_screen = not head.startswith("@") or bool(_SCREEN.fullmatch(head.lower().removeprefix("@media ")))
            blocks.append((head, on_screen and (not blocks or blocks[-1][1])))
        elif blocks:
            head, applies = blocks.pop()
            wanted = ";".join(one for one in map(str.strip, text.lower().split(";")) if PROPERTIES.match(one))
            if applies and wanted and not head.startswith("@"):
                yield from ((selector.strip(), wanted) for selector in head.split(","))


def _specificity(selector: str) -> tuple[int, int, int]:
    names = sum(compound[0].isalpha() for compound in selector.replace(">", " ").split())
    return selector.count("#"), selector.count(".") + selector.count("["), names
