"""Keeping the local index in step with the server, and searching through it."""

import heapq
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from mailkit.backends.base import Hits, Labels, Store, Surveys
from mailkit.errors import ConfigError, MailError, Unreachable, Unsupported
from mailkit.objects.access import Access
from mailkit.progress import progress
from mailkit.query import EVERYTHING, Query
from mailkit.state.index import Index, IndexFailure
from mailkit.values import Body, Folder, Position, Summary

_BATCH = 250
# A search first fetches up to this many new messages. A folder that lacks more is left to the server.
_CATCH_UP = 100


@dataclass(frozen=True)
class Synced:
    """What `Account.sync` did."""

    fetched: int
    total: int
    """The messages that the index now holds."""


def required_index(access: Access) -> Index:
    if not (index := access.session.index):
        raise ConfigError(f"Account {access.name!r} has no local index. Set 'index = true' for it, then sync.")
    return index


def offline_folders(access: Access) -> list[Folder]:
    index = required_index(access)
    if not (index.path.exists() and (folders := index.folders())):
        raise ConfigError(f"The index of account {access.name!r} is empty. Run `mailkit sync` while online.")
    return folders


def sync(access: Access) -> Synced:
    access.require("search_messages", "read_message")
    index, store = required_index(access), access.store
    folders = store.folders(fresh=True)
    backlog, fetched = _compare(index, store, folders), 0
    with progress("Indexing", sum(backlog.values())) as advance:
        for name in backlog:
            while count := _fetch(index, store, name):
                access.require("read_message")  # a long run still heeds a revocation
                fetched += count
                advance(count)
    return Synced(fetched, index.count(folders))


def _compare(index: Index, store: Store, folders: Sequence[Folder]) -> dict[str, int]:
    """Bring membership and flags up to date. Returns how many messages each of these folders lacks."""
    if not isinstance(store, Surveys):
        raise Unsupported("This backend cannot keep a local index.")
    changed = store.survey(folders, index.tokens())
    for folder in folders:
        if survey := changed.get(folder.name):
            index.reconcile(folder, survey.token, survey.flags)
    index.set_folders(store.folders(), checked=folders)
    backlog = index.backlog()
    return {folder.name: backlog[folder.name] for folder in folders if folder.name in backlog}


def _fetch(index: Index, store: Store, folder: str) -> int:
    if ids := index.wanted(folder, _BATCH):
        readings = store.read(ids).values()
        index.add(ids, [(read.summary, read.body if isinstance(read.body, Body) else None) for read in readings])
    return len(ids)


def search(access: Access, folders: Sequence[Folder], query: Query, below: Position | None) -> Hits:
    """Through the index for the folders that it holds whole, and through the server for the rest."""
    index, store = access.session.index, access.store
    if not (index and index.path.exists()):
        return store.search(folders, query, below)
    try:
        held = _caught_up(index, store, folders)
        if visible := access.settings.preset.quirks.visible_messages:  # the store reports what such a server hides
            held = [folder for folder in held if index.count([folder]) < visible]
    except Unreachable:
        raise
    except MailError:  # a damaged index, or a folder that has gone: the server says the same, only slower
        held = []
    sources: list[Hits] = [IndexHits(index, held, query, store)] if held else []
    if rest := [folder for folder in folders if folder not in held]:
        sources.append(store.search(rest, query, below))
    return sources[0] if len(sources) == 1 else _Merged(sources)


def _caught_up(index: Index, store: Store, folders: Sequence[Folder]) -> list[Folder]:
    backlog, budget = _compare(index, store, folders), _CATCH_UP
    for name in sorted(backlog, key=backlog.__getitem__):
        if (budget := budget - backlog[name]) >= 0:
            _fetch(index, store, name)
            del backlog[name]
    return [folder for folder in folders if folder.name not in backlog]


class IndexHits:
    """With no `store`, the search is offline."""

    def __init__(self, index: Index, folders: Sequence[Folder], query: Query, store: Store | None = None) -> None:
        self.total = index.count(folders) if query == EVERYTHING else None
        self.failures: dict[str, MailError] = {}
        self._index, self._folders, self._query, self._store = index, folders, query, store
        self._below: Position | None = None
        if store is None:
            backlog, surveyed = index.backlog(), index.tokens()
            for folder in folders:
                if folder.name in backlog or folder.name not in surveyed:
                    self.failures[f"{folder.name}/*"] = IndexFailure("Some messages are not in the index yet.")

    def take(self, count: int) -> list[Summary]:
        while found := self._index.find(self._folders, self._query, self._below, count):
            self._below = found[-1].position
            if not isinstance(self._store, Labels):
                return found
            # Labels change without the folder changing, so the index does not hold them.
            if current := self._store.summaries([summary.id for summary in found]):
                return [current[summary.id] for summary in found if summary.id in current]
        return []


class _Merged:
    total = None

    def __init__(self, sources: list[Hits]) -> None:
        self._sources = sources
        self._waiting: list[list[Summary]] = [[] for _ in sources]

    @property
    def failures(self) -> Mapping[str, MailError]:
        return {name: error for source in self._sources for name, error in source.failures.items()}

    def take(self, count: int) -> list[Summary]:
        for source, waiting in zip(self._sources, self._waiting, strict=True):
            waiting += [] if waiting else source.take(count)
        if not any(self._waiting):
            return []
        # Below the highest of the sources' last rows, that source may have more.
        floor = max(waiting[-1].position for waiting in self._waiting if waiting)
        merged = heapq.merge(*self._waiting, key=attrgetter("position"), reverse=True)
        page = [summary for summary in merged if summary.position >= floor]
        self._waiting = [[summary for summary in waiting if summary.position < floor] for waiting in self._waiting]
        return page
