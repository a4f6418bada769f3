"""From what people write to a `Query`: the string syntax, and the arguments of `search`."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta

from mailkit.errors import InvalidInput, TooLarge, did_you_mean
from mailkit.query.value import (
    EVERYTHING,
    After,
    AnyOf,
    Before,
    Contains,
    Field,
    HasAttachment,
    HasFlag,
    Larger,
    Query,
    all_of,
    fold,
)
from mailkit.values import ANSWERED, DRAFT, FLAGGED, SEEN, Address

MAX_QUERY_CHARS = 10_000
MAX_QUERY_DEPTH = 32

When = str | date | datetime
_PEOPLE = ("from", "to", "cc", "bcc")


def parse(text: str) -> Query:
    return _Parser(_checked(text, "query")).parse()


def build(
    query: str | Query | None = None,
    *,
    sender: str | Address | None = None,
    to: str | Address | None = None,
    subject: str | None = None,
    text: str | None = None,
    after: When | None = None,
    before: When | None = None,
    unread: bool | None = None,
    flagged: bool | None = None,
    has_attachment: bool | None = None,
) -> Query:
    """One query from the arguments of `search`."""
    parts = [query if isinstance(query, Query) else parse("" if query is None else query)]
    texts: dict[Field, str | None] = {"from": _person(sender), "to": _person(to), "subject": subject, "text": text}
    parts += [_contains(field, value) for field, value in texts.items() if value is not None]
    parts += [bound(_moment(when)) for bound, when in ((After, after), (Before, before)) if when is not None]
    for term, wanted in ((~HasFlag(SEEN), unread), (HasFlag(FLAGGED), flagged), (HasAttachment(), has_attachment)):
        if wanted not in (None, True, False):
            raise InvalidInput(f"unread, flagged and has_attachment take True or False, not {wanted!r}.")
        if wanted is not None:
            parts.append(term if wanted else ~term)
    return all_of(parts)


def _person(person: str | Address | None) -> str | None:
    if isinstance(person, Address):
        return f"<{person.email}>" if person.email else person.name
    if isinstance(person, str) and re.search(r"^\*$|\*@|@\*", person):
        raise _no_wildcards(person, "write query='from:\"a*b\"'")
    if isinstance(person, str) and sum("@" in it for it in re.split("[,;]", person)) > 1:
        raise InvalidInput("sender and to take one person. For several, write query='from:(a OR b)'.")
    return person


def _no_wildcards(term: str, literally: str) -> InvalidInput:
    """Taken literally it would find nothing, and dropped it could find more than was meant."""
    rest = max(term.split("*"), key=len)[:60]
    instead = f"Part of a word is enough, so write {rest!r}" if rest else "To find everything, give no term"
    return InvalidInput(f"A search has no wildcards. {instead}. To find an asterisk, {literally}.")


def _checked(text: str, what: str) -> str:
    if not isinstance(text, str):
        raise InvalidInput(f"The {what} must be text, not {type(text).__name__}.")
    if len(text) > MAX_QUERY_CHARS:
        raise TooLarge(f"The {what} has {len(text):,} characters; the limit is {MAX_QUERY_CHARS:,}.")
    if re.search(r"[\x00-\x08\n-\x1f\x7f\ud800-\udfff]", text):
        raise InvalidInput(f"The {what} contains a line break or control character. Write it on one line.")
    return text


def _contains(field: Field, value: str) -> Query:
    # An empty term would match everything, which is dangerous in front of .trash().
    if not (needle := fold(_checked(value, "search term"))):
        raise InvalidInput(f"The search term for {field!r} is empty. Give some text, or leave it out.")
    # A header quotes a name that has a comma, and names are compared without those quotes.
    if field in _PEOPLE and needle[0] == '"' and (pasted := re.fullmatch(r'"(.*)" ?(<[^<>]+>)', needle)):
        needle = (re.sub(r"\\(.)", r"\1", pasted[1]) + f" {pasted[2]}").lstrip()
    return Contains(field, needle)


def _moment(when: When) -> datetime:
    """A bare date or a naive time is in the user's zone."""
    try:
        if isinstance(when, str):
            day = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", when.strip())
            when = date(*map(int, day.groups())) if day else datetime.fromisoformat(when.strip())
        moment = when if isinstance(when, datetime) else datetime.combine(when, time())
        if not 1900 <= moment.year < 9999:
            raise ValueError(moment.year)
        return moment.astimezone(UTC)
    except (ValueError, TypeError, OverflowError, OSError):
        raise InvalidInput(f"{str(when)!r} is not a date. Write the year first, as in 2026-11-01.") from None


def _amount(value: str, units: dict[str, int], example: str) -> int:
    found = re.fullmatch(r"(\d{1,12}(?:\.\d+)?)([a-z]*)", value.lower())
    if not found or found[2] not in units:
        raise InvalidInput(f"Cannot read {value!r} in the query. Write it like {example}.")
    return int(float(found[1]) * units[found[2]])


def _ago(value: str) -> datetime:
    hours = _amount(value, {"h": 1, "d": 24, "w": 168, "m": 720, "y": 8760}, "12h, 7d, 2w, 3m or 1y")
    return datetime.now(UTC) - timedelta(hours=min(hours, 100 * 8760))


def _size(value: str) -> int:
    units = {"": 1, "b": 1, "k": 2**10, "kb": 2**10, "m": 2**20, "mb": 2**20, "g": 2**30, "gb": 2**30}
    return _amount(value, units, "500k or 5M")


