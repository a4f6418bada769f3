"""Changing messages and folders."""

from collections.abc import Iterator

from mailkit.objects.access import Access, Item
from mailkit.values import Folder


class Organizable:
    """The changes that one message and a whole result share."""

    def _items(self) -> Iterator[Item]:
        raise NotImplementedError


class OrganizableFolder:
    _access: Access
    _folder: Folder


class Organizing:
    _access: Access
