"""A query as a condition on the index's tables. Users' text only ever travels as a parameter."""

import json
from datetime import UTC, datetime, timedelta

from mailkit.query import (
    After,
    AllOf,
    AnyOf,
    Before,
    Contains,
    Field,
    HasAttachment,
    HasFlag,
    Larger,
    Mentions,
    Not,
    Query,
)

HEADER_FIELDS: tuple[Field, ...] = ("from", "to", "cc", "bcc", "subject", "list")
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MOST_TRIGRAMS = 12


def microseconds(moment: datetime) -> int:
    return (moment - EPOCH) // timedelta(microseconds=1)


def condition(query: Query, values: list[object]) -> str:
    """SQL over `messages m`. Its parameters are appended to `values`."""

    def given(value: object) -> str:
        values.append(value)
        return "?"

    match query:
        case AllOf(parts) | AnyOf(parts):
            every = isinstance(query, AllOf)
            if len(parts) > 50:  # SQLite limits the depth of an expression
                parts = type(query)(parts[: len(parts) // 2]), type(query)(parts[len(parts) // 2 :])
            joined = (" AND " if every else " OR ").join(condition(part, values) for part in parts)
            return f"({joined or int(every)})"
        case Not(part):
            return f"NOT {condition(part, values)}"
        case Contains("text", needle):
            fields = (Contains(field, needle) for field in ("subject", "from", "to", "cc", "body"))
            return condition(AnyOf(tuple(fields)), values)
        case Contains("body", needle):
            # Trigrams narrow the search down and instr decides, so that one or two characters are found too.
            trigrams = sorted({needle[start : start + 3] for start in range(len(needle) - 2)})
            spread = trigrams[:: len(trigrams) // _MOST_TRIGRAMS + 1]
            phrases = " ".join('"' + trigram.replace('"', '""') + '"' for trigram in spread)
            narrowed = f"m.id IN (SELECT rowid FROM trigrams({given(phrases)})) AND " if phrases else ""
            return f"({narrowed}EXISTS (SELECT 1 FROM texts t WHERE t.id = m.id AND instr(t.folded, {given(needle)})))"
        case Contains(field, needle):
            return f"instr(m.in_{HEADER_FIELDS[HEADER_FIELDS.index(field)]}, {given(needle)})"
        case HasFlag(flag):
            return f"instr(' ' || m.flags || ' ', {given(f' {flag} ')})"
        case HasAttachment():
            return "m.has_attachment"
        case After(moment):
            return f"m.received >= {given(microseconds(moment))}"
        case Before(moment):
            return f"m.received < {given(microseconds(moment))}"
        case Larger(size):
            return f"m.size > {given(min(size, 2**62))}"
        case Mentions(message_ids, thread_id):
            ids = json.dumps([*message_ids, *([thread_id] if thread_id else [])])
            return f"m.id IN (SELECT id FROM mentions WHERE name IN (SELECT value FROM json_each({given(ids)})))"
    raise TypeError(f"{query!r} has no SQL.")
