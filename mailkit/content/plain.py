"""Plain text as a reader would see it."""

import re
import unicodedata

# Unicode's tag characters spell text that no one sees. Their only honest use is in three flags.
_UNSEEN = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]{5}\U000e007f)|[\U000e0000-\U000e007f]+")
_SIGNS = re.compile(r"[^\w\s\x00-\x7f]{64,}+")
_BLANK = " \t\n\xa0\u200b\u200c\ufeff"
_ENRICHED = re.compile(r"<<|<param>[^<]*+</param>|</?[a-z0-9-]{1,60}>", re.IGNORECASE)
_ARMOUR = re.compile(r"^-----(BEGIN|END) PGP (MESSAGE|SIGNED MESSAGE|SIGNATURE)-----[ \t]*+$")


def encrypted_notice(scheme: str) -> str:
    return f"[This message is encrypted with {scheme}. Open it in a mail program that has the key.]"


def readable(text: str) -> str:
    """Without invisible text, OpenPGP's armour, and blank lines at either end."""
    if not text.isascii():
        text = without_tricks(text)
    if "-----BEGIN PGP " in text:
        text = _without_armour(text)
    return text.replace("\0", "").lstrip("\n").rstrip() if text.strip(_BLANK) else ""


def without_tricks(text: str) -> str:
    """Without invisible letters, and without towers of accents, which take quadratic time to normalise."""
    text = _UNSEEN.sub(r"\1", text)
    return _SIGNS.sub(lambda run: "".join(sign for sign in run[0] if unicodedata.category(sign) != "Mn"), text)


def _without_armour(text: str) -> str:
    kept: list[str] = []
    opened: dict[str, int] = {}
    for line in text.split("\n"):
        kept.append(line)
        if not (mark := _ARMOUR.match(line)):
            continue
        if mark[1] == "BEGIN":
            opened[mark[2]] = len(kept) - 1
            continue
        if mark[2] == "MESSAGE" and "MESSAGE" in opened:
            kept[opened["MESSAGE"] :] = [encrypted_notice("OpenPGP")]
        elif mark[2] == "SIGNATURE" and opened.keys() >= {"SIGNED MESSAGE", "SIGNATURE"}:
            start = opened["SIGNED MESSAGE"]
            signed = kept[start + 1 : opened["SIGNATURE"]]
            kept[start:] = [line.removeprefix("- ") for line in signed if not line.startswith("Hash: ")]
        opened.clear()
    return "\n".join(kept)


def unenriched(text: str) -> str:
    """Without the commands of text/enriched (RFC 1896), in which one line break is a space."""
    text = _ENRICHED.sub(lambda found: "<" * (found[0] == "<<"), text)
    return re.sub(r"\n(\n*+)", lambda breaks: breaks[1] or " ", text)


def unflow(text: str, delete_space: bool) -> str:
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
