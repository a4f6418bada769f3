"""Links without their tracking."""

import re
from urllib.parse import unquote

_WRAPPED = re.compile(
    r"https://(?:[\w.]+\.safelinks\.protection\.outlook\.com/|www\.google\.com/url)\?(?:.*?&)??(?:url|q)=([^&]+)"
)
_TRACKING_PARAMETER = re.compile(r"(?:utm_\w+|mc_[ce]id|fbclid|gclid|_hs\w+|mkt_tok)=")
_CLICK_COUNTER = re.compile(
    r"https?://(?:(?:clicks?|track(?:ing)?|trk|links?)\.[^/]+/|[^/]+/(?:(?:ls|wf|track)/click|c/|CL0/))"
)
_SHORTEST_COUNTER = 80


def clean_link(url: str) -> str:
    """The address worth showing: none for a click counter, an anchor or a script."""
    url = url.strip()
    if wrapped := _WRAPPED.match(url):
        url = unquote(wrapped[1])
    if not url.lower().startswith(("http://", "https://", "mailto:", "tel:")):
        return ""
    if len(url) >= _SHORTEST_COUNTER and _CLICK_COUNTER.match(url):
        return ""
    address, hash_mark, fragment = url.partition("#")
    path, _, query = address.partition("?")
    query = "&".join(pair for pair in query.split("&") if not _TRACKING_PARAMETER.match(pair))
    return re.sub(r"\s", "%20", f"{path}{'?' if query else ''}{query}{hash_mark}{fragment}")
