"""Gmail's parsed form of a message, as the same parts that other backends have."""

from collections.abc import Callable
from dataclasses import replace

from mailkit.backends.gmail.api import Json
from mailkit.content import charsets
from mailkit.content.body import read_body, with_files
from mailkit.content.headers import split_fields, split_parameters
from mailkit.content.layout import layout_of
from mailkit.content.mime import check_complexity, child_section, make_part
from mailkit.content.wrappers import is_wrapped
from mailkit.values import Body, Part

# Mail that says Latin-1 means Windows-1252, whose quotes and dashes a literal conversion leaves as controls.
_WINDOWS = {code: bytes([code]).decode("cp1252", "replace") for code in range(0x80, 0xA0)}


def fields_of(node: Json) -> dict[str, str]:
    lines = (f"{it['name']}: {' '.join(it.get('value', '').splitlines())}\n" for it in node.get("headers", ()))
    return split_fields("".join(lines).encode(errors="replace"))


def holds_file(fields: dict[str, str], node: Json) -> bool | None:
    """From the top-level headers, which cannot tell for a multipart message."""
    part = _part("1", fields, node)
    return None if part.content_type.startswith("multipart/") else layout_of(part).has_attachment


def _text(data: bytes, part: Part) -> str:
    """Gmail turns body text into UTF-8 where it can, but leaves the old charset in the header."""
    converted = b"\x1b" not in data and data.decode(errors="replace").encode() == data  # ISO 2022 has only 7 bits
    text = data.decode() if converted else charsets.decode(data, part.params.get("charset", ""))
    return text.translate(_WINDOWS)


class Payload:
    """Its `root` part, and the `bodies` of its leaves by section. Gmail has undone their transfer encoding."""

    def __init__(self, node: Json) -> None:
        self.bodies: dict[str, Json] = {}
        self.root = self._parse("", node)

    def read(self, content: Callable[[Part], bytes], html: bool) -> Body:
        """`content` gives a leaf's bytes."""
        layout = layout_of(self.root)
        needed = [part for part in layout.needed(html) if not layout.is_wrapper(part)]
        texts = {part.section: _text(content(part), part).encode() for part in needed}

        def in_utf8(part: Part) -> Part:
            charset = {"charset": "utf-8"} if part.section in texts else {}
            return replace(part, params=part.params | charset, children=tuple(map(in_utf8, part.children)))

        def measured(part: Part) -> Part:
            # Gmail rewrites an attached message, so its size there is not that of the source.
            told = part.size and not (is_wrapped(part) or part.content_type.startswith("message/"))
            return replace(part, file_size=part.size) if told else part

        body = read_body(layout_of(in_utf8(self.root)), lambda part: texts.get(part.section) or content(part), html)
        return with_files(body, measured)

    def _parse(self, section: str, node: Json) -> Part:
        check_complexity(section, len(self.bodies))
        # Gmail also opens attached messages, which are leaves here.
        nested = node.get("parts", ()) if node.get("mimeType", "").lower().startswith("multipart/") else ()
        children = tuple(self._parse(child_section(section, number), it) for number, it in enumerate(nested, 1))
        if not children:
            section = section or "1"
            self.bodies[section] = node.get("body", {})
        return _part(section, fields_of(node), node, children)


def _part(section: str, fields: dict[str, str], node: Json, children: tuple[Part, ...] = ()) -> Part:
    content_type, params = split_parameters(fields.get("content-type", ""))
    disposition, disposition_params = split_parameters(fields.get("content-disposition", ""))
    return make_part(
        section,
        content_type if "/" in content_type else node.get("mimeType") or "text/plain",
        params,
        size=node.get("body", {}).get("size", 0),
        disposition=disposition,
        disposition_params=disposition_params or {"filename": node.get("filename", "")},
        content_id=fields.get("content-id", ""),
        children=children,
    )
