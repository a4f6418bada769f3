"""A query in Gmail's search syntax.

The terms only narrow down what is fetched: the layer above decides what matches. So each errs on the wide side,
and what Gmail cannot say safely is left out.
"""

import re
import unicodedata

from mailkit.errors import Unsupported
from mailkit.query import After, AllOf, AnyOf, Before, Contains, HasAttachment, HasFlag, Larger, Not, Query
from mailkit.values import ANSWERED, DRAFT, FLAGGED, SEEN

# To Gmail, a signature or winmail.dat is a file.
_NO_FILES = "(-has:attachment OR filename:p7s OR filename:p7m OR filename:asc OR filename:dat)"
_FLAGS = {SEEN: ("is:read", "is:unread"), FLAGGED: ("is:starred", "-is:starred"), DRAFT: ("in:drafts", "-in:drafts")}
_EARLIEST = 10**8  # Gmail could take a smaller number of seconds for a date
_LONGEST = 600  # bytes. Escaped, they stay within the URL length up to which the client library sends a GET
_LONGEST_PHRASE = 8  # words


def between(first: float | None, last: float | None) -> list[str]:
    """Arrival between these times, inclusive. Dates would mean midnight in California, so they are in seconds."""
    after = [f"after:{int(first) - 1}"] if first is not None and first > _EARLIEST else []
    return after + ([f"before:{max(int(last) + 1, _EARLIEST)}"] if last is not None else [])


def terms_of(query: Query, words: bool = True) -> list[str]:
    """Terms that must all hold. Without `words`, only those that cannot miss a match."""
    if HasFlag(ANSWERED) in query.terms():
        raise Unsupported("Gmail does not record which messages were answered. Use unanswered() in place of that term.")
    terms, room = [], _LONGEST
    for term in _terms(query, False, words):
        if (size := len(term.encode())) <= room:
            terms.append(term)
            room -= size
    return terms


def is_exact(query: Query) -> bool:
    """Whether Gmail's hits are the matches themselves, so that they can be counted unseen."""
    plain = (part.part if isinstance(part, Not) else part for part in query.required)
    return all(isinstance(part, HasFlag) and part.flag in _FLAGS for part in plain)


def message_id_term(message_id: str) -> str | None:
    bare = message_id.strip("<>")
    return f"rfc822msgid:{bare}" if re.fullmatch(r"[\w.@+=$%&#!*/?^|~'-]{1,250}", bare, re.ASCII) else None


def _terms(query: Query, negated: bool, words: bool) -> list[str]:
    match query:
        case Not(part):
            return _terms(part, not negated, words)
        case AllOf(parts) | AnyOf(parts):
            each = [_terms(part, negated, words) for part in parts]
            if isinstance(query, AllOf) != negated:
                return [term for terms in each for term in terms]
            if not each or not all(each):
                return []
            return ["(" + " OR ".join(it[0] if len(it) == 1 else f"({' '.join(it)})" for it in each) + ")"]
        case HasFlag(flag) if flag in _FLAGS:
            return [_FLAGS[flag][negated]]
        case HasAttachment():
            return [_NO_FILES if negated else "has:attachment"]
        case After(moment) | Before(moment):
            later = isinstance(query, After) != negated
            return between(moment.timestamp(), None) if later else between(None, moment.timestamp())
        case Larger(size):  # Gmail only estimates sizes
            return [f"smaller:{size * 11 // 10 + 2}"] if negated else [f"larger:{size * 9 // 10}"] * (size > 10)
        # Gmail also looks in attachments and hidden text, and ignores accents, so "not" would drop true matches.
        case Contains(field, needle) if words and not negated and (phrase := _phrase(needle)):
            return [f'"{phrase}"' if field in ("text", "body") else f'{field}:"{phrase}"']
    return []


def _phrase(needle: str) -> str:
    """Only letters, digits and the inner marks of addresses. Gmail has no escapes, and indexes nothing else."""
    kept = "".join(it if unicodedata.category(it)[0] in "LMN" or it in "@._+-'" else " " for it in needle)
    words = [word for piece in kept.split() if (word := piece.strip("@._+-'"))]
    return "" if words == ["me"] else " ".join(words[:_LONGEST_PHRASE])  # "me" would mean the account
