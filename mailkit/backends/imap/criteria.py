"""A query as SEARCH keys that find at least every match. The caller filters out the rest."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeVar

from mailkit.backends.imap.spellings import HANGUL, KOREAN_LABEL, body_spellings, header_spellings
from mailkit.backends.imap.syntax import day, string
from mailkit.query import After, AllOf, AnyOf, Before, Contains, HasFlag, Larger, Mentions, Not, Query
from mailkit.settings.presets import Quirks
from mailkit.values import ANSWERED, DELETED, DRAFT, FLAGGED, SEEN

# SINCE and BEFORE go by the calendar day in the server's zone, which lies within these hours of UTC.
WESTMOST, EASTMOST = timedelta(hours=12), timedelta(hours=14)
# Servers refuse or misread days that 32 bits of seconds cannot hold.
FIRST_DAY, LAST_DAY = date(1970, 1, 3), date(2038, 1, 1)
_FRAME = 200  # bytes of a command that go to its tag, options, dates and UID range
_MOST_SEARCHES, _MOST_WORDS = 100, 6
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

T = TypeVar("T")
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


Group = tuple[Words, ...]  # simple keys that must all hold
Choice = tuple[Group, ...]  # groups of which one must hold


class _Keys(NamedTuple):
    """Choices that must all hold.

    Dovecot 2.3 takes any two nested lists for equal when it simplifies a search, and so loses matches. That is why
    nothing nests deeper than this, and only one choice has groups of several keys.
    """

    keys: tuple[Choice, ...]
    exact: bool

    @property
    def words(self) -> Words:
        return tuple(word for choice in self.keys for word in _spelled(choice))

    @property
    def size(self) -> int:
        return sum(len(word) + 1 for word in self.words)


def _spelled(choice: Choice) -> Words:
    if len(choice) > 1:  # balanced, because servers limit nesting
        return b"OR", *_spelled(choice[: len(choice) // 2]), *_spelled(choice[len(choice) // 2 :])
    words = tuple(word for key in choice[0] for word in key)
    return (b"(", *words, b")") if len(choice[0]) > 1 else words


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
    return _Keys((((words,),),), exact) if words else _NO_KEYS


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
        case Not(Not(part)):
            return _translate(part, dialect)
        case Not(AllOf(parts)):
            return _translate(AnyOf(tuple(map(Not, parts))), dialect)
        case Not(AnyOf(parts)):
            return _translate(AllOf(tuple(map(Not, parts))), dialect)
        case Not(Larger(size)) if 0 < size < 2**31:  # Dovecot merges two of NOT LARGER as if they had no NOT
            return _key(b"SMALLER %d" % (size + 1), exact=True)
        case Not(part):
            inner = _translate(part, dialect)
            return _key(b"NOT", *inner.words, exact=True) if inner.exact and inner.keys else _NO_KEYS
        case HasFlag(flag) if flag in (SEEN, FLAGGED, ANSWERED, DRAFT, DELETED):
            return _key(flag[1:].upper().encode(), exact=True)
        case Larger(size) if 0 < size < 2**31:
            return _key(b"LARGER %d" % size, exact=True)
        case Contains(field, needle) if dialect.text and (field != "list" or dialect.quirks.header_search):
            # Word by word, because the server sees line folds, quoting and markup between the words.
            words = sorted(set(re.findall(r'[^\s<>"\\]+', needle)), key=lambda word: (-len(word), word))[:_MOST_WORDS]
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
    else:
        spellings = body_spellings(word) if in_body else header_spellings(word)
    keys = [_key(key, string(spelling.encode())) for spelling in spellings]
    if in_body and keys and HANGUL.search(word):
        keys.append(_key(b"TEXT", string(KOREAN_LABEL)))
    return _any(keys)


def _all(parts: list[_Keys]) -> _Keys:
    choices = [choice for part in parts for choice in part.keys]
    grouped = [index for index, choice in enumerate(choices) if any(len(group) > 1 for group in choice)]
    for index in grouped[1:]:
        choices[index] = _without_needless([group[:1] for group in choices[index]])
    return _Keys(_without_needless(choices), all(part.exact for part in parts) and len(grouped) < 2)


def _any(parts: list[_Keys]) -> _Keys:
    if not parts or not all(part.keys for part in parts):
        return _NO_KEYS
    if len(parts) == 1:
        return parts[0]
    choices = [_as_one_choice(part) for part in parts]
    groups = _without_needless([group for it in choices for group in it.keys[0]])
    keys = (groups,) if len(groups) > 1 else tuple(((key,),) for key in groups[0])
    return _Keys(keys, all(it.exact for it in choices))


def _without_needless(lists: list[tuple[T, ...]]) -> tuple[tuple[T, ...], ...]:
    """Leave out each list that holds all of another. "a OR (a b)" is "a", which Dovecot also gets wrong."""
    distinct = {frozenset(members): members for members in lists}
    longest = max(map(len, distinct), default=0)
    short = [members for members in distinct if len(members) < longest]
    return tuple(members for own, members in distinct.items() if not any(other < own for other in short))


def _as_one_choice(keys: _Keys) -> _Keys:
    """Its simple keys as one group, or else its first choice."""
    simple = tuple(choice[0][0] for choice in keys.keys if len(choice) == 1)
    return _Keys(((simple,),) if simple else keys.keys[:1], keys.exact and len(keys.keys) == (len(simple) or 1))


def split_word_searches(query: Query) -> list[Words]:
    """Searches for the messages in which a tag splits one of the query's words, as in har<b>bour</b>."""

    def body(*pieces: bytes) -> _Keys:
        return _all([_key(b"BODY", string(piece)) for piece in pieces])

    needles = (term.needle for term in query.terms() if isinstance(term, Contains) and term.field in ("text", "body"))
    words = {word.encode() for needle in needles for word in re.findall(r"\b[a-z0-9]{2,30}\b", needle)}
    searches = []
    for word in sorted(words, key=lambda word: (-len(word), word))[:_MOST_WORDS]:
        middle = len(word) // 2
        # One half is whole, and that key alone rules out most messages.
        for half, cuts in ((word[middle:], range(1, middle)), (word[:middle], range(middle, len(word)))):
            if cuts:
                splits = _any([body(word[:cut] + b"<", b">" + word[cut:]) for cut in cuts])
                searches.append(_all([body(half), splits]).words)
    return searches
