"""What an element's style does to its text. In doubt the text counts as seen."""

import re
from functools import lru_cache
from typing import NamedTuple

Color = tuple[int, ...]  # red, green and blue; empty for transparent

# Every property that `restyle` looks at begins like this.
PROPERTIES = re.compile(
    r"display|visibility|opacity|overflow|(?:max-|min-)?(?:height|width)|left|right|top|margin-(?:left|top)|position"
    r"|padding-bottom|text-indent|clip|transform|font(?!-[fwv])|color|background|white-space|float|animation"
    r"|-webkit-(?:text-fill|background-clip)"
)

_LENGTH = re.compile(r"([-+]?(?:\d++\.?\d*+|\.\d++))([a-z%]*+)")
_PIXELS = {"em": 16, "rem": 16, "ex": 8, "ch": 8, "%": 0.16, "in": 96, "cm": 38, "mm": 3.8, "pc": 16, "vw": 10, "vh": 8}
_SHARE = re.compile(r"[1-9][\d.]*+%")
_HEX = re.compile(r"#?([0-9a-f]{6})(?:ff)?|#([0-9a-f]{3})f?")
_RGB = re.compile(r"rgba?\( *+(\d{1,3})[, ]++(\d{1,3})[, ]++(\d{1,3})[,/ ]*+([\d.]*+) *+\)")
_NAMED = {
    "white": "#fff",
    "black": "#000",
    "red": "#f00",
    "lime": "#0f0",
    "blue": "#00f",
    "yellow": "#ff0",
    "gray": "808080",
    "grey": "808080",
    "silver": "c0c0c0",
    "green": "008000",
    "navy": "000080",
    "snow": "fffafa",
}
_SHRUNK = re.compile(r"scale[xy]?\(0(?:, ?0)?\)|rect\((?:[01](?:px)?[, ]*+){4}\)|inset\((?:50|100)%\)|circle\(0\w*\)")
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_INHERITED = ("inherit", "unset", "currentcolor")
_NEAREST_VISIBLE = 8  # of 255, in some channel


class Look(NamedTuple):
    """What children inherit, and may set back. A colour of None is unknown."""

    tiny: bool = False
    invisible: bool = False
    preformatted: bool = False
    color: Color | None = None
    background: Color | None = (255, 255, 255)


class Styled(NamedTuple):
    look: Look
    gone: bool  # the element and everything in it
    unseen: bool  # its own text
    block: bool


def only_showing(style: str) -> str:
    """Declarations that may or may not apply, changed so that they can undo hiding but cause none."""
    kept = []
    for declaration in style.split(";"):
        name, _, value = (piece.strip() for piece in declaration.partition(":"))
        value, bang, priority = value.partition("!")
        if name in ("display", "visibility"):
            if value.strip() not in ("none", "hidden", "collapse"):
                kept.append(f"{declaration};")
        elif value and name not in ("white-space", "position", "float"):
            kept.append(f"{name}:unknown{bang}{priority};")
    return "".join(kept)


def restyle(parent: Look, style: str) -> Styled:
    """`style` holds the element's declarations, the weakest first."""
    return _remembered(parent, style) if len(style) < 2000 else _restyle(parent, style)


def _restyle(parent: Look, style: str) -> Styled:
    rules = _declarations(style)
    look = Look(
        _is_tiny(rules, parent.tiny),
        {"hidden": True, "collapse": True, "visible": False}.get(rules.get("visibility", ""), parent.invisible),
        rules["white-space"].startswith(("pre", "break")) if "white-space" in rules else parent.preformatted,
        parent.color if rules.get("color", "inherit") in _INHERITED else _color(rules["color"]),
        _background(rules, parent.background),
    )
    if "text" in (rules.get("background-clip"), rules.get("-webkit-background-clip")):
        look = look._replace(color=None)  # the letters are painted with the background
    unseen = look.tiny or look.invisible or _blends_in(look.color, look.background)
    return Styled(look, _is_gone(rules), unseen, rules.get("display") == "block")


