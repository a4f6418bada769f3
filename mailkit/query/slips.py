"""Spellings from other search boxes. As plain text they would find nothing or, after a `-`, leave nothing out."""

import re
from collections.abc import Collection, Sequence
from itertools import chain

from mailkit.errors import InvalidInput

_EITHER = "For alternatives, write (a OR b)"
_QUOTES = "'‘’‚`«»"
_IN_A_WORD = {
    r"^\{|\}$|^(?!.*://).*\||@[^@,;]*[,;][^@]*@": _EITHER,
    r"^&&$": "A space between terms means both",
    r"^[!‐‑‒–—−][^\W\d]": "To leave a term out, put a plain - before it",
}


def check_word(word: str, is_person: bool, operators: Collection[str], later: Sequence[tuple[str, str]]) -> None:
    """Refuse a term outside quotes that was probably meant as syntax. `later` has the tokens after it, last first."""
    next_kind = later[-1][0] if later else None
    if word[0] in _QUOTES and any(it.endswith(tuple(_QUOTES)) for it in chain([word[1:]], (v for _, v in later))):
        raise _slip(word, "Only double quotes hold a phrase together")
    if word.lower() == "or" and next_kind not in (None, ")"):
        raise _slip(word, "Write OR in capitals")
    if word.lower() in ("and", "not", "-") and next_kind in ("operator", "("):
        raise _slip(word, "Write AND and NOT in capitals, and - with no space after it")
    if word.isalnum():
        return
    slips = dict(_IN_A_WORD)
    if is_person:  # where a + begins the tag of an address
        slips["[,;]"] = _EITHER
    else:
        slips[r"^\+[^\W\d]"] = "Every term must match, so leave out the +"
    if "://" not in word:
        known = "|".join(operators)
        slips[rf"(?i)\W({known}):|^({known})[=：]"] = "An operator stands after a space and ends in a colon"
    for pattern, advice in slips.items():
        if re.search(pattern, word):
            raise _slip(word, advice)


def _slip(word: str, advice: str) -> InvalidInput:
    return InvalidInput(f"{word[:60]!r} is not query syntax. {advice}. To find it as text, put it in double quotes.")
