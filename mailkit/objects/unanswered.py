"""Conversations that wait for an answer."""

from mailkit.objects.access import Access


class Awaiting:
    _access: Access


class Unanswered:
    pass
