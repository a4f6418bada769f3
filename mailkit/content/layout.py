"""Which parts of a message are its body, and which are files. Decided from structure alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from mailkit.content.headers import split_parameters
from mailkit.content.transfer import decoded_size
from mailkit.errors import TooLarge
from mailkit.values import Part

MAX_BODY_BYTES = 50 * 2**20
MAX_WINMAIL_BYTES = 35 * 2**20  # encoded, it still fits in one IMAP response
# Takes the place of the disposition in a file that is the message's own body in another form.
OWN_BODY = "own-body"

_BODY_TYPES = {"text/plain", "text/html"}
_REPORTS = {
    f"message/{scope}{report}"
    for scope in ("", "global-")
    for report in ("delivery-status", "disposition-notification", "feedback-report")
}
_OTHER_TEXTS = {"text/enriched", "text/markdown", "text/richtext", "application/pgp"}
_RICH_TEXT = {"application/rtf", "text/rtf"}
_SIGNATURES = {"application/pgp-signature", "application/pkcs7-signature", "application/x-pkcs7-signature"}
_SMIME = {"application/pkcs7-mime", "application/x-pkcs7-mime"}
_OUTLOOK_BODIES = {"application/ms-tnef", "application/vnd.ms-tnef"}
# A plain part of up to this size may only point at the HTML, so both are fetched.
_LARGEST_STUB = 1500
_LARGEST_INVITATION = 100_000
# So much mail has a logo that lists cannot fetch the HTML of each to see whether it is really shown.
_LARGEST_LOGO = 100_000


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of the body, in one or both of its forms."""

    plain: tuple[Part, ...]
    rich: tuple[Part, ...]

    @property
    def may_be_stub(self) -> bool:
        return sum(map(decoded_size, self.plain)) <= _LARGEST_STUB


@dataclass(slots=True)
class Layout:
    multipart: bool
    passages: list[Passage] = field(default_factory=list)
    files: list[Part] = field(default_factory=list)
    embedded: list[Part] = field(default_factory=list)  # those files that the HTML probably shows
    logos: list[Part] = field(default_factory=list)  # those of them that it all but certainly shows
    invitation: Part | None = None  # the file that stands in for a blank body
    winmail: Part | None = None  # the file in which Outlook has packed the body and the real files
    encryption: str = ""

    @property
    def has_attachment(self) -> bool | None:
        """None when only the content can tell."""
        files = [part for part in self.files if part is not self.winmail]
        has_html = any(passage.rich for passage in self.passages)
        embedded = {part.section for part in self.embedded}
        if not all(has_html and (part.section in embedded or _is_named_picture(part)) for part in files):
            return True
        wrapped = self.winmail or any(is_smime(part) for passage in self.passages for part in passage.plain)
        return None if wrapped or len(files) > len(self.logos) else False

    def is_wrapper(self, part: Part) -> bool:
        return part is self.winmail or is_smime(part)

    def needed(self, html: bool = False) -> list[Part]:
        """The parts to fetch for `read_body`."""
        # Only the HTML can tell a picture that it shows from one that is merely attached.
        html = html or any(map(_is_named_picture, self.files))
        html = html or bool(self.embedded)
        parts = [part for passage in self.passages for part in passage.plain]
        parts += [part for passage in self.passages if html or passage.may_be_stub for part in passage.rich]
        if sum(part.size for part in parts) > MAX_BODY_BYTES:
            raise TooLarge(f"The message has more than {MAX_BODY_BYTES // 2**20} MB of text. Use its `raw` source.")
        return [*parts, *filter(None, (self.invitation, self.winmail))]


def leaves(part: Part) -> Iterator[Part]:
    if not part.children:
        yield part
    for child in part.children:
        yield from leaves(child)


def is_smime(part: Part) -> bool:
    """A message wrapped in S/MIME, as opposed to a signed document such as contract.pdf.p7m."""
    return part.filename.lower() == "smime.p7m" or (part.content_type in _SMIME and not part.filename)


def is_winmail(part: Part) -> bool:
    return part.content_type in _OUTLOOK_BODIES or part.filename.lower() in ("winmail.dat", "win.dat")


