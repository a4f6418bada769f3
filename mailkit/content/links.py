"""Links without their tracking. A link that a person may need always stays, and stays working."""

import re
from contextlib import suppress
from functools import cache
from urllib.parse import quote, unquote, urljoin

_WRAPPED = re.compile(
    r"https://(?:[\w.]{1,40}\.safelinks\.protection\.outlook\.com/|www\.google\.com/url)\?(?:[^&]*+&)*?(?:url|q)=([^&]+)"
)
_SCHEME = re.compile(
    r"(?!(?:javascript|vbscript|data|blob|file|cid|about|x-apple-data-detectors):)[a-z][a-z0-9+.-]*+:|www\."
)
_TRACKING_PARAMETER = re.compile(r"(?:utm_\w+|mc_cid|fbclid|gclid|msclkid|_hsmi)=")
_SIGNED = re.compile(r"(?:^|[&_-])(?:sig|signature|hmac|hash|checksum|token)=", re.IGNORECASE)
_CLICK_COUNTER = re.compile(
    r"https?://(?:(?:clicks?|track(?:ing)?|trk|links?)\.[^/]++/|[^/]++/(?:(?:ls|wf|track)/click|c/|CL0/))"
)
_SHORTEST_COUNTER = 80
# Where a counter leads cannot be seen, so only its label can show that it is decoration.
_ORNAMENT = re.compile(
    r"(?:\w+ )?logo|(?:follow us on )?(?:facebook|twitter|instagram|linkedin|youtube|tiktok)(?: icon)?"
)
_TEASER = re.compile(r"(?:read|learn|see|discover) more|(?:shop|buy) now")
_FEWEST_TEASERS, _MOST_BUTTONS = 3, 10
_PICTURE_MARK = re.compile(r"\x06(\d{1,9})\x06")
_UNSAFE = re.compile(r"[\s<>\x00-\x1f]")


class Links:
    """The links of one page."""

    def __init__(self, html: str, base: str) -> None:
        self._base = base
        self._occurrences = cache(lambda phrase: html.lower().count(phrase))
        self._shown: set[str] = set()
        self._pictures: list[str] = []

    def markdown(self, href: str, label: str) -> str:
        """The link, or only its label. For a picture without one, a mark that `resolve` replaces."""
        if self._base and href and not href.startswith("#"):
            with suppress(ValueError):
                href = urljoin(self._base, href)
        if not (url := clean_link(href)) or (_is_counter(url) and self._is_decoration(label)):
            return label
        if not label:
            self._pictures.append(url)
            return f"\x06{len(self._pictures) - 1}\x06"
        self._shown.add(url)
        spells_it = label.rstrip("/") in (url.rstrip("/"), url.partition(":")[2].strip("/"))
        return label if spells_it else f"[{label}]({url})"

    def resolve(self, text: str) -> str:
        """A picture may be the one button that matters, unless its address is shown anyway or it is one of many."""

        def link(mark: re.Match[str]) -> str:
            url = self._pictures[int(mark[1]) % len(self._pictures)]
            if url in self._shown or (len(self._pictures) > _MOST_BUTTONS and _is_counter(url)):
                return ""
            self._shown.add(url)
            return f" [image]({url}) "

        return _PICTURE_MARK.sub(link, text) if self._pictures else text

    def _is_decoration(self, label: str) -> bool:
        label = label[:60].lower().strip("*.…>»→ ")
        return bool(
            _ORNAMENT.fullmatch(label) or (_TEASER.fullmatch(label) and self._occurrences(label) >= _FEWEST_TEASERS)
        )


def _is_counter(url: str) -> bool:
    return len(url) >= _SHORTEST_COUNTER and bool(_CLICK_COUNTER.match(url))


def clean_link(url: str) -> str:
    """The address worth showing: none for an anchor or a script."""
    url = url.strip()
    if wrapped := _WRAPPED.match(url):
        url = unquote(wrapped[1])
    if not _SCHEME.match(url[:40].lower()):
        return ""
    if "?" in url and not _is_counter(url):
        url = _without_tracking(url)
    if url.count("(") != url.count(")"):  # which would end a Markdown link early
        url = url.replace("(", "%28").replace(")", "%29")
    return _UNSAFE.sub(lambda found: quote(found[0]), url)


def _without_tracking(url: str) -> str:
    address, hash_mark, fragment = url.partition("#")
    path, _, query = address.partition("?")
    if _SIGNED.search(query):
        return url  # the signature may cover every parameter
    query = "&".join(pair for pair in query.split("&") if not _TRACKING_PARAMETER.match(pair))
    return f"{path}{'?' if query else ''}{query}{hash_mark}{fragment}"