_remembered = lru_cache(2048)(_restyle)


def _declarations(style: str) -> dict[str, str]:
    normal: dict[str, str] = {}
    important: dict[str, str] = {}
    for declaration in _COMMENT.sub("", style.lower()).split(";"):
        name, _, value = declaration.partition(":")
        value, bang, _ = value.partition("!")
        if not (value := value.strip()):
            continue
        rules, name = important if bang else normal, name.strip()
        if name == "background" and ("url(" in value or "gradient(" in value):
            name = "background-image"
        elif name == "background":
            name = "background-color"
        elif name == "font":  # the size is the first length that is not a weight
            sizes = (length[0] for length in _LENGTH.finditer(value) if length[2] or not float(length[1]))
            name, value = "font-size", next(sizes, "medium")
        rules[name] = value
    return normal | important


def _at_most(rules: dict[str, str], limit: float, *names: str) -> bool:
    lengths = (_LENGTH.fullmatch(rules[name]) for name in names if name in rules)
    return any(length and float(length[1]) * _PIXELS.get(length[2], 1) <= limit for length in lengths)


def _is_gone(rules: dict[str, str]) -> bool:
    clipped = not {"hidden", "clip"}.isdisjoint(map(rules.get, ("overflow", "overflow-x", "overflow-y")))
    # A box without height still shows what lies in its padding, which is how pictures keep their shape.
    propped = any(name in rules and not _at_most(rules, 1, name) for name in ("min-height", "padding-bottom"))
    placed = ("left", "top", "right") if rules.get("position", "static") != "static" else ()
    # A table's cell grows to hold its text, and a run of text has no size of its own until it leaves the line.
    lifted = rules.get("position") in ("absolute", "fixed") or rules.get("float", "none") != "none"
    sized = lifted or not rules.get("display", "").endswith(("inline", "table", "table-row", "table-cell"))
    sizes = (name for name in ("height", "max-height", "width", "max-width") if not _SHARE.match(rules.get(name, "")))
    fades_in = rules.get("animation", rules.get("animation-name", "none")) != "none"
    return (
        rules.get("display") == "none"
        or (_at_most(rules, 0.05, "opacity") and not fades_in)
        or (clipped and sized and not propped and _at_most(rules, 1, *sizes))
        or _at_most(rules, -999, "text-indent", "margin-left", "margin-top", *placed)
        or any(_SHRUNK.fullmatch(rules[name]) for name in ("transform", "clip", "clip-path") if name in rules)
    )


def _is_tiny(rules: dict[str, str], inherited: bool) -> bool:
    size = rules.get("font-size", "inherit")
    relative = size in _INHERITED or (size.endswith(("em", "%")) and not size.endswith("rem"))
    return (inherited and relative) or _at_most(rules, 2, "font-size")


def _background(rules: dict[str, str], behind: Color | None) -> Color | None:
    if rules.get("background-image", "none") != "none" or rules.get("position") in ("absolute", "fixed"):
        return None
    value = rules.get("background-color", "none")
    color = () if value in ("none", "initial", "inherit", "unset") else _color(value)
    return behind if color == () else color


def _color(value: str) -> Color | None:
    if digits := _HEX.fullmatch(_NAMED.get(value, value)):
        return tuple(bytes.fromhex(digits[1] or "".join(digit * 2 for digit in digits[2])))
    if rgb := _RGB.fullmatch(value):
        if rgb[4] in ("", "1", "1.0"):
            return tuple(map(int, rgb.groups()[:3]))
        return None if rgb[4].strip("0.") else ()
    return () if value == "transparent" else None


def _blends_in(color: Color | None, background: Color | None) -> bool:
    if not (color and background):
        return color == ()
    return all(abs(one - other) < _NEAREST_VISIBLE for one, other in zip(color, background, strict=True))
