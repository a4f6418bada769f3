"""The API's methods. Each takes the mailbox, the arguments and the body. Empty lists are left out of replies."""

import base64
from email.utils import getaddresses

from tests.rig.gmail.mailbox import Message, encoded, invalid, not_found, with_header
from tests.rig.gmail.search import matcher

METHODS = {}
PAGE = 500


def method(name, units):
    def register(function):
        METHODS[f"gmail.users.{name}"] = function, units
        return function

    return register


def _page(key, items, arguments, shown=lambda item: item):
    start = int(arguments.get("pageToken", 0))
    stop = start + min(int(arguments.get("maxResults", 100)), PAGE)
    page = {key: [shown(item) for item in items[start:stop]]} if items[start:stop] else {}
    return page | ({"nextPageToken": str(stop)} if stop < len(items) else {})


def _raw(message):
    if "raw" not in message:
        raise invalid("'raw' RFC822 payload message string or uploading message via /upload/* URL required")
    return base64.urlsafe_b64decode(message["raw"] + "==")


def _label(box, id, own=False):
    if id not in box.labels:
        raise not_found()
    if own and box.labels[id]["type"] != "user":
        raise invalid("Invalid update request")
    return box.labels[id]


@method("getProfile", 1)
def profile(box, arguments, body):
    return {"emailAddress": box.email, "historyId": str(box.history_id), "messagesTotal": len(box.messages)}


@method("labels.list", 1)
def list_labels(box, arguments, body):
    return {"labels": list(box.labels.values())}


@method("labels.get", 1)
def get_label(box, arguments, body):
    carriers = [message for message in box.messages.values() if arguments["id"] in message.labels]
    unread = sum("UNREAD" in message.labels for message in carriers)
    return _label(box, arguments["id"]) | {"messagesTotal": len(carriers), "messagesUnread": unread}


@method("labels.create", 5)
def create_label(box, arguments, body):
    return box.create_label(body["name"])


@method("labels.patch", 5)
def patch_label(box, arguments, body):
    box.check_label_name(body["name"], arguments["id"])
    _label(box, arguments["id"], own=True).update(body)
    return box.labels[arguments["id"]]


@method("labels.delete", 5)
def delete_label(box, arguments, body):
    del box.labels[_label(box, arguments["id"], own=True)["id"]]
    for message in box.messages.values():
        message.labels.discard(arguments["id"])


@method("messages.list", 5)
def list_messages(box, arguments, body):
    labels, matches = set(arguments.get("labelIds", ())), matcher(arguments.get("q", ""))
    if unknown := labels - box.labels.keys():
        raise invalid(f"Invalid label: {min(unknown)}")
    hidden = set() if arguments.get("includeSpamTrash") == "true" else {"SPAM", "TRASH"}
    found = [it for it in box.newest_first() if labels <= it.labels and not hidden & it.labels and matches(it)]
    page = _page("messages", found, arguments, lambda message: {"id": message.id, "threadId": message.thread})
    return page | {"resultSizeEstimate": 201 if found else 0}


@method("messages.get", 20)
def get_message(box, arguments, body):
    return box.resource(box.get(arguments["id"]), arguments.get("format", "full"), arguments.get("metadataHeaders"))


@method("messages.attachments.get", 20)
def get_attachment(box, arguments, body):
    if (data := box.attachments.get((box.get(arguments["messageId"]).id, arguments["id"]))) is None:
        raise invalid("Invalid attachment token")
    return {"size": len(data), "data": encoded(data)}


@method("threads.get", 40)
def get_thread(box, arguments, body):
    if not (members := [message for message in box.newest_first()[::-1] if message.thread == arguments["id"]]):
        raise not_found()
    shown = arguments.get("format", "full"), arguments.get("metadataHeaders")
    return {"id": arguments["id"], "messages": [box.resource(message, *shown) for message in members]}


@method("messages.batchModify", 50)
def batch_modify(box, arguments, body):
    add, remove = body.get("addLabelIds", ()), body.get("removeLabelIds", ())
    if not 0 < len(body["ids"]) <= 1000 or not (add or remove) or set(add) & set(remove):
        raise invalid("Too many ids, or no labels, or one both added and removed")
    for label in (*add, *remove):
        if label in ("SENT", "DRAFT") or label not in box.labels:
            raise invalid(f"Invalid label: {label}")
    box.relabel([box.messages[id] for id in body["ids"] if id in box.messages], add, remove)


@method("messages.send", 100)
def send(box, arguments, body):
    head = Message("", raw := _raw(body), set(), 0)
    people = getaddresses([value for name in ("to", "cc", "bcc") if (value := head.header(name))])
    if not (recipients := [address for _, address in people]) or not all("@" in address for address in recipients):
        raise invalid("Invalid To header" if recipients else "Recipient address required")
    message = box.submit(raw, {"SENT"}, body.get("threadId"))
    box.delivered.append((with_header(message.raw, "Bcc", None), recipients))
    return message.brief()


@method("drafts.create", 10)
def create_draft(box, arguments, body):
    message = box.submit(_raw(body["message"]), {"DRAFT"}, body["message"].get("threadId"))
    box.drafts[id := f"r{box.random.getrandbits(62)}"] = message.id
    return {"id": id, "message": message.brief()}


@method("drafts.list", 5)
def list_drafts(box, arguments, body):
    drafts = [{"id": id, "message": box.get(message).brief()} for id, message in box.drafts.items()]
    return _page("drafts", [draft for draft in drafts if "TRASH" not in draft["message"]["labelIds"]], arguments)


@method("drafts.delete", 10)
def delete_draft(box, arguments, body):
    box.delete(box.get(box.drafts.get(arguments["id"])))


@method("history.list", 2)
def list_history(box, arguments, body):
    if not box.oldest_history <= (start := int(arguments["startHistoryId"])) <= box.history_id:
        raise not_found()
    records = [record for record in box.history if int(record["id"]) > start]
    return _page("history", records, arguments) | {"historyId": str(box.history_id)}
