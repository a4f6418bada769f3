"""The `Query` value: its string syntax, and what it means for one message."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from mailkit.errors import InvalidInput, TooLarge, did_you_mean
from mailkit.values import ANSWERED, DRAFT, FLAGGED, SEEN, Address, Headers, Summary

MAX_QUERY_CHARS = 10_000
MAX_QUERY_DEPTH = 32

Field = Literal["from", "to", "cc", "bcc", "subject", "list", "text", "body"]
When = str | date | datetime


def fold(text: str) -> str:
    """The form in which text is compared: one case, composed accents, single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


class Query:
    """A condition on messages. Combine queries with `&`, `|` and `~`."""

    @staticmethod
    def parse(text: str) -> "Query":
        """Read the Gmail-like string syntax."""
        return _Parser(_checked(text, "query")).parse()

    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
        """None when only the body can decide, and its folded `text` was not given."""
        raise NotImplementedError

    def terms(self) -> Iterator["Query"]:
        """The leaves of this query."""
        yield self

    def replace_terms(self, replace: Callable[["Query"], "Query"]) -> "Query":
        """The same query with each leaf put through `replace`."""
        return replace(self)

    @property
    def reads_body(self) -> bool:
        return any(isinstance(term, Contains) and term.field in ("text", "body") for term in self.terms())

    @property
    def required(self) -> tuple["Query", ...]:
        """The conditions that must all hold."""
        return self.parts if isinstance(self, AllOf) else (self,)

    def __and__(self, other: "Query") -> "Query":
        return all_of([self, other])

    def __or__(self, other: "Query") -> "Query":
        return AnyOf((self, other))

    def __invert__(self) -> "Query":
        return self.part if isinstance(self, Not) else Not(self)


@dataclass(frozen=True)
class Contains(Query):
    """A substring of one field. The field "text" is subject, people and body together."""

    field: Field
    needle: str  # folded

    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
        if any(self.needle in fold(value) for value in header_values(summary.headers, self.field)):
            return True
        if self.field not in ("text", "body"):
            return False
        return None if text is None else self.needle in text


def header_values(headers: Headers, field: Field) -> list[str]:
    """The header texts that a search in `field` looks through."""
    if field == "subject":
        return [headers.subject]
    if field == "list":
        return [headers.list_id]
    people = {
        "from": (headers.sender,),
        "to": headers.to,
        "cc": headers.cc,
        "bcc": headers.bcc,
        "text": (headers.sender, *headers.to, *headers.cc),
        "body": (),
    }[field]
    values = [f"{person.name} <{person.email}>" for person in people]
    return [headers.subject, *values] if field == "text" else values


@dataclass(frozen=True)
class HasFlag(Query):
    flag: str

    def matches(self, summary: Summary, text: str | None = None) -> bool:
        return self.flag in summary.flags


@dataclass(frozen=True)
class HasAttachment(Query):
    def matches(self, summary: Summary, text: str | None = None) -> bool:
        return summary.has_attachment


@dataclass(frozen=True)
class After(Query):
    moment: datetime

    def matches(self, summary: Summary, text: str | None = None) -> bool:
        return summary.received >= self.moment


@dataclass(frozen=True)
class Before(Query):
    moment: datetime

    def matches(self, summary: Summary, text: str | None = None) -> bool:
        return summary.received < self.moment


@dataclass(frozen=True)
class Larger(Query):
    size: int

    def matches(self, summary: Summary, text: str | None = None) -> bool:
        return summary.size > self.size


@dataclass(frozen=True)
class Mentions(Query):
    """The message has one of these Message-IDs, or refers to one, or is in the provider's thread `thread_id`."""

    message_ids: frozenset[str]
    thread_id: str = ""

    def matches(self, summary: Summary, text: str | None = None) -> bool:
        if self.thread_id and summary.thread_id == self.thread_id:
            return True
        headers = summary.headers
        return not self.message_ids.isdisjoint((headers.message_id, headers.in_reply_to, *headers.references))


@dataclass(frozen=True)
class Not(Query):
    part: Query

    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
        verdict = self.part.matches(summary, text)
        return None if verdict is None else not verdict

    def terms(self) -> Iterator[Query]:
        return self.part.terms()

    def replace_terms(self, replace: Callable[[Query], Query]) -> Query:
        return Not(self.part.replace_terms(replace))


@dataclass(frozen=True)
class _Group(Query):
    parts: tuple[Query, ...]

    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
        decisive = isinstance(self, AnyOf)
        undecided = False
        for part in self.parts:
            verdict = part.matches(summary, text)
            if verdict is decisive:
                return decisive
            undecided = undecided or verdict is None
        return None if undecided else not decisive

    def terms(self) -> Iterator[Query]:
        for part in self.parts:
            yield from part.terms()

    def replace_terms(self, replace: Callable[[Query], Query]) -> Query:
        return type(self)(tuple(part.replace_terms(replace) for part in self.parts))


class AllOf(_Group):
    pass


class AnyOf(_Group):
    pass


EVERYTHING = AllOf(())


def all_of(queries: Iterable[Query]) -> Query:
    parts = tuple(part for query in queries for part in query.required)
    return parts[0] if len(parts) == 1 else AllOf(parts)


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
    parts = [query if isinstance(query, Query) else Query.parse("" if query is None else query)]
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
            return "word", re.sub(r'\\(["“”\\])', r"\1", found[kind])
        if kind == "operator" and found[kind].lower() in ("re", "fw", "fwd"):
            return "word", found[0]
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
