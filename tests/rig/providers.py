"""Providers' IMAP servers, imitated from their published transcripts and from reports. None was compared live."""

import re
from email import message_from_bytes, policy

from imapclient import imap_utf7

from mailkit.backends.imap.syntax import expand_set
from tests.rig.imap_filter import Script, quoted

_TEXT_KEY = re.compile(rb'\b(FROM|TO|CC|BCC|SUBJECT|BODY|TEXT|HEADER (\S+)) "((?:[^"\\]|\\.)*)"')
_NEEDS = {rb"UID MOVE": "MOVE", rb"UID SEARCH RETURN": "ESEARCH", rb"UID SORT": "SORT", rb"IDLE": "IDLE"}
_NEEDS |= {rb"NAMESPACE": "NAMESPACE", rb"ID ": "ID", rb"UID EXPUNGE": "UIDPLUS", rb"\w+ .*\(CONDSTORE\)$": "CONDSTORE"}


class Provider(Script):
    """Refuses what it does not advertise."""

    flagged_roles = rb"Sent|Drafts|Trash|Junk|Archive"

    def __init__(self, capabilities=None):
        super().__init__()
        self.capabilities = f"IMAP4rev1 UIDPLUS {capabilities or self.capabilities}"
        self.violations = []

    def answer(self, session, command):
        needs = {need for pattern, need in _NEEDS.items() if re.match(pattern, command)}
        if not needs | ({"LITERAL+"} if session.unasked_literal else set()) <= set(self.capabilities.split()):
            self.violations.append(command)
            return [b"BAD Unknown command\r\n"]
        if command.startswith(b"LIST"):
            unflagged = rb" ?\\(?!%s)(Sent|Drafts|Trash|Junk|Archive)\b" % self.flagged_roles
            return [re.sub(unflagged, b"", line) for line in self.list(session, command)]
        return self.search(session, command) if command.startswith(b"UID SEARCH") else self.other(session, command)

    def other(self, session, command):
        return session.forward(command)

    list = search = other


class OwnMatcher(Provider):
    """Decides the text keys of a search by `finds`."""

    def search(self, session, command):
        if not _TEXT_KEY.search(command):
            return session.forward(command)
        *lines, _ = session.forward(b"UID FETCH 1:* (UID BODY.PEEK[])")
        mail = [re.match(rb"\* \d+ FETCH \(UID (\d+) BODY\[\] \{\d+\}\r\n(.*)\)\r\n", line, re.S) for line in lines]

        def as_uids(key):
            field, needle = (key[2] or key[1]).decode(), re.sub(rb"\\(.)", rb"\1", key[3]).decode()
            uids = [found[1] for found in mail if found and self.finds(found[2], field, needle)]
            return b"UID " + (b",".join(uids) or b"4000000000")

        news = [line for line, found in zip(lines, mail, strict=True) if not found]
        return news + session.forward(_TEXT_KEY.sub(as_uids, command))


class Bridge(OwnMatcher):
    capabilities = "IDLE UNSELECT MOVE ID"

    def finds(self, raw, field, needle):
        source = {"TEXT": raw, "BODY": raw.partition(b"\r\n\r\n")[2]}.get(field)
        return needle.lower() in (source.decode() if source else message_from_bytes(raw).get(field, "")).lower()

    def other(self, session, command):
        target = re.fullmatch(rb'(?:UID (?:MOVE|COPY) \S+|APPEND|CREATE) "([^"]*)".*', command, re.S)
        to, leaves = target and target[1].decode(), command.startswith((b"UID MOVE", b"UID EXPUNGE"))
        if to == "All Mail" or (leaves and (session.folder == "All Mail" or {session.folder, to} == {"INBOX", "Sent"})):
            return [b"NO operation not allowed\r\n"]
        if command.startswith(b"CREATE") and not re.fullmatch(r"Folders/.+|Labels/[^/]+", to):
            return [b"NO invalid mailbox name\r\n"]
        return session.forward(command)


