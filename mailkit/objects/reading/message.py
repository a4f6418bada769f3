"""One message."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from mailkit.content import quotes
from mailkit.content.conversations import root_id
from mailkit.errors import MailError
from mailkit.objects import refs
from mailkit.objects.access import Item
from mailkit.objects.drafting.composing import Answerable
from mailkit.objects.organizing.marks import color_of
from mailkit.objects.organizing.organize import Organizable
from mailkit.objects.organizing.selection import Selection
from mailkit.objects.reading.attachment import Attachment
from mailkit.objects.reading.files import first_batch, settled
from mailkit.objects.reading.thread import Thread, find_thread
from mailkit.objects.shown import Shown
from mailkit.values import ANSWERED, FLAGGED, SEEN, Address, Body, MessageId, Summary

_LARGEST_READ_BYTES = 16 * 2**20


class Neighbours:
    """Reads ahead for a loop over messages: the longer it goes on reading bodies, the more at a time."""

    def __init__(self) -> None:
        self._batch = 1

    def messages(self, items: Sequence[Item]) -> Iterator["Message"]:
        bodies: dict[tuple[str, MessageId], Body | MailError] = {}
        clocks = {access.session: access.session.trail.clock for access in {item.access for item in items}}
        for index, item in enumerate(items):
            message = Message(item, _Ahead(self, items, index, bodies))
            message._seen = clocks[item.access.session]  # the loop may have changed it since
            yield message

    def next_batch(self, largest: int) -> int:
        size = min(self._batch, largest)
        self._batch = max(size * 8, 24)
        return size


class _Ahead:
    __slots__ = ("_bodies", "_index", "_items", "_neighbours")

    def __init__(
        self,
        neighbours: Neighbours,
        items: Sequence[Item],
        index: int,
        bodies: dict[tuple[str, MessageId], Body | MailError],
    ) -> None:
        self._neighbours, self._items, self._index, self._bodies = neighbours, items, index, bodies

    def body(self) -> Body | MailError | None:
        access, summary = self._items[self._index]
        if body := self._bodies.get((access.name, summary.id)):
            return body
        if remembered := access.session.remembered_bodies([summary.id]):
            return remembered[summary.id]
        ids, budget = [], _LARGEST_READ_BYTES
        for item in self._items[
            self._index : self._index + self._neighbours.next_batch(access.settings.preset.read_ahead)
        ]:
            if item.access is access and budget > 0:
                ids.append(item.summary.id)
                budget -= 10_000 if item.summary.has_attachment else item.summary.size
        read = {(access.name, id): reading.body for id, reading in access.session.read(ids).items()}
        for key in [key for key in self._bodies if key[0] == access.name]:
            self._bodies.pop(key, None)
        self._bodies.update(read)
        return read.get((access.name, summary.id))

    def has_attachment(self) -> bool:
        """For a message whose summary cannot tell. The next such ones are read along with it."""
        access, summary = self._items[self._index]
        if remembered := access.session.remembered_bodies([summary.id]):
            return bool(remembered[summary.id].attachments)
        following = [item.summary for item in self._items[self._index :] if item.access is access]
        return bool(settled(access.session, first_batch(following))[0].has_attachment)


class Message(Shown, Organizable, Answerable):
    """A message. Its content is fetched on use.

    It follows the changes that are made through its account. To see what other clients have changed, search again.
    """

    def __init__(self, item: Item, ahead: _Ahead | None = None) -> None:
        self._access, self._known = item
        self._trail = item.access.session.trail
        self._seen = self._trail.clock
        self._ahead = ahead
        self._content: Body | None = None

    @property
    def _summary(self) -> Summary:
        if self._seen != self._trail.clock:
            before = self._known.id
            self._known, self._seen = self._trail.follow(self._known, self._seen)
            self._ahead = self._ahead if self._known.id == before else None
        return self._known

    @property
    def _item(self) -> Item:
        return Item(self._access, self._summary)

    def _select(self, *operations: str) -> Selection:
        self._access.require(*operations)
        return Selection({self._access: [self._summary]})

    @property
    def ref(self) -> str:
        """Names this message for `Account.message`, also after a restart, until it is moved."""
        return refs.encode(self._access.session.identity, self._summary.id)

    @property
    def account(self) -> str:
        """The name of its account."""
        return self._access.name

    @property
    def mailbox(self) -> str:
        """The name of its folder."""
        return self._summary.id.folder

    @property
    def subject(self) -> str:
        return self._summary.headers.subject

    @property
    def sender(self) -> Address:
        return self._summary.headers.sender

    @property
    def to(self) -> list[Address]:
        return list(self._summary.headers.to)

    @property
    def cc(self) -> list[Address]:
        return list(self._summary.headers.cc)

    @property
    def bcc(self) -> list[Address]:
        """Known only for one's own drafts and sent mail."""
        return list(self._summary.headers.bcc)

    @property
    def reply_to(self) -> list[Address]:
        return list(self._summary.headers.reply_to)

    @property
    def message_id(self) -> str:
        """The Message-ID header, with its angle brackets."""
        return self._summary.headers.message_id

    @property
    def thread_id(self) -> str:
        """A key for grouping by conversation without a request: the Message-ID of the first message it refers to."""
        return root_id(self._summary.headers) or self.ref

    @property
    def list_id(self) -> str:
        """The mailing list that it came through, such as "news.example.com". Empty for other mail."""
        return self._summary.headers.list_id

    @property
    def unsubscribe(self) -> str:
        """The sender's web or `mailto:` address for leaving the list, or empty. mailkit never opens it."""
        return next(iter(self._summary.headers.unsubscribe), "")

    @property
    def date(self) -> datetime | None:
        """The Date header, which the sender chooses."""
        return self._summary.headers.date

    @property
    def received(self) -> datetime:
        """The arrival time, in UTC."""
        return self._summary.received

    @property
    def size(self) -> int:
        """Bytes, with attachments."""
        return self._summary.size

    @property
    def unread(self) -> bool:
        return SEEN not in self._summary.flags

    @property
    def flagged(self) -> bool:
        return FLAGGED in self._summary.flags

    @property
    def color(self) -> str | None:
        """The flag's colour. A plain flag is red, as in Apple Mail."""
        return color_of(self._summary.flags)

    @property
    def answered(self) -> bool:
        return ANSWERED in self._summary.flags

    @property
    def labels(self) -> list[str]:
        """Gmail's labels. Empty on other backends."""
        return list(self._summary.labels)

    @property
    def has_attachment(self) -> bool:
        """Whether `attachments` has any. Where only the content can tell, as with winmail.dat, it is fetched."""
        item = self._item
        if self._content:
            return bool(self._content.attachments)
        if item.summary.has_attachment is None:
            return (self._ahead or _Ahead(Neighbours(), [item], 0, {})).has_attachment()
        return item.summary.has_attachment

    @property
    def text(self) -> str:
        """The readable body. HTML comes as compact Markdown, without hidden text."""
        self._access.require("read_message")
        return self._body().text

    @property
    def new_text(self) -> str:
        """`text` without the quoted history. Answers between quotes and forwarded messages are kept."""
        return quotes.new_text(self.text, self._summary.headers)

    @property
    def html(self) -> str | None:
        """The HTML body as it was sent, which is not safe to show as it is."""
        self._access.require("read_message")
        if self._content is None or self._content.html is None:
            reading = self._access.session.read([self._summary.id], html=True).get(self._summary.id)
            self._keep(reading.body if reading else None)
        return self._body().html

    @property
    def raw(self) -> bytes:
        """The whole source, as in an .eml file."""
        self._access.require("read_message", "get_attachment")
        return self._access.store.raw(self._summary.id)

    @property
    def attachments(self) -> list[Attachment]:
        """Its files, without the pictures that the HTML shows."""
        self._access.require_any("read_message", "get_attachment")
        return [Attachment(self._item, part) for part in self._body().attachments]

    @property
    def inline_images(self) -> list[Attachment]:
        """The pictures that its HTML shows, such as logos and pasted screenshots."""
        self._access.require_any("read_message", "get_attachment")
        return [Attachment(self._item, part) for part in self._body().inline]

    def thread(self) -> Thread:
        """Its conversation, oldest first, from every folder but Trash, Junk and Drafts."""
        from mailkit.objects.reading.messages import Messages  # which is made of messages

        self._access.require("read_thread")
        return Thread(Messages._of(*find_thread(self._item)))

    def _body(self) -> Body:
        """Ungated: callers check what they give away."""
        item = self._item
        return self._content or self._keep((self._ahead or _Ahead(Neighbours(), [item], 0, {})).body())

    def _keep(self, body: Body | MailError | None) -> Body:
        if not isinstance(body, Body):
            raise body or refs.gone(self.ref)
        self._content = body
        return body

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.ref == other.ref

    def __hash__(self) -> int:
        return hash((self.message_id, self.subject))  # what a move leaves alone

    def __repr__(self) -> str:
        who = self.sender.name or self.sender.email
        return f"<Message {self.received.astimezone():%Y-%m-%d %H:%M} {who[:30]!r}: {self.subject[:60]!r}>"
