"""One folder's matches in order of arrival, without listing the whole folder.

UIDs do not follow arrival once mail has been moved or imported. So a large folder is searched in slabs of
calendar days, newest first. A sample of arrival times sizes the slabs; only SEARCH decides what is in them.
A plain list asks for its first slab along with the sample: by SORT, or else on a guess.
"""

from array import array
from bisect import bisect_left
from collections.abc import Generator
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile

from mailkit.backends.imap.catalog import DATE_ITEMS, Catalog, Facts, checked, fetch, learning
from mailkit.backends.imap.criteria import (
    ANYTHING,
    Criteria,
    Dialect,
    criteria_for,
    date_bounds,
    span_words,
    split_word_searches,
)
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import FolderState, Reply, Request, Steps
from mailkit.backends.imap.sample import Sample, Sampling, day_back, likely_day
from mailkit.backends.imap.syntax import Literal, day, timestamp
from mailkit.backends.imap.timeline import (
    END,
    EVERYWHERE,
    NOWHERE,
    Reach,
    Timeline,
    Timelines,
    between,
    entry,
    first_entry_from,
    seconds_of,
    uid_of,
)
from mailkit.backends.imap.wire import Command
from mailkit.errors import MailError, StaleReference, Unsupported
from mailkit.query import Contains, Query
from mailkit.values import Folder, MessageId, Position, Summary

_ORDER = [b"UID SORT RETURN (ALL) (ARRIVAL) US-ASCII ALL"]  # oldest first, which makes for long ranges
_DELETED = [b"UID SEARCH DELETED"]
_FEW = 2000  # so many matches are simply all dated
_NEWEST, _NEWEST_BODIES = 200, 50  # checked here, where the server's search may miss them
# Looking for words that markup splits triples the server's scan, so it is done in the last messages only.
SPLIT_WORDS_IN = 500
_SLAB = 500  # a search of fewer messages is not worth its round trip
_PIECE = 1000  # messages that Yahoo looks at in one command
_DATED_AT_ONCE = 10_000  # since a reply holds sixty times the bytes of its entries


