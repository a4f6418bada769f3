from contextlib import ExitStack
from email import message_from_bytes, policy
from typing import NamedTuple

import tomlkit

import mailkit
from tests.rig.letters import ME
from tests.rig.network import HOST, PASSWORD, workspace
from tests.rig.smtp import smtp_sink

ALL_GRANTS = ["mark", "organize", "trash", "draft", "send"]
ROLE_FOLDERS = ("Sent", "Drafts", "Trash", "Junk", "Archive")


class Servers(ExitStack):
    """Servers that start on first use and last for the whole run."""

    def __init__(self):
        super().__init__()
        self.root = self.enter_context(workspace())
        self._running = {}

    def get(self, name, start):
        if name not in self._running:
            self._running[name] = self.enter_context(start())
        return self._running[name]


class Stored(NamedTuple):
    raw: bytes
    flags: frozenset

    @property
    def subject(self):
        return message_from_bytes(self.raw, policy=policy.default)["subject"]


class World(ExitStack):
    """Folders go by "INBOX", by the names in ROLE_FOLDERS, or by a custom name with "/" between levels."""

    def __init__(self, servers, home):
        super().__init__()
        self.servers, self.home = servers, home
        self.settings = {"email": ME, "state_dir": str(home / "state"), "download_dir": str(home / "downloads")}
        self.secrets = {}  # arguments of Account that a config file cannot hold

    def use_smtp(self):
        self.smtp = self.servers.get("smtp", lambda: smtp_sink(self.servers.root))
        self.smtp.reset()
        self.settings |= {
            "smtp_host": HOST,
            "smtp_port": self.smtp.port,
            "ca_file": str(self.servers.root / "ca.pem"),
        }
        self.secrets["password"] = PASSWORD

    def account(self, **overrides):
        """A new Account with every grant, as a fresh process would have."""
        account = mailkit.Account(**{"allow": ALL_GRANTS, **self.settings, **self.secrets, **overrides})
        return self.enter_context(account)

    def table(self, **overrides):
        """The account as a table of a config file."""
        secret = {"password_command": ["echo", PASSWORD]} if "password" in self.secrets else {}
        return {"allow": ALL_GRANTS, **self.settings, **secret, **overrides}

    def write_config(self, **overrides):
        """Write a config file in which the account is called "work"."""
        path = self.home / "config.toml"
        path.write_text(tomlkit.dumps({"accounts": {"work": self.table(**overrides)}}))
        return path

    @property
    def submitted(self):
        """The bytes of each message that the provider accepted for delivery."""
        return self.smtp.messages

    def lose_next_reply(self):
        """The provider will accept the next message, but its answer will not arrive."""
        self.smtp.drop_next = 1

    def subjects(self, folder):
        return sorted(stored.subject for stored in self.contents(folder))

    def deliver(self, raw, folder="INBOX", when=None, flags=()):
        """Add a message that arrived at `when`, by default now."""
        raise NotImplementedError

    def create_folder(self, name):
        raise NotImplementedError

    def contents(self, folder):
        """A `Stored` for each message in the folder."""
        raise NotImplementedError

    def set_flags(self, folder, subject, flags):
        """Replace the flags of the messages with this subject."""
        raise NotImplementedError

    def remove(self, folder, subject):
        raise NotImplementedError
