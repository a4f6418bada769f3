"""A tool's arguments as models write them, and the kinds that several tools share."""

import json
import re
from contextlib import suppress
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

import mailkit
from mailkit.errors import did_you_mean

# What other mail tools call our arguments.
_SYNONYMS = {
    "from": "sender",
    "body": "text",
    "content": "text",
    "id": "ref",
    "ids": "refs",
    "uid": "ref",
    "message_id": "ref",
    "mailbox": "folder",
    "label": "folder",
    "destination": "to",
    "max_results": "limit",
    "since": "after",
    "in_reply_to": "reply_to_ref",
    "filename": "attachment",
}


def _list(value: object) -> object:
    """Models, and harnesses that turn everything into text, give one item bare, or a list as JSON."""
    if not isinstance(value, str):
        return value
    with suppress(ValueError, RecursionError):
        if isinstance(items := json.loads(value), list):
            return items
    return [value]


def _refs(value: object) -> object:
    items = _list(value)
    return re.findall(r"[^\s,]+", items[0]) if isinstance(items, list) and items == [value] else items


AnyAccount = Annotated[str, Field(description='Name, or "*" for all')]
Offset = Annotated[int, Field(ge=0)]
Texts = Annotated[list[str] | None, BeforeValidator(_list)]
SplitRefs = BeforeValidator(_refs)


def parse(tool: str, model: type[BaseModel], arguments: dict[str, Any]) -> dict[str, Any]:
    """The arguments with their defaults. Null and "" count as left out, since some models fill in every one."""
    known = model.model_fields
    takes = f"It takes: {', '.join(known)}." if known else "It takes none."
    # A misspelt filter that was ignored would widen a search.
    if unknown := sorted(arguments.keys() - known.keys()):
        hint = did_you_mean(_SYNONYMS.get(unknown[0], unknown[0]), known)
        hint += " It means the opposite." * (unknown[0] == "unread" and "read" in known)
        raise mailkit.InvalidInput(f"{tool} has no argument {unknown[0][:60]!r}.{hint} {takes}")
    given = {name: value for name, value in arguments.items() if value not in (None, "")}
    if missing := [name for name, field in known.items() if field.is_required() and name not in given]:
        hint = " list_accounts gives the names." * ("account" in missing)
        raise mailkit.InvalidInput(f"{tool} needs {' and '.join(map(repr, missing))}.{hint} {takes}")
    try:
        return dict(model.model_validate(given))
    except ValidationError as error:
        problems = {problem["loc"][0]: problem["msg"] for problem in error.errors()}
        listed = " ".join(f"{name}: {problem}." for name, problem in problems.items())
        raise mailkit.InvalidInput(f"Invalid arguments for {tool}. {listed}") from None