class Gmail(OwnMatcher):
    capabilities = "UNSELECT IDLE NAMESPACE ID X-GM-EXT-1 MOVE CONDSTORE ESEARCH UTF8=ACCEPT SPECIAL-USE"

    def finds(self, raw, field, needle):
        message = message_from_bytes(raw, policy=policy.default)
        body = message.get_body().get_content()
        text = {"BODY": body, "TEXT": " ".join([*message.values(), body])}.get(field, message.get(field, ""))
        return re.search(rf"(?<!\w){re.escape(needle)}(?!\w)", text, re.I)

    def other(self, session, command):
        if not command.endswith(b" X-GM-LABELS)"):
            return session.forward(command)

        def with_labels(uid):
            return b"X-GM-LABELS (%s) %s" % (b" ".join(self.labels(session, int(uid[1]))), uid[0])

        return [re.sub(rb"UID (\d+)", with_labels, it) for it in session.forward(command.replace(b" X-GM-LABELS", b""))]

    def labels(self, session, uid):
        return []


class LabelledGmail(Gmail):
    """A message is in each folder that has one of its subject. Trash and Junk take it out of all the others.

    X-GM-LABELS follows Google's "IMAP Extensions". As users report, it leaves out the open folder's own label.
    """

    ALL, OWN = "[Gmail]/All Mail", (("INBOX", b"\\Inbox"), ("[Gmail]/Important", b"\\Important"), ("Sent", b"\\Sent"))

    def __init__(self, world):
        super().__init__()
        self.world = world

    def list(self, session, command):
        return [it.replace(b"(", b"(\\All ", self.ALL.encode() in it) for it in session.forward(command)]

    def holders(self, subject):
        paths = (path for flags, _, path in self.world.client.list_folders() if b"\\Noselect" not in flags)
        return {path for path in paths if subject in self.world.subjects(path)}

    def _named(self, session, uids):
        held = self.world._stored(imap_utf7.decode(session.folder.encode()))
        return [held[uid] for uid in uids if uid in held]

    def labels(self, session, uid):
        [message] = self._named(session, [uid])
        paths = self.holders(message.subject) - {self.ALL, imap_utf7.decode(session.folder.encode()), "Trash", "Junk"}
        return [quoted(dict(self.OWN).get(path) or imap_utf7.encode(path)) for path in sorted(paths)]

    def other(self, session, command):
        if not (change := re.fullmatch(rb"UID (?:MOVE|COPY|STORE) (\S+) (\+X-GM-LABELS \(.*\)|\".*\")", command)):
            return super().other(session, command)
        messages, to = self._named(session, expand_set(change[1])), change[2].strip(b'"').decode()
        if to.startswith("+"):
            own = {label: path for path, label in self.OWN if path != "Sent"}
            words = re.findall(rb'(\\\w+)|"((?:[^"\\]|\\.)*)"', change[2])
            self._add(
                messages, [own[it] if it else imap_utf7.decode(re.sub(rb"\\(.)", rb"\1", name)) for it, name in words]
            )
            return [b"OK Success\r\n"]
        answer = session.forward(command)
        for message in messages if to in ("Trash", "Junk") else ():
            for path in self.holders(message.subject) - {to}:
                self.world.remove(path, message.subject)
        self._add(messages, [self.ALL] * (to not in ("Trash", "Junk")))
        return answer

    def _add(self, messages, paths):
        for message in messages:
            for path in set(paths) - self.holders(message.subject):
                if not self.world.client.folder_exists(path):
                    self.world.create_folder(path)
                self.world.deliver(message.raw, path, flags=message.flags)


class Exchange(Provider):
    capabilities = "SASL-IR MOVE ID UNSELECT CHILDREN IDLE NAMESPACE LITERAL+"

    def search(self, session, command):
        if b" CHARSET UTF-8 " in command:
            return [b"NO [BADCHARSET (US-ASCII)] The specified charset is not supported.\r\n"]
        return session.forward(command)


