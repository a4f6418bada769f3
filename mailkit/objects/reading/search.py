"""Exact results from what stores offer: filtered, each message once, merged across accounts."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from mailkit.backends.base import Counting, Hits, Relists
from mailkit.errors import MailError, Unreachable
from mailkit.objects import refs
from mailkit.objects.access import Access, Item
from mailkit.objects.folders import find_folder, searchable_folders
from mailkit.objects.parallel import attempt_each
from mailkit.objects.reading import indexing
from mailkit.objects.reading.files import settled
from mailkit.query import EVERYTHING, AllOf, AnyOf, Before, Contains, HasAttachment, Not, Query, fold
from mailkit.values import Body, Folder, MessageId, Position, Summary

Mark = tuple[Position, str]  # a place in the results: a position, and the account as the last tie-breaker

_LARGEST_BATCH, _LARGEST_BODY_BATCH = 25_000, 200
_LARGEST_LIST = 500  # a page of a plain list is as quick on the server as through the index


def mark_of(item: Item) -> Mark:
    return item.summary.position, item.access.name


def _seeks_text(query: Query, negated: bool = False) -> bool:
    """Whether a provider is asked to find some text. What must be absent is checked here."""
    if isinstance(query, Not):
        return _seeks_text(query.part, not negated)
    if isinstance(query, AllOf | AnyOf):
        return any(_seeks_text(part, negated) for part in query.parts)
    return isinstance(query, Contains) and not negated


@dataclass(frozen=True)
class Scope:
    """What to look for, and where."""

    access: Access
    query: Query
    folders: tuple[str, ...] | None = None  # None: all but Trash and Junk
    # For an operation with a name of its own, such as counting. Otherwise it is a list or a search.
    permit: Callable[[Access, Query], None] = Access.require_search
    offline: bool = False  # ask only the local index
    labels: bool = True  # without them, the local index answers for Gmail at no cost in quota

    def check(self) -> None:
        self.permit(self.access, self.query)

    @property
    def note(self) -> str:
        """What this search can miss by its nature, or ""."""
        if self.offline or not (_seeks_text(self.query) and self.access.session.backend.whole_words):
            return ""
        return (
            f"The provider of account {self.access.name!r} searches by whole words, so 'invoice' can miss 'invoices'. "
            "Join a word's forms with OR. Mail in the local index (index = true) is also found by part of a word."
        )

    def find_folders(self) -> list[Folder]:
        among = indexing.offline_folders(self.access) if self.offline else None
        if self.folders is None:
            return searchable_folders(self.access, among)
        return [find_folder(self.access, name, among) for name in self.folders]


class AccountSearch:
    """The matches in one account, newest first."""

    def __init__(self, scope: Scope, below: Mark | None) -> None:
        self.scope, self.access = scope, scope.access
        self.found: list[Item] = []
        self.done = False
        self.unreadable: dict[str, MailError] = {}
        self._below, self._offered = below, False
        self._hits: Hits | None = None
        self._query = scope.query
        self._seen: dict[int, str] | None = None
        self._names: set[str] = set()
        self._mirrors: set[str] = set()

    @property
    def total(self) -> int | None:
        return self._hits.total if self._hits and self._seen is None and not self._below else None

    def count(self) -> int | None:
        return self._hits.count() if isinstance(self._hits, Counting) and not self._below else self.total

    @property
    def failures(self) -> dict[str, MailError]:
        failed = {**(self._hits.failures if self._hits else {}), **self.unreadable}
        return {f"{self.access.name}/{what}": error for what, error in failed.items()}

    def fill(self, count: int) -> None:
        self.scope.check()
        try:
            self._fill(count)
        except Unreachable as error:
            if (index := self.access.session.index) and index.path.exists():
                raise Unreachable(f"{error} The local index can answer: search with offline=True.") from error
            raise

    def _fill(self, count: int) -> None:
        batch = count
        while len(self.found) < count and not self.done:
            size = min(batch, _LARGEST_BODY_BATCH if self._query.reads_body else _LARGEST_BATCH)
            hits, candidates = (self._hits, self._hits.take(size)) if self._hits else self._begin(size)
            self._hits = hits
            nothing = not (candidates or self._offered)
            if nothing and self._names and self._names <= hits.failures.keys():
                raise next(iter(hits.failures.values()))
            self._offered = True
            self.done = not candidates
            self.found += self._wanted(candidates)
            batch = max(batch * 2, 50)

    def _begin(self, count: int) -> tuple[Hits, list[Summary]]:
        """Folders seldom change, so a search of them all starts from the remembered list, and checks that after."""
        store = self.access.store if self.scope.folders is None and not self.scope.offline else None
        if isinstance(store, Relists) and (renewed := store.relist()):
            assumed = searchable_folders(self.access, store.folders())
            candidates = (hits := self._start(assumed, count)).take(count)
            if (folders := searchable_folders(self.access, renewed())) == assumed:
                return hits, candidates
        else:
            folders = self.scope.find_folders()
        return (hits := self._start(folders, count)), hits.take(count)

    def _start(self, folders: list[Folder], count: int) -> Hits:
        access = self.access
        self._query = query = self.scope.query.replace_terms(self._resolve_me)
        self._names = {folder.name for folder in folders}
        below = self._below and self._below[0]
        self._seen = None if len(folders) == 1 else {}
        self._mirrors = {folder.name for folder in folders if folder.role in ("all", "flagged", "important")}
        if below and (self._seen is not None or self.scope.offline or access.session.index):
            # The whole second is searched again, to recognise copies of what was shown.
            query, below = query & Before(below[0] + timedelta(seconds=1)), None
        if self.scope.offline:
            return indexing.IndexHits(indexing.required_index(access), folders, query)
        if self._query == EVERYTHING and count <= _LARGEST_LIST:
            return access.store.search(folders, query, below)
        return indexing.search(access, folders, query, below, labels=self.scope.labels)

    def _resolve_me(self, term: Query) -> Query:
        if isinstance(term, Contains) and term.needle == "me" and term.field in ("from", "to", "cc", "bcc"):
            return AnyOf(tuple(Contains(term.field, f"<{own}>") for own in sorted(self.access.settings.addresses)))
        return term

    def _wanted(self, candidates: list[Summary]) -> list[Item]:
        candidates = [summary for summary in candidates if not summary.is_deleted]
        if HasAttachment() in self._query.terms():
            candidates = settled(self.access.session, [s for s in candidates if self._query.matches(s) is not False])
        if self._query != EVERYTHING:
            verdicts = [self._query.matches(summary) for summary in candidates]
            texts = self._texts([s for s, verdict in zip(candidates, verdicts, strict=True) if verdict is None])
            candidates = [
                summary
                for summary, verdict in zip(candidates, verdicts, strict=True)
                if verdict or (summary.id in texts and self._query.matches(summary, texts[summary.id]))
            ]
        if self._seen is not None:
            # Of two copies, the one in a real folder is shown rather than the one in All Mail.
            repeats = {s.id for s in sorted(candidates, key=lambda s: s.id.folder in self._mirrors) if self._repeats(s)}
            candidates = [summary for summary in candidates if summary.id not in repeats]
        items = [Item(self.access, summary) for summary in candidates]
        return [item for item in items if mark_of(item) < self._below] if self._below else items

    def _repeats(self, summary: Summary) -> bool:
        assert self._seen is not None
        headers = summary.headers
        same = hash((headers.message_id or summary.received, headers.date, headers.subject, summary.size))
        return self._seen.setdefault(same, summary.id.folder) != summary.id.folder

    def _texts(self, summaries: list[Summary]) -> dict[MessageId, str]:
        session = self.access.session
        bodies = session.bodies([summary.id for summary in summaries])
        for id, body in bodies.items():
            if isinstance(body, MailError):
                self.unreadable[refs.encode(session.identity, id)] = body
        return {id: fold(body.text) for id, body in bodies.items() if isinstance(body, Body)}


class Search:
    """The matches in several accounts. One that fails is set aside and named; if all do, the search fails."""

    def __init__(self, scopes: Sequence[Scope], below: Mark | None = None) -> None:
        self._searches = [AccountSearch(scope, below) for scope in scopes]
        self._failed: dict[str, MailError] = {}

    @property
    def total(self) -> int | None:
        totals = [search.total for search in self._searches]
        return None if None in totals else sum(filter(None, totals))

    def count(self) -> int | None:
        """Like `total`, but it may ask the providers."""
        counts = [search.count() for search in self._searches]
        return None if None in counts else sum(filter(None, counts))

    @property
    def failures(self) -> dict[str, MailError]:
        return self._failed | {what: error for search in self._searches for what, error in search.failures.items()}

    def take(self, count: int) -> list[Item]:
        """The next `count` matches, or fewer at the end. After an exception, start a new search from a mark."""
        outcomes = attempt_each(lambda search: search.fill(count), self._searches)
        failed = {search: error for search, error in zip(self._searches, outcomes, strict=True) if error}
        self._failed |= {search.access.name: error for search, error in failed.items()}
        self._searches = [search for search in self._searches if search not in failed]
        if failed and not self._searches:
            first, *others = self._failed.values()
            if others:
                raise MailError(" ".join(f"{name}: {error}" for name, error in self._failed.items())) from first
            raise first
        if len(self._searches) == 1:
            page = self._searches[0].found[:count]
        else:
            page = list(heapq.merge(*(search.found for search in self._searches), key=mark_of, reverse=True))[:count]
        for search in self._searches:
            del search.found[: sum(item.access is search.access for item in page)]
        return page
