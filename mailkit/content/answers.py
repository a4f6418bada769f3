"""Replies and forwards, addressed and quoted as mail clients do it."""

import re
from collections.abc import Collection, Iterable
from email.utils import format_datetime

from mailkit.content.letter import text_as_html
from mailkit.content.people import canonical
from mailkit.values import Address, Headers, Summary


def reply_recipients(parent: Headers, own: Collection[str], everyone: bool) -> tuple[list[Address], list[Address]]:
    """To and Cc. `own` holds canonical addresses. A reply to one's own message goes to its recipients."""
    seen = {*own, ""}

    def new(people: Iterable[Address]) -> list[Address]:
        found = []
        for person in people:
            if (address := canonical(person.email)) not in seen:
                seen.add(address)
                found.append(person)
        return found

    to = new(parent.reply_to)
    if not to:
        to = new(parent.to if canonical(parent.sender.email) in own else [parent.sender])
    cc = new([*parent.to, *parent.cc]) if everyone else []
    if parent.sender.email and not (to or cc or new(parent.cc) or new(parent.bcc)):
        to = [parent.sender]  # a note to oneself
    return (to, cc) if to else (cc, [])


def address_written_to(parent: Headers, own: Collection[str]) -> str | None:
    """Which of one's own addresses the conversation uses."""
    people = (parent.sender, *parent.to, *parent.cc, *parent.bcc)
    return next((person.email for person in people if canonical(person.email) in own), None)


def reply_subject(subject: str) -> str:
    return subject if re.match(r"(?i)re\s*:", subject) else f"Re: {subject}"


def forward_subject(subject: str) -> str:
    return subject if re.match(r"(?i)fwd?\s*:", subject) else f"Fwd: {subject}"


def reply_references(parent: Headers) -> tuple[str, ...]:
    """RFC 5322 §3.6.4."""
    return tuple(filter(None, (*(parent.references or [parent.in_reply_to]), parent.message_id)))


def _when(parent: Summary) -> str:
    # Neither our zone nor our locale may show: a repeat on another machine must be known for the same message.
    return format_datetime(parent.headers.date or parent.received)


def quoted_reply(text: str, html: str | None, parent: Summary, original: str) -> tuple[str, str | None]:
    credit = f"On {_when(parent)}, {parent.headers.sender} wrote:"
    quote = "\n".join(f">{line}" if line[:1] in ("", ">") else f"> {line}" for line in original.splitlines())
    if html is not None:
        html += f'<br>{text_as_html(credit)}<blockquote type="cite">{text_as_html(original)}</blockquote>'
    return f"{text.rstrip()}\n\n{credit}\n{quote}", html


def quoted_forward(
    text: str, html: str | None, parent: Summary, original: str, original_html: str | None
) -> tuple[str, str | None]:
    headers = parent.headers
    fields = {"From": headers.sender, "Date": _when(parent), "Subject": headers.subject}
    fields |= {name: ", ".join(map(str, people)) for name, people in (("To", headers.to), ("Cc", headers.cc)) if people}
    head = "\n".join(["---------- Forwarded message ----------", *(f"{name}: {it}" for name, it in fields.items())])
    if html is not None or original_html is not None:
        page = _contained(original_html) if original_html else text_as_html(original)
        html = f"{html or text_as_html(text)}<br>{text_as_html(head)}<br>{page}"
    return f"{text.rstrip()}\n\n{head}\n\n{original}".lstrip("\n"), html


def _contained(html: str) -> str:
    """Without scripts, and without the style sheets that could hide or rewrite the forwarder's own words."""
    import nh3

    layout = {"style", "align", "valign", "width", "height", "bgcolor", "color", "dir", "cellpadding", "cellspacing"}
    return nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | {"font", "tfoot"},
        clean_content_tags={"script", "style", "title"},
        attributes={**nh3.ALLOWED_ATTRIBUTES, "*": layout},
        url_schemes=nh3.ALLOWED_URL_SCHEMES | {"cid", "data"},
    )
