"""The screens on which a CSS media query holds."""

import re
from enum import IntEnum
from functools import lru_cache

_DESKTOP = 1000
_WIDTHS = (320, 375, 414, 480, 600, 768, _DESKTOP, 1280, 1920)

_TERM = re.compile(r"\([^()]*+\)|[^\s()]++|[()]")
_WIDTH = re.compile(r"\( ?(?:(min|max)-(?:device-)?width ?:|width ?([<>])=?) ?(\d{1,9}(?:\.\d{1,9})?)(px|r?em|) ?\)")
_KNOWN = dict.fromkeys(("all", "screen", "only", "and"), True) | dict.fromkeys(("print", "speech", "aural"), False)


class Reach(IntEnum):
    NOWHERE = 0
    ELSEWHERE = 1  # on a phone, in dark mode, or under a condition that cannot be decided here
    DESKTOP = 2
    EVERYWHERE = 3


def reach_of(media: str) -> Reach:
    return _reach(" ".join(media.lower().split())) if len(media) < 500 else Reach.ELSEWHERE


@lru_cache(256)
def _reach(media: str) -> Reach:
    queries = [_TERM.findall(query) for query in media.split(",")]
    verdicts = {width: {_holds(terms, width) for terms in queries if terms or not media} for width in _WIDTHS}
    if True in verdicts[_DESKTOP]:
        return Reach.EVERYWHERE if all(True in found for found in verdicts.values()) else Reach.DESKTOP
    return Reach.NOWHERE if all(found <= {False} for found in verdicts.values()) else Reach.ELSEWHERE


def _holds(terms: list[str], width: int) -> bool | None:
    negated = terms[:1] == ["not"]
    if "or" in terms or "(" in terms:
        return None
    verdicts = {_term_holds(term, width) for term in terms[negated:]}
    return negated if False in verdicts else None if None in verdicts else not negated


def _term_holds(term: str, width: int) -> bool | None:
    if not (bound := _WIDTH.fullmatch(term)):
        return _KNOWN.get(term)
    pixels = float(bound[3]) * (16 if "em" in bound[4] else 1)
    if pixels and not bound[4]:
        return None
    return width >= pixels if (bound[1] or bound[2]) in ("min", ">") else width <= pixels
