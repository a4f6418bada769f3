"""BODYSTRUCTURE as a tree of parts."""

import re
from itertools import count, takewhile

from mailkit.backends.imap.syntax import Value, parse
from mailkit.content import charsets
from mailkit.content.layout import layout_of
from mailkit.content.mime import check_complexity, child_section, make_part
from mailkit.errors import MailError
from mailkit.values import Part

# Most mail has nothing but nameless text parts, which can be seen without parsing.
_MAY_HOLD_FILE = re.compile(
    rb'name|attachment|\("(?!text" "(?:plain|html)"|(?:charset|boundary|format|inline)")', re.IGNORECASE
)


def has_attachment(structure: bytes) -> bool | None:
    try:
        return bool(_MAY_HOLD_FILE.search(structure)) and layout_of(parse_structure(structure)).has_attachment
    except MailError:
        return False


def is_hollow(root: Part) -> bool:
    """Where a server finds no boundary, it reports one empty part in place of the text."""
    return len(root.children) == 1 and not (
        root.children[0].size or root.children[0].children or root.children[0].filename
    )


def parse_structure(structure: bytes) -> Part:
    parts = count(1)

    def part(node: Value, section: str) -> Part:
        check_complexity(section, next(parts))
        fields = [*node, *[None] * 12] if isinstance(node, list) else [None] * 12
        children = list(takewhile(lambda child: isinstance(child, list), fields))
        if children:
            subtype, params = fields[len(children) : len(children) + 2]
            nested = tuple(part(child, child_section(section, number)) for number, child in enumerate(children, 1))
            return make_part(section, f"multipart/{_text(subtype)}", _pairs(params), children=nested)
        content_type = f"{_text(fields[0]) or 'text'}/{_text(fields[1]) or 'plain'}".lower()
        # An attached message has an envelope, a structure and a line count before its extensions; text has the count.
        disposition = fields[11 if isinstance(fields[7], list) else 9 if content_type.startswith("text/") else 8]
        kind, kind_params = [*disposition, None, None][:2] if isinstance(disposition, list) else (None, None)
        return make_part(
            section or "1",
            content_type,
            _pairs(fields[2]),
            encoding=_text(fields[5]),
            size=int(size) if (size := _text(fields[6])).isdecimal() else 0,
            disposition=_text(kind),
            disposition_params=_pairs(kind_params),
            content_id=_text(fields[3]),
        )

    return part(next(iter(parse(structure)), None), "")


def _text(value: Value) -> str:
    return value.decode("utf-8", "replace") if isinstance(value, bytes) else ""


def _pairs(value: Value) -> dict[str, str]:
    words = value if isinstance(value, list) else []
    pairs = {_text(name).lower(): word for name, word in zip(words[::2], words[1::2], strict=False)}
    return {
        name: charsets.decode(word) if name in ("name", "filename") and isinstance(word, bytes) else _text(word)
        for name, word in pairs.items()
    }
