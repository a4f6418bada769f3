"""A Maildir that the real mbsync keeps in step with Dovecot."""

import subprocess

import pytest

import mailkit
from tests.rig.letters import ME, day, letter, subjects
from tests.rig.network import PASSWORD
from tests.rig.worlds.base import ALL_GRANTS

CONFIG = """IMAPStore far
Host localhost
Port {port}
User {user}
Pass {password}
SSLType IMAPS
CertificateFile {ca_file}

MaildirStore near
{layout}

Channel all
Far :far:
Near :near:
Patterns *
Create Both
Expunge Both
CopyArrivalDate yes
SyncState *
"""
LAYOUTS = {
    "nested": "Path {root}/\nInbox {root}/INBOX\nSubFolders Verbatim",
    "maildir++": "Inbox {root}\nSubFolders Maildir++",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_changes_reach_the_server_and_nothing_is_lost_or_doubled(dovecot, tmp_path, layout):
    old, new = "Clients/Größe", "Büro"
    (root := tmp_path / "mail").mkdir()
    login = {"port": dovecot.imap.tls_port, "user": dovecot.user, "ca_file": dovecot.settings["ca_file"]}
    (config := tmp_path / "mbsyncrc").write_text(
        CONFIG.format(**login, password=PASSWORD, layout=LAYOUTS[layout].format(root=root))
    )

    def sync():
        done = subprocess.run(["mbsync", "-c", config, "all"], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def on_server(folder):
        return {stored.subject: set(stored.flags) for stored in dovecot.contents(folder)}

    dovecot.create_folder(old)
    dovecot.deliver(letter("Filed"), old, when=day(1))
    for number, subject in enumerate(["Move", "Mark", "Unread", "Trash", "Undo"], 2):
        dovecot.deliver(letter(subject), when=day(number), flags=["\\Seen"] * (subject == "Unread"))
    sync()

    local = mailkit.Account(provider="maildir", email=ME, path=root, allow=ALL_GRANTS)
    found = {message.subject: message for message in local.search()}
    assert list(found) == ["Undo", "Trash", "Unread", "Mark", "Move", "Filed"]
    assert (found["Filed"].mailbox, found["Filed"].received) == (old, day(1))
    found["Move"].move(old)
    found["Mark"].mark(read=True, flagged=True)
    found["Unread"].mark(read=False)
    found["Trash"].trash()
    found["Undo"].trash().undo()
    local.create_folder(new)
    filed = found["Filed"].move(new)
    local.draft(to="ana@example.com", subject="Draft", text="Hello").save()
    for _ in range(2):
        sync()
        assert on_server("INBOX") == {"Mark": {"\\Seen", "\\Flagged"}, "Unread": set(), "Undo": set()}
        places = [dovecot.subjects(name) for name in ("INBOX", old, new, "Trash", "Drafts")]
        assert places == [["Mark", "Undo", "Unread"], ["Move"], ["Filed"], ["Trash"], ["Draft"]]

    assert local.message(found["Move"].ref).received == day(2)
    filed.undo()
    dovecot.set_flags("INBOX", "Mark", [])
    sync()
    assert (dovecot.subjects(new), dovecot.subjects(old)) == ([], ["Filed", "Move"])
    assert subjects(local.inbox.search(unread=True)) == ["Undo", "Unread", "Mark"]
