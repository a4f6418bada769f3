"""Calendar invitations as text."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import Any

from mailkit.errors import TooLarge, Unsupported

MAX_CALENDAR_CHARS = 2**20

_METHODS = {"REQUEST": "Invitation", "CANCEL": "Cancelled", "REPLY": "Reply", "COUNTER": "New time proposed"}


def calendar_text(source: str) -> str:
    import icalendar

    if len(source) > MAX_CALENDAR_CHARS:
        raise TooLarge(f"the calendar is longer than {MAX_CALENDAR_CHARS:,} characters")
    try:
        # As bytes, since the library would take a line of text for the path of a file to open.
        calendars = icalendar.Calendar.from_ical(source.encode(), multiple=True)
        events = [
            "\n".join(_lines(event, str(calendar.get("METHOD", "")).upper()))
            for calendar in calendars
            for event in calendar.walk()
            if event.name in ("VEVENT", "VTODO")
        ]
    except Exception:  # malformed calendars raise errors of many types, which quote them
        raise Unsupported("the calendar is damaged") from None
    if not events:
        raise Unsupported("the calendar holds no event")
    return "\n\n".join(events)


def _lines(event: Any, method: str) -> Iterator[str]:
    cancelled = str(event.get("STATUS", "")).upper() == "CANCELLED"
    yield f"{'Cancelled' if cancelled else _METHODS.get(method, 'Event')}: {event.get('SUMMARY', '')}"
    fields = {
        "When": _span(event),
        "Due": ", ".join(_moment(due.dt) for due in _all(event, "DUE")),
        "Repeats": ", ".join(rule.to_ical().decode() for rule in _all(event, "RRULE")),
        "Except": ", ".join(_moment(one.dt) for dates in _all(event, "EXDATE") for one in dates.dts),
        "Instead of": ", ".join(_moment(one.dt) for one in _all(event, "RECURRENCE-ID")),
        "Where": event.get("LOCATION"),
        "Link": event.get("URL"),
        "Organizer": ", ".join(map(_person, _all(event, "ORGANIZER"))),
        "Attendees": ", ".join(map(_person, _all(event, "ATTENDEE"))),
        "Comment": " ".join(_all(event, "COMMENT")),
    }
    yield from (f"{name}: {value}" for name, value in fields.items() if value)
    if description := "\n".join(_all(event, "DESCRIPTION")).strip():
        yield f"\n{description}"


def _all(event: Any, name: str) -> list[Any]:
    values = event.get(name, [])
    return values if isinstance(values, list) else [values]


def _span(event: Any) -> str:
    if "DTSTART" not in event:
        return ""
    start = end = event["DTSTART"].dt
    if "DTEND" in event:
        end = event["DTEND"].dt
    elif "DURATION" in event:
        end = start + event["DURATION"].dt
    if not isinstance(start, datetime):
        last = max(start, end - timedelta(days=1))  # the end is exclusive (RFC 5545 §3.6.1)
        return f"{start}{f' to {last}' if last != start else ''}, all day"
    zone = event["DTSTART"].params.get("TZID")
    span = _moment(start) if end == start else f"{_moment(start)} to {_moment(end)}"
    return f"{span} ({zone})" if zone else span


def _moment(moment: date) -> str:
    return f"{moment:%Y-%m-%d %H:%M %z}".rstrip() if isinstance(moment, datetime) else str(moment)


def _person(address: Any) -> str:
    email = str(address)[7:] if address.lower().startswith("mailto:") else str(address)
    name, answer = str(address.params.get("CN", email)), str(address.params.get("PARTSTAT", "")).lower()
    return (email if name == email else f"{name} <{email}>") + f" ({answer})" * (answer not in ("", "needs-action"))
