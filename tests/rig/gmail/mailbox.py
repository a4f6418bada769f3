"""One user's mail, labels, drafts and history."""

import base64
import random
import re
import time
from dataclasses import dataclass
from email import message_from_bytes, policy
from functools import cached_property

SYSTEM_LABELS = ("INBOX", "SENT", "DRAFT", "TRASH", "SPAM", "STARRED", "IMPORTANT", "UNREAD", "CATEGORY_PERSONAL")
_BEHIND_AN_ID = 50_000  # body text of this size comes as an attachment


class Refused(Exception):
    def __init__(self, status, reason, message):
        self.status = status
        self.body = {"error": {"code": status, "message": message, "errors": [{"reason": reason, "message": message}]}}


def not_found():
    return Refused(404, "notFound", "Requested entity was not found.")


def invalid(message):
    return Refused(400, "invalidArgument", message)


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def with_header(raw, name, value):
    """The message with this header replaced, or with None removed."""
    head, blank, body = raw.partition(b"\r\n\r\n")
    lines = [
        line for line in re.split(rb"\r\n(?![ \t])", head) if not line.lower().startswith(f"{name}:".lower().encode())
    ]
    return b"\r\n".join(lines + [f"{name}: {value}".encode()] * (value is not None)) + blank + body


def _headers(part):
    values = (
        (name, value.encode("utf-8", "surrogateescape").decode(errors="replace")) for name, value in part.raw_items()
    )
    return [{"name": name, "value": re.sub(r"\r?\n", "", value)} for name, value in values]


def as_utf8(part):
    data = part.get_payload(decode=True) or b""
    try:
        return data.decode(part.get_content_charset() or "utf-8").encode()
    except (LookupError, UnicodeError):
        return data


@dataclass
class Message:
    id: str
    raw: bytes
    labels: set
    date: int
    thread: str = ""
    history: int = 0

    @cached_property
    def tree(self):
        return message_from_bytes(self.raw)

    @cached_property
    def _decoded(self):
        return message_from_bytes(self.raw.partition(b"\r\n\r\n")[0], policy=policy.default)

    def header(self, name):
        try:
            return ", ".join(map(str, self._decoded.get_all(name, ())))
        except Exception:  # the standard library fails on some real mail
            return str(self.tree.get(name, ""))

    @cached_property
    def topic(self):
        return re.sub(r"^((re|fwd?):\s*)+", "", self.header("subject").lower())

    @cached_property
    def parents(self):
        return set(re.findall(r"<[^>]+>", f"{self.tree['in-reply-to']} {self.tree['references']}"))

    @cached_property
    def message_id(self):
        return str(self.tree.get("message-id", "")).strip()

    def brief(self):
        return {"id": self.id, "threadId": self.thread} | ({"labelIds": sorted(self.labels)} if self.labels else {})


