"""The sections to fetch for a message's body, and the body from them. Servers give up on malformed headers."""

from dataclasses import replace

from mailkit.content import transfer
from mailkit.content.body import read_body, read_whole, with_files
from mailkit.content.headers import split_fields
from mailkit.content.layout import Layout
from mailkit.content.mime import Mime, filename_of
from mailkit.errors import MailError, Unreachable, Unsupported
from mailkit.values import Body, Part

_MOST_MEASURED = 100
_TYPE_FIELDS = "HEADER.FIELDS (Content-Type Content-Transfer-Encoding)"


def sections_for(layout: Layout, html: bool) -> bytes:
    names = [part.section for part in layout.needed(html)] + list(_file_headers(layout).values())
    names += [f"{part.section}.MIME" if layout.multipart else _TYPE_FIELDS for part in _defaulted(layout)]
    # One byte more is asked for, to expose a server that only estimates sizes.
    tails = [f" BODY.PEEK[{part.section}]<{part.size - length}.{length + 1}>" for part, length in _tails(layout)]
    return "".join([*(f" BODY.PEEK[{name}]" for name in names), *tails]).encode()


def body_from(layout: Layout | MailError | None, items: dict[bytes, bytes], html: bool) -> Body | MailError:
    if isinstance(layout, MailError):
        return layout
    try:
        if layout is None:
            return _without_sections(items[b"[]"])
        body = read_body(_corrected(layout, items), lambda part: items[b"[%s]" % part.section.encode()], html)
    except KeyError:
        return Unreachable("The server did not return this message's text. Try again.")
    except MailError as error:
        return error
    headers = {section: items.get(b"[%s]" % name.encode(), b"") for section, name in _file_headers(layout).items()}
    sizes = {
        part.section: transfer.length_from_tail(part.size, tail, part.encoding)
        for part, length in _tails(layout)
        if (tail := items.get(b"[%s]" % part.section.encode())) is not None and len(tail) == length
    }

    def completed(part: Part) -> Part:
        filename = filename_of(split_fields(headers.get(part.section, b""))) or part.filename
        return replace(part, filename=filename, file_size=sizes.get(part.section, part.file_size))

    return with_files(body, completed)


def _defaulted(layout: Layout) -> list[Part]:
    """Text that is described as a server does when it cannot make out a part's headers."""
    return [
        part
        for passage in layout.passages[:20]
        for part in passage.plain[:20]
        if (part.content_type, part.encoding) == ("text/plain", "7bit")
        and part.params.get("charset", "us-ascii").lower() in ("us-ascii", "3d")
    ]


def _corrected(layout: Layout, items: dict[bytes, bytes]) -> Layout:
    """With those parts as their own headers describe them."""
    better = {}
    for part in _defaulted(layout):
        head = items.get(b"[%s.MIME]" % part.section.encode() if layout.multipart else b"[HEADER.FIELDS]")
        if head and (own := Mime(head).root).content_type in ("text/plain", "text/html"):
            better[part.section] = replace(
                part, content_type=own.content_type, params=own.params, encoding=own.encoding
            )
    if not better:
        return layout
    passages = [replace(it, plain=tuple(better.get(part.section, part) for part in it.plain)) for it in layout.passages]
    return replace(layout, passages=passages)


def _without_sections(raw: bytes) -> Body:
    body = read_whole(Mime(raw))
    if body.attachments or body.inline:
        raise Unsupported("The server cannot take this malformed message apart. Use its `raw` source.")
    return body


def _tails(layout: Layout) -> list[tuple[Part, int]]:
    """The end of a file gives its exact size. BINARY.SIZE would have the server decode all of it, or refuse."""
    files = [part for part in layout.files[:_MOST_MEASURED] if part not in (layout.invitation, layout.winmail)]
    return [(part, transfer.tail_length(part.size, part.encoding)) for part in files]


def _file_headers(layout: Layout) -> dict[str, str]:
    """Where to read again the file names that the server may have cut or dropped, at a space that was not quoted."""
    doubtful = [part for part in layout.files if " " not in part.filename][:20]
    return {part.section: f"{part.section}.MIME" if layout.multipart else "HEADER" for part in doubtful}
