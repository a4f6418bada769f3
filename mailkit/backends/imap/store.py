"""The IMAP store: the seam's methods, each handed to the module that does that job."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager

from mailkit.backends.base import Arrivals, Hits, Moved, Reading, Survey
from mailkit.backends.imap import labels, managing
from mailkit.backends.imap.arrivals import Lookout
from mailkit.backends.imap.catalog import Catalog
from mailkit.backends.imap.folders import Tree, listing, tree_from, with_counts
from mailkit.backends.imap.link import Link
from mailkit.backends.imap.login import open_wire
from mailkit.backends.imap.moving import Mover
from mailkit.backends.imap.probe import Probe
from mailkit.backends.imap.reading import Reader
from mailkit.backends.imap.scan import Scan
from mailkit.backends.imap.search import ImapHits
from mailkit.backends.imap.survey import survey
from mailkit.backends.imap.tail import tail
from mailkit.backends.imap.timeline import Timelines
from mailkit.backends.imap.writing import Writer
from mailkit.content import transfer
from mailkit.errors import MailError, NotFound
from mailkit.query import Query
from mailkit.settings.schema import AccountSettings
from mailkit.settings.secrets import Secrets
from mailkit.values import Folder, MessageId, Part, Position, Summary


class ImapStore:
    def __init__(self, settings: AccountSettings, secrets: Secrets) -> None:
        self._settings, self._secrets = settings, secrets
        self._link = Link(settings, lambda: open_wire(settings, secrets))
        self._catalog = Catalog()
        self._timelines = Timelines()
        self._tree: Tree | None = None
        self._reader = Reader(self._link, self._catalog, self._path_of)
        self._writer = Writer(self._link, self._path_of)
        self._mover = Mover(self._link, self._reader, self._folder_named)
        self._lookout = Lookout(self._link, lambda: open_wire(settings, secrets))

    def _folder_tree(self, fresh: bool = False) -> Tree:
        if fresh or self._tree is None:
            results = self._link.ask(listing(self._link), also_open=None if self._tree else "INBOX")
            self._tree = tree_from(results, self._settings)
        return self._tree

    def _folder_named(self, name: str) -> Folder:
        folder = self._folder_tree().folders.get(name) or self._folder_tree(fresh=True).folders.get(name)
        if folder is None:
            raise NotFound(f"The folder {name!r} no longer exists.")
        return folder

    def _path_of(self, name: str) -> str:
        return self._folder_named(name).path

    def probe(self) -> Iterator[tuple[str, Callable[[], str]]]:
        with Probe(self._settings) as probe:
            yield "connection", probe.connect
            yield "certificate", probe.secure

    def folders(self, *, fresh: bool = False, counts: bool = False) -> list[Folder]:
        folders = list(self._folder_tree(fresh or counts).folders.values())
        return with_counts(self._link, folders) if counts else folders

    def relist(self) -> Callable[[], list[Folder]] | None:
        if self._tree is None:
            return None
        results = self._link.ask_later(listing(self._link))

        def renewed() -> list[Folder]:
            tree = self._tree = tree_from(results(), self._settings)
            return list(tree.folders.values())

        return renewed

    def search(self, folders: Sequence[Folder], query: Query, below: Position | None = None) -> Hits:
        scans = [Scan(self._link, self._catalog, self._timelines, folder, query, below) for folder in folders]
        return ImapHits(self._link, scans, self._reader.summaries)

    def survey(self, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey | MailError]:
        return survey(self._link, folders, tokens)

    def tail(self, folder: Folder, count: int) -> list[Summary]:
        return tail(self._link, self._catalog, folder, count)

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        return self._reader.summaries(ids)

    def read(self, ids: Sequence[MessageId], *, html: bool = False) -> dict[MessageId, Reading]:
        return self._reader.read(ids, html)

    def part(self, id: MessageId, part: Part) -> Iterator[bytes]:
        return transfer.decode_stream(self._reader.section(id, part.section), part.encoding)

    def raw(self, id: MessageId) -> bytes:
        return b"".join(self._reader.section(id, ""))

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str] = (), remove: Collection[str] = ()
    ) -> dict[MessageId, frozenset[str]]:
        return self._writer.set_flags(ids, add, remove)

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        return self._mover.move(ids, to)

    def copy(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        return self._mover.move(ids, to, keep=True)

    def moves_by_copying(self) -> bool:
        return self._mover.by_copying

    def finish_moves(self, copies: Mapping[MessageId, MessageId], to: Folder) -> Moved:
        return self._mover.finish(copies, to)

    def frontier(self, folder: Folder) -> MessageId:
        return self._mover.frontier(folder)

    def since(self, frontier: MessageId) -> list[Summary] | None:
        return self._mover.since(frontier)

    def labels_on(self, ids: Sequence[MessageId]) -> dict[MessageId, tuple[str, ...]]:
        return labels.labels_on(self._link, self._path_of, ids)

    def put_labels(self, ids: Sequence[MessageId], names: Collection[str]) -> None:
        labels.put_labels(self._link, self._path_of, ids, names)

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId | None:
        return self._writer.append(folder, raw, flags)

    def erase_draft(self, id: MessageId) -> None:
        self._writer.erase(id)

    def create_folder(self, name: str) -> None:
        with self._changing_folders() as tree:
            managing.create(self._link, tree, name)

    def rename_folder(self, folder: Folder, name: str) -> None:
        with self._changing_folders() as tree:
            managing.rename(self._link, tree, folder, name)

    def delete_folder(self, folder: Folder) -> None:
        with self._changing_folders(fresh=True) as tree:
            managing.delete(self._link, tree, folder)

    @contextmanager
    def _changing_folders(self, fresh: bool = False) -> Iterator[Tree]:
        try:
            yield self._folder_tree(fresh)
        finally:
            self._tree = None
            self._timelines.clear()

    def arrivals(self, folder: Folder, cursor: str | None, wait: float = 0) -> Arrivals:
        return self._lookout.arrivals(folder, cursor, wait)

    def close(self) -> None:
        self._lookout.close()
        self._link.close()
