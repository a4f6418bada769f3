"""A simulated Mac: a home folder with Mail's files, and an osascript that scripts a simulated Mail.

Faults, for `set_faults`:

    flat                 an account lists all its descendants, not only its children
    reply_body           assigning a reply's text "works", works through "properties", is "dropped" or "throws"
    no_quoting           the user has turned off quoting in replies
    send                 once: "declined", "timeout-before", "timeout", "timeout-outbox", "crash", "error" or "hang"
    folder_delete        "refused". Otherwise deleting a mailbox works, and still reports an error
    time_out_in, arrival_in    once, after this many more Apple events
    event_ms             what each event costs on the script's clock
    not_running, automation_denied, errors_after_writes, moves_ignored, flags_ignored, delete_erases, drafts_renumber,
    draft_stays, never_saves, signature_ignored, attachments_lost, bcc_myself, unsorted, index_lags,
    quits_after_a_write
"""

import fcntl
import json
import os
import re
import sys
import time
from contextlib import ExitStack, contextmanager
from email import message_from_bytes
from pathlib import Path
from unittest import mock

from mailkit.content.headers import parse_headers
from mailkit.content.mime import body_start
from tests.rig.apple.mirror import mirror
from tests.rig.letters import ME

FOLDERS = {"INBOX": "inbox", "Sent": "sent", "Drafts": "drafts", "Trash": "trash", "Junk": "junk", "Archive": None}
GMAIL = {
    "INBOX": "inbox",
    "[Gmail]/All Mail": "all",
    "[Gmail]/Sent Mail": "sent",
    "[Gmail]/Drafts": "drafts",
    "[Gmail]/Trash": "trash",
    "[Gmail]/Spam": "junk",
}
COLOR_BITS = [f"$MailFlagBit{bit}" for bit in range(3)]


def flag_fields(flags):
    color = sum(1 << bit for bit, flag in enumerate(COLOR_BITS) if flag in flags)
    return {
        "read": "\\Seen" in flags,
        "answered": "\\Answered" in flags,
        "deleted": "\\Deleted" in flags,
        "flagIndex": color if "\\Flagged" in flags else -1,
    }


def flags_of(message):
    color = message["flagIndex"]
    held = {"\\Seen": message["read"], "\\Answered": message["answered"], "\\Deleted": message["deleted"]}
    held |= {"\\Flagged": color >= 0} | {flag: color > 0 and color >> bit & 1 for bit, flag in enumerate(COLOR_BITS)}
    return frozenset(flag for flag, on in held.items() if on)


def files_in(part, section=""):
    """Each part that Mail would call an attachment, with its number."""
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for number, child in enumerate(part.get_payload(), 1):
            yield from files_in(child, f"{section}.{number}".lstrip("."))
    elif part.get_filename() or part.get_content_type() not in ("text/plain", "text/html"):
        yield section or "1", part


def detach(raw, files):
    """The message without the content of its base64 attachments, and that content by part number."""
    contents, done = {}, 0
    for section, part in files:
        encoded = part.get_payload()
        if str(part["content-transfer-encoding"]).lower() == "base64" and isinstance(encoded, str) and encoded.strip():
            at = raw.index(b"\n\n" + encoded.encode(), done)
            mark = b"\nX-Apple-Content-Length: %d\n\n" % len(encoded)
            raw, done = raw[:at] + mark + raw[at + 2 + len(encoded) :], at + len(mark)
            contents[section] = part.get_payload(decode=True)
    return raw, contents