class ICloud(Provider):
    capabilities = "CONDSTORE ID IDLE NAMESPACE SORT ESEARCH UNSELECT"
    flagged_roles = rb"Sent|Trash"

    def search(self, session, command):
        if b" HEADER " in command:
            return [b"NO [UNAVAILABLE] Unexpected exception\r\n"]
        return [line for line in session.forward(command) if not re.fullmatch(rb"\* E?SEARCH( \(.*\) UID)?\r\n", line)]

    def other(self, session, command):
        return [b"OK done\r\n"] if re.search(rb"FETCH .*RFC822[ )]", command) else session.forward(command)


class Gmx(Provider):
    """The last message is not yet found by its text, and no Message-ID ever is."""

    capabilities = "CHILDREN ID IDLE LITERAL+ MOVE NAMESPACE SORT SPECIAL-USE UNSELECT"

    def search(self, session, command):
        def lagging(key):
            return b"(NOT ALL)" if key[2] == b"Message-ID" else b"(%s NOT *)" % key[0]

        return session.forward(_TEXT_KEY.sub(lagging, command))


class NetEase(Provider):
    capabilities = "XLIST SPECIAL-USE ID LITERAL+"

    def other(self, session, command):
        session.named = getattr(session, "named", False) or command.startswith(b"ID (")
        if command.startswith((b"SELECT", b"EXAMINE")) and not session.named:
            return [b"NO SELECT Unsafe Login. Please contact kefu@188.com for help\r\n"]
        return session.forward(command)


class Yahoo(Provider):
    """RFC 9738: a command deals with the newest `limit` messages, and names the last. Lines are short."""

    capabilities = "ID MOVE NAMESPACE LITERAL+ IDLE UNSELECT MESSAGELIMIT=1000"
    limit, names_the_last = 1000, True

    def answer(self, session, command):
        if len(command.partition(b"\r\n")[0]) > 990:
            self.violations.append(command)
            return [b"BAD Line too long\r\n"]
        return super().answer(session, command)

    def search(self, session, command):
        among = re.search(rb" UID (\d\S*)", command)
        news, uids = self._uids(session, among[1] if among else b"1:*")
        return news + self._capped(session, uids, command, command + b" UID %d:*")

    def other(self, session, command):
        if not (fetch := re.fullmatch(rb"UID FETCH (\S+) (.*)", command)):
            return session.forward(command)
        news, uids = self._uids(session, fetch[1])
        return news + self._capped(session, uids, command, b"UID FETCH %%d:%d %s" % (max([0, *uids]), fetch[2]))

    def _uids(self, session, numbers):
        lines = session.forward(b"UID SEARCH UID " + numbers)[:-1]
        found = [int(uid) for line in lines if line.startswith(b"* SEARCH") for uid in line.split()[2:]]
        return [line for line in lines if not line.startswith(b"* SEARCH")], found

    def _capped(self, session, uids, whole, part):
        if len(uids) <= self.limit:
            return session.forward(whole)
        last = b" %d" % uids[-self.limit] if self.names_the_last else b""
        return [
            *session.forward(part % uids[-self.limit])[:-1],
            b"OK [MESSAGELIMIT %d%s] part\r\n" % (self.limit, last),
        ]


SERVERS = {
    "gmail-imap": Gmail,
    "fastmail": lambda: Provider("LITERAL+ ID IDLE MOVE NAMESPACE SORT ESEARCH CONDSTORE SPECIAL-USE UNSELECT"),
    "icloud": ICloud,
    "yahoo": Yahoo,
    "aol": Yahoo,
    "yandex": lambda: Provider("CHILDREN UNSELECT LITERAL+ NAMESPACE XLIST ID IDLE MOVE"),
    "mailru": lambda: Provider("ID XLIST UNSELECT MOVE"),
    "zoho": lambda: Provider("UNSELECT CHILDREN XLIST NAMESPACE IDLE MOVE ID ESEARCH LITERAL+"),
    "gmx": Gmx,
    "163": NetEase,
    "qq": lambda: Provider("XLIST MOVE IDLE NAMESPACE CHILDREN ID LITERAL+"),
}
