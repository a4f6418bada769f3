import json

from google.oauth2.credentials import Credentials

from mailkit.backends.gmail.quota import pacer_for
from tests.rig.gmail.oauth import CLIENT, SCOPE
from tests.rig.gmail.server import gmail_server
from tests.rig.gmail.user import Fault
from tests.rig.letters import ME
from tests.rig.worlds.base import Stored, World

SYSTEM = {"INBOX": "INBOX", "Sent": "SENT", "Drafts": "DRAFT", "Trash": "TRASH", "Junk": "SPAM"}


def flag_labels(flags):
    return {label for label, on in (("UNREAD", "\\Seen" not in flags), ("STARRED", "\\Flagged" in flags)) if on}


class GmailWorld(World):
    """A folder is a label, and "Archive" is mail that is filed under none."""

    keeps_answered = False

    def __init__(self, servers, home, **options):
        super().__init__(servers, home)
        self.gmail = self.enter_context(servers.get("gmail", gmail_server).user(ME, **options))
        self.box = self.gmail.box
        self.callback(self._check_requests)
        self.settings |= {"provider": "gmail", "api_url": self.gmail.url}
        self.secrets["credentials"] = self.credentials("modify")
        self.set_quota(10**9)  # the tests of pacing put it back

    def _check_requests(self):
        assert self.gmail.malformed == []

    def set_quota(self, units, seconds=60.0):
        """On both sides."""
        pacer = pacer_for(f"{self.gmail.url} {ME}")
        self.gmail.quota, self.gmail.window = units, seconds
        pacer.limit, pacer.window = units, seconds + 1

    def sign_in(self, *scopes):
        token = self.gmail.oauth.grant(SCOPE + scope for scope in scopes)
        return CLIENT | {"refresh_token": token, "token_uri": f"{self.gmail.url}token"}

    def credentials(self, *scopes):
        return Credentials(None, **self.sign_in(*scopes))

    def table(self, **overrides):
        return super().table(**{"password_command": ["echo", json.dumps(self.sign_in("modify"))], **overrides})

    @property
    def submitted(self):
        return [raw for raw, _ in self.box.delivered]

    def lose_next_reply(self):
        self.gmail.faults["messages.send"].append(Fault("close"))

    def label(self, folder):
        return SYSTEM.get(folder) or next(id for id, label in self.box.labels.items() if label["name"] == folder)

    def deliver(self, raw, folder="INBOX", when=None, flags=()):
        with self.gmail.lock:
            labels = set() if folder == "Archive" else {self.label(folder)}
            # Gmail holds a message once, however many labels it is filed under.
            for twin in self.box.messages.values() if folder not in SYSTEM else ():
                if twin.raw == raw and not labels <= twin.labels:
                    self.box.relabel([twin], labels)
                    return twin
            message = self.box.add(raw, labels | flag_labels(flags), when and int(when.timestamp() * 1000))
            if folder == "Drafts":
                self.box.drafts[f"r{message.id}"] = message.id
            return message

    def create_folder(self, name):
        with self.gmail.lock:
            self.box.create_label(name)

    def _messages(self, folder):
        hidden = {"TRASH", "SPAM"} - {SYSTEM.get(folder)}
        if folder == "Archive":
            hidden |= self.box.labels.keys() - {"UNREAD", "STARRED", "IMPORTANT"}
        wanted = set() if folder == "Archive" else {self.label(folder)}
        return [it for it in list(self.box.messages.values()) if wanted <= it.labels and not hidden & it.labels]

    def _named(self, folder, subject):
        messages = [message for message in self._messages(folder) if message.header("subject") == subject]
        assert messages, f"no {subject!r} in {folder}"
        return messages

    def contents(self, folder):
        def flags(labels):
            states = {"\\Seen": "UNREAD" not in labels, "\\Flagged": "STARRED" in labels, "\\Draft": "DRAFT" in labels}
            return frozenset(flag for flag, on in states.items() if on)

        return [Stored(message.raw, flags(message.labels)) for message in self._messages(folder)]

    def set_flags(self, folder, subject, flags):
        with self.gmail.lock:
            labels = flag_labels(flags)
            self.box.relabel(self._named(folder, subject), labels, {"UNREAD", "STARRED"} - labels)

    def remove(self, folder, subject):
        with self.gmail.lock:
            for message in self._named(folder, subject):
                self.box.delete(message)


WORLDS = {"gmail": GmailWorld}