class Scan:
    def __init__(
        self,
        link: Link,
        catalog: Catalog,
        timelines: Timelines,
        folder: Folder,
        query: Query,
        below: Position | None,
    ) -> None:
        self.folder = folder
        self.total: int | None = None
        self.shortfall: MailError | None = None  # why older matches may be missing
        self.ready: dict[int, Summary] = {}  # fetched on a guess, in a round trip that was needed anyway
        self.uidvalidity = 0
        self._link, self._catalog, self._timelines = link, catalog, timelines
        self._after, before, self._rest = date_bounds(query)
        self._lowest = first_entry_from(self._after) if self._after else 0
        self._highest = first_entry_from(before) if before else END
        if below:
            self._highest = min(self._highest, entry(int(below[0].timestamp()), min(below[1] + 1, 2**32)))
            before = min(before or below[0], below[0]) + timedelta(seconds=1)
        self._span = span_words(self._after, before)
        self._bounded = bool(self._after or before)
        self._criteria = criteria_for(self._rest, Dialect(link.quirks))
        self._entries = array("Q")  # ascending, not yet handed out
        self._handed_out = END  # the lowest entry that was
        self._reach = NOWHERE
        self._seconds: dict[int, int] = {}  # arrival by UID, known beforehand
        self._sample: Sample = []
        self._searched = self._matched = 0.0
        self._state: FolderState | None = None

    def newest(self, count: int) -> "array[int]":
        """Up to `count` entries that no unknown match can precede, ascending."""
        return self._entries[max(bisect_left(self._entries, self._reach.sure), len(self._entries) - count) :]

    def drop(self, count: int) -> None:
        if count:
            self._handed_out = self._entries[-count]
            del self._entries[-count:]

    def fill(self, count: int, guesses: int) -> Steps:
        """Learn the next `count` matches, or all that are left, with the summaries of the likeliest `guesses`."""
        if self._state is None:
            yield from self._begin(count, guesses)
        while self._reach.sure > self._lowest and len(self.newest(count)) < count:
            yield from self._next_slab(count, guesses)
        if self._is_cut_off and not self.shortfall and len(self.newest(count)) < count:
            yield from self._note_shortfall()

    @property
    def was_renumbered(self) -> bool:
        latest = self._link.states.get(self.folder.path)
        return bool(self._state and latest and latest.uidvalidity != self.uidvalidity)

    def stale(self) -> StaleReference:
        return StaleReference(f"The server renumbered {self.folder.name!r} during the search. Search again.")

    @property
    def _is_cut_off(self) -> bool:
        visible = self._link.quirks.visible_messages
        # New mail may stretch the window a little. A server that shows far more has none.
        return bool(visible and self._state and visible <= self._state.exists <= visible * 1.01)

    def _note_shortfall(self) -> Steps:
        reply = checked((yield from self._ask([[b"FETCH 1 (%s)" % DATE_ITEMS]])))
        oldest = min((self._seconds[uid] for uid in reply.fetched if uid in self._seconds), default=2**32)
        if entry(oldest + 1, 0) > self._lowest:
            self.shortfall = Unsupported(
                f"The provider shows only the newest {self._link.quirks.visible_messages:,} messages of "
                f"{self.folder.name!r}, so mail from before {datetime.fromtimestamp(oldest, UTC):%Y-%m-%d} was not "
                "searched. Search after that day, or move old mail to other folders in the provider's own app."
            )

    def _ask(self, commands: list[Command], known: dict[int, Facts] | None = None) -> Generator[Request, Reply, Reply]:
        known = {} if known is None else known
        reply = yield Request(self.folder.path, commands, learning(known))
        if self._state and self._state.uidvalidity != reply.state.uidvalidity:
            raise self.stale()
        self._state, self.uidvalidity = reply.state, reply.state.uidvalidity
        self.ready |= self._catalog.absorb(self.folder.name, reply, known)
        self._seconds |= {
            uid: timestamp(items[b"INTERNALDATE"]) for uid, items in reply.fetched.items() if b"INTERNALDATE" in items
        }
        return reply

    def _begin(self, count: int, guesses: int) -> Steps:
        unreliable = self._link.quirks.search == "words" or self._link.quirks.search_lags
        if unreliable and any(isinstance(term, Contains) for term in self._rest.terms()):
            yield from self._include_newest(_NEWEST_BODIES if self._rest.reads_body else _NEWEST)
        if not self._criteria.searches:
            if timeline := self._timelines.get(self.folder.path):
                yield from self._resume(timeline, guesses)
        elif not self._rest.reads_body:  # a body search is the server's slow scan, and stops at a full page
            found = yield from self._search([b"UNDELETED"])
            self.total = len(found) if self._criteria.exact and not self._bounded else None
            if len(found) <= max(_FEW, 2 * count):
                yield from self._add(found, EVERYWHERE, guesses)
        if self._reach == NOWHERE:
            yield from self._take_sample(count, guesses)
        if self._is_cut_off:
            self.total = None

    def _counting(self, exists: int) -> list[Command]:
        """What gives the total of a plain list, unless the server would answer that only in many pieces."""
        in_pieces = self._link.quirks.visible_messages and exists > _PIECE
        return [] if self._rest.required or self._bounded or in_pieces else [_DELETED]

    def _include_newest(self, count: int) -> Steps:
        """Leave the last messages to the caller's filter, which finds parts of words and mail not yet indexed."""
        first = (yield from self._ask([])).state.exists - count + 1
        if first > 1 and self._criteria.searches:
            self._criteria = Criteria((*self._criteria.searches, (b"%d:*" % first,)), exact=False)
        else:
            self._criteria = ANYTHING

    def _resume(self, timeline: Timeline, guesses: int) -> Steps:
        """Check a remembered timeline, and add what has arrived since."""
        old = timeline.state
        end = bisect_left(timeline.entries, self._highest)
        likely = [uid_of(entry) for entry in timeline.entries[max(0, end - guesses) : end] if entry >= self._lowest]
        known = self._catalog.known(MessageId(self.folder.name, old.uidvalidity, uid) for uid in likely)
        arrivals = [b"UID FETCH %d:* (%s)" % (old.uidnext, DATE_ITEMS)]
        counting = self._counting(old.exists)
        reply = yield from self._ask([arrivals, *self._catalog.commands(likely, known), *counting], known)
        new = [entry(seconds, uid) for uid, seconds in self._seconds.items() if uid >= old.uidnext]
        if reply.state.uidvalidity != old.uidvalidity:
            self.ready.clear()
        elif not reply.refusal and reply.state.exists == old.exists + len(new):  # so nothing has left
            if new:
                timeline = replace(timeline, state=reply.state, entries=array("Q", sorted([*timeline.entries, *new])))
                self._timelines.keep(self.folder.path, timeline)
            self._entries = between(timeline.entries, self._lowest, self._highest)
            self._sample, self._reach = timeline.sample, timeline.reach
            self.total = reply.state.exists - len(reply.found) if counting else None

    def _take_sample(self, count: int, guesses: int) -> Steps:
        state = self._state or self._link.states.get(self.folder.path) or (yield from self._ask([])).state
        self._include_split_words(state.exists)
        if state.exists <= _FEW and self._criteria.searches:  # one search covers it
            yield from self._add((yield from self._search([])), EVERYWHERE, guesses)
            return
        plain = not (self._criteria.searches or self._bounded)
        sampling, counting = Sampling(state.exists, guesses * plain), self._counting(state.exists)
        first_slab, since = self._first_slab(count, state.exists) if plain and sampling.leaves_gaps else ([], None)
        for _ in range(2):  # a remembered count may be out of date
            sampling = sampling._replace(exists=state.exists)
            reply = yield from self._ask(sampling.commands() + first_slab + counting)
            if (state := reply.state).exists == sampling.exists:
                break
        uids = sorted(uid for uid in reply.fetched if uid in self._seconds)
        self._sample = sampling.weighed(self._seconds[uid] for uid in uids)
        if reply.refusal:
            return
        if counting:  # a first slab names each deleted message once more
            self.total = state.exists - len(reply.found) + (len(set(reply.found)) if first_slab else 0)
        if len(uids) == state.exists == sampling.exists and not self._criteria.searches:
            self._sample = []
            yield from self._add(uids, EVERYWHERE, 0, whole=True)
        elif since and len(reply.found) <= _FEW:
            yield from self._add(list(set(reply.found)), Reach.since(since), 0, whole=True)
        elif _ORDER in first_slab and len(reply.compact) == state.exists:
            yield from self._add_sorted(reply.compact)

    def _include_split_words(self, exists: int) -> None:
        quirks = self._link.quirks
        if self._criteria.searches and self._rest.reads_body and quirks.search == "decoded" and not quirks.search_lags:
            last_ones = (b"%d:*" % (exists - SPLIT_WORDS_IN + 1),) if exists > SPLIT_WORDS_IN else ()
            splits = [(*last_ones, *keys) for keys in split_word_searches(self._rest)]
            self._criteria = self._criteria._replace(searches=(*self._criteria.searches, *splits))

    def _first_slab(self, count: int, exists: int) -> tuple[list[Command], date | None]:
        """What can be asked of a plain list before the sample is in, and from which day, unless it is SORT."""
        if "ESORT" in self._link.capabilities:
            return [_ORDER], None
        since = likely_day(*span, exists, count) if (span := self._link.spans.get(self.folder.path)) else None
        return [[b"UID SEARCH OR DELETED SINCE", day(since)]] if since else [], since

    def _add_sorted(self, order: list[int]) -> Steps:
        """The newest messages, as far back as the sample has dated them without a gap."""
        newest = list(takewhile(self._seconds.__contains__, reversed(order)))
        times = [self._seconds[uid] for uid in newest]
        if times and times == sorted(times, reverse=True) and (reach := Reach.after(times[-1])):
            yield from self._add(newest, reach, 0, whole=True)

    def _next_slab(self, count: int, guesses: int) -> Steps:
        before, highest = self._reach.before, min(self._highest, self._reach.sure)
        missing = count - len(self.newest(count))
        if not self._criteria.searches:
            depth = max(missing * 1.1, 4 * self._searched)
        elif self._matched:
            # A few matches tell their rate only roughly, and to scan too many bodies costs more than a round trip.
            most = (3 if self._rest.reads_body else 8) * self._searched
            depth = max(_SLAB, min(missing * 1.2 * self._searched / self._matched, most))
        else:
            depth = max(2 * _SLAB, 3 * self._searched)
        since, covered = day_back(self._sample, seconds_of(highest - 1) + 1, depth)
        words = [b"SINCE", day(since)] if since else []
        found = yield from self._search([*words, b"BEFORE", day(before)] if before else words)
        self._searched += covered
        self._matched += len(found)
        whole = not (before or self._criteria.searches or self._bounded)
        yield from self._add(found, Reach.since(since) if since else EVERYWHERE, 0 if self.ready else guesses, whole)

    def _search(self, slab: list[bytes]) -> Generator[Request, Reply, list[int]]:
        # A server that refuses UTF-8, or any other key, is asked for more and the caller filters.
        fallbacks = [usual := Dialect(self._link.quirks), *usual.plainer()]
        compact = [b"RETURN (ALL)"] if "ESEARCH" in self._link.capabilities else []
        while True:
            commands: list[Command] = []
            for keys in self._criteria.searches or [()]:
                charset = [b"CHARSET UTF-8"] if any(isinstance(word, Literal) for word in keys) else []
                commands.append([b"UID SEARCH", *compact, *charset, *([*slab, *self._span, *keys] or [b"ALL"])])
            reply = yield from self._ask(commands)
            if not (reply.refusal and (refused := self._criteria.searches)):
                return list(set(checked(reply).found))
            while self._criteria.searches == refused:
                self._criteria = criteria_for(self._rest, fallbacks.pop(0)) if fallbacks else ANYTHING

    def _add(self, uids: list[int], reach: Reach, guesses: int, whole: bool = False) -> Steps:
        """Date the matches of a slab. `whole` says that they are all of the folder within `reach`."""
        state = self._state
        assert state
        uids, entries = sorted(uids, reverse=True), array("Q")
        likely = uids[:guesses] if self._highest == END else []
        for start in range(0, len(uids), step := len(likely) + _DATED_AT_ONCE):
            batch = uids[start : start + step]
            if undated := [uid for uid in batch if uid not in self._seconds]:
                known = self._catalog.known(MessageId(self.folder.name, state.uidvalidity, uid) for uid in likely)
                commands = fetch(set(undated).difference(likely), DATE_ITEMS) + self._catalog.commands(likely, known)
                checked((yield from self._ask(commands, known)))
            entries.extend(entry(self._seconds.pop(uid), uid) for uid in batch if uid in self._seconds)
            likely = []
        entries = array("Q", sorted(entries))
        if whole and state.uidnext > max(uids, default=0):
            self._timelines.keep(self.folder.path, Timeline(state, reach, entries, self._sample))
        wanted, waiting = between(entries, self._lowest, min(self._highest, self._handed_out)), set(self._entries)
        self._entries = array("Q", sorted([*waiting, *(it for it in wanted if it not in waiting)]))
        self._reach = reach
