"""A folder."""

from collections.abc import Iterator

from mailkit.errors import InvalidInput
from mailkit.objects.access import Access
from mailkit.objects.organizing.organize import OrganizableFolder
from mailkit.objects.reading.message import Message
from mailkit.objects.reading.search import Scope
from mailkit.objects.reading.searchable import Searchable
from mailkit.objects.shown import Shown
from mailkit.query import Query
from mailkit.values import Folder, Role


class Mailbox(Shown, Searchable, OrganizableFolder):
    """A folder, or a Gmail label."""

    def __init__(self, access: Access, folder: Folder) -> None:
        self._access, self._folder = access, folder

    @property
    def name(self) -> str:
        """Its full name, with "/" between levels on every backend."""
        return self._folder.name

    @property
    def role(self) -> Role | None:
        """What it is for, such as "inbox", "sent" or "trash". None for a custom folder."""
        return self._folder.role

    @property
    def total(self) -> int | None:
        """How many messages it held when `Account.mailboxes` listed it, or else holds now."""
        return self._counted().total

    @property
    def unread(self) -> int | None:
        """How many of them are unread."""
        return self._counted().unread

    def _counted(self) -> Folder:
        self._access.require("list_folders")
        if self._folder.total is not None:
            return self._folder
        folders = self._access.store.folders(counts=True)
        return next((folder for folder in folders if folder.name == self.name), self._folder)

    def _scopes(self, query: Query, folder: str | None) -> list[Scope]:
        if folder is not None:
            raise InvalidInput("A mailbox searches only itself. Pass `folder` to the account's search instead.")
        return [Scope(self._access, query, (self.name,))]

    def __iter__(self) -> Iterator[Message]:
        """Its messages, newest first, as `search()` gives them."""
        return iter(self.search())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mailbox) and (self._access.session, self.name) == (other._access.session, other.name)

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Mailbox {self.name!r} of {self._access.name!r}>"