class Mac(ExitStack):
    """Sets HOME and PATH until it is closed. Mail starts with an account "Work". Without `disk` it writes no files."""

    def __init__(self, home, disk=True, folders=FOLDERS, **faults):
        super().__init__()
        self.home, self.sim = Path(home), Path(home) / "sim"
        (self.sim / "sources").mkdir(parents=True)
        (self.sim / "calls").touch()
        lists = ("accounts", "mailboxes", "messages", "signatures", "outgoing", "submitted", "misuse")
        state = {name: [] for name in lists} | {"serial": 990, "events": 0, "mirrored": disk}
        (self.sim / "state.json").write_text(json.dumps(state | {"faults": {"reply_body": "works", **faults}}))
        path = f"{Path(__file__).with_name('bin')}{os.pathsep}{os.environ['PATH']}"
        self.enter_context(mock.patch.dict(os.environ, HOME=str(home), PATH=path))
        self.callback(self._check_use)
        (self.sim / "python").symlink_to(os.path.realpath(sys.executable))
        self.add_account("Work", ME, folders)

    def _check_use(self):
        assert self.state["misuse"] == [], "the script went against Mail's dictionary"

    @contextmanager
    def _locked(self):
        with (self.sim / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield json.loads((self.sim / "state.json").read_bytes())

    @contextmanager
    def changing(self):
        with self._locked() as state:
            yield state
            (self.sim / "state.json").write_text(json.dumps(state))
            if state["mirrored"]:
                mirror(self.home, state)

    @property
    def state(self):
        with self._locked() as state:
            return state

    @property
    def calls(self):
        """How often osascript has been started."""
        return (self.sim / "calls").stat().st_size

    @property
    def submitted(self):
        return [self.source(number) for number in self.state["submitted"]]

    def source(self, number):
        return (self.sim / "sources" / str(number)).read_bytes().replace(b"\n", b"\r\n")

    def set_faults(self, **faults):
        with self.changing() as state:
            state["faults"] |= faults

    def add_account(self, name, email, folders=FOLDERS, kind="imap"):
        with self.changing() as state:
            account = {"id": f"ID-{name}", "name": name, "fullName": "", "emailAddresses": [email]}
            state["accounts"].append(account | {"enabled": True, "accountType": kind})
            for folder, role in folders.items():
                self._add_folder(state, folder, name)["role"] = role

    def create_folder(self, name, account="Work"):
        with self.changing() as state:
            self._add_folder(state, name, account)

    def _add_folder(self, state, name, account):
        if "/" in name:
            self._add_folder(state, name.rpartition("/")[0], account)
        if not self.box(state, name, account):
            state["serial"] += 1
            state["mailboxes"].append({"key": state["serial"], "account": f"ID-{account}", "path": name.split("/")})
        return self.box(state, name, account)

    @staticmethod
    def box(state, name, account="Work"):
        wanted = (f"ID-{account}", name.split("/"))
        return next((box for box in state["mailboxes"] if (box["account"], box["path"]) == wanted), None)

    def messages(self, state, folder, account="Work"):
        key = self.box(state, folder, account)["key"]
        return [message for message in state["messages"] if key in (message["box"], *message["labels"])]

    def deliver(self, raw, folder="INBOX", when=None, flags=(), account="Work", labels=(), **traits):
        """Traits: `absent` (only its headers are downloaded) and `broken` (scripting fails on its source)."""
        raw = raw.replace(b"\r\n", b"\n")
        headers, files = parse_headers(raw[: body_start(raw)]), list(files_in(message_from_bytes(raw)))
        received = int(when.timestamp() if when else time.time())
        with self.changing() as state:
            number = state["serial"] = state["serial"] + 1
            stem = self.sim / "sources" / str(number)
            stem.write_bytes(raw)
            partial, contents = detach(raw, files) if state["mirrored"] else (raw, {})
            for ending, content in (contents | {"partial": partial} if contents else {}).items():
                Path(f"{stem}.{ending}").write_bytes(content)
            people = {field: [[p.name, p.email] for p in getattr(headers, field)] for field in ("to", "cc", "bcc")}
            message = {
                "id": number,
                "source": number,
                "box": self.box(state, folder, account)["key"],
                "labels": [self.box(state, label, account)["key"] for label in labels],
                "messageId": re.sub("[<>]", "", headers.message_id),
                "subject": headers.subject,
                "from": [headers.sender.name, headers.sender.email],
                "references": list(dict.fromkeys(filter(None, (*headers.references, headers.in_reply_to)))),
                "received": received,
                "sent": int(headers.date.timestamp()) if headers.date else received,
                "size": len(raw) + raw.count(b"\n"),
                "files": [f"file {section}" for section, _ in files],
                "detached": list(contents) or None,
            }
            state["messages"].append(message | people | flag_fields(flags) | traits)
        return number
