"""The Gmail store: folders and drafts here, and the seam's other methods handed to the module for each job."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mailkit.backends.base import Arrivals, Hits, Moved, Reading, Survey
from mailkit.backends.gmail import labels as label
from mailkit.backends.gmail.api import Api, Call, carrying
from mailkit.backends.gmail.arrivals import Watcher
from mailkit.backends.gmail.catalog import EPOCH, Catalog, number_of
from mailkit.backends.gmail.changes import Changer
from mailkit.backends.gmail.reading import Reader
from mailkit.backends.gmail.search import GmailHits
from mailkit.backends.gmail.sender import LARGEST_MESSAGE
from mailkit.backends.gmail.surveys import survey
from mailkit.backends.gmail.terms import message_id_term
from mailkit.content.headers import parse_headers
from mailkit.content.mime import body_start
from mailkit.errors import InvalidInput, NotFound, TooLarge, Unsupported
from mailkit.query import Query, fold
from mailkit.settings.schema import AccountSettings
from mailkit.values import Folder, MessageId, Part, Position, Summary

_LONGEST_NAME = 225


class GmailStore:
    def __init__(self, api: Api, settings: AccountSettings) -> None:
        self._api, self._catalog = api, Catalog(api, settings)
        self._reader = Reader(api, self._catalog)
        self._changer = Changer(api, self._catalog)
        self._watcher = Watcher(api, self._catalog)

    def folders(self, *, fresh: bool = False, counts: bool = False) -> list[Folder]:
        folders = list(self._catalog.labels(fresh or counts).folders)
        counted = [index for index, it in enumerate(folders) if counts and it.path not in (label.ALL, label.ARCHIVE)]
        for call, reply in self._api.each([Call("labels.get", {"id": folders[index].path}) for index in counted]):
            if isinstance(reply, dict):
                total, unread = reply.get("messagesTotal", 0), reply.get("messagesUnread", 0)
                folders[counted[call]] = replace(folders[counted[call]], total=total, unread=unread)
            elif not isinstance(reply, NotFound):
                raise reply
        return folders

    def search(self, folders: Sequence[Folder], query: Query, below: Position | None = None) -> Hits:
        return GmailHits(self._api, self._catalog, folders, query, below)

    def summaries(self, ids: Sequence[MessageId]) -> dict[MessageId, Summary]:
        messages = self._catalog.current(ids)
        self._catalog.ask_about_files(messages.values())
        return {id: self._catalog.summary(known, id.folder) for id, known in messages.items()}

    def survey(self, folders: Sequence[Folder], tokens: Mapping[str, str]) -> dict[str, Survey]:
        return survey(self._api, self._catalog, folders, tokens)

    def read(self, ids: Sequence[MessageId], *, html: bool = False) -> dict[MessageId, Reading]:
        return self._reader.read(ids, html)

    def part(self, id: MessageId, part: Part) -> Iterator[bytes]:
        yield self._reader.part(id, part)

    def raw(self, id: MessageId) -> bytes:
        return self._reader.raw(id)

    def set_flags(
        self, ids: Sequence[MessageId], add: Collection[str] = (), remove: Collection[str] = ()
    ) -> dict[MessageId, frozenset[str]]:
        return self._changer.set_flags(ids, add, remove)

    def move(self, ids: Sequence[MessageId], to: Folder) -> Moved:
        return self._changer.move(ids, to)

    def relabel(
        self, ids: Sequence[MessageId], add: Sequence[Folder] = (), remove: Sequence[Folder] = ()
    ) -> dict[MessageId, tuple[str, ...]]:
        return self._changer.relabel(ids, add, remove)

    def arrivals(self, folder: Folder, cursor: str | None, wait: float = 0) -> Arrivals:
        return self._watcher.arrivals(folder, cursor, wait)

    def append(self, folder: Folder, raw: bytes, flags: Collection[str]) -> MessageId:
        if folder.path != label.DRAFT:
            raise Unsupported(
                f"Gmail keeps drafts in Drafts and files sent mail itself: nothing goes in {folder.name!r}."
            )
        if len(raw) > LARGEST_MESSAGE:
            raise TooLarge(f"Gmail takes drafts of up to {LARGEST_MESSAGE:,} bytes, and this has {len(raw):,}.")
        message, upload = carrying(raw, self._parent_thread(raw))
        draft = self._api.one(Call("drafts.create", {"body": {"message": message}, **upload}))
        return MessageId(folder.name, EPOCH, number_of(draft["message"]))

    def _parent_thread(self, raw: bytes) -> str:
        if not (term := message_id_term(parse_headers(raw[: body_start(raw)]).in_reply_to)):
            return ""
        parents = self._api.one(label.listing(label.ALL, [term], size=1)).get("messages", ())
        return next((parent["threadId"] for parent in parents), "")

    def erase_draft(self, id: MessageId) -> None:
        # By its message's id, which changes with every edit: a draft that was edited elsewhere is left alone.
        page = None
        while True:
            reply = self._api.one(Call("drafts.list", {"maxResults": 500, "pageToken": page}))
            for draft in reply.get("drafts", ()):
                if number_of(draft["message"]) == id.number:
                    with suppress(NotFound):
                        self._api.one(Call("drafts.delete", {"id": draft["id"]}))
                    return
            if not (page := reply.get("nextPageToken")):
                return

    def create_folder(self, name: str) -> None:
        self._check_names([name], self.folders(fresh=True))
        self._change_labels([Call("labels.create", {"body": {"name": name}})])

    def rename_folder(self, folder: Folder, name: str) -> None:
        # To Gmail, nesting is only in the names, so the labels below are renamed one by one.
        family = self._family(folder)
        names = [name + member.name.removeprefix(folder.name) for member in family]
        self._check_names(names, [other for other in self.folders() if other not in family])
        renamed = zip(family, names, strict=True)
        self._change_labels([Call("labels.patch", {"id": it.path, "body": {"name": new}}) for it, new in renamed])

    def delete_folder(self, folder: Folder) -> None:
        if len(self._family(folder)) > 1:
            raise InvalidInput(f"The folder {folder.name!r} holds other folders. Delete those first.")
        if self._api.one(label.listing(folder.path, size=1)).get("messages"):
            raise InvalidInput(f"The folder {folder.name!r} is not empty. Move its mail first.")
        with suppress(NotFound):  # the answer to a repeat, when the first reply was lost
            self._api.one(Call("labels.delete", {"id": folder.path}))
        self._catalog.sync()

    def _family(self, folder: Folder) -> list[Folder]:
        if label.is_built_in(folder):
            raise Unsupported(f"{folder.name!r} is Gmail's own, and cannot be renamed or deleted.")
        own = [it for it in self.folders(fresh=True) if not label.is_built_in(it)]
        if not any((it.path, it.name) == (folder.path, folder.name) for it in own):
            raise NotFound(f"The folder {folder.name!r} no longer exists.")
        return [it for it in own if f"{it.name}/".startswith(f"{folder.name}/")]

    @staticmethod
    def _check_names(names: Sequence[str], others: Sequence[Folder]) -> None:
        taken = {fold(folder.name) for folder in others}
        for name in names:
            if fold(name) in taken:
                raise InvalidInput(f"The folder {name!r} already exists. Choose another name.")
            if len(name) > _LONGEST_NAME:
                raise InvalidInput(
                    f"Gmail takes label names of up to {_LONGEST_NAME} characters. Choose a shorter one."
                )

    def _change_labels(self, calls: Sequence[Call]) -> None:
        self._api.all(calls)
        self._catalog.sync()

    def close(self) -> None:
        self._api.close()
