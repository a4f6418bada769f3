"""The permission gate. Every object holds an `Access`, and asks it before each operation."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from mailkit.backends.base import Store
from mailkit.errors import PermissionDenied
from mailkit.objects.session import Session
from mailkit.query import EVERYTHING, HasFlag, Query
from mailkit.settings.paths import expanded
from mailkit.settings.permissions import GRANTS, OPERATIONS
from mailkit.settings.schema import AccountSettings, OfferedSettings, Rights, validate
from mailkit.values import SEEN, Summary


class Restriction(NamedTuple):
    """What one call of `restrict` takes away."""

    withheld: frozenset[str]
    attach_within: tuple[tuple[Path, ...], ...]
    assistant: str | None

    @classmethod
    def of(
        cls,
        allow: Iterable[str] | None,
        disabled_tools: Iterable[str],
        attach_from: Iterable[str | os.PathLike[str]] | None,
        assistant: bool | str,
    ) -> "Restriction":
        rights = validate(Rights, {"allow": GRANTS if allow is None else allow, "disabled_tools": disabled_tools})
        folders = [attach_from] if isinstance(attach_from, str | os.PathLike) else attach_from
        return cls(
            frozenset(OPERATIONS.keys() - rights.operations),
            () if folders is None else (tuple(expanded(folder).absolute() for folder in folders),),
            "assistant" if assistant is True else assistant or None,
        )


@dataclass(frozen=True, eq=False)
class Access:
    """One view of an account: the owner's live settings, less whatever `Account.restrict` took away."""

    session: Session
    withheld: frozenset[str] = frozenset()  # operations
    assistant: str | None = None  # the name of the agent that holds this view
    attach_within: tuple[tuple[Path, ...], ...] = ()  # a file must lie in a folder of each of these lists

    @property
    def name(self) -> str:
        return self.session.name

    @property
    def settings(self) -> AccountSettings:
        return self.session.settings

    @property
    def store(self) -> Store:
        return self.session.backend.store

    @property
    def operations(self) -> frozenset[str]:
        return self.settings.operations - self.withheld

    def narrowed(self, by: Restriction) -> "Access":
        return replace(
            self,
            withheld=self.withheld | by.withheld,
            attach_within=self.attach_within + by.attach_within,
            assistant=self.assistant or by.assistant,
        )

    def allows(self, operation: str) -> bool:
        return operation in self.operations

    def require(self, *operations: str) -> None:
        """Refuse unless all are allowed."""
        allowed = self.operations
        for operation in operations:
            if operation not in allowed:
                raise self._refusal(operation)

    def require_any(self, *operations: str) -> None:
        if self.operations.isdisjoint(operations):
            raise self._refusal(operations[0])

    def require_search(self, query: Query) -> None:
        if query == EVERYTHING:
            self.require("list_messages")
        elif query in (HasFlag(SEEN), ~HasFlag(SEEN)):  # a list can be of unread mail only
            self.require_any("list_messages", "search_messages")
        else:
            # Hits would give away what bodies say.
            self.require("search_messages", *["read_message"] * query.reads_body)

    def _refusal(self, operation: str) -> PermissionDenied:
        settings, steps = self.settings, []
        grants = OPERATIONS[operation]
        if grants and settings.allow.isdisjoint(grants):
            steps.append(f"adding {grants[0]!r} to 'allow'")
        if operation in settings.disabled_tools:
            steps.append("removing it from 'disabled_tools'")
        where = f"under [accounts.{self.name}] in {self.session.config}" if self.session.in_file else "in Account(...)"
        ways = [f"{' and '.join(steps)} {where}"] if steps else []
        if isinstance(settings, OfferedSettings) and operation in settings.unlisted:
            ways.append(f"adding it to 'tools' under [mcp] in {self.session.config}")
        if operation in self.withheld:
            ways.append("handing over a less restricted view of the account")
        how = ", and ".join(ways)
        return PermissionDenied(
            f"{operation!r} is disabled for account {self.name!r}. Its owner can allow it by {how}."
        )


class Item(NamedTuple):
    """A message, and the view that it was found through."""

    access: Access
    summary: Summary