def may_seem_to_have_files(fields: Mapping[str, str]) -> bool:
    """From a message's headers: whether it has a part that providers take for a file, such as a signature."""
    kind = split_parameters(fields.get("content-type", ""))[0]
    wrapper = kind in ("multipart/signed", "multipart/report", *_SMIME, *_OUTLOOK_BODIES)
    return wrapper or bool(fields.get("x-ms-tnef-correlator"))


def _is_named_picture(part: Part) -> bool:
    return bool(part.content_id) and part.content_type.startswith("image/")


def layout_of(root: Part) -> Layout:
    layout = Layout(multipart=bool(root.children))
    if root.disposition == "inline":
        root = _as_body(root)
    # With nothing around it, an attached message is all that this one says.
    layout.passages = _walk(root, layout, related=False, own=root.content_type.startswith("message/"))
    if not any(passage.rich for passage in layout.passages):
        layout.embedded.clear()
        layout.logos.clear()
    return layout


def _walk(part: Part, layout: Layout, related: bool, own: bool) -> list[Passage]:
    if not part.children:
        return _leaf(part, layout, related, own)
    kind, children = part.content_type, _meaningful(part)
    related = related or kind == "multipart/related"
    if kind == "multipart/alternative" and not any(child.children or _is_body(child) for child in children):
        children = list(map(_as_body, children))
    elif kind == "multipart/related":
        children[:1] = map(_as_body, children[:1])
    own = kind in ("multipart/alternative", "multipart/encrypted")
    branches = [passages for child in children if (passages := _walk(child, layout, related, own))]
    if kind != "multipart/alternative" or len(branches) < 2:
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


def _is_body(part: Part) -> bool:
    return part.content_type in _BODY_TYPES and part.disposition != "attachment" and not part.filename


def _as_body(part: Part) -> Part:
    """Some programs give the body a file name, in places where it can only be the body."""
    named = part.filename and part.content_type in _BODY_TYPES and part.disposition != "attachment"
    return replace(part, filename="") if named else part


def _meaningful(part: Part) -> list[Part]:
    """Its children, less signatures, Mac resource forks, and forms of the body for watches and the like."""
    kinds = {child.content_type for child in part.children}
    needless = set[str]()
    if part.content_type == "multipart/signed":
        needless = _SIGNATURES
    elif part.content_type == "multipart/appledouble":
        needless = {"application/applefile"}
    elif part.content_type == "multipart/alternative" and kinds & _BODY_TYPES:
        needless = {"text/watch-html", "text/x-watch-html", "text/x-amp-html", *_OTHER_TEXTS}
    return [child for child in part.children if child.content_type not in needless]


def _leaf(part: Part, layout: Layout, related: bool, own: bool) -> list[Passage]:
    kind = part.content_type
    unnamed = part.disposition != "attachment" and not part.filename
    if kind in _REPORTS or (unnamed and (kind in _BODY_TYPES or kind in _OTHER_TEXTS or kind.startswith("multipart/"))):
        return [Passage((), (part,)) if kind == "text/html" else Passage((part,), ())]
    if kind == "application/pgp-encrypted" and part.size < 100:  # "Version: 1"; the next part is the message
        layout.encryption = "OpenPGP"
        return []
    if kind == "application/x-microsoft-rpmsg-message":
        layout.encryption = "Microsoft Purview"
        part = replace(part, disposition=OWN_BODY)
    if smime := is_smime(part):
        if "enveloped" not in part.params.get("smime-type", "").lower():
            return [Passage((part,), ())]
        layout.encryption = "S/MIME"
    invitation = kind == "text/calendar" and unnamed
    if invitation and part.size <= _LARGEST_INVITATION:
        layout.invitation = layout.invitation or part
    shown = part.content_id and (related or (kind.startswith("image/") and part.disposition != "attachment"))
    other_form = own and (layout.encryption or not part.filename or kind in _RICH_TEXT)
    if smime or invitation or is_winmail(part) or other_form:
        part = replace(part, disposition=OWN_BODY)
    if is_winmail(part) and not (smime or layout.winmail) and decoded_size(part) <= MAX_WINMAIL_BYTES:
        layout.winmail = part
    layout.files.append(part)
    if shown and not is_winmail(part):
        layout.embedded.append(part)
        picture = _is_named_picture(part) and part.disposition != "attachment"
        if related and picture and decoded_size(part) <= _LARGEST_LOGO:
            layout.logos.append(part)
    return []
