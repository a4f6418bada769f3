"""Plots of a result, from its headers."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from statistics import median
from typing import TYPE_CHECKING, Literal

from mailkit.errors import InvalidInput
from mailkit.notebook import extra
from mailkit.values import Summary

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_WAITS = {"15 min": 0.25, "1 h": 1, "4 h": 4, "1 day": 24, "3 days": 72, "1 week": 168, "longer": float("inf")}


class Plots:
    """What `Messages.plot` offers. Each method draws on `ax`, or on a new figure, and returns the axes."""

    def __init__(self, summaries: Callable[[], Iterable[Summary]], own_addresses: frozenset[str]) -> None:
        self._summaries, self._own = summaries, own_addresses

    def volume(self, per: Literal["day", "week", "month"] = "week", *, ax: "Axes | None" = None) -> "Axes":
        """Messages over time."""
        starts: dict[str, Callable[[date], date]] = {
            "day": lambda day: day,
            "week": lambda day: day - timedelta(days=day.weekday()),
            "month": lambda day: day.replace(day=1),
        }
        if per not in starts:
            raise InvalidInput(f"per must be 'day', 'week' or 'month', not {per!r}.")
        counts = Counter(starts[per](summary.received.astimezone().date()) for summary in self._summaries())
        axes = _axes(ax, f"Messages per {per}")
        from matplotlib.dates import AutoDateLocator, ConciseDateFormatter, date2num

        width = {"day": 0.9, "week": 6, "month": 26}[per]
        axes.bar(date2num(list(counts)), list(counts.values()), width=width, align="edge")  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_locator(locator := AutoDateLocator())  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator))  # type: ignore[no-untyped-call]
        return axes

    def top_senders(self, count: int = 10, *, ax: "Axes | None" = None) -> "Axes":
        """Who wrote the most, leaving out one's own addresses."""
        senders = (summary.headers.sender.email.lower() for summary in self._summaries())
        top = Counter(sender for sender in senders if sender not in self._own).most_common(count)[::-1]
        axes = _axes(ax, "Top senders")
        axes.bar_label(axes.barh(range(len(top)), [number for _, number in top]), padding=3)
        axes.set_yticks(range(len(top)), [sender[:40] for sender, _ in top], parse_math=False)
        return axes

    def hour_by_weekday(self, *, ax: "Axes | None" = None) -> "Axes":
        """When mail arrives, in local time."""
        grid = [[0] * 24 for _ in range(7)]
        for summary in self._summaries():
            arrival = summary.received.astimezone()
            grid[arrival.weekday()][arrival.hour] += 1
        axes = _axes(ax, "Arrivals by hour and weekday")
        axes.figure.colorbar(axes.imshow(grid, aspect="auto", cmap="Blues", vmin=0), ax=axes, label="messages")
        axes.set_yticks(range(7), ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
        axes.set_xticks(range(0, 24, 3), [f"{hour}:00" for hour in range(0, 24, 3)])
        return axes

    def response_time(self, *, ax: "Axes | None" = None) -> "Axes":
        """How soon one first answered others. The result must hold both sides, as `account.search()` does."""
        arrived, answered = dict[str, datetime](), dict[str, datetime]()
        for summary in self._summaries():
            headers = summary.headers
            if headers.sender.email.lower() not in self._own:
                arrived[headers.message_id] = summary.received
            elif headers.in_reply_to and "\\Draft" not in summary.flags:
                answered[headers.in_reply_to] = min(
                    summary.received, answered.get(headers.in_reply_to, summary.received)
                )
        hours = [max(0, (answered[id] - arrived[id]) / timedelta(hours=1)) for id in answered.keys() & arrived.keys()]
        counts = Counter(next(name for name, most in _WAITS.items() if wait <= most) for wait in hours)
        axes = _axes(ax, f"Response time: median {median(hours):.1f} h" if hours else "No replies in this result")
        axes.bar_label(axes.bar(list(_WAITS), [counts[name] for name in _WAITS]), padding=2)
        axes.margins(y=0.12)
        axes.set(xlabel="answered within", ylabel="replies")
        return axes


def _axes(given: "Axes | None", title: str) -> "Axes":
    extra.require("matplotlib")
    from matplotlib import pyplot

    axes = given or pyplot.subplots(figsize=(8, 3.2), layout="constrained")[1]
    axes.set_title(title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    return axes
