"""Which directories are folders, and how new ones are spelled."""

import os

import pytest

import mailkit
from tests.rig.letters import letter, subjects


def test_links_are_followed_once_and_any_name_can_be_a_folder(maildir, tmp_path):
    for name in ("tmp", "Elsewhere"):
        maildir.create_folder(name)
        maildir.deliver(letter(name), name)
    try:
        (maildir.root / "Old").symlink_to((maildir.root / "Elsewhere").rename(tmp_path / "other"))
    except OSError:
        pytest.skip("this user cannot make links")
    (maildir.root / "Alias").symlink_to(maildir.root / "tmp")
    (maildir.root / "Old" / "Loop").symlink_to(tmp_path)
    assert {(m.mailbox, m.subject) for m in maildir.account().search()} == {("tmp", "tmp"), ("Old", "Elsewhere")}


def test_a_folder_that_cannot_be_read_is_named(maildir, monkeypatch):
    maildir.create_folder("Locked")
    maildir.deliver(letter("open"))
    scandir = os.scandir

    def refusing(path):  # permissions do not bind root
        if "Locked" in str(path):
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    account = maildir.account()
    with pytest.warns(mailkit.IncompleteWarning, match="Locked.*Permission denied"):
        assert subjects(account.search()) == ["open"]
    assert {box.name: box.total for box in account.mailboxes()}.items() >= {("INBOX", 1), ("Locked", None)}


@pytest.mark.parametrize(
    ("existing", "parent", "made"),
    [
        ("Gr&APYA3w-e", "Größe", "Gr&APYA3w-e/B&APw-ro"),
        ("Größe", "Größe", "Größe/Büro"),
        ("R&D", "R&D", "R&D/Büro"),
    ],
)
def test_a_new_name_is_spelled_like_the_others(maildir, existing, parent, made):
    maildir.create_folder(existing)
    account = maildir.account()
    account.create_folder(f"{parent}/Büro")
    assert (maildir.root / made / "cur").is_dir()
    assert {parent, f"{parent}/Büro"} <= {box.name for box in account.mailboxes()}
