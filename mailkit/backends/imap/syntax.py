"""IMAP's grammar: writing arguments, and reading responses several times faster than imapclient does."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache
from typing import TypeAlias

from mailkit.errors import TooLarge

Value: TypeAlias = "bytes | list[Value] | None"

MAX_MATCHES = 10_000_000
# Yahoo takes lines of 1,000 bytes and 1,000 messages in a command. Pipelined, more commands cost nothing.
_SET_BYTES, _SET_MESSAGES = 700, 1000
_MONTHS = (b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec")
_QUOTED = rb'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(rb'[()]|%s|\x00\d+|[^\s()"]++' % _QUOTED, re.DOTALL)
_ITEM = re.compile(
    rb' ?([^ \[()]++)(?:\[([^ \]]*+)[^\]]*+\](?:<\d+>)?)? (%s|\((?:[^()"]++|%s)*+\)|\(|[^ ()]++)' % (_QUOTED, _QUOTED)
)
_UP_TO_PARENTHESIS = re.compile(rb'(?:[^()"]++|%s)*+([()])' % _QUOTED, re.DOTALL)
_LITERAL_MARK = re.compile(rb"\x00(\d+)")


class Literal(bytes):
    """An argument that is sent with its length, so that it may hold any bytes."""


def string(value: bytes) -> bytes:
    if re.search(rb"[^ -~]", value):
        return Literal(value)
    return _quote(value)


def _quote(value: bytes) -> bytes:
    return b'"' + value.replace(b"\\", b"\\\\").replace(b'"', b'\\"') + b'"'


def day(value: date) -> bytes:
    return b"%d-%s-%04d" % (value.day, _MONTHS[value.month - 1], value.year)


def number_sets(numbers: Iterable[int]) -> Iterator[bytes]:
    """The numbers as ranges, cut into sets that every server accepts."""
    ranges: list[list[int]] = []
    count = length = 0
    for number in sorted(set(numbers)):
        if count == _SET_MESSAGES or length > _SET_BYTES:
            yield _joined(ranges)
            ranges, count, length = [], 0, 0
        if ranges and ranges[-1][1] == number - 1:
            length += (ranges[-1][0] == ranges[-1][1]) * (len(str(number)) + 1)
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
            length += len(str(number)) + 1
        count += 1
    if ranges:
        yield _joined(ranges)


def _joined(ranges: list[list[int]]) -> bytes:
    return b",".join(b"%d" % first if first == last else b"%d:%d" % (first, last) for first, last in ranges)


def expand_set(text: bytes) -> list[int]:
    numbers: list[int] = []
    for piece in text.split(b","):
        ends = [int(end) for end in piece.split(b":")]
        if len(numbers) + max(ends) - min(ends) >= MAX_MATCHES:
            raise TooLarge(f"The server names more than {MAX_MATCHES:,} messages at once. Narrow the search.")
        numbers += range(min(ends), max(ends) + 1)
    return numbers


def parse(text: bytes, literals: Sequence[bytes] = ()) -> list[Value]:
    """Nested lists from a response in which a NUL and an index stand for each literal."""
    stack: list[list[Value]] = [[]]
    for token in _TOKEN.findall(text):
        if token == b"(":
            stack.append([])
            stack[-2].append(stack[-1])
        elif token == b")":
            if len(stack) > 1:
                stack.pop()
        else:
            stack[-1].append(_scalar(token, literals))
    return stack[0]


def _scalar(token: bytes, literals: Sequence[bytes]) -> bytes | None:
    if token[0] == 0:
        return literals[int(token[1:])]
    if token[:1] == b'"':
        return re.sub(rb"\\(.)", rb"\1", token[1:-1]) if b"\\" in token else token[1:-1]
    return None if token == b"NIL" else token


def fetch_items(text: bytes, start: int, literals: Sequence[bytes]) -> dict[bytes, bytes]:
    """The items of a FETCH response. A body section goes by its name, such as b"[1.2]", and lists stay unparsed."""
    items = {}
    while item := _ITEM.match(text, start):
        name, section, value = item.groups()
        start = item.end()
        if value == b"(":
            depth = 1
            while depth and (step := _UP_TO_PARENTHESIS.match(text, start)):
                depth += 1 if step[1] == b"(" else -1
                start = step.end()
            value = text[item.start(3) : start]
        if value[:1] != b"(":
            value = _scalar(value, literals) or b""
        elif 0 in value:
            value = _LITERAL_MARK.sub(lambda mark: _quote(literals[int(mark[1])]), value)
        items[name.upper() if section is None else b"[%s]" % section.upper()] = value
    return items


def timestamp(internaldate: bytes) -> int:
    """Seconds since 1970, kept within 32 bits. A time that cannot be read sorts as the oldest."""
    try:
        calendar_day, clock, zone = internaldate.split()
        seconds = _midnight(calendar_day, zone) + int(clock[:2]) * 3600 + int(clock[3:5]) * 60 + int(clock[6:8])
    except ValueError:
        return 0
    return min(max(seconds, 0), 2**32 - 1)


@lru_cache(8192)
def _midnight(calendar_day: bytes, zone: bytes) -> int:
    number, month, year = calendar_day.split(b"-")
    days = (date(int(year), _MONTHS.index(month.title()) + 1, int(number)) - date(1970, 1, 1)).days
    offset = int(zone[1:3]) * 3600 + int(zone[3:5]) * 60
    return days * 86400 + (offset if zone[:1] == b"-" else -offset)
