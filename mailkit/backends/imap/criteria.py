"""A query as SEARCH keys that find at least every match. The caller filters out the rest."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from mailkit.backends.imap.syntax import day, string
from mailkit.query import After, AllOf, AnyOf, Before, Contains, HasFlag, Larger, Mentions, Not, Query
from mailkit.settings.presets import Quirks
from mailkit.values import ANSWERED, DELETED, DRAFT, FLAGGED, SEEN

# SINCE and BEFORE go by the calendar day in the server's zone, which lies within these hours of UTC.
WESTMOST, EASTMOST = timedelta(hours=12), timedelta(hours=14)
# Servers refuse or misread days that 32 bits of seconds cannot hold.
FIRST_DAY, LAST_DAY = date(1970, 1, 3), date(2038, 1, 1)
_FRAME = 200  # bytes of a command that go to its tag, options, dates and UID range
_MOST_SEARCHES = 100
_HEADER_KEYS = {
    "from": b"FROM",
    "to": b"TO",
    "cc": b"CC",
    "bcc": b"BCC",
    "subject": b"SUBJECT",
    "list": b"HEADER List-Id",
    "body": b"BODY",
    "text": b"TEXT",
}

Words = tuple[bytes, ...]


@dataclass(frozen=True)
class Dialect:
    """What a server can be asked."""

    quirks: Quirks
    utf8: bool = True
    text: bool = True

    def plainer(self) -> list["Dialect"]:
        """What to try in turn when the server refuses a search."""
        ascii_only = replace(self, utf8=False)
        no_headers = replace(ascii_only, quirks=replace(self.quirks, header_search=False))
        return [ascii_only, no_headers, replace(no_headers, text=False)]


class Criteria(NamedTuple):
    """Searches that together find every match. With none, every message is a candidate."""

    searches: tuple[Words, ...]
    exact: bool


ANYTHING = Criteria((), exact=False)


class _Keys(NamedTuple):
    """Keys that must all hold."""

    keys: tuple[Words, ...]
    exact: bool

    @property
    def words(self) -> Words:
        return tuple(word for key in self.keys for word in key)

    @property
    def size(self) -> int:
        return sum(len(word) + 1 for word in self.words)

    @property
    def as_one_key(self) -> Words:
        if len(self.keys) == 1:
            return self.keys[0]
        # Parentheses may not be set off by spaces, and ALL keeps them away from a literal.
        return b"(ALL", *self.words, b"ALL)"


_NO_KEYS = _Keys((), exact=False)


def criteria_for(query: Query, dialect: Dialect) -> Criteria:
    keys, room = _translate(query, dialect), dialect.quirks.longest_command - _FRAME
    if keys.size <= room:
        return Criteria((keys.words,) if keys.keys else (), keys.exact)
    # Too long for one command. The longest condition is asked for in halves, or else left to the caller.
    *others, longest = sorted(query.required, key=lambda part: _translate(part, dialect).size)
    fewer = criteria_for(AllOf(tuple(others)), dialect)._replace(exact=False)
    if fewer.searches:
        return fewer
    halves = [criteria_for(half, dialect).searches for half in _halves(longest)]
    searches = tuple(search for half in halves for search in half)
    return Criteria(searches, exact=False) if all(halves) and len(searches) <= _MOST_SEARCHES else ANYTHING


def _halves(query: Query) -> list[Query]:
    """Shorter queries that together match whatever this one does."""
    match query:
        case AnyOf((only,)) | AllOf((only,)):
            return [only]
        case AnyOf(parts):
            return [AnyOf(parts[: len(parts) // 2]), AnyOf(parts[len(parts) // 2 :])]
        case Mentions(message_ids) if len(message_ids) > 1:
            ids = sorted(message_ids)
            return [Mentions(frozenset(ids[::2])), Mentions(frozenset(ids[1::2]))]
    return []


def date_bounds(query: Query) -> tuple[datetime | None, datetime | None, Query]:
    """The span that every match lies in, and the rest of the query."""
    after = max((part.moment for part in query.required if isinstance(part, After)), default=None)
    before = min((part.moment for part in query.required if isinstance(part, Before)), default=None)
    return after, before, AllOf(tuple(part for part in query.required if not isinstance(part, After | Before)))


def span_words(after: datetime | None, before: datetime | None) -> list[bytes]:
    """Keys for the calendar days that cover this span in any zone."""
    words = []
    if after and (first := (after - WESTMOST).date()) >= FIRST_DAY:
        words.append(b"SINCE " + day(min(first, LAST_DAY)))
    if before and before.date() < LAST_DAY:
        words.append(b"BEFORE " + day(max((before + EASTMOST + timedelta(days=1)).date(), FIRST_DAY)))
    return words


def _key(*words: bytes, exact: bool = False) -> _Keys:
    return _Keys((words,), exact) if words else _NO_KEYS


def _translate(query: Query, dialect: Dialect) -> _Keys:
    match query:
        case AllOf(parts):
            return _all([_translate(part, dialect) for part in parts])
        case AnyOf(parts):
            return _any([_translate(part, dialect) for part in parts])
        case After(moment) | Not(Before(moment)):
            return _key(*span_words(moment, None))
        case Before(moment) | Not(After(moment)):
            return _key(*span_words(None, moment))
        case Not(part):
            inner = _translate(part, dialect)
            return _key(b"NOT", *inner.as_one_key, exact=True) if inner.exact and inner.keys else _NO_KEYS
        case HasFlag(flag) if flag in (SEEN, FLAGGED, ANSWERED, DRAFT, DELETED):
            return _key(flag[1:].upper().encode(), exact=True)
        case Larger(size) if 0 < size < 2**31:
            return _key(b"LARGER %d" % size, exact=True)
        case Contains(field, needle) if dialect.text and (field != "list" or dialect.quirks.header_search):
            # Word by word, because the server sees line folds, quoting and markup between the words.
            words = sorted(set(re.findall(r'[^\s<>"\\]+', needle)), key=lambda word: (-len(word), word))[:6]
            return _all([_word(field, word, dialect) for word in words])._replace(exact=False)
        case Mentions(ids) if dialect.quirks.header_search and all(re.fullmatch(r"[ -~]+", id) for id in ids):
            fields = (b"HEADER Message-ID", b"HEADER References", b"HEADER In-Reply-To")
            return _any([_key(name, string(id.encode())) for id in sorted(ids) for name in fields])
    return _NO_KEYS


def _word(field: str, word: str, dialect: Dialect) -> _Keys:
    key, in_body = _HEADER_KEYS[field], field in ("text", "body")
    if dialect.quirks.search == "encoded":
        # Any word of a body may be in base64 or wrapped. A header hides one only in encoded words (RFC 2047).
        if in_body:
            return _NO_KEYS
        spellings = [word, "=?"] if word.isascii() else ["=?"]
    elif not (dialect.utf8 or word.isascii()):
        return _NO_KEYS
    elif in_body and not (word.isascii() and word.isalnum()):
        # HTML may spell any other character as an entity, and many servers match only whole words.
        if not any(map(str.isalnum, word)):
            return _NO_KEYS
        spellings = [word, *sorted(re.findall(r"[a-z0-9]+", word), key=len)[-1:]]
    else:
        spellings = [word]
    return _any([_key(key, string(spelling.encode())) for spelling in spellings])


def _all(parts: list[_Keys]) -> _Keys:
    return _Keys(tuple(key for part in parts for key in part.keys), all(part.exact for part in parts))


def _any(parts: list[_Keys]) -> _Keys:
    if not parts or not all(part.keys for part in parts):
        return _NO_KEYS
    if len(parts) == 1:
        return parts[0]
    left, right = _any(parts[: len(parts) // 2]), _any(parts[len(parts) // 2 :])  # balanced: servers limit nesting
    return _key(b"OR", *left.as_one_key, *right.as_one_key, exact=left.exact and right.exact)