class Mailbox:
    def __init__(self, email, seed=None):
        self.email, self.random = email, random.Random(seed)
        self.messages, self.drafts, self.attachments = {}, {}, {}
        self.labels = {name: {"id": name, "name": name, "type": "system"} for name in SYSTEM_LABELS}
        self.history, self.history_id, self.oldest_history = [], 1000, 0
        self.delivered = []  # (bytes, recipients) of each message that went out
        self._last_id, self._last_date, self._label_count = 0x18F0000000000000 + self.random.getrandbits(48), 0, 0

    def get(self, id):
        if id not in self.messages:
            raise not_found()
        return self.messages[id]

    def newest_first(self):
        # The order within one instant is not documented, so here it is not by id.
        return sorted(self.messages.values(), key=lambda message: -message.date)

    def add(self, raw, labels, date=None, thread=None):
        """`thread` is None for incoming mail, which finds its own. Otherwise it must be named, and must fit."""
        self._last_id += self.random.randint(1, 2**20)
        if date is None:
            date = self._last_date = max(self._last_date + 1, int(time.time() * 1000))
        message = Message(f"{self._last_id:x}", raw, set(labels), date)
        if thread and not any(other.thread == thread for other in self.messages.values()):
            raise not_found()
        kin = (
            other.thread
            for other in (self.messages.values() if message.parents else ())
            if other.message_id in message.parents and other.topic == message.topic and thread in (None, other.thread)
        )
        message.thread = next(kin, message.id)
        self.messages[message.id] = message
        self._record("messagesAdded", [(message, None)])
        return message

    def submit(self, raw, labels, thread):
        """As the API files a draft or a sent message: under a Message-ID of Gmail's own."""
        raw = with_header(raw, "Message-ID", f"<CA+{self.random.getrandbits(96):x}@mail.gmail.com>")
        return self.add(raw, labels, thread=thread or "")

    def delete(self, message):
        self._record("messagesDeleted", [(self.messages.pop(message.id), None)])
        self.drafts = {draft: id for draft, id in self.drafts.items() if id != message.id}

    def relabel(self, messages, add=(), remove=()):
        add, remove = set(add), set(remove)
        if add & {"TRASH", "SPAM"}:
            remove |= {"INBOX", "TRASH", "SPAM"} - add
        added = [(message, add - message.labels) for message in messages]
        removed = [(message, remove & message.labels) for message in messages]
        for message in messages:
            message.labels = (message.labels | add) - remove
        for kind, changes in (("labelsAdded", added), ("labelsRemoved", removed)):
            self._record(kind, [(message, labels) for message, labels in changes if labels])

    def create_label(self, name):
        self.check_label_name(name)
        self._label_count += 1
        id = f"Label_{self._label_count}"
        self.labels[id] = {"id": id, "name": name, "type": "user"}
        return self.labels[id]

    def check_label_name(self, name, own=None):
        if not name.strip() or name.lower() in ("inbox", "sent", "drafts", "trash", "spam", "starred", "unread"):
            raise invalid("Invalid label name")
        if any(label["name"].lower() == name.lower() and id != own for id, label in self.labels.items()):
            raise Refused(409, "aborted", "Label name exists or conflicts")

    def expire_history(self):
        self.history_id += 1
        self.history, self.oldest_history = [], self.history_id

    def _record(self, kind, changes):
        if changes:
            self.history_id += self.random.randint(1, 9)
            for message, _ in changes:
                message.history = self.history_id
            entries = [{"message": it.brief()} | ({"labelIds": sorted(ids)} if ids else {}) for it, ids in changes]
            self.history.append({"id": str(self.history_id), kind: entries})

    def resource(self, message, format="full", headers=None):
        facts = {"historyId": str(message.history), "internalDate": str(message.date), "sizeEstimate": len(message.raw)}
        if format == "raw":
            facts["raw"] = encoded(message.raw)
        elif format == "metadata":
            names = {name.lower() for name in headers or ()}
            wanted = [header for header in _headers(message.tree) if not names or header["name"].lower() in names]
            facts["payload"] = {"mimeType": message.tree.get_content_type(), "headers": wanted}
        elif format == "full":
            facts["payload"] = self._payload(message, message.tree, "")
        return message.brief() | facts

    def _payload(self, message, part, id):
        node = {"partId": id, "mimeType": part.get_content_type(), "filename": "", "headers": _headers(part)}
        if part.is_multipart():  # attached messages too
            parts = enumerate(part.get_payload())
            children = [self._payload(message, child, f"{id}.{number}".lstrip(".")) for number, child in parts]
            return node | {"body": {"size": 0}, "parts": children}
        name = str(part.get_filename() or "").encode(errors="replace").decode()
        is_text = part.get_content_maintype() == "text" and not name
        data = as_utf8(part) if is_text else part.get_payload(decode=True)
        if is_text and len(data) < _BEHIND_AN_ID:
            return node | {"body": {"size": len(data)} | ({"data": encoded(data)} if data else {})}
        attachment = f"ANGjdJ{self.random.getrandbits(128):x}"  # another on each fetch
        self.attachments[message.id, attachment] = data
        return node | {"filename": name, "body": {"size": len(data), "attachmentId": attachment}}
