"""A running search: lists of ids from Gmail, merged by arrival time, with headers fetched only as they are taken."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice

from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api, Call, Json
from mailkit.backends.gmail.catalog import Catalog, Files, Known, numbers_in, succeeded
from mailkit.backends.gmail.quota import OutOfQuota
from mailkit.backends.gmail.terms import between, is_exact, message_id_term, terms_of
from mailkit.errors import MailError, NotFound
from mailkit.query import EVERYTHING, AnyOf, Contains, HasAttachment, HasFlag, Mentions, Query
from mailkit.values import SEEN, Folder, Position, Summary

# Gmail finds whole words, and cannot search References. The headers of this many of the newest are checked here too.
RECENT = 50
_LARGEST_STEP = 250  # so that one page of the messages with attachments covers it
_MOST_MENTIONS = 100
_NOT_STARTED = datetime.max.replace(tzinfo=UTC)


@dataclass
class _Listing:
    path: str
    terms: list[str]
    recent: bool = False  # only the newest, and of those only what the headers show to match
    numbers: deque[int] = field(default_factory=deque)
    listed: int = 0
    page: str | None = None
    more: bool = True
    history_id: str = ""  # when the last page was listed
    reached: datetime = _NOT_STARTED  # all that arrived later has been fetched

    def next_page(self) -> Call:
        return label.listing(self.path, self.terms, self.page, RECENT if self.recent else 500)

    def absorb(self, reply: Json, history_id: str = "") -> None:
        self.history_id = history_id
        self.numbers += (numbers := numbers_in(reply))
        self.listed += len(numbers)
        self.page = reply.get("nextPageToken")
        self.more = bool(self.page) and not self.recent

    def with_files(self) -> Files:
        later = None if self.reached == _NOT_STARTED else self.reached.timestamp()
        return Files(label.listing(self.path, [*self.terms, "has:attachment", *between(None, later)]), self.history_id)


class GmailHits:
    def __init__(
        self, api: Api, catalog: Catalog, folders: Sequence[Folder], query: Query, below: Position | None
    ) -> None:
        self._api, self._catalog, self._folders, self._query, self._below = api, catalog, folders, query, below
        self._paths = paths = {folder.path for folder in folders}
        self._sources = sorted({label.ALL, *paths & label.BINS} if label.ALL in paths else paths)
        choices = [it for part in query.required for it in (part.parts if isinstance(part, AnyOf) else [part])]
        self._mentions = next((it for it in choices if isinstance(it, Mentions)), None)
        bound = between(None, below and below[0].timestamp())
        wide, narrow = terms_of(query, words=False) + bound, terms_of(query) + bound
        self._listings = [] if self._mentions else [_Listing(path, narrow) for path in self._sources]
        if self._mentions or narrow != wide:
            self._listings += [_Listing(path, wide, recent=True) for path in self._sources]
        # A thread search also asks for replies by subject. The newest do: a subject can recur for years.
        for choice in choices if self._mentions else ():
            if isinstance(choice, Contains) and (terms := terms_of(choice)):
                self._listings += [_Listing(path, terms + wide, recent=True) for path in self._sources]
        self._pool: dict[int, Known] = {}
        self._pooled: set[int] = set()
        self._started = False
        self._label_count: int | None = None
        self.failures: dict[str, MailError] = {}

    @property
    def total(self) -> int | None:
        if self._label_count is not None or not self._is_countable():
            return self._label_count
        return None if self._listings[0].more else self._listings[0].listed

    def count(self) -> int | None:
        """From ids alone, at a two-thousandth of the quota that the headers would take."""
        if self.total is not None or not self._is_countable():
            return self.total
        return len(all_numbers(self._api, self._listings[0].path, self._listings[0].terms))

    def _is_countable(self) -> bool:
        return len(self._listings) == 1 and not self._below and is_exact(self._query)

    def take(self, count: int) -> list[Summary]:
        if self.failures or not self._folders:
            return []
        if self._started and not self._pool and not self._open():
            return []
        taken: list[Summary] = []
        try:
            self._begin()
            while len(taken) < count and (self._pool or self._open()):
                self._advance(count - len(taken))
                taken += self._release(count - len(taken))
        except OutOfQuota as error:
            with suppress(OutOfQuota):
                taken += self._release(count - len(taken))
            if not taken and len(self._pool) == len(self._pooled):
                raise
            self.failures[self._folders[0].name if len(self._folders) == 1 else "older mail"] = error
        return taken

    def _open(self) -> list[_Listing]:
        return [listing for listing in self._listings if listing.numbers or listing.more]

    def _begin(self) -> None:
        """One request, which brings what is known up to date, and at first also lists the ids."""
        if self._started:
            self._catalog.sync()
            return
        calls = [listing.next_page() for listing in self._listings]
        # Other labels' counts may include mail in Trash.
        counted = {EVERYTHING: "messagesTotal", ~HasFlag(SEEN): "messagesUnread"}.get(self._query)
        counted = counted if self._sources == [label.INBOX] and not self._below else None
        replies = self._catalog.sync(calls + [Call("labels.get", {"id": label.INBOX})] * bool(counted))
        for folder in self._folders:
            if folder.path not in self._catalog.labels().by_path:
                raise NotFound(f"The folder {folder.name!r} no longer exists.")
        for listing, reply in zip(self._listings, replies, strict=False):
            listing.absorb(succeeded(reply), self._catalog.history_id)
        if counted and self._listings[0].more:
            self._label_count = succeeded(replies[-1]).get(counted)
        if self._mentions:
            self._gather(self._mentions)
        self._started = True

    def _gather(self, mentions: Mentions) -> None:
        """The messages with these ids, and the rest of their threads."""
        found: dict[int, Known | None] = {}
        numbers = self._catalog.thread(mentions.thread_id) if mentions.thread_id else []
        self._catalog.load(numbers, found)
        unseen = mentions.message_ids - {known.headers.message_id for known in found.values() if known}
        terms = [term for id in sorted(unseen) if (term := message_id_term(id))][:_MOST_MENTIONS]
        pages = self._api.all([Call("messages.list", {"q": term, "includeSpamTrash": True}) for term in terms])
        threads = {message["threadId"] for page in pages for message in page.get("messages", ())}
        for thread_id in sorted(threads - {mentions.thread_id}):
            self._catalog.load(self._catalog.thread(thread_id), found)
        for known in filter(None, found.values()):
            self._add(known)

    def _advance(self, count: int) -> None:
        """Fetch from the listing that holds the others back."""
        if not (listings := self._open()):
            return
        listing = max(listings, key=lambda it: it.reached)
        if (wanted := count - sum(known.received > listing.reached for known in self._pool.values())) <= 0:
            return
        if not listing.numbers:
            listing.absorb(self._api.one(listing.next_page()), self._catalog.history_id)
        # One more than is wanted shows that no message of the same instant is still to come.
        tied = sum(known.received == listing.reached for known in self._pool.values())
        step = RECENT if listing.recent else min(max(wanted + (not tied), tied, 2), _LARGEST_STEP)
        numbers, found = list(islice(listing.numbers, step)), dict[int, Known | None]()
        try:
            self._catalog.load(numbers, found, listing.with_files())
        finally:
            while listing.numbers and listing.numbers[0] in found:
                if known := found[listing.numbers.popleft()]:
                    listing.reached = known.received
                    if not listing.recent or self._headers_match(known):
                        self._add(known)

    def _headers_match(self, known: Known) -> bool:
        if HasAttachment() in self._query.terms():
            self._catalog.ask_about_files([known])
        return bool(self._query.matches(self._catalog.summary(known, "")))

    def _add(self, known: Known) -> None:
        if known.number not in self._pooled and not (self._below and (known.received, known.number) > self._below[:2]):
            self._pooled.add(known.number)
            self._pool[known.number] = known

    def _release(self, count: int) -> list[Summary]:
        """The newest, of those that nothing still unfetched could come before."""
        horizon = max((listing.reached for listing in self._open()), default=None)
        ready = [known for known in self._pool.values() if horizon is None or known.received > horizon]
        ready = sorted(ready, key=lambda known: (known.received, known.number), reverse=True)[:count]
        self._catalog.ask_about_files(ready)
        summaries = []
        for known in ready:
            del self._pool[known.number]
            if folder := self._catalog.labels().home(known.labels, self._paths):
                summaries.append(self._catalog.summary(known, folder.name))
        return summaries


def all_numbers(api: Api, path: str, terms: Sequence[str] = ()) -> list[int]:
    listing = _Listing(path, list(terms))
    while listing.more:
        listing.absorb(api.one(listing.next_page()))
    return list(dict.fromkeys(listing.numbers))
