"""The `search` method that mailboxes, accounts and groups of accounts share."""

from dataclasses import replace

from mailkit.objects.reading.counting import Counting
from mailkit.objects.reading.messages import Messages
from mailkit.query import Query, When, build
from mailkit.values import Address


class Searchable(Counting):
    def search(
        self,
        query: str | Query | None = None,
        *,
        sender: str | Address | None = None,
        to: str | Address | None = None,
        subject: str | None = None,
        text: str | None = None,
        after: When | None = None,
        before: When | None = None,
        unread: bool | None = None,
        flagged: bool | None = None,
        has_attachment: bool | None = None,
        folder: str | None = None,
        limit: int | None = None,
        offline: bool = False,
    ) -> Messages:
        """Find the messages that meet every given condition. Texts match as substrings, in any case.

        Args:
            query: Gmail-like syntax, such as `from:ana has:attachment after:2026-11-01`.
            sender: Part of the sender's name or address.
            to: Part of a name or address in To.
            subject: Part of the subject.
            text: A phrase in the body, the subject, or a name or address.
            after: The earliest arrival, inclusive. A bare date is local midnight.
            before: The latest arrival, exclusive.
            unread: Only unread mail, or only read mail.
            flagged: Only flagged mail, or only unflagged mail.
            has_attachment: Only mail with files, or only mail without.
            folder: On accounts, a role or name. By default every folder but Trash and Junk.
            limit: The most messages to return.
            offline: Ask only the local index. The result's `as_of` says how old it is.
        """
        wanted = build(
            query,
            sender=sender,
            to=to,
            subject=subject,
            text=text,
            after=after,
            before=before,
            unread=unread,
            flagged=flagged,
            has_attachment=has_attachment,
        )
        scopes = self._scopes(wanted, None if folder == "*" else folder)
        return Messages._searching([replace(scope, offline=offline) for scope in scopes], limit)
