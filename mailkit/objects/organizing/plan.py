"""A fixed set of messages, to be changed later."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence

from mailkit.errors import MailError, NotFound, StaleReference
from mailkit.objects import refs
from mailkit.objects.access import Access, Item
from mailkit.objects.organizing.organize import Organizable
from mailkit.objects.organizing.selection import Selection
from mailkit.objects.organizing.work import state_file
from mailkit.objects.reading.messages import Messages
from mailkit.state.plans import load_plan, save_plan
from mailkit.values import MessageId

_SAMPLE = 10


class Plan(Organizable):
    """A fixed set of messages. `mark`, `move` and `trash` act on exactly these, whatever has arrived since."""

    def __init__(self, id: str, ids: Mapping[Access, Sequence[MessageId]], failures: dict[str, MailError]) -> None:
        self.id = id
        """For `Account.plan`."""
        self.count = sum(map(len, ids.values()))
        self.folders = dict(Counter(id.folder for own in ids.values() for id in own).most_common())
        """How many are in each folder."""
        self.failures = failures
        """What the search had failed to cover."""
        self.notes: list[str] = []
        """What the search could not find at this provider."""
        self._ids = ids

    @classmethod
    def _saving(cls, selection: Selection) -> "Plan":
        id = f"p{secrets.token_hex(4)}"
        ids = {access: [summary.id for summary in summaries] for access, summaries in selection.messages.items()}
        for access, own in ids.items():
            save_plan(state_file(access, "plans"), id, own)
        plan = cls(id, ids, selection.missed)
        plan.notes = selection.notes
        return plan

    @classmethod
    def _loading(cls, access: Access, id: str) -> "Plan":
        access.require_any("list_messages", "search_messages")
        ids = load_plan(state_file(access, "plans"), id) if id.isascii() else None
        if ids is None:
            raise NotFound(f"Account {access.name!r} has no plan {id[:40]!r}. Plans last an hour: make a new one.")
        return cls(id, {access: ids}, {})

    @property
    def sample(self) -> Messages:
        """Up to ten of them, spread from the newest to the oldest."""
        keys = [(access, id) for access, own in self._ids.items() for id in own]
        picked = dict.fromkeys(keys[step * (len(keys) - 1) // (_SAMPLE - 1)] for step in range(_SAMPLE * bool(keys)))
        items = []
        for access in self._ids:
            access.require_any("list_messages", "search_messages")
            ids = [id for own, id in picked if own is access]
            found = access.store.summaries(ids)
            items += [Item(access, found[id]) for id in ids if id in found]
        return Messages._of(items)

    def _select(self, *operations: str) -> Selection:
        selection = Selection({}, notes=self.notes)
        for access in self._ids:
            access.require(*operations)
        for access, ids in self._ids.items():
            folders = {folder.name for folder in access.store.folders(fresh=True)}
            found = access.store.summaries([id for id in ids if id.folder in folders])
            selection.messages[access] = [found[id] for id in ids if id in found]
            gone = (refs.encode(access.session.identity, id) for id in ids if id not in found)
            selection.missed |= {ref: refs.gone(ref) for ref in gone}
        if self.count and not any(selection.messages.values()):
            raise StaleReference(
                f"None of the {self.count:,} messages of plan {self.id} is where it was, so the plan is stale. "
                "It may have been applied already: see the log of changes."
            )
        return selection

    def __repr__(self) -> str:
        return f"<Plan {self.id}: {self.count:,} message{'s' * (self.count != 1)}>"
