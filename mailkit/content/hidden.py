"""What an element's style does to the visibility of its text."""

import re
from functools import lru_cache
from typing import NamedTuple

_LENGTH = re.compile(r"(-?\d*\.?\d+)(px|pt|em|rem|%)?")


class Visibility(NamedTuple):
    gone: bool  # the element and everything in it
    # Children inherit these two and may set them back. None leaves the inherited value.
    tiny: bool | None
    invisible: bool | None


@lru_cache(1024)
def visibility(style: str) -> Visibility:
    declarations = (declaration.partition(":") for declaration in style.lower().replace("!important", "").split(";"))
    rules = {name.strip(): value.strip() for name, _, value in declarations}

    def at_most(limit: float, *names: str) -> bool:
        lengths = (_LENGTH.fullmatch(rules[name]) for name in names if name in rules)
        return any(
            length and float(length[1]) * (16 if length[2] in ("em", "rem") else 1) <= limit for length in lengths
        )

    gone = (
        rules.get("display") == "none"
        or at_most(0, "opacity")
        or (rules.get("overflow") == "hidden" and at_most(1, "height", "max-height", "width", "max-width"))
        or at_most(-999, "left", "top", "text-indent")
    )
    return Visibility(
        gone,
        at_most(2, "font-size") if "font-size" in rules else None,
        rules["visibility"] in ("hidden", "collapse") if "visibility" in rules else None,
    )
