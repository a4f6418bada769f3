"""Summaries, text and files of messages that are known by id."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import count

from mailkit.backends.base import Reading
from mailkit.backends.imap.catalog import FLAG_ITEMS, Catalog, checked, fetch, learning
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.replies import Reply, Request, Steps
from mailkit.backends.imap.sections import body_from, sections_for
from mailkit.backends.imap.structure import is_hollow, parse_structure
from mailkit.backends.imap.wire import Command, Listener
from mailkit.content.layout import MAX_BODY_BYTES, Layout, layout_of
from mailkit.errors import MailError, StaleReference
from mailkit.values import Body, MessageId, Summary

_CHUNK, _SLICE = 2**21, 2**17


def by_folder(ids: Sequence[MessageId]) -> dict[tuple[str, int], list[MessageId]]:
    """Grouped by folder and UIDVALIDITY."""
    groups = defaultdict(list)
    for id in ids:
        if 0 < id.number < 2**32:
            groups[id.folder, id.epoch].append(id)
    return groups


class Reader:
    def __init__(self, link: Link, catalog: Catalog, path_of: Callable[[str], str]) -> None:
        self._link, self._catalog, self._path_of = link, catalog, path_of

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        found: dict[MessageId, Summary] = {}

        def script(group: list[MessageId]) -> Steps:
            known = self._catalog.known(group)
            commands = self._catalog.commands((id.number for id in group), known)
            if reply := (yield from self._ask(group[0], commands, learning(known))):
                summaries = self._catalog.absorb(group[0].folder, reply, known)
                found.update((id, summaries[id.number]) for id in group if id.number in summaries)

        self._link.drive([script(group) for group in by_folder(ids).values()])
        return found

    def read(self, ids: Sequence[MessageId], html: bool) -> dict[MessageId, Reading]:
        found: dict[MessageId, Reading] = {}
        self._link.drive([self._read(group, html, found) for group in by_folder(ids).values()])
        return found

    def _read(self, ids: list[MessageId], html: bool, found: dict[MessageId, Reading]) -> Steps:
        folder, known = ids[0].folder, self._catalog.known(ids)
        if unknown := [id.number for id in ids if id.number not in known]:
            if not (reply := (yield from self._ask(ids[0], self._catalog.commands(unknown, {}), learning(known)))):
                return
            self._catalog.absorb(folder, reply, known)
        layouts: dict[int, Layout | MailError | None] = {}  # None: to be read whole
        by_sections = defaultdict(list)
        for uid, facts in known.items():
            try:
                root = parse_structure(facts.structure)
                layout = layouts[uid] = None if is_hollow(root) and facts.size <= MAX_BODY_BYTES else layout_of(root)
                sections = sections_for(layout, html) if layout else b" BODY.PEEK[]"
            except MailError as error:
                layouts[uid], sections = error, b""
            by_sections[sections].append(uid)
        commands = [command for sections, uids in by_sections.items() for command in fetch(uids, FLAG_ITEMS + sections)]
        early: dict[int, Body] = {}

        def listen(items: dict[bytes, bytes]) -> None:
            # News of another message has no INTERNALDATE. An answer that comes in pieces is read at the end.
            uid = int(items.get(b"UID", 0))
            if (
                uid in layouts
                and b"INTERNALDATE" in items
                and isinstance(body := body_from(layouts[uid], items, html), Body)
            ):
                early[uid] = body
                for section in [name for name in items if name.startswith(b"[")]:
                    del items[section]

        if commands and (reply := (yield from self._ask(ids[0], commands, listen))):
            for uid, summary in self._catalog.absorb(folder, reply, known).items():
                found[summary.id] = Reading(
                    summary, early.get(uid) or body_from(layouts[uid], reply.fetched[uid], html)
                )

    def _ask(
        self, id: MessageId, commands: Sequence[Command], listener: Listener
    ) -> Generator[Request, Reply, Reply | None]:
        """None when the folder has been renumbered, so that its old ids mean nothing."""
        reply = yield Request(self._path_of(id.folder), commands, listener)
        return checked(reply) if reply.state.uidvalidity == id.epoch else None

    def section(self, id: MessageId, section: str) -> Iterator[bytes]:
        """Undecoded chunks. Between them the connection is free for others, and may be lost."""
        for offset in count(0, _CHUNK):
            chunk = self._chunk(id, section, offset)
            for start in range(0, len(chunk), _SLICE):  # decoding copies what it is given several times over
                yield chunk[start : start + _SLICE]
            if len(chunk) != _CHUNK:  # more, from a server that ignores the range
                return
            del chunk

    def _chunk(self, id: MessageId, section: str, offset: int) -> bytes:
        items = b"UID INTERNALDATE BODY.PEEK[%s]<%d.%d>" % (section.encode(), offset, _CHUNK)
        reply = checked(self._link.read_one(Request(self._path_of(id.folder), fetch([id.number], items))))
        chunk = reply.fetched.get(id.number, {}).get(b"[%s]" % section.encode())
        # A server answers NIL for a message that was expunged just now, which must not pass for the file's end.
        if chunk is None or reply.state.uidvalidity != id.epoch or not (chunk or self.summaries([id])):
            raise StaleReference(f"The message is no longer in {id.folder!r}. Search for it again.")
        return chunk
