"""Starting a draft: a new one, or a reply."""

from collections.abc import Callable

from mailkit.content.compose import Letter, Recipients, one_line, recipients
from mailkit.objects.access import Access, Item
from mailkit.objects.draft import Draft
from mailkit.values import Address, Body


class Composing:
    _access: Access

    def draft(
        self,
        *,
        to: Recipients = (),
        cc: Recipients = (),
        bcc: Recipients = (),
        subject: str = "",
        text: str = "",
        html: str | None = None,
    ) -> Draft:
        """A new message, in memory only."""
        settings = self._access.settings
        people = recipients(to), recipients(cc), recipients(bcc)
        letter = Letter(Address(settings.name, settings.email), *people, one_line(subject, "subject"), text, html)
        return Draft(self._access, letter)


class Answerable:
    _item: Item
    _body: Callable[[], Body]

    def reply(self, text: str) -> Draft:
        """A reply to the sender, in memory only."""
        access, summary = self._item
        headers, settings = summary.headers, access.settings
        if access.allows("read_message"):
            text += f"\n\n{headers.sender} wrote:\n" + "".join(f"> {line}\n" for line in self._body().text.splitlines())
        letter = Letter(
            Address(settings.name, settings.email),
            to=recipients(headers.reply_to or [headers.sender]),
            subject=headers.subject if headers.subject.lower().startswith("re:") else f"Re: {headers.subject}",
            text=text,
            references=tuple(filter(None, (*(headers.references or [headers.in_reply_to]), headers.message_id))),
        )
        return Draft(access, letter, summary)
