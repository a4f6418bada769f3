"""A query as SEARCH keys that find at least every match. The caller filters out the rest."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from mailkit.backends.imap.syntax import day, string
from mailkit.query import After, AllOf, AnyOf, Before, Contains, HasFlag, Larger, Mentions, Not, Query

# SINCE and BEFORE go by the calendar day in the server's zone, which lies within these hours of UTC.
WESTMOST, EASTMOST = timedelta(hours=12), timedelta(hours=14)
_MOST_BYTES = 6000
_HEADER_KEYS = {
    "from": [b"FROM"],
    "to": [b"TO"],
    "cc": [b"CC"],
    "bcc": [b"BCC"],
    "subject": [b"SUBJECT"],
    "list": [b"HEADER List-Id"],
    "body": [b"BODY"],
    "text": [b"TEXT"],
}


class Criteria(NamedTuple):
    """Keys that must all hold. With none, every message is a candidate."""

    keys: tuple[tuple[bytes, ...], ...]
    exact: bool

    @property
    def words(self) -> list[bytes]:
        return [word for key in self.keys for word in key]

    @property
    def as_one_key(self) -> tuple[bytes, ...]:
        if len(self.keys) == 1:
            return self.keys[0]
        # Parentheses may not be set off by spaces, and ALL keeps them away from a literal.
        return b"(ALL", *self.words, b"ALL)"


ANYTHING = Criteria((), exact=False)


def criteria_for(query: Query, utf8: bool) -> Criteria:
    criteria = _translate(query, utf8)
    return criteria if sum(len(word) + 1 for word in criteria.words) <= _MOST_BYTES else ANYTHING


def date_bounds(query: Query) -> tuple[datetime | None, datetime | None, Query]:
    """The span that every match lies in, and the rest of the query."""
    after = max((part.moment for part in query.required if isinstance(part, After)), default=None)
    before = min((part.moment for part in query.required if isinstance(part, Before)), default=None)
    return after, before, AllOf(tuple(part for part in query.required if not isinstance(part, After | Before)))


def _key(*words: bytes, exact: bool = False) -> Criteria:
    return Criteria((words,), exact)


def _translate(query: Query, utf8: bool) -> Criteria:
    match query:
        case AllOf(parts):
            return _all([_translate(part, utf8) for part in parts])
        case AnyOf(parts):
            return _any([_translate(part, utf8) for part in parts])
        case Not(part):
            inner = _translate(part, utf8)
            return _key(b"NOT", *inner.as_one_key, exact=True) if inner.exact and inner.keys else ANYTHING
        case HasFlag(flag) if flag.startswith("\\"):
            return _key(flag[1:].upper().encode(), exact=True)
        case Larger(size) if 0 <= size < 2**32:
            return _key(b"LARGER %d" % size, exact=True)
        case After(moment):
            return _key(b"SINCE", day((moment - WESTMOST).date()))
        case Before(moment):
            return _key(b"BEFORE", day((moment + EASTMOST + timedelta(days=1)).date()))
        case Contains(field, needle):
            # Word by word, because the server sees line folds and markup between the words.
            words = sorted(set(needle.split()), key=lambda word: (-len(word), word))[:6]
            return _all([_word(field, word, utf8) for word in words])._replace(exact=False)
        case Mentions(message_ids):
            fields = (b"HEADER Message-ID", b"HEADER References", b"HEADER In-Reply-To")
            ids = [id.encode() for id in sorted(message_ids)]
            return (
                _any([_key(name, string(id)) for id in ids for name in fields])
                if all(map(bytes.isascii, ids))
                else ANYTHING
            )
    return ANYTHING


def _word(field: str, word: str, utf8: bool) -> Criteria:
    key = _HEADER_KEYS[field]
    if field in ("text", "body") and not (word.isascii() and word.isalnum()):
        # HTML may spell any other character as an entity, and many servers match only whole words.
        stem = max(re.findall(r"[a-z0-9]+", word), key=len, default="")
        spellings = [word, stem] if stem else [word]
        if not (utf8 or word.isascii()) or word.strip("\"&'<>") == "":
            return ANYTHING
        return _any([_key(*key, string(spelling.encode())) for spelling in spellings])
    word = word.strip('<>"')
    return _key(*key, string(word.encode())) if word and (utf8 or word.isascii()) else ANYTHING


def _all(parts: list[Criteria]) -> Criteria:
    return Criteria(tuple(key for part in parts for key in part.keys), all(part.exact for part in parts))


def _any(parts: list[Criteria]) -> Criteria:
    if not parts or not all(part.keys for part in parts):
        return ANYTHING
    if len(parts) == 1:
        return parts[0]
    left, right = _any(parts[: len(parts) // 2]), _any(parts[len(parts) // 2 :])  # balanced: servers limit nesting
    return _key(b"OR", *left.as_one_key, *right.as_one_key, exact=left.exact and right.exact)