def _choice(operator: str, value: str, choices: dict[str, Query]) -> Query:
    if value.lower() not in choices:
        raise InvalidInput(f"'{operator}:{value}' is not known. After '{operator}:' comes {', '.join(choices)}.")
    return choices[value.lower()]


_STATES = {
    "unread": ~HasFlag(SEEN),
    "read": HasFlag(SEEN),
    "flagged": HasFlag(FLAGGED),
    "starred": HasFlag(FLAGGED),
    "unflagged": ~HasFlag(FLAGGED),
    "answered": HasFlag(ANSWERED),
    "draft": HasFlag(DRAFT),
}
_OPERATORS: dict[str, Callable[[str], Query]] = {
    "from": lambda value: _contains("from", value),
    "to": lambda value: _contains("to", value),
    "cc": lambda value: _contains("cc", value),
    "bcc": lambda value: _contains("bcc", value),
    "subject": lambda value: _contains("subject", value),
    "list": lambda value: _contains("list", value),
    "text": lambda value: _contains("text", value),
    "body": lambda value: _contains("body", value),
    "is": lambda value: _choice("is", value, _STATES),
    "has": lambda value: _choice("has", value, {"attachment": HasAttachment(), "attachments": HasAttachment()}),
    "after": lambda value: After(_moment(value)),
    "before": lambda value: Before(_moment(value)),
    "newer_than": lambda value: After(_ago(value)),
    "older_than": lambda value: Before(_ago(value)),
    "larger": lambda value: Larger(_size(value)),
    "smaller": lambda value: ~Larger(_size(value) - 1),
}
_TOKEN = re.compile(
    r"""(?P<mark>[()]|-(?=[^\s)])|(?:OR|AND|NOT)(?=[\s("]|$))
      | (?P<operator>[A-Za-z_]+):(?!//)
      | ["“„](?P<phrase>(?:[^"“”\\]|\\.)*)["”“]
      | (?P<word>[^\s()"“”„]+)
      | (?P<stray>\S)""",
    re.VERBOSE,
)


class _Parser:
    """As in Gmail, OR binds tighter than the space between terms."""

    def __init__(self, text: str) -> None:
        self._tokens = [self._token(found) for found in _TOKEN.finditer(text)][::-1]

    @staticmethod
    def _token(found: re.Match[str]) -> tuple[str, str]:
        kind = found.lastgroup or ""
        if kind == "stray":
            raise InvalidInput(f"The quotation mark at position {found.start() + 1} of the query is never closed.")
        if kind == "word" and "*" in found[0]:
            raise _no_wildcards(found[0], "put the term in quotes")
        if kind == "phrase":
            return kind, re.sub(r'\\(["“”\\])', r"\1", found[kind])
        if kind == "operator" and found[kind].lower() in ("re", "fw", "fwd"):
            return "phrase", found[0]
        return (found[0], "") if kind == "mark" else (kind, found[kind])

    def _accept(self, kind: str) -> bool:
        if accepted := bool(self._tokens) and self._tokens[-1][0] == kind:
            self._tokens.pop()
        return accepted

    def parse(self) -> Query:
        query = self._sequence("text", 0)
        if self._tokens:
            raise InvalidInput("The query has a ')' without a '('.")
        return query

    def _sequence(self, operator: str, depth: int) -> Query:
        parts: list[Query] = []
        while self._tokens and self._tokens[-1][0] != ")":
            if parts:
                self._accept("AND")
            choices = [self._term(operator, depth)]
            while self._accept("OR"):
                choices.append(self._term(operator, depth))
            parts.append(choices[0] if len(choices) == 1 else AnyOf(tuple(choices)))
        return all_of(parts)

    def _term(self, operator: str, depth: int) -> Query:
        if depth > MAX_QUERY_DEPTH:
            raise TooLarge(f"The query nests more than {MAX_QUERY_DEPTH} levels deep.")
        if not self._tokens:
            raise InvalidInput("The query ends where a search term should follow.")
        kind, value = self._tokens.pop()
        if kind == "word":
            from mailkit.query.slips import check_word  # not at every start

            check_word(value, operator in _PEOPLE, _OPERATORS, self._tokens)
        if kind in ("word", "phrase"):
            return _OPERATORS[operator](value)
        if kind in ("-", "NOT"):
            return ~self._term(operator, depth + 1)
        if kind == "operator":
            return self._operand(value.lower(), depth)
        if kind != "(":
            raise InvalidInput(f"The query has {kind!r} where a search term should be.")
        inner = self._sequence(operator, depth + 1)
        if not self._accept(")"):
            raise InvalidInput("The query has a '(' that is never closed.")
        if inner == EVERYTHING:
            raise InvalidInput("The query has empty parentheses.")
        return inner

    def _operand(self, operator: str, depth: int) -> Query:
        if operator in ("in", "label", "folder"):
            raise InvalidInput(f"'{operator}:' is not part of a query. Choose the folder with `folder` instead.")
        if operator == "filename":
            raise InvalidInput("File names cannot be searched. Use has:attachment, with a sender or a date.")
        if operator not in _OPERATORS:
            raise InvalidInput(
                f"'{operator}:' is not a search operator.{did_you_mean(operator, _OPERATORS)} "
                f"Known: {', '.join(_OPERATORS)}. To find text with a colon, put it in quotes."
            )
        if not self._tokens or self._tokens[-1][0] == "operator":
            raise InvalidInput(f"'{operator}:' has no value in the query.")
        return self._term(operator, depth + 1)
