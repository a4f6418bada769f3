"""The elements that a CSS selector picks, at a bounded cost.

lexbor backtracks over combinators, so `a b c d` can take the fourth power of a page's depth. It is asked for one
compound at a time, and the combinators are followed here, where the work can be counted.
"""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

Nodes = dict[int, "LexborNode"]

# In elements that lexbor looks at. A step in Python costs as much as `_STEP` of those.
_MOST_WORK, _STEP = 10_000_000, 20
_LONGEST = 1000

_NAME = r"(?!\d)(?:[\w-]|\\[0-9a-fA-F]{1,6} ?|\\.)++"
_ATTRIBUTE = r"""\[(?:[^\]"']|"[^"]*+"|'[^']*+')*+\]"""
_ARGUMENT = r"\((?:[^()]|\((?:[^()]|\([^()]*+\))*+\))*+\)"
_TOKEN = re.compile(rf" ?([>+~]) ?|( )|([.#]?{_NAME}|\*|{_ATTRIBUTE})|(::?[\w-]++(?:{_ARGUMENT})?)|(.)")
_ONE = re.compile(rf"(?:{_ATTRIBUTE}|{_ARGUMENT}|\\.|[^,\[(])++")
_PLACE = r":(?:root|empty|link|checked|(?:first|last|only)-(?:child|of-type)|nth-(?:last-)?(?:child|of-type)\(%s\))"
_PLACE %= r" ?(?:odd|even|[-+n\d ]{1,12}) ?"
_SIMPLE = rf"(?:[.#]?{_NAME}|{_ATTRIBUTE}|{_PLACE})"
_DECIDABLE = re.compile(rf"{_PLACE}|:(?:not|is|where)\({_SIMPLE}(?:, ?{_SIMPLE})*+\)", re.IGNORECASE)
# These style no text of the page while it is only being looked at.
_NOT_AT_REST = re.compile(r":(?:hover|active|focus[\w-]*|visited|target|:?(?:before|after)|:(?!first-)[\w-]+)", re.I)
_COUNTS_SIBLINGS = re.compile(r":nth-|-of-type", re.IGNORECASE)


class TooCostly(Exception):
    pass


class Selector(NamedTuple):
    steps: tuple[tuple[str, str], ...]  # each compound, after the combinator that leads to it
    specificity: int
    exact: bool  # false when a condition was left out, so that it may pick too many


@lru_cache(2048)
def _parse(text: str) -> Selector:
    steps, specificity, exact, at_rest = [["", ""]], 0, True, True
    for combinator, space, simple, pseudo, other in _TOKEN.findall(text):
        if _NOT_AT_REST.fullmatch(pseudo):
            at_rest, steps[-1][1] = False, "*"
            exact = exact and (not pseudo.startswith("::") or text.endswith(("::before", "::after")))
        elif combinator or space:
            exact = exact and bool(steps[-1][1])
            steps.append([combinator or space, ""])
        elif other or (pseudo and not _DECIDABLE.fullmatch(pseudo)):
            steps[-1][1] = steps[-1][1] or "*"
            specificity, exact = specificity + 2**30, False  # it may outrank any other
        else:
            steps[-1][1] += simple or pseudo
            specificity += _weight(simple or pseudo)
    exact = exact and bool(steps[-1][1])
    chain = tuple((combinator, compound or "*") for combinator, compound in steps)
    return Selector(chain if at_rest else (), specificity, exact)


def _weight(simple: str) -> int:
    name, _, argument = simple.lower().partition("(")
    if name in (":not", ":is"):
        return max((_weight(one.strip()) for one in _ONE.findall(argument[:-1])), default=0)
    return 0 if name in ("*", ":where") else {"#": 2**20, ".": 2**10, "[": 2**10, ":": 2**10}.get(simple[:1], 1)


def parse_list(text: str) -> list[Selector]:
    """A browser drops a whole rule for one selector that it does not know, so doubt about one is doubt about all."""
    if len(text) > 100 * _LONGEST or text.count("[") + text.count("(") > _LONGEST:
        raise TooCostly
    written = _ONE.findall(text) if "," in text else [text]
    if any(len(one) > _LONGEST for one in written):
        raise TooCostly
    selectors = [_parse(one.strip()) for one in written]
    if all(one.exact for one in selectors) and ",".join(written) == text:
        return selectors
    return [one._replace(exact=False) for one in selectors]


class Matcher:
    """Raises `TooCostly` once the page has had its share of work."""

    def __init__(self, page: "LexborHTMLParser", tags: int, length: int) -> None:
        self._page, self._tags = page, tags
        self._scan = 500 + tags + length // 40  # attribute values are searched too
        self._work = 0
        self._compounds: dict[str, Nodes] = {}
        self._trails: dict[str, dict[int, list[int]]] = {combinator: {} for combinator in " >+~"}

    def spend(self, steps: int) -> None:
        self._work += steps * _STEP
        if self._work > _MOST_WORK:
            raise TooCostly

    def select(self, selector: Selector) -> Nodes:
        found: Nodes = {}
        for combinator, compound in selector.steps:
            candidates = self._compound(compound)
            found = self._after(found, combinator, candidates) if combinator else candidates
            if not found:
                break
        return found

    def _compound(self, compound: str) -> Nodes:
        from selectolax.lexbor import SelectolaxError

        if compound not in self._compounds:
            counting = len(_COUNTS_SIBLINGS.findall(compound)) * self._tags**2 // 10
            self.spend((self._scan * (1 + len(compound) // 16) + counting) // _STEP)
            try:
                nodes = self._page.css(compound)
            except SelectolaxError:
                nodes = []
            self.spend(len(nodes))
            self._compounds[compound] = {node.mem_id: node for node in nodes}
        return self._compounds[compound]

    def _after(self, earlier: Nodes, combinator: str, candidates: Nodes) -> Nodes:
        """The candidates that lie in, or follow, one of the `earlier` elements."""
        trails, ids = self._trails[combinator], earlier.keys()
        for id in candidates.keys() - trails.keys():
            trails[id] = self._trail(candidates[id], combinator)
        self.spend(len(candidates) + sum(map(len, map(trails.__getitem__, candidates))) // 10)
        return {id: node for id, node in candidates.items() if not ids.isdisjoint(trails[id])}

    def _trail(self, start: "LexborNode", combinator: str) -> list[int]:
        """The elements from which the combinator leads to `start`."""
        node, trail, steps = start, [], 0
        while (before := node.parent if combinator in " >" else node.prev) is not None:
            node, steps = before, steps + 1
            if node.is_element_node:
                trail.append(node.mem_id)
                if combinator in ">+":
                    break
        self.spend(steps)
        return trail
