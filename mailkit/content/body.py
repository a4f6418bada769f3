"""The readable body of a message, from its parts."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from mailkit.content import charsets, plain, smime, transfer
from mailkit.content.html import html_to_text
from mailkit.content.invitations import calendar_text
from mailkit.content.layout import OWN_BODY, Layout, is_smime, layout_of, leaves
from mailkit.content.mime import Mime
from mailkit.content.stubs import better_text
from mailkit.errors import TooLarge, Unsupported
from mailkit.values import Body, Part

MAX_WRAPPINGS = 3

_WRAPPER_ENCODING = "x-mailkit-wrapper-encoding"
_CID = re.compile(r"""cid:([^\s"'<>)]+)""", re.IGNORECASE)
_META_CHARSET = re.compile(rb"""<meta\s[^<>]{0,200}?charset\s*+=[\s"']*+([\w.:-]+)""", re.IGNORECASE)


def read_whole(mime: Mime) -> Body:
    return read_body(layout_of(mime.root), mime.encoded, html=True)


def read_body(layout: Layout, encoded: Callable[[Part], bytes], html: bool = False, *, wrappings: int = 0) -> Body:
    """`encoded` gives the content of each part in `layout.needed(html)`."""
    texts: dict[str, str] = {}
    wrapped: list[Body] = []
    for part in layout.needed(html):
        content = transfer.decode(encoded(part), part.encoding)
        if is_smime(part):
            wrapped.append(_unwrap(part, content, wrappings + 1))
        texts[part.section] = wrapped[-1].text if is_smime(part) else part_text(part, content)
    pages = [
        texts[part.section]
        for passage in layout.passages
        for part in passage.rich
        if part.content_type == "text/html" and part.section in texts
    ]
    inline = _shown(layout, pages)
    pages += [body.html for body in wrapped if body.html]
    return Body(
        text=_text(layout, texts),
        html="\n".join(pages) if pages else None,
        attachments=(
            *(part for part in layout.files if part.section not in inline),
            *(part for body in wrapped for part in body.attachments),
        ),
        inline=(*inline.values(), *(part for body in wrapped for part in body.inline)),
    )


def _text(layout: Layout, texts: dict[str, str]) -> str:
    def render(parts: tuple[Part, ...]) -> str:
        pieces = (
            plain.readable(
                html_to_text(texts[part.section]) if part.content_type == "text/html" else texts[part.section]
            )
            for part in parts
        )
        return "\n\n".join(filter(None, pieces))

    passages = [plain.encrypted_notice(layout.encryption)] if layout.encryption else []
    for passage in layout.passages:
        text = render(passage.plain)
        if passage.rich and passage.may_be_stub:
            html_size = sum(len(texts[part.section]) for part in passage.rich)
            text = better_text(text, html_size, partial(render, passage.rich))
        passages.append(text)
    if layout.invitation and not any(passages):
        with suppress(Unsupported):  # it is still there as a file
            return calendar_text(texts[layout.invitation.section])
    return "\n\n".join(filter(None, passages))


def _shown(layout: Layout, pages: list[str]) -> dict[str, Part]:
    """The files that the HTML shows, by section."""
    if not layout.files:
        return {}
    names = {unquote(name) for page in pages for name in _CID.findall(page)}
    embedded = {part.section for part in layout.embedded}
    return {
        part.section: part
        for part in layout.files
        if part.content_id in names and (part.content_type.startswith("image/") or part.section in embedded)
    }


def part_text(part: Part, content: bytes) -> str:
    charset = part.params.get("charset", "")
    undeclared = charset.lower() in ("", "us-ascii")  # IMAP servers report the one as the other
    if undeclared and part.content_type == "text/html" and (meta := _META_CHARSET.search(content, 0, 4096)):
        # A page that could be read this far as ASCII is not in UTF-16, whatever it says.
        charset = "" if meta[1].lower().startswith((b"utf", b"unicode")) else meta[1].decode()
    text = charsets.decode(content, charset).replace("\r\n", "\n").replace("\r", "\n")
    if part.params.get("format", "").lower() == "flowed" and part.content_type == "text/plain":
        return plain.unflow(text, delete_space=part.params.get("delsp", "").lower() == "yes")
    return text


def _unwrap(wrapper: Part, content: bytes, wrappings: int) -> Body:
    """A file from inside gets a section like "1/2", by which `wrapped_file` finds it again."""
    if wrappings > MAX_WRAPPINGS:
        raise TooLarge(f"The message is wrapped in more than {MAX_WRAPPINGS} signatures.")
    if (signed := smime.signed_content(content)) is None:
        notice = plain.encrypted_notice("S/MIME") if smime.is_encrypted(content) else ""
        return Body(notice, None, (replace(wrapper, disposition=OWN_BODY),))
    mime = Mime(signed)
    body = read_body(layout_of(mime.root), mime.encoded, html=True, wrappings=wrappings)

    def inside(part: Part) -> Part:
        params = part.params | {_WRAPPER_ENCODING: wrapper.encoding}
        return replace(part, section=f"{wrapper.section}/{part.section}", params=params)

    return replace(body, attachments=tuple(map(inside, body.attachments)), inline=tuple(map(inside, body.inline)))


def is_wrapped(part: Part) -> bool:
    return "/" in part.section


def wrapped_file(part: Part, fetch: Callable[[Part], Iterable[bytes]]) -> bytes:
    """The bytes of a file inside S/MIME. `fetch` gives the decoded content of one of the message's own parts."""
    outermost, *sections = part.section.split("/")
    content = b"".join(fetch(Part(outermost, "application/pkcs7-mime", encoding=part.params[_WRAPPER_ENCODING])))
    for section in sections:
        mime = Mime(smime.signed_content(content) or b"")
        leaf = next(leaf for leaf in leaves(mime.root) if leaf.section == section)
        content = transfer.decode(mime.encoded(leaf), leaf.encoding)
    return content
