"""The slow path: whole columns by script, then headers for only the rows that are shown."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from mailkit.backends.apple.link import Link
from mailkit.backends.apple.model import (
    ALL_MAIL,
    Box,
    Description,
    Row,
    Scan,
    bare,
    describe_head,
    describe_parts,
    flags_of,
    folder_name,
    is_gmail_container,
)
from mailkit.backends.apple.source import NotDownloaded, Source
from mailkit.content.headers import decode_words, parse_addresses
from mailkit.errors import MailError, Unsupported
from mailkit.query import After, Before, Contains, HasFlag, Larger, Query
from mailkit.values import Address, Headers, MessageId, Summary

_FEW = 3  # up to this many are cheaper to look up one by one than to pick from the columns
_HEADERS_AT_ONCE = 250
_SOURCE_BYTES_AT_ONCE = 32 * 2**20
_COLUMNS = {"subject": "subject", "from": "sender"}
_UNDECIDED = Contains("body", "?")  # without a body, this is neither true nor false


def row_from(values: Sequence[Any], box: Box) -> Row:
    number, message_id, received, sent, size, read, flagged, color, answered = values[:9]
    flags = flags_of(read, flagged, color, answered, box.is_drafts)
    return Row(received or 0, number, bare(message_id), sent or 0, size or 0, flags)


def source_from(text: str) -> Source:
    """Mail gives each byte as one character. Text beyond that range can only have been decoded."""
    return Source(text.encode("latin-1" if max(text) <= "\xff" else "utf-8", "replace"))


def in_batches(
    link: Link, operation: str, arguments: Mapping[str, object], messages: Sequence[object]
) -> Iterator[Any]:
    """A result for each message, in as many calls as Mail's pace makes necessary."""
    while messages:
        results = link.call(operation, {**arguments, "messages": messages})
        messages = messages[len(results) :]
        yield from results


def path_of(box: Box) -> tuple[str, ...]:
    if box.ambiguous:
        raise Unsupported(f"Scripting cannot tell {box.name!r} from a mailbox of the same name. Rename one in Mail.")
    return box.path


class ScriptReader:
    def __init__(self, link: Link) -> None:
        self._link = link

    def boxes(self, counts: bool) -> list[Box]:
        return [
            Box(folder_name(path), tuple(path), "", total, unread, ambiguous, holds_all=tuple(path) == ALL_MAIL)
            for path, ambiguous, total, unread in self._link.call("mailboxes", {"counts": counts})
            if not is_gmail_container(path)
        ]

    def _table(self, box: Box, operation: str, arguments: Mapping[str, object]) -> list[tuple[Row, list[str]]]:
        table = self._link.call(operation, {"mailbox": path_of(box), **arguments})
        return [(row_from(values, box), values[10:]) for values in table if not values[9]]

    def scan(self, box: Box, query: Query, newest: int) -> Scan:
        more = sorted({_COLUMNS[t.field] for t in query.terms() if isinstance(t, Contains) and t.field in _COLUMNS})
        rough = query.replace_terms(lambda term: term if _is_in_columns(term) else _UNDECIDED)
        verdicts = [
            (row, rough.matches(_rough_summary(row, dict(zip(more, texts, strict=True)))))
            for row, texts in self._table(box, "rows", {"more": more})
        ]
        rows = sorted((row for row, verdict in verdicts if verdict is not False), reverse=True)
        total = len(rows) if rough == query and not more and not query.reads_body else None
        return Scan((row for row in rows if row.received <= newest), total, lambda: total)

    def rows(self, box: Box, numbers: Sequence[int] | None = None) -> list[Row]:
        if numbers is not None and len(numbers) <= _FEW:
            return [row for row, _ in self._table(box, "rowsById", {"ids": numbers})]
        return [row for row, _ in self._table(box, "rows", {"more": []})]

    def newer(self, box: Box, number: int, received: int) -> list[Row]:
        return [row for row in self.rows(box) if row.number > number or row.received > received]

    def describe(self, box: Box, rows: Sequence[Row]) -> dict[int, Description]:
        by_number, described = {row.number: row for row in rows}, {}
        for start in range(0, len(rows), _HEADERS_AT_ONCE):
            ids = [row.number for row in rows[start : start + _HEADERS_AT_ONCE]]
            for number, head, lists_files in self._link.call("headers", {"mailbox": path_of(box), "ids": ids}):
                if isinstance(head, str):
                    described[number] = describe_head(head.encode(errors="replace"), lists_files)
                else:
                    people = [head["sender"] or "", ", ".join(head["to"]), ", ".join(head["cc"])]
                    described[number] = describe_parts(
                        by_number[number], head["subject"] or "", list(map(parse_addresses, people)), lists_files
                    )
        return described

    def sources(self, box: Box, rows: Sequence[Row]) -> dict[int, Source | MailError]:
        found: dict[int, Source | MailError] = {}
        for batch in _by_size(rows):
            texts = in_batches(self._link, "sources", {"mailbox": path_of(box)}, [row.target for row in batch])
            for row, text in zip(batch, texts, strict=True):
                if text is not None:
                    source = source_from(text) if text else None
                    found[row.number] = source if source and not source.lacks_body(row.size) else NotDownloaded()
        return found


def _by_size(rows: Sequence[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        if batch and size + row.size > _SOURCE_BYTES_AT_ONCE:
            yield batch
            batch, size = [], 0
        batch.append(row)
        size += row.size
    yield batch


def _is_in_columns(term: Query) -> bool:
    return isinstance(term, HasFlag | After | Before | Larger) or (
        isinstance(term, Contains) and term.field in _COLUMNS
    )


def _rough_summary(row: Row, texts: Mapping[str, str]) -> Summary:
    senders = parse_addresses(texts.get("sender") or "")
    headers = Headers(decode_words(texts.get("subject") or ""), senders[0] if senders else Address("", ""))
    received = datetime.fromtimestamp(row.received, UTC)
    return Summary(MessageId("", 0, row.number), headers, received, row.size, row.flags, False)
