"""HTML for notebooks. Every text is escaped here, and colours come from the notebook's theme."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from html import escape

_LINE = "1px solid rgba(128,128,128,.3)"
_CELL = "text-align:left;padding:3px 10px;overflow-wrap:anywhere"
_STYLES = {
    *("color", "background-color", "font-family", "font-size", "font-style", "font-weight", "line-height"),
    *("text-align", "text-decoration", "vertical-align", "display", "visibility", "opacity", "overflow"),
    *("width", "max-width", "height", "max-height", "border", "border-radius", "border-collapse"),
    *(f"{box}{side}" for box in ("margin", "padding", "border") for side in ("", "-top", "-right", "-bottom", "-left")),
}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def _text(value: object) -> str:
    return escape(
        f"{value.astimezone():%Y-%m-%d %H:%M}" if isinstance(value, datetime) else "" if value is None else str(value)
    )


def panel(title: str, *blocks: str, note: str = "") -> str:
    """`blocks` are HTML from this module."""
    footer = f'<div style="opacity:.7;padding:4px 10px;white-space:pre-wrap">{_text(note)}</div>' if note else ""
    # The classes keep MathJax from typesetting what lies between two dollar signs.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore" style="border:{_LINE};border-radius:6px;max-width:920px">'
        f'<div style="font-weight:600;padding:6px 10px">{_text(title)}</div>{"".join(blocks)}{footer}</div>'
    )


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def cell(value: object) -> str:
        unbroken = ";white-space:nowrap" * isinstance(value, datetime | int)
        return f'<td style="{_CELL}{unbroken}">{_text(value)}</td>'

    head = "".join(f'<th style="{_CELL};white-space:nowrap">{_text(name)}</th>' for name in columns)
    body = "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows)
    style = "width:100%;margin:0;table-layout:auto"
    return f'<table style="{style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def fields(values: Mapping[str, object]) -> str:
    """Those that have a value. A list is joined by commas."""
    shown = {name: ", ".join(map(str, it)) if isinstance(it, list | tuple) else it for name, it in values.items() if it}
    lines = "".join(
        f'<div><span style="opacity:.7;display:inline-block;width:6em">{_text(name)}</span>{_text(value)}</div>'
        for name, value in shown.items()
    )
    return f'<div style="border-top:{_LINE};padding:6px 10px;overflow-wrap:anywhere">{lines}</div>'


def text(body: str) -> str:
    style = "padding:8px 10px;white-space:pre-wrap;overflow-wrap:anywhere;max-height:32em;overflow:auto"
    return f'<div style="{style}">{_text(body)}</div>'


def mail_html(html: str) -> str:
    """Sanitised, without anything that loads, and in a frame that can neither run scripts nor reach the page."""
    import nh3

    layout = {"style", "align", "valign", "width", "bgcolor", "colspan", "rowspan", "cellpadding", "dir", "hidden"}
    clean = nh3.clean(
        html,
        tags=nh3.ALLOWED_TAGS | {"font", "tfoot"},
        clean_content_tags={"script", "style", "title"},
        attributes={"*": layout, "a": {"href"}, "img": {"alt"}, "font": {"color", "size"}},
        filter_style_properties=_STYLES,
        url_schemes={"http", "https", "mailto"},
        url_relative="deny",
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )
    page = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta http-equiv="x-dns-prefetch-control" content="off">'
        f'<style>img:not([alt]),img[alt=""]{{display:none}}</style><body style="font:14px sans-serif">{clean}'
    )
    return (
        f'<iframe sandbox="allow-popups allow-popups-to-escape-sandbox" title="Message" srcdoc="{escape(page)}" '
        f'style="width:100%;height:26em;border:0;border-top:{_LINE};background:#fff;color-scheme:light"></iframe>'
    )
