"""What a page's style sheets say about each element. A rule that may not apply can show text, but never hide it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from mailkit.content.css_selectors import Matcher, Selector, TooCostly, parse_list
from mailkit.content.screens import Reach, reach_of
from mailkit.content.styles import PROPERTIES, only_showing

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser

_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_NOISE = re.compile(rf"({_STRING}|url\([^()\"']*+\))|/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_UP_TO_BRACE = re.compile(rf"""((?:[^{{}}"']++|{_STRING})*+)([{{}}]|\Z)""", re.DOTALL)


class Sheet(NamedTuple):
    """Declarations by node, the weakest first."""

    anywhere: dict[int, str]  # these hide only what every screen hides
    desktop: dict[int, str]  # for the nodes where a desktop differs
    colors_known: bool  # false when a rule that was left out may change a colour


class _Rule(NamedTuple):
    selector: Selector
    declarations: str
    reach: Reach


def apply_sheets(page: "LexborHTMLParser", tags: int, length: int) -> Sheet:
    sheets = [
        (node.text(), reach_of(node.attributes.get("media") or ""))
        for node in page.tags("style")
        if (node.attributes.get("type") or "text/css").lower() == "text/css"
    ]
    colors_known = not any("@import" in css for css, _ in sheets) and not any(
        "stylesheet" in (link.attributes.get("rel") or "").lower() and "font" not in (link.attributes.get("href") or "")
        for link in page.tags("link")
    )
    if not sheets:
        return Sheet({}, {}, colors_known)
    matcher = Matcher(page, tags, length)
    anywhere: dict[int, str] = defaultdict(str)
    desktop: dict[int, str] = defaultdict(str)
    try:
        rules = [rule for css, reach in sheets for rule in _rules(css, reach, matcher)]
        for selector, declarations, reach in sorted(rules, key=lambda rule: rule.selector.specificity):
            if not (nodes := matcher.select(selector)):
                continue
            matcher.spend(len(nodes) * (2 + len(declarations) // 20) + len(declarations))
            here = declarations if selector.exact else only_showing(declarations)
            there = here if reach == Reach.EVERYWHERE else only_showing(declarations)
            for id in nodes:
                anywhere[id] += there
                desktop[id] += here * (reach >= Reach.DESKTOP)
            matcher.spend(sum(map(len, map(anywhere.__getitem__, nodes))) // 2000)  # for copying what they had
    except TooCostly:  # any rule that is left might overrule the others
        return Sheet({}, {}, False)
    return Sheet(anywhere, {id: style for id, style in desktop.items() if style != anywhere[id]}, colors_known)


def _rules(css: str, reach: Reach, matcher: Matcher) -> Iterator[_Rule]:
    """Each selector, with those of its declarations that matter here."""
    if not PROPERTIES.search(css.lower()):
        return
    blocks = [("@", reach)]  # what came before each open brace, and where the block applies
    for piece in _UP_TO_BRACE.finditer(_NOISE.sub(r"\1", css)):
        matcher.spend(5)
        (text, brace), (outer, reach) = piece.groups(), blocks[-1]
        if brace == "{":
            # A semicolon ends an at-rule or a declaration. Anywhere else it spoils the selector.
            ended = len(blocks) > 1 or text.lstrip().startswith("@")
            text, _, head = text.rpartition(";") if ended else ("", "", text)
            head = " ".join(head.split())
            blocks.append((head, min(reach, _reach_within(head, outer))))
        elif len(blocks) > 1:
            blocks.pop()
        if reach and not outer.startswith("@"):
            wanted = "".join(f"{one};" for one in map(str.strip, text.lower().split(";")) if PROPERTIES.match(one))
            if wanted:
                matcher.spend(len(outer))
                yield from (_Rule(selector, wanted, reach) for selector in parse_list(outer))


def _reach_within(head: str, outer: str) -> Reach:
    kind = head.lower()
    if "keyframes" in kind and kind.startswith("@"):
        return Reach.NOWHERE
    if kind.startswith("@media"):
        return reach_of(kind.removeprefix("@media"))
    return Reach.ELSEWHERE if kind.startswith("@") or not outer.startswith("@") else Reach.EVERYWHERE
