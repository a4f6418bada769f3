"""Parts that hold a whole message in another form: an opaque S/MIME signature, or Outlook's winmail.dat."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mailkit.content import smime, transfer
from mailkit.content.layout import leaves
from mailkit.content.mime import Mime
from mailkit.values import Part

_WRAPPER_ENCODING = "x-mailkit-wrapper-encoding"


def opened(content: bytes) -> Mime | None:
    """None for what holds no message that can be read, such as encrypted mail."""
    if (signed := smime.signed_content(content)) is not None:
        return Mime(signed)
    from mailkit.content.outlook import as_mime, tnef

    return Mime(as_mime.as_mime(tnef.read_tnef(content))) if content.startswith(tnef.SIGNATURE) else None


def inside(wrapper: Part, part: Part) -> Part:
    """A file from inside gets a section like "1/2", by which `wrapped_file` finds it again."""
    params = part.params | {_WRAPPER_ENCODING: wrapper.encoding}
    return replace(part, section=f"{wrapper.section}/{part.section}", params=params)


def is_wrapped(part: Part) -> bool:
    return "/" in part.section


def wrapped_file(part: Part, fetch: Callable[[Part], Iterable[bytes]]) -> bytes:
    """The bytes of a file inside a wrapper. `fetch` gives the decoded content of one of the message's own parts."""
    outermost, *sections = part.section.split("/")
    content = b"".join(fetch(Part(outermost, "application/octet-stream", encoding=part.params[_WRAPPER_ENCODING])))
    for section in sections:
        mime = opened(content) or Mime(b"")
        leaf = next(leaf for leaf in leaves(mime.root) if leaf.section == section)
        content = transfer.decode(mime.encoded(leaf), leaf.encoding)
    return content
