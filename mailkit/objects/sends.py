"""The record of an account's sends."""

from mailkit.objects.access import Access


class SendHistory:
    _access: Access


class SendRecord:
    pass
