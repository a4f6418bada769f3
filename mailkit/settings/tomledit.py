"""Changing single keys of TOML text, and nothing else.

tomlkit takes the comments above a header for the end of the table before it, so it would delete them with that table
or put new keys below them. It is therefore handed one table's body at a time.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array, InlineTable, Item

Key = tuple[str, ...]


def edited(text: str, changes: Mapping[Key, object]) -> str:
    """`text` with these keys set, or removed where the value is None. Raises ValueError if that cannot be done."""
    expected = tomllib.loads(text)
    for key, value in changes.items():
        if lookup(expected, key) == value:
            continue
        _apply(expected, key, value)
        sections = _sections(text if text.endswith("\n") or not text else f"{text}\n")
        try:
            if value is None:
                _remove(sections, key)
            else:
                _set(sections, key, value)
            text = "".join(section.header + section.body + section.tail for section in sections)
            right = _filled(tomllib.loads(text)) == _filled(expected)
        except (TOMLKitError, tomllib.TOMLDecodeError):
            right = False
        if not right:
            raise ValueError(f"{'.'.join(key)} is laid out in a way that mailkit cannot edit")
    return text


def lookup(data: object, key: Key) -> Any:
    """The value below nested tables, or None."""
    for step in key:
        data = data.get(step) if isinstance(data, Mapping) else None
    return data


def _apply(data: Any, key: Key, value: object) -> None:
    for step in key[:-1]:
        data = data.setdefault(step, {})
        if not isinstance(data, dict):
            raise ValueError(f"{step!r} is not a table")
    if value is None:
        del data[key[-1]]
    else:
        data[key[-1]] = value


def _filled(data: object) -> object:
    """Without empty tables, which come and go with their last dotted key."""
    if not isinstance(data, dict):
        return data
    return {name: kept for name, value in data.items() if (kept := _filled(value)) != {}}


@dataclass
class _Section:
    key: Key
    header: str
    body: str
    tail: str  # the blank lines and comments before the next header


def _sections(text: str) -> list[_Section]:
    chunks: list[list[str]] = [[""]]
    for line in re.findall(r".*\n", text):
        if line.lstrip().startswith("[") and _whole(chunks[-1]):
            chunks.append([])
        chunks[-1].append(line)
    sections = []
    for header, *lines in chunks:
        end = len(lines)
        while end and lines[end - 1].strip()[:1] in ("", "#") and _whole(lines[: end - 1]):
            end -= 1
        key: Key = ()
        table = tomllib.loads(header)
        while table and isinstance(table, dict):
            ((step, table),) = table.items()
            key += (step,)
        sections.append(_Section(key, header, "".join(lines[:end]), "".join(lines[end:])))
    return sections


def _whole(lines: list[str]) -> bool:
    """False when they end inside a string or array, where a line only looks like a header or comment."""
    try:
        tomllib.loads("".join(lines))
    except tomllib.TOMLDecodeError:
        return False
    return True


def _home(sections: list[_Section], key: Key) -> tuple[_Section, Key]:
    """The innermost section above `key`, and the rest of the key."""
    above = [section for section in sections if key[:-1][: len(section.key)] == section.key]
    home = max(above, key=lambda section: len(section.key))
    return home, key[len(home.key) :]


def _set(sections: list[_Section], key: Key, value: object) -> None:
    home, rest = _home(sections, key)
    body = tomlkit.parse(home.body)
    old = lookup(body, rest)
    if isinstance(old, Array) and isinstance(value, list):
        _refill(old, value)
    elif old is not None:
        lookup(body, rest[:-1])[rest[-1]] = _item(value)
    elif inline := [depth for depth in range(len(rest)) if isinstance(lookup(body, rest[:depth]), InlineTable)]:
        depth = max(depth for depth in range(inline[0], len(rest)) if lookup(body, rest[:depth]) is not None)
        for step in reversed(rest[depth + 1 :]):
            value = {step: value}
        lookup(body, rest[:depth])[rest[depth]] = _item(value)
    elif len(rest) == 1 or rest[0] in body:
        if not home.header and not home.body:  # the file's opening comment stays on top
            opening, gap, attached = home.tail.rpartition("\n\n")
            home.body, home.tail = opening + gap, "\n" * (len(sections) > 1) + attached
        home.body += _line(rest, value)
        return
    else:
        _add_section(sections, _Section(key[:-1], f"[{_dotted(key[:-1])}]\n", _line(key[-1:], value), ""))
        return
    home.body = body.as_string()


def _add_section(sections: list[_Section], new: _Section) -> None:
    """After the last of its kind, or else at the end."""
    kin = [index for index, section in enumerate(sections) if section.key[:1] == new.key[:1]]
    index = kin[-1] if kin else len(sections) - 1
    before = sections[index]
    if index < len(sections) - 1:
        own, gap, theirs = f"\n{before.tail}".partition("\n\n")  # comments that touch a table's end are its own
        before.tail, new.tail = (f"{own}\n"[1:], f"\n{theirs}") if gap else ("", f"\n{before.tail}")
    if (text := before.header + before.body + before.tail) and not text.endswith("\n\n"):
        before.tail += "\n"
    sections.insert(index + 1, new)


def _remove(sections: list[_Section], key: Key) -> None:
    for before, section in pairwise(sections):
        if section.key[: len(key)] == key:
            section.header = section.body = ""
            if not before.tail.strip():
                before.tail = ""
    home, rest = _home(sections, key)
    home.body = "".join(_without(statement, rest) for statement in _statements(home.body))


def _statements(body: str) -> Iterator[str]:
    """Each key with its value, and each other line."""
    lines: list[str] = []
    for line in re.findall(r".*\n", body):
        lines.append(line)
        if _whole(lines):
            yield "".join(lines)
            lines.clear()


def _without(statement: str, key: Key) -> str:
    document = tomlkit.parse(statement)
    if (old := lookup(document, key)) is None:
        return statement
    if any(isinstance(lookup(document, key[:depth]), InlineTable) for depth in range(len(key))):
        del lookup(document, key[:-1])[key[-1]]
        return document.as_string()
    remark = old.trivia.comment if isinstance(old, Item) else ""
    return remark and f"{remark}\n"  # it outlives its key


def _refill(array: Array, values: Sequence[object]) -> None:
    """Item by item, so that the remarks on those that stay stay too."""
    for index in reversed(range(len(array))):
        if array[index] not in values:
            del array[index]
    for index, value in enumerate(values):
        if index == len(array) or array[index] != value:
            array.insert(index, value)
    del array[len(values) :]


def _item(value: Any) -> Item:
    if not isinstance(value, Mapping):
        item: Item = tomlkit.item(value)
        return item
    table = tomlkit.inline_table()
    table.update({name: _item(inner) for name, inner in value.items()})
    return table


def _dotted(key: Key) -> str:
    return tomlkit.key(key).as_string()


def _line(key: Key, value: object) -> str:
    return f"{_dotted(key)} = {_item(value).as_string()}\n"
