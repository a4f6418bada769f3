"""Counting messages by their headers."""

from collections.abc import Iterator

from mailkit.objects.access import Item


class Countable:
    def _items(self) -> Iterator[Item]:
        raise NotImplementedError


class Count:
    pass
