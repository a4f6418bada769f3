"""The messages that a change is about to act on."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from mailkit.errors import MailError
from mailkit.objects.access import Access, Item
from mailkit.values import Summary


@dataclass
class Selection:
    messages: dict[Access, list[Summary]]
    missed: dict[str, MailError] = field(default_factory=dict)  # what should have been among them
    notes: list[str] = field(default_factory=list)  # what the search could not find

    @classmethod
    def of(cls, items: Iterable[Item], searched: Iterable[Access], missed: dict[str, MailError]) -> "Selection":
        """With no items, the accounts that were `searched` are still asked for permission."""
        by_id = {(item.access, item.summary.id): item.summary for item in items}
        messages: dict[Access, list[Summary]] = {} if by_id else {access: [] for access in searched}
        for (access, _), summary in by_id.items():
            messages.setdefault(access, []).append(summary)
        return cls(messages, dict(missed))
