"""The `Query` value, and what it means for one message."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal

from mailkit.values import Headers, Summary

Field = Literal["from", "to", "cc", "bcc", "subject", "list", "text", "body"]


def fold(text: str) -> str:
    """The form in which text is compared: one case, composed accents, single spaces, apostrophes as typed."""
    return " ".join(unicodedata.normalize("NFC", text).lower().replace("\u2019", "'").split())


class Query(ABC):
    """A condition on messages. Combine queries with `&`, `|` and `~`."""

    @staticmethod
    def parse(text: str) -> "Query":
        """Read the Gmail-like string syntax."""
        from mailkit.query.syntax import parse  # which is built on this module

        return parse(text)

    @abstractmethod
    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
        """None when only the body can decide, and its folded `text` was not given."""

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
    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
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
    _decisive: ClassVar[bool]  # the verdict of one part that settles the whole

    def matches(self, summary: Summary, text: str | None = None) -> bool | None:
        decisive = self._decisive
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
    _decisive = False


class AnyOf(_Group):
    _decisive = True


EVERYTHING = AllOf(())


def all_of(queries: Iterable[Query]) -> Query:
    parts = tuple(part for query in queries for part in query.required)
    return parts[0] if len(parts) == 1 else AllOf(parts)
