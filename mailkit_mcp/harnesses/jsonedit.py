"""Changing one member of JSON text, which may hold comments, and leaving every other character as it is.

Positions are found in a copy whose comments and trailing commas are blanked, which the standard parser can read.
"""

import json
import re
from typing import Any, NamedTuple

from mailkit.cli.shared import Key

_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING}|[{{\[]\s*,)|,(?=\s*[}}\]])")
_GAP = re.compile(r"[\s,:]*")


class _Member(NamedTuple):
    name: str
    start: int
    value: int
    end: int


def parse(text: str, syntax: str) -> Any:
    """Raises ValueError for what a harness with this syntax could not read."""
    if syntax != "json":
        text = _blanked(_COMMENT, text)
    if syntax == "jsonc":
        text = _blanked(_TRAILING_COMMA, text)
    return json.loads(text) if text.strip() else {}


def edited(text: str, key: Key, value: object) -> str:
    """`text` with the member at `key` set, or removed if `value` is None."""
    if not _blanked(_COMMENT, text).strip():
        text = f"{text.rstrip()}\n{{}}\n".lstrip()
    bare = _blanked(_COMMENT, text)
    plain = _blanked(_TRAILING_COMMA, bare)
    unit = indented[1] if (indented := re.search(r'\n([ \t]+)"', plain)) else "  "
    opening = len(plain) - len(plain.lstrip())
    for depth, step in enumerate(key):
        if plain[opening] != "{":
            raise ValueError(f"{'.'.join(key[:depth]) or 'the top level'} is not an object")
        members, closing = _members(plain, opening)
        matches = [member for member in members if member.name == step]
        if len(matches) > 1:
            raise ValueError(f"{step!r} occurs twice")
        if not matches:
            if value is None:
                return text
            for inner in reversed(key[depth + 1 :]):
                value = {inner: value}
            margin = _margin(text, members[-1].start) if members else _margin(text, opening) + unit
            return _inserted(text, bare, members, opening, closing, f"{margin}{_dumped(step)}: ", _dumped(value, unit))
        opening = matches[0].value
    (member,) = matches
    if value is None:
        return _removed(text, bare, members, member)
    replacement = _dumped(value, unit).replace("\n", f"\n{_margin(text, member.start)}")
    return text[: member.value] + replacement + text[member.end :]


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match[1] or re.sub(r"[^\n]", " ", match[0]), text)


def _members(plain: str, opening: int) -> tuple[list[_Member], int]:
    """An object's members, and the place of its closing brace."""
    decoder, members = json.JSONDecoder(), []
    start = _next(plain, opening + 1)
    while plain[start] != "}":
        name, end = decoder.raw_decode(plain, start)
        value = _next(plain, end)
        _, end = decoder.raw_decode(plain, value)
        members.append(_Member(name, start, value, end))
        start = _next(plain, end)
    return members, start


def _next(plain: str, position: int) -> int:
    gap = _GAP.match(plain, position)
    return gap.end() if gap else position


def _margin(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _dumped(value: object, unit: str | None = None) -> str:
    return json.dumps(value, indent=unit, ensure_ascii=False)


def _inserted(text: str, bare: str, members: list[_Member], opening: int, closing: int, label: str, value: str) -> str:
    """As the last member, below any comments, in the file's own habit of trailing commas."""
    last = members[-1].end if members else opening + 1
    trailing = "," * ("," in bare[last:closing])
    comma = "," * bool(members and not trailing)
    between = text[last:closing].rstrip()
    ending = text[last + len(between) : closing]
    member = label + value.replace("\n", f"\n{_margin(label, len(label))}")
    ending = ending if "\n" in ending else f"\n{_margin(text, opening)}"
    return f"{text[:last]}{comma}{between}\n{member}{trailing}{ending}{text[closing:]}"


def _removed(text: str, bare: str, members: list[_Member], member: _Member) -> str:
    before, after = text[: member.start], text[member.end :]
    if (comma := bare.find(",", member.end, _next(bare, member.end))) >= 0:
        after = text[member.end : comma] + text[comma + 1 :]
    elif len(members) > 1:
        comma = bare.rfind(",", 0, member.start)
        before = text[:comma] + text[comma + 1 : member.start]
    if re.match(r"[ \t]*\n", after):  # its lines go with it
        before = re.sub(r"\n[ \t]*\Z", "", before)
    if before.endswith("{") and after.lstrip().startswith("}") and bare[len(before) - 1] == "{":
        after = after.lstrip()
    return before + after
