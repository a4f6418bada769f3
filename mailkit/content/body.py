"""The readable body of a message, from its text parts."""

import re
from collections.abc import Callable
from functools import partial
from urllib.parse import unquote

from mailkit.content import charsets, transfer
from mailkit.content.html import html_to_text
from mailkit.content.layout import Layout, layout_of
from mailkit.content.mime import Mime
from mailkit.content.stubs import better_text
from mailkit.values import Body, Part

_CID = re.compile(r"""cid:([^\s"'<>)]+)""", re.IGNORECASE)


def read_whole(mime: Mime) -> Body:
    return read_body(layout_of(mime.root), mime.encoded, html=True)


def read_body(layout: Layout, encoded: Callable[[Part], bytes], html: bool = False) -> Body:
    """`encoded` gives the content of each part in `layout.needed(html)`."""
    texts = {
        part.section: part_text(part, transfer.decode(encoded(part), part.encoding)) for part in layout.needed(html)
    }

    def render(parts: tuple[Part, ...]) -> str:
        pieces = (
            html_to_text(texts[part.section]) if part.content_type == "text/html" else texts[part.section]
            for part in parts
        )
        return "\n\n".join(piece.strip("\n").rstrip() for piece in pieces if piece.strip())

    passages = []
    for passage in layout.passages:
        text = render(passage.plain)
        if passage.rich and passage.may_be_stub:
            text = better_text(
                text, sum(len(texts[part.section]) for part in passage.rich), partial(render, passage.rich)
            )
        passages.append(text)
    pages = [
        texts[part.section]
        for passage in layout.passages
        for part in passage.rich
        if part.content_type == "text/html" and part.section in texts
    ]
    shown = {unquote(name) for page in pages for name in _CID.findall(page)} if layout.files else set()
    inline = tuple(
        part
        for part in layout.files
        if part.content_id in shown and (part.content_type.startswith("image/") or part in layout.embedded)
    )
    return Body(
        text="\n\n".join(filter(None, passages)),
        html="\n".join(pages) if pages else None,
        attachments=tuple(part for part in layout.files if part not in inline),
        inline=inline,
    )


def part_text(part: Part, content: bytes) -> str:
    text = charsets.decode(content, part.params.get("charset", "")).replace("\r\n", "\n")
    if part.params.get("format", "").lower() == "flowed":
        return _unflow(text, delete_space=part.params.get("delsp", "").lower() == "yes")
    return text


def _unflow(text: str, delete_space: bool) -> str:
    """Join the soft line breaks of RFC 3676."""
    paragraphs: list[tuple[int, list[str]]] = []
    continues = False
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        line = line[depth:].removeprefix(" ")
        if not (continues and paragraphs[-1][0] == depth and line != "-- "):
            paragraphs.append((depth, []))
        continues = line.endswith(" ") and line != "-- "
        paragraphs[-1][1].append(line[:-1] if continues and delete_space else line)
    return "\n".join(">" * depth + " " * bool(depth) + "".join(lines) for depth, lines in paragraphs)
