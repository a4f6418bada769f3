"""The `count_by` method that mailboxes, accounts and groups of accounts share."""

from abc import ABC, abstractmethod
from dataclasses import replace

from mailkit.objects.access import Access
from mailkit.objects.reading.counts import Count, Grouping
from mailkit.objects.reading.listing import Listing
from mailkit.objects.reading.messages import Messages
from mailkit.objects.reading.search import Scope
from mailkit.query import Query, build


class Counting(ABC):
    @abstractmethod
    def _scopes(self, query: Query, folder: str | None) -> list[Scope]: ...

    def count_by(self, by: Grouping, query: str | Query | None = None, *, folder: str | None = None) -> Listing[Count]:
        """Like `search(query).count_by(by)`, but with no need for the right to list or search.

        Args:
            by: "sender", "domain", "list", "folder", "day" or "month".
            query: Count only what matches, in the syntax of `search`.
            folder: On accounts, a role or name. By default every folder but Trash and Junk.
        """
        scopes = self._scopes(build(query), None if folder == "*" else folder)
        return Messages._searching([replace(scope, permit=_permit, labels=False) for scope in scopes]).count_by(by)


def _permit(access: Access, query: Query) -> None:
    # Even a number would give away what bodies say.
    access.require("count_messages", *["read_message"] * query.reads_body)
