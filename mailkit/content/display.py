"""A message to be sent, as the person who approves it should see it."""

import re

from mailkit.content.headers import decode_words
from mailkit.content.html import html_to_text
from mailkit.content.letter import DraftFile, Letter

# Controls, and characters that reorder or hide text. Joiners and direction marks are part of many scripts, and stay.
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2060-\u2069\ufeff\U000e0000-\U000e007f]")


def visible(text: str) -> str:
    return _UNSEEN.sub(lambda found: f"[U+{ord(found[0]):04X}]", text)


def header_rows(letter: Letter) -> list[tuple[str, list[str]]]:
    """Each label with its values. Empty ones are left out."""
    rows = {
        "From": [str(letter.sender)],
        "To": list(map(str, letter.to)),
        "Cc": list(map(str, letter.cc)),
        "Bcc": list(map(str, letter.bcc)),
        "Reply-To": list(map(str, letter.reply_to)),
        "Subject": [letter.subject or "(none)"],
        "Files": list(map(_described, letter.files)),
        "Other headers": [f"{name}: {decode_words(value)}" for name, value in letter.extra_fields],
    }
    return [(label, list(map(visible, values))) for label, values in rows.items() if values]


def _described(file: DraftFile) -> str:
    return f"{file.filename} ({file.content_type}, {file.size:,} bytes)"


def differing_html_text(letter: Letter) -> str | None:
    """What the HTML version says, where its words are not those of the text."""
    if letter.html is None:
        return None
    said = html_to_text(letter.html)
    return said if re.findall(r"\w+", said) != re.findall(r"\w+", letter.text) else None


def plain_display(letter: Letter, warnings: list[str]) -> str:
    """Body lines are set off by a bar, so that none can pass for a header or a warning."""
    lines = [f"Warning: {visible(warning)}" for warning in warnings]
    lines += [f"{label}: {', '.join(values)}" for label, values in header_rows(letter)]
    lines += ["", *_set_off(letter.text)]
    if (said := differing_html_text(letter)) is not None:
        lines += ["", "Its HTML version, which most people will see instead, says:", *_set_off(said)]
    return "\n".join(lines)


def _set_off(text: str) -> list[str]:
    return [f"| {line}" for line in visible(text).split("\n")]
