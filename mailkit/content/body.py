"""The readable body of a message, from its parts."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from mailkit.content import charsets, plain, smime, transfer, wrappers
from mailkit.content.html import html_to_text
from mailkit.content.invitations import calendar_text
from mailkit.content.layout import OWN_BODY, Layout, is_smime, layout_of
from mailkit.content.mime import Mime
from mailkit.content.stubs import better_text, either_or_both
from mailkit.errors import TooLarge, Unreachable, Unsupported
from mailkit.values import Body, Part

MAX_WRAPPINGS = 3

_CID = re.compile(r"""cid:([^\s"'<>)]+)""", re.IGNORECASE)
_XML_CHARSET = re.compile(rb"""<\?xml[^<>]{1,40}?encoding=["']([\w.:-]+)""")
_META_CHARSET = re.compile(rb"""<meta\s[^<>]{0,200}?charset\s*+=[\s"']*+([\w.:-]+)""", re.IGNORECASE)


def read_whole(mime: Mime, html: bool = True) -> Body:
    return with_files(read_body(layout_of(mime.root), mime.encoded, html), partial(_measured, mime))


def read_body(
    layout: Layout, encoded: Callable[[Part], bytes], html: bool = False, *, wrappings: int = 0, alone: bool = True
) -> Body:
    """`encoded` gives the content of each part in `layout.needed(html)`.

    `alone` is false within one of several wrappers. winmail.dat stays shut there, since each may take seconds.
    """
    texts: dict[str, str] = {}
    wrapped: list[Body] = []
    needed = layout.needed(html)
    sole = alone and sum(map(layout.is_wrapper, needed)) == 1
    for part in needed:
        if part is layout.winmail:
            continue
        if is_smime(part):
            content = transfer.decode(encoded(part), part.encoding)
            wrapped.append(_unwrap(part, content, wrappings + 1, sole) or _sealed(part, content))
            texts[part.section] = wrapped[-1].text
        else:
            texts[part.section] = part_text(part, transfer.decode_text(encoded(part), part.encoding))
    pages = [
        texts[part.section]
        for passage in layout.passages
        for part in passage.rich
        if part.content_type == "text/html" and part.section in texts
    ]
    inline = _shown(layout, pages)
    text, files = _text(layout, texts), [part for part in layout.files if part.section not in inline]
    if (invitation := layout.invitation) and invitation in files:
        size = transfer.decoded_length(encoded(invitation), invitation.encoding)
        files[files.index(invitation)] = replace(invitation, file_size=size)
    if (winmail := layout.winmail) and alone:
        # If it is damaged, beyond a limit or not downloaded, the rest can still be read, and it stays as a file.
        with suppress(Unsupported, TooLarge, Unreachable):
            if body := _unwrap(winmail, transfer.decode(encoded(winmail), winmail.encoding), wrappings + 1, sole):
                text = either_or_both(text, body.text)
                files.remove(winmail)
                wrapped.append(body)
    pages += [body.html for body in wrapped if body.html]
    return Body(
        text=text,
        html="\n".join(pages) if pages else None,
        attachments=(*files, *(part for body in wrapped for part in body.attachments)),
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
    names = {unquote(name).replace("&amp;", "&").lower() for page in pages for name in _CID.findall(page)}
    embedded = {part.section for part in layout.embedded}
    return {
        part.section: part
        for part in layout.files
        if part.content_id.lower() in names and (part.content_type.startswith("image/") or part.section in embedded)
    }


def part_text(part: Part, content: bytes) -> str:
    charset = part.params.get("charset", "")
    undeclared = charset.lower() in ("", "us-ascii")  # IMAP servers report the one as the other
    if undeclared and part.content_type == "text/html" and (meta := _META_CHARSET.search(content, 0, 4096)):
        # A page that could be read this far as ASCII is not in UTF-16, whatever it says.
        charset = "" if meta[1].lower().startswith((b"utf", b"unicode")) else meta[1].decode()
    elif undeclared and (declared := _XML_CHARSET.match(content)):
        charset = "" if declared[1].lower().startswith(b"utf") else declared[1].decode()
    text = charsets.decode(content, charset).replace("\r\n", "\n").replace("\r", "\n")
    if part.params.get("format", "").lower() == "flowed" and part.content_type == "text/plain":
        return plain.unflow(text, delete_space=part.params.get("delsp", "").lower() == "yes")
    return plain.unenriched(text) if part.content_type == "text/enriched" else text


def _unwrap(wrapper: Part, content: bytes, wrappings: int, alone: bool) -> Body | None:
    if wrappings > MAX_WRAPPINGS:
        raise TooLarge(f"The message is wrapped in more than {MAX_WRAPPINGS} signatures.")
    if (mime := wrappers.opened(content)) is None:
        return None
    body = read_body(layout_of(mime.root), mime.encoded, html=True, wrappings=wrappings, alone=alone)
    return with_files(with_files(body, partial(_measured, mime)), partial(wrappers.inside, wrapper))


def _sealed(wrapper: Part, content: bytes) -> Body:
    notice = plain.encrypted_notice("S/MIME") if smime.is_encrypted(content) else ""
    return Body(notice, None, (replace(wrapper, disposition=OWN_BODY, file_size=len(content)),))


def with_files(body: Body, change: Callable[[Part], Part]) -> Body:
    """With each of its files and pictures put through `change`."""
    if not (body.attachments or body.inline):
        return body
    return Body(body.text, body.html, tuple(map(change, body.attachments)), tuple(map(change, body.inline)))


def _measured(mime: Mime, part: Part) -> Part:
    if part.file_size is not None:
        return part
    return replace(part, file_size=transfer.decoded_length(mime.encoded(part), part.encoding))
