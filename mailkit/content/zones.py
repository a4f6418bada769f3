"""The time zone that a Date header names. A name with several meanings is settled by the message, or not at all."""

import re
from datetime import UTC, datetime, timedelta, timezone
from functools import lru_cache

# Hours from UTC: as RFC 5322 §4.3 defines the name, or else its only common meaning in mail.
_ZONE_NAMES = {
    -10: "hst",
    -9: "akst",
    -8: "pst akdt",
    -7: "pdt mst",
    -6: "mdt cst",
    -5: "cdt est",
    -4: "edt ast",
    -3.5: "nst",
    -3: "adt brt art",
    -2.5: "ndt",
    1: "cet met mez bst west wat",
    2: "cest mest mesz eet sast cat",
    3: "eest msk eat idt trt",
    4: "msd",
    5: "pkt",
    7: "ict wib",
    8: "hkt sgt awst pht myt",
    9: "jst kst",
    9.5: "acst",
    10: "aest",
    10.5: "acdt",
    11: "aedt",
    12: "nzst",
    13: "nzdt",
}
_ZONES = {name: hours for hours, names in _ZONE_NAMES.items() for name in names.split()}
# What a name means in a country, by the country's domain.
_ABROAD: dict[str, dict[str, float]] = {
    "ist": {"in": 5.5, "lk": 5.5, "il": 2, "ie": 1},
    "cst": {"cn": 8, "tw": 8, "mo": 8, "hk": 8, "cu": -5},
    "cdt": {"cu": -4},
    "bst": {"bd": 6},
    "ast": dict.fromkeys(("sa", "kw", "qa", "bh", "iq", "ye"), 3),
    "pst": {"ph": 8},
    "gst": {"ae": 4, "om": 4, "gu": 10},
    "sst": {"sg": 8, "as": -11},
    "wst": {"au": 8, "ws": 13},
}
_CHINESE_HOSTS = ("163.com", "126.com", "qq.com", "foxmail.com", "sina.com", "sohu.com", "aliyun.com", "yeah.net")
_CHINESE_WORD = re.compile(r"=\?(?:gb|big5|hz-)", re.IGNORECASE)
# Spelt out, as in "India Standard Time".
_PLACES = {
    "gmt": 0,
    "utc": 0,
    "india": 5.5,
    "china": 8,
    "taipei": 8,
    "singapore": 8,
    "tokyo": 9,
    "japan": 9,
    "korea": 9,
    "israel": 2,
}
_BY_INITIALS = ("eastern", "central", "mountain", "pacific", "british")

OFFSET = re.compile(r"([+-])(\d\d?):?(\d\d)?(?!\d)")
_DOMAIN = re.compile(r"@([\w.-]++)")
_UNIX_TIME = re.compile(r"(?<!\d)(\d{10})(?:\d{3})?(?!\d)")
_SAME_MOMENT = 120  # seconds


def in_zone(clock: datetime, zone: str, origin: str) -> datetime | None:
    """`clock`, which is in no zone, in the one that `zone` names. `origin` has the From, Subject and Message-ID."""
    zone = re.sub(r"^ *+(?=0\d[03]0\b|1[0-2]00\b)", "+", zone)  # some programs leave out the plus
    if OFFSET.search(zone):
        return clock.replace(tzinfo=offset_of(zone))
    words = re.findall(r"[a-z]+", zone)
    hours = _spelt_out(words)
    if hours is None:
        name = next((word for word in words if word in _ZONES or word in _ABROAD), "")
        # No name, or an unknown one, counts as -0000, which is UTC (RFC 5322 §4.3).
        hours = _meaning(name, clock, origin) if name in _ABROAD else _ZONES.get(name, 0)
    if hours is None:
        return None
    return clock.replace(tzinfo=timezone(timedelta(hours=hours + ("dst" in words))) if hours else UTC)


@lru_cache(256)
def offset_of(text: str) -> timezone:
    sign, hours, minutes = OFFSET.findall(text)[0]
    span = timedelta(hours=int(hours), minutes=int(minutes or 0))
    return timezone(-span if sign == "-" else span)


def _spelt_out(words: list[str]) -> float | None:
    for at, word in enumerate(words):
        if word in _PLACES:
            return _PLACES[word] + ("daylight" in words)
        if word.startswith("europe") and at and words[at - 1] in ("central", "eastern", "w"):
            return 1 + (words[at - 1] == "eastern") + ("summer" in words or "daylight" in words)
    initials = "".join(word[0] for word in words)
    return _ZONES.get(initials) if words and words[0] in _BY_INITIALS else None


def _meaning(name: str, clock: datetime, origin: str) -> float | None:
    abroad, usual = _ABROAD[name], _ZONES.get(name)
    # Java, which writes most such dates, also puts the moment in the Message-ID.
    as_utc = clock.replace(tzinfo=UTC).timestamp()
    for stamp in _UNIX_TIME.findall(origin):
        for hours in filter(None, (usual, *abroad.values())):
            if abs(as_utc - hours * 3600 - int(stamp)) <= _SAME_MOMENT:
                return hours
    domains = [domain.lower() for domain in _DOMAIN.findall(origin)]
    countries = ["cn" if domain in _CHINESE_HOSTS else domain.rpartition(".")[2] for domain in domains]
    countries += ["cn"] * bool(_CHINESE_WORD.search(origin))
    return next((abroad[country] for country in countries if country in abroad), usual)
