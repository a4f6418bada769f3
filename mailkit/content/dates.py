"""The Date header, in the spellings that programs really write."""

import re
from datetime import datetime

from mailkit.content.zones import OFFSET, in_zone, offset_of

# How each month's name begins in the languages of western Europe, whose programs sometimes leave it untranslated.
_MONTH_NAMES = (
    *("jan ene gen", "feb fév fev", "mar mär mrz mrt maa", "apr avr abr", "may mai mag mei maj", "jun juin giu"),
    *("jul juil lug", "aug aoû aou ago", "sep set", "oct okt ott out", "nov", "dec déc dez dic des"),
)
_MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_LONGEST = 200

_STANDARD = re.compile(r"(?:\w{3}, )?(\d\d?) (\w{3}) (\d{4}) (\d\d):(\d\d):([0-5]\d) ([+-]\d{4})(?: \(|$)")
_CLOCK = re.compile(
    r"(?<![\d+:.-])(\d\d?) ?[:.] ?(\d\d?)(?: ?[:.] ?(\d\d?)(?:\.\d+)?)?(?![\d.:]) ?(?:([ap])\.?m\b\.?)?"
)
_SLASHED_DAY = re.compile(r"(\d\d?)/(\d\d?)/(\d{4})")
_NUMERIC_DAY = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)t?|(\d\d?)\.(\d\d?)\.(\d{4})")


def parse_date(value: str, *origin: str) -> datetime | None:
    """An aware time, or None: no date is invented. `origin` is other headers, which may tell what "IST" means."""
    moment: datetime | None
    try:
        if standard := _STANDARD.match(value):
            day, month, year, hour, minute, second, zone = standard.groups()
            moment = datetime(
                int(year), _MONTHS[month.lower()], int(day), int(hour), int(minute), int(second), 0, offset_of(zone)
            )
        else:
            moment = _unusual(" ".join(value[:_LONGEST].lower().split()), " ".join(field[:1000] for field in origin))
    except (ValueError, KeyError):
        return None
    return moment if moment and 1 < moment.year < 9999 else None  # the ends of the calendar overflow in other zones


def _unusual(value: str, origin: str) -> datetime | None:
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
        year, month, day = _written_day(f"{before} {OFFSET.sub('', after)}")
    hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    second = min(int(clock[3] or 0), 59)  # Python has no leap seconds
    written = datetime(year, month, day, hour, int(clock[2]), second)  # noqa: DTZ001  (the zone comes next)
    return in_zone(written, after if OFFSET.search(after) else f"{after} {comments}", origin)


def _written_day(text: str) -> tuple[int, int, int]:
    # The last counts, since "mar" is also a Tuesday.
    words = re.findall(r"[^\W\d]+", text)
    months = [month for word in words if (month := _MONTHS.get(word[:3]) or _MONTHS.get(word[:4]))]
    day, year, *_ = re.findall(r"\d{1,4}", text)
    if not months and (slashed := _SLASHED_DAY.search(text)):
        month, day_of_month = sorted(map(int, slashed.group(1, 2)))
        if day_of_month > 12 or month == day_of_month:  # or else either could be the month
            return int(slashed[3]), month, day_of_month
    if not months:
        raise ValueError(text)
    if len(day) == 4:
        day, year = year, day
    century = 0 if len(year) == 4 else 2000 if int(year) < 50 else 1900  # RFC 5322 §4.3
    return century + int(year), months[-1], int(day)
