"""Keeping the local index in step with the server, and searching through it."""

import heapq
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter

from mailkit.backends.base import Hits, Labels, Store, Surveys
from mailkit.errors import ConfigError, MailError, Unreachable, Unsupported
from mailkit.objects.access import Access
from mailkit.progress import progress
from mailkit.query import EVERYTHING, HasFlag, Query
from mailkit.state.index import Index, IndexFailure
from mailkit.values import DELETED, Body, Folder, MessageId, Position, Summary

_BATCH = 250
# A search first fetches up to this many new messages. A folder that lacks more is left to the server.
_CATCH_UP = 100
_SURVEYS = 3  # tries, while other processes get there first


@dataclass(frozen=True)
class Synced:
    """What `Account.sync` did."""

    fetched: int
    total: int
    """The messages that the index now holds."""


def required_index(access: Access) -> Index:
    if not (index := access.session.index):
        if access.settings.index:
            access.require("read_message")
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
    if not isinstance(store, Surveys):
        raise Unsupported("This backend cannot keep a local index.")
    folders = store.folders(fresh=True)
    index.create()
    fetched = 0
    for _ in range(_SURVEYS):
        failures, held, asked = _compare(index, store, folders), index.count(folders), 0
        backlog = {name: count for name, count in index.backlog().items() if name not in failures}
        with progress("Indexing", sum(backlog.values())) as advance:
            for name in backlog:
                while ids := index.wanted(name, _BATCH):
                    fetched += _fetch(index, store, ids)
                    access.require("read_message")  # a long run still heeds a revocation
                    required_index(access)
                    asked += len(ids)
                    advance(len(ids))
        if index.count(folders) >= held + asked:  # or else some have left, or their folder was renumbered
            break
    for name, error in failures.items():
        raise type(error)(f"The index lacks the folder {name!r}: {error}") from error
    if isinstance(store, Labels):  # every other folder repeats these
        folders = [folder for folder in folders if folder.role in ("all", "trash", "junk")]
    return Synced(fetched, index.count(folders))


def _compare(index: Index, store: Store, folders: Sequence[Folder]) -> dict[str, MailError]:
    """Bring membership and flags up to date. Returns why that failed, by folder."""
    assert isinstance(store, Surveys)
    if set(index.folders()) != {Folder(it.name, it.path, it.role) for it in store.folders()}:
        index.set_folders(store.folders(fresh=True))  # another process may know better than this one's list
    failures: dict[str, MailError] = {}
    started, pending = time.time(), {folder.name: folder for folder in folders}
    for _ in range(_SURVEYS):
        tokens, overtaken = index.tokens(), {}
        for name, seen in store.survey(list(pending.values()), tokens).items():
            if isinstance(seen, MailError):
                failures[name] = seen
            elif not index.reconcile(name, tokens.get(name), seen.token, seen.flags, seen.remains, seen.size):
                overtaken[name] = pending[name]
        if not (pending := overtaken):
            break
    failures |= dict.fromkeys(pending, IndexFailure("It keeps changing. Try again."))
    index.note_checked((folder.name for folder in folders if folder.name not in failures), started)
    return failures


def _fetch(index: Index, store: Store, ids: Sequence[MessageId]) -> int:
    """Returns how many the server was asked for."""
    found = index.under_other_labels(ids) if isinstance(store, Labels) else {}
    if missing := [id for id in ids if id not in found]:
        for id, reading in store.read(missing).items():
            found[id] = reading.summary, reading.body if isinstance(reading.body, Body) else None
    index.add(ids, found)
    return len(missing)


def search(
    access: Access, folders: Sequence[Folder], query: Query, below: Position | None, *, labels: bool = True
) -> Hits:
    """Through the index for the folders that it holds whole, and through the server for the rest."""
    index, store = access.session.index, access.store
    if not (index and index.path.exists() and isinstance(store, Surveys)):
        return store.search(folders, query, below)
    try:
        held = _caught_up(index, store, folders)
        if visible := access.settings.preset.quirks.visible_messages:  # the store reports what such a server hides
            held = [folder for folder in held if index.count([folder]) < visible]
        sources: list[Hits] = [IndexHits(index, held, query, store, labels)] if held else []
    except Unreachable:
        raise
    except MailError:  # a damaged index, or a folder that has gone: the server says the same, only slower
        held, sources = [], []
    if rest := [folder for folder in folders if folder not in held]:
        sources.append(store.search(rest, query, below))
    return sources[0] if len(sources) == 1 else _Merged(sources)


def _caught_up(index: Index, store: Store, folders: Sequence[Folder]) -> list[Folder]:
    failures = _compare(index, store, folders)
    compared = {folder.name for folder in folders} - failures.keys()
    backlog, budget = index.backlog(), _CATCH_UP
    with suppress(MailError):  # what could not be fetched is left to the server
        for name in sorted(compared & backlog.keys(), key=backlog.__getitem__):
            if (budget := budget - backlog[name]) >= 0:
                _fetch(index, store, index.wanted(name, _BATCH))
    held = compared & index.whole()
    return [folder for folder in folders if folder.name in held]


class IndexHits:
    """With no `store`, the search is offline. With one, it takes over should the index fail halfway."""

    def __init__(
        self, index: Index, folders: Sequence[Folder], query: Query, store: Store | None = None, labels: bool = True
    ) -> None:
        self.total = index.count(folders, ~HasFlag(DELETED)) if query == EVERYTHING else None
        self._index, self._folders, self._query, self._store = index, folders, query, store
        self._labels, self._done = labels, False
        self._below: Position | None = None
        self._relief: Hits | None = None
        lacking = set() if store else {folder.name for folder in folders} - index.whole()
        self._gaps = {f"{name}/*": IndexFailure("Some messages are not in the index yet.") for name in sorted(lacking)}

    @property
    def failures(self) -> Mapping[str, MailError]:
        return self._relief.failures if self._relief else self._gaps

    def take(self, count: int) -> list[Summary]:
        if not self._relief:
            try:
                return self._from_index(count)
            except IndexFailure:
                if not self._store:
                    raise
                self._relief = self._store.search(self._folders, self._query, self._below)
        while offered := self._relief.take(count):
            if found := [summary for summary in offered if not self._below or summary.position < self._below]:
                return found
        return []

    def _from_index(self, count: int) -> list[Summary]:
        while not self._done:
            found = self._index.find(self._folders, self._query, self._below, count, partly=not self._store)
            self._below, self._done = found[-1].position if found else None, len(found) < count
            if not (self._labels and isinstance(self._store, Labels)):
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
