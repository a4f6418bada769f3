"""A message that has not been sent."""

from mailkit.content.compose import Letter
from mailkit.objects.access import Access
from mailkit.objects.preview import Preview
from mailkit.values import Receipt, Summary


class Draft:
    """A message that has not been sent."""

    def __init__(self, access: Access, letter: Letter, parent: Summary | None = None) -> None:
        self._access, self._letter, self._parent = access, letter, parent

    def prepare(self) -> Preview:
        """Fix the final bytes, and show them."""
        self._access.require("prepare_send")
        return Preview(self._access, self._letter, self._parent)

    def send(self, *, key: str | None = None) -> Receipt:
        """Prepare and send in one step. With a `key`, a repeat returns the first receipt instead of raising."""
        return self.prepare().send(key=key)
