"""One user's side of the API: tokens, scopes, quota, batches, and the faults that a test asks for."""

import json
import re
import threading
import time
from collections import Counter, defaultdict, deque
from urllib.parse import parse_qs, parse_qsl, unquote, urlsplit

from tests.rig.gmail import discovery
from tests.rig.gmail.mailbox import Mailbox, Refused, encoded, invalid
from tests.rig.gmail.methods import METHODS
from tests.rig.gmail.oauth import OAuth

JSON = {"Content-Type": "application/json; charset=UTF-8"}


class Fault(Exception):
    """What happens to the connection after a call was carried out: "close", "reset", "stall", "cut", or a status."""

    def __init__(self, how):
        self.how = how


def _parts(content_type, body):
    """The header block and content of each part, byte for byte."""
    boundary = re.search(r'boundary="?([^";]+)', content_type)[1].encode()
    pieces = re.split(rb"(?:^|\n)--" + re.escape(boundary), body)[1:-1]
    return [re.split(rb"\r?\n\r?\n", piece, maxsplit=1) for piece in pieces]


class User:
    def __init__(self, email, url, seed=None):
        self.url, self.box, self.oauth = url, Mailbox(email, seed), OAuth()
        self.lock = threading.RLock()
        self.quota, self.window = 6000, 60.0
        self.faults = defaultdict(deque)  # by method: a Refused (not carried out), a Fault (carried out) or None
        self.malformed = []  # what did not fit the discovery document
        self._spent = Counter()
        self.reset_counts()

    def reset_counts(self):
        self.requests, self.units, self.throttled, self.calls = 0, 0, 0, []

    def count(self, name, **arguments):
        return sum(called == name and arguments.items() <= given.items() for called, given in self.calls)

    def handle(self, verb, target, headers, body):
        """Returns the status, headers and body of the reply."""
        path, query = urlsplit(target).path, urlsplit(target).query
        with self.lock:
            if path == "auth":
                return 302, {"Location": self.oauth.consent(dict(parse_qsl(query)))}, b""
            if path == "token":
                status, reply = self.oauth.token(dict(parse_qsl(body.decode())))
                return status, JSON, json.dumps(reply).encode()
            self.requests += 1
            token = headers.get("Authorization", "").removeprefix("Bearer ")
            if path == discovery.document()["batchPath"]:
                return self._batch(token, headers["Content-Type"], body)
            status, reply = self.answer(token, verb, target, headers.get("Content-Type", ""), body)
            return status, JSON, reply

    def _batch(self, token, content_type, body):
        parts, out = _parts(content_type, body), b""
        if len(parts) > 100:
            return 400, JSON, json.dumps(invalid("Too many requests in batch.").body).encode()
        for head, request in reversed(parts):  # in any order, says Google
            line, content = re.split(rb"\r?\n\r?\n", request + b"\n\n", maxsplit=1)
            verb, target, _ = line.decode().split(maxsplit=2)
            target = target.removeprefix(urlsplit(self.url).path)
            status, reply = self.answer(token, verb, target, "application/json", content.strip())
            id = b" ".join(re.search(rb"Content-ID: <([^>]*)>", head)[1].split())
            out += b"--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-%s>\r\n\r\n" % id
            out += b"HTTP/1.1 %d Status\r\nContent-Type: application/json\r\n\r\n%s\r\n" % (status, reply)
        return 200, {"Content-Type": "multipart/mixed; boundary=batch_stand_in"}, out + b"--batch_stand_in--\r\n"

    def answer(self, token, verb, target, content_type, body):
        try:
            method, arguments, content = self._checked(verb, target, content_type, body)
        except Refused as refused:
            self.malformed.append(refused.body)
            return refused.status, json.dumps(refused.body).encode()
        name, (function, units) = method["id"].removeprefix("gmail.users."), METHODS[method["id"]]
        try:
            self._authorize(token, method)
            self.calls.append((name, arguments))
            is_get = name in ("messages.get", "threads.get")
            self._charge(units * (3 if is_get and arguments.get("format", "full") in ("full", "raw") else 1))
            if isinstance(fault := self.faults[name].popleft() if self.faults[name] else None, Refused):
                raise fault
            reply = function(self.box, arguments, content)
        except Refused as refused:
            return refused.status, json.dumps(refused.body).encode()
        if fault:
            raise fault
        if reply is None:
            return 204, b""
        discovery.check(reply, method["response"])
        return 200, json.dumps(reply, ensure_ascii=False).encode()

    def _checked(self, verb, target, content_type, body):
        path, query = unquote(urlsplit(target).path), parse_qs(urlsplit(target).query, keep_blank_values=True)
        method, arguments = discovery.route(verb, path, query)
        media = None
        if path.startswith("upload/"):
            if arguments["uploadType"] == "multipart":
                (_, body), (_, media) = _parts(content_type, body)
            else:
                body, media = b"{}", body
            if len(media) > int(method["mediaUpload"]["maxSize"]):
                raise Refused(413, "uploadTooLarge", "Media is too large.")
        content = json.loads(body) if body else None
        if "request" in method:
            discovery.check(content, method["request"])
        if media is not None:
            (content.setdefault("message", {}) if "drafts" in path else content)["raw"] = encoded(media)
        return method, arguments, content

    def _authorize(self, token, method):
        if token not in self.oauth.access:
            raise Refused(401, "authError", "Request had invalid authentication credentials.")
        if self.oauth.access[token].isdisjoint(method["scopes"]):
            raise Refused(403, "insufficientPermissions", "Request had insufficient authentication scopes.")

    def _charge(self, units):
        window = int(time.monotonic() // self.window)
        if self._spent[window] + units > self.quota:
            self.throttled += 1
            raise Refused(403, "rateLimitExceeded", "Quota exceeded for quota metric 'Queries' per minute per user.")
        self._spent[window] += units
        self.units += units
