"""Which parts of a message are its body, and which are files. Decided from structure alone."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from mailkit.values import Part

_BODY_TYPES = {"text/plain", "text/html", "message/delivery-status", "message/disposition-notification"}
_SIGNATURES = {"application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature"}
# A plain part of up to this size may only point at the HTML, so both are fetched.
_LARGEST_STUB = 1500


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of the body, in one or both of its forms."""

    plain: tuple[Part, ...]
    rich: tuple[Part, ...]

    @property
    def may_be_stub(self) -> bool:
        return sum(part.size for part in self.plain) <= _LARGEST_STUB


@dataclass(slots=True)
class Layout:
    multipart: bool
    passages: list[Passage] = field(default_factory=list)
    files: list[Part] = field(default_factory=list)
    embedded: list[Part] = field(default_factory=list)  # those files that the HTML probably shows

    @property
    def has_attachment(self) -> bool:
        return len(self.files) > len(self.embedded)

    def needed(self, html: bool = False) -> list[Part]:
        """The parts to fetch for `read_body`."""
        # Only the HTML can tell a picture that it shows from one that is merely attached.
        html = html or any(part.content_id for part in self.files if part.content_type.startswith("image/"))
        html = html or bool(self.embedded)
        parts = [part for passage in self.passages for part in passage.plain]
        return parts + [part for passage in self.passages if html or passage.may_be_stub for part in passage.rich]


def leaves(part: Part) -> Iterator[Part]:
    if not part.children:
        yield part
    for child in part.children:
        yield from leaves(child)


def layout_of(root: Part) -> Layout:
    layout = Layout(multipart=bool(root.children))
    layout.passages = _walk(root, layout, related=False)
    if not any(passage.rich for passage in layout.passages):
        layout.embedded.clear()
    return layout


def _walk(part: Part, layout: Layout, related: bool) -> list[Passage]:
    if not part.children:
        return _leaf(part, layout, related)
    related = related or part.content_type == "multipart/related"
    children = part.children
    if part.content_type == "multipart/signed":
        children = tuple(child for child in children if child.content_type not in _SIGNATURES)
    branches = [passages for child in children if (passages := _walk(child, layout, related))]
    if part.content_type != "multipart/alternative" or len(branches) < 2:
        return [passage for passages in branches for passage in passages]
    plain = [passages for passages in branches if not any(passage.rich for passage in passages)]
    rich = [passages for passages in branches if any(passage.rich for passage in passages)]
    # The last alternative of a kind is the sender's best (RFC 2046 §5.1.4).
    return [
        Passage(
            tuple(part for passage in plain[-1] for part in passage.plain) if plain else (),
            tuple(part for passage in rich[-1] for part in passage.rich or passage.plain) if rich else (),
        )
    ]


def _leaf(part: Part, layout: Layout, related: bool) -> list[Passage]:
    is_text = part.content_type in _BODY_TYPES or part.content_type.startswith("multipart/")
    is_report = part.content_type.startswith("message/")
    if is_text and (is_report or (part.disposition != "attachment" and not part.filename)):
        return [Passage((), (part,)) if part.content_type == "text/html" else Passage((part,), ())]
    layout.files.append(part)
    is_picture = part.content_type.startswith("image/")
    if part.content_id and (related or (is_picture and part.disposition != "attachment")):
        layout.embedded.append(part)
    return []
