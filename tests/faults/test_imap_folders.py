"""Folder names and roles as different servers spell them."""

import pytest

from tests.rig.imap_filter import Script, behind
from tests.rig.letters import letter, subjects


def listing(world, lines, capabilities="IMAP4rev1", **settings):
    """Role and path by name, on a server that answers LIST with these lines."""
    script = Script()
    script.capabilities = capabilities
    answer = [*(b"* LIST %s\r\n" % line for line in lines), b"OK done\r\n"]
    script.answer = lambda session, command: answer if command.startswith(b"LIST") else session.forward(command)
    return {f.name: (f.role, f.path) for f in behind(world, script, **settings)._access.store.folders()}


@pytest.mark.parametrize("separator", ["/", ".", "\\", "|", "^"])
@pytest.mark.parametrize("prefixed", [False, True])
def test_any_separator_prefix_and_language(dovecot, separator, prefixed):
    paths = {
        "Entwürfe": ("drafts", "Entw&APw-rfe"),
        "Отправленные": ("sent", "&BB4EQgQ,BEAEMAQyBDsENQQ9BD0ESwQ1-"),
        "已删除": ("trash", "&XfJSIJZk-"),
        "Courrier indésirable": ("junk", "Courrier ind&AOk-sirable"),
        "R&D/Trash": (None, f"R&-D{separator}Trash"),
    }
    paths = {name: (role, f"INBOX{separator}" * prefixed + path) for name, (role, path) in paths.items()}
    lines = [f'() "{separator}" "{path}"'.replace("\\", "\\\\").encode() for _, path in paths.values()]
    assert listing(dovecot, lines) == {"INBOX": ("inbox", "INBOX"), **paths}


def test_odd_lists_hide_no_folder(dovecot):
    lines = [
        *(b'() "." Inbox', b'(\\Noselect) "." Parent', b'() "." a.b', b'() "." a/b', b'() "." NIL', b'() "." R&D'),
        *(b'() "." {7}\r\nsay "x"', '() "." "Größe"'.encode(), b'(\\sent) NIL "Out.box"', b'() "." Sent'),
        *(b'() "." INBOX.Child', b'() "." Bin', b'() "." Mine'),
    ]
    found = listing(dovecot, lines, trash_folder="mine")
    assert {name: role for name, (role, _) in found.items() if role} == {
        "INBOX": "inbox",
        "Out.box": "sent",
        "Mine": "trash",
    }
    plain = {"a.b", "a/b", "NIL", "R&D", 'say "x"', "Größe", "Sent", "INBOX/Child", "Bin"}
    assert found.keys() - {"INBOX", "Out.box", "Mine"} == plain


@pytest.mark.parametrize("namespace", ["", " NAMESPACE"])
def test_an_inbox_prefix_is_hidden_with_and_without_namespace(make_world, namespace):
    world, script = make_world("bare"), Script()
    script.capabilities = "IMAP4rev1 UIDPLUS" + namespace
    account = behind(world, script)
    account.create_folder("Projekte/Übersicht & 日本")
    world.deliver(letter("inside"), "Projekte/Übersicht & 日本")
    assert subjects(account.mailbox("projekte/übersicht & 日本").search()) == ["inside"]
    assert account.mailbox("trash").name == "Trash"
    assert bool(script.commands(b"NAMESPACE")) == bool(namespace)
