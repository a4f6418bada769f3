"""The Date header, in the spellings that programs really write."""

import re
from datetime import UTC, datetime, timedelta, timezone
from functools import lru_cache

_MONTHS = {
    name: number
    for number, name in enumerate(
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"], 1
    )
}
# Hours from UTC. A name with several meanings, such as IST, is read as UTC (RFC 5322 §4.3), unless that RFC defines it.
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
_SPELT_OUT = ("eastern", "central", "mountain", "pacific")
_LONGEST = 200

_STANDARD = re.compile(r"(?:\w{3}, )?(\d\d?) (\w{3}) (\d{4}) (\d\d):(\d\d):([0-5]\d) ([+-]\d{4})(?: \(|$)")
_CLOCK = re.compile(
    r"(?<![\d+:.-])(\d\d?) ?[:.] ?(\d\d?)(?: ?[:.] ?(\d\d?)(?:\.\d+)?)?(?![\d.:]) ?(?:([ap])\.?m\b\.?)?"
)
_OFFSET = re.compile(r"([+-])(\d\d?):?(\d\d)?(?!\d)")
_NUMERIC_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)t?|(\d\d?)\.(\d\d?)\.(\d{4})")


def parse_date(value: str) -> datetime | None:
    """An aware time, or None: no date is invented."""
    try:
        if standard := _STANDARD.match(value):
            day, month, year, hour, minute, second, zone = standard.groups()
            moment = datetime(
                int(year), _MONTHS[month.lower()], int(day), int(hour), int(minute), int(second), 0, _zone(zone)
            )
        else:
            moment = _unusual(" ".join(value[:_LONGEST].lower().split()))
    except (ValueError, KeyError):
        return None
    return moment if 1 < moment.year < 9999 else None  # the ends of the calendar overflow in other zones


def _unusual(value: str) -> datetime:
    comments = " ".join(re.findall(r"\(([^()]*)\)", value))
    value = re.sub(r"\([^()]*\)", " ", value)
    if numeric := _NUMERIC_DAY.search(value):
        value = f"{value[: numeric.start()]} {value[numeric.end() :]}"
    if not (clock := _CLOCK.search(value)):
        raise ValueError(value)
    before, after = value[: clock.start()], value[clock.end() :]
    if numeric:
        year, month, day = map(int, numeric.group(1, 2, 3) if numeric[1] else numeric.group(6, 5, 4))
    else:
        year, month, day = _written_day(f"{before} {_OFFSET.sub('', after)}")
    hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    second = min(int(clock[3] or 0), 59)  # Python has no leap seconds
    return datetime(year, month, day, hour, int(clock[2]), second, tzinfo=_zone(after.strip() or comments))


def _written_day(text: str) -> tuple[int, int, int]:
    months = [_MONTHS[word[:3]] for word in re.findall(r"[^\W\d]+", text) if word[:3] in _MONTHS]
    day, year, *_ = re.findall(r"\d{1,4}", text)
    if not months:
        raise ValueError(text)
    if len(day) == 4:
        day, year = year, day
    century = 0 if len(year) == 4 else 2000 if int(year) < 50 else 1900  # RFC 5322 §4.3
    return century + int(year), months[-1], int(day)


@lru_cache(256)
def _zone(text: str) -> timezone:
    if offset := _OFFSET.search(text):
        span = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-span if offset[1] == "-" else span)
    words = re.findall(r"[a-z]+", text)
    # Spelt out, as in "Pacific Standard Time", a zone goes by its initials.
    spelt = ["".join(word[0] for word in words)] if words[:1] and words[0] in _SPELT_OUT else []
    hours = next((_ZONES[name] for name in (*words, *spelt) if name in _ZONES), 0)
    return timezone(timedelta(hours=hours + ("dst" in words))) if hours else UTC
