"""What a draft and its preview both show."""

from abc import ABC, abstractmethod

from mailkit.content.letter import DraftFile, Letter
from mailkit.objects.access import Access
from mailkit.objects.shown import Shown
from mailkit.values import Address, Headers


class Unsent(Shown, ABC):
    _access: Access

    @property
    @abstractmethod
    def _letter(self) -> Letter: ...

    @property
    def _head(self) -> Letter | Headers:
        return self._letter

    @property
    def account(self) -> str:
        """The name of its account."""
        return self._access.name

    @property
    def sender(self) -> Address:
        return self._head.sender

    @property
    def to(self) -> list[Address]:
        return list(self._head.to)

    @property
    def cc(self) -> list[Address]:
        return list(self._head.cc)

    @property
    def bcc(self) -> list[Address]:
        """They get the message, and are in none of its headers."""
        return list(self._head.bcc)

    @property
    def subject(self) -> str:
        return self._head.subject

    @property
    def text(self) -> str:
        """The whole text, with what it quotes."""
        return self._letter.text

    @property
    def html(self) -> str | None:
        return self._letter.html

    @property
    def attachments(self) -> list[DraftFile]:
        """Its files, with the pictures that the HTML shows."""
        return list(self._letter.files)
