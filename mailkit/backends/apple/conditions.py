"""A query as SQL over Mail's index. It lets through every match, and where it is not exact, some others."""

import json
import re
from typing import NamedTuple

from mailkit.backends.apple.model import bare
from mailkit.query import After, AllOf, AnyOf, Before, Contains, HasFlag, Larger, Mentions, Not, Query
from mailkit.values import ANSWERED, DRAFT, FLAGGED, SEEN


class Condition(NamedTuple):
    sql: str  # about the table `messages m`
    values: tuple[object, ...] = ()
    exact: bool = True


_ANY = Condition("1", exact=False)
_FLAGS = {SEEN: "m.read != 0", FLAGGED: "m.flagged != 0", ANSWERED: "m.flags & 4 != 0"}
_RECIPIENT_TYPES = {"to": 0, "cc": 1, "bcc": 2}
_MOST_TERMS, _MOST_WORDS = 200, 4  # SQLite limits the depth of an expression

# Mail files a reply under its parent's conversation. If none of the messages is here, any message might refer to one.
_MENTIONS = """m.conversation_id IN (
    WITH known AS (SELECT k.conversation_id FROM message_global_data d JOIN messages k ON k.global_message_id = d.ROWID
                   WHERE trim(d.message_id_header, '<> ') IN (SELECT value FROM json_each(?)))
    SELECT * FROM known UNION SELECT conversation_id FROM messages WHERE NOT EXISTS (SELECT 1 FROM known))"""


def condition_for(query: Query, in_drafts: bool) -> Condition:
    return _ANY if sum(1 for _ in query.terms()) > _MOST_TERMS else _translate(query, in_drafts)


def _translate(query: Query, in_drafts: bool) -> Condition:
    match query:
        case AllOf(parts) | AnyOf(parts):
            inner = [_translate(part, in_drafts) for part in parts]
            return _joined(" AND ", inner, "1") if isinstance(query, AllOf) else _joined(" OR ", inner, "0")
        case Not(part):
            opposite = _translate(part, in_drafts)
            return opposite._replace(sql=f"NOT ({opposite.sql})") if opposite.exact else _ANY
        case HasFlag(flag) if flag in _FLAGS:
            return Condition(_FLAGS[flag])
        case HasFlag(flag) if flag == DRAFT:
            return Condition(str(int(in_drafts)))
        case After(moment):
            return Condition("m.date_received >= ?", (moment.timestamp(),))
        case Before(moment):
            return Condition("m.date_received < ?", (moment.timestamp(),))
        case Larger(size):
            return Condition("m.size > ?", (min(size, 2**62),))
        case Mentions(message_ids):
            return Condition(_MENTIONS, (json.dumps(list(map(bare, message_ids))),), exact=False)
        case Contains("subject", needle):
            subject = "(SELECT ifnull(m.subject_prefix, '') || subject FROM subjects WHERE ROWID = m.subject)"
            return _has_words(subject, needle)
        case Contains("from" | "to" | "cc" | "bcc" as field, needle):
            words = _has_words("comment || ' ' || address", needle)
            people = f"SELECT ROWID FROM addresses WHERE {words.sql}"
            if field == "from":
                return words._replace(sql=f"m.sender IN ({people})") if words.values else _ANY
            among = f"SELECT 1 FROM recipients r WHERE r.message = m.ROWID AND r.type = {_RECIPIENT_TYPES[field]}"
            return words._replace(sql=f"EXISTS ({among} AND +r.address IN ({people}))") if words.values else _ANY
    return _ANY


def _joined(operator: str, parts: list[Condition], empty: str) -> Condition:
    return Condition(
        operator.join(f"({part.sql})" for part in parts) or empty,
        tuple(value for part in parts for value in part.values),
        all(part.exact for part in parts),
    )


def _has_words(text: str, needle: str) -> Condition:
    """Word by word, since Mail keeps other spaces and quotes than we show. LIKE knows only ASCII's cases."""
    words = sorted(re.findall(r"[\w@.+-]+", needle), key=len, reverse=True)[:_MOST_WORDS]
    tests = [
        Condition(f"{text} LIKE ?", (f"%{word}%",)) if word.isascii() else Condition(f"instr(fold({text}), ?)", (word,))
        for word in words
    ]
    return _joined(" AND ", tests, "1")._replace(exact=False)
