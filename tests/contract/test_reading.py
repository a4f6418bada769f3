import random
import stat

import pytest

import mailkit
from tests.rig.letters import day, letter, subjects


def test_reading_changes_nothing(world):
    raw = letter("Plan", "See the plan.", html="<p>See the <b>plan</b>.</p>", files=[("a.bin", "x/y", b"\0\1\2")])
    world.deliver(raw)
    message = world.account().inbox.search()[0]
    assert (message.text, message.html.strip()) == ("See the plan.", "<p>See the <b>plan</b>.</p>")
    assert message.raw.endswith(raw[raw.index(b"\r\n\r\n") :])
    assert [(file.filename, file.content_type, file.read()) for file in message.attachments] == [
        ("a.bin", "x/y", b"\0\1\2")
    ]
    assert [stored.flags for stored in world.contents("INBOX")] == [frozenset()]
    assert not (world.home / "downloads").exists()


def test_a_ref_outlives_the_process_but_not_the_message(world):
    world.deliver(letter("kept"), when=day(1))
    world.deliver(letter("removed"), when=day(2))
    account = world.account()
    removed, kept = (message.ref for message in account.inbox.search())
    assert len(kept) <= 24 and kept[0].isalpha()
    assert world.account().message(kept).subject == "kept"
    assert account.message(removed).text
    world.remove("INBOX", "removed")
    world.deliver(letter("successor"))
    with pytest.raises(mailkit.StaleReference, match="moved or deleted"):
        account.message(removed)
    found = account.messages([removed, "nonsense", kept], text=True, strict=False)
    assert (subjects(found), list(found.failures)) == (["kept"], [removed, "nonsense"])


def test_attachments_are_saved_inside_the_folder_and_never_over_a_file(world, tmp_path):
    large = random.Random(1).randbytes(2_000_000)
    names = ["../../evil.txt", "evil.txt", "C:\\x\\CON.txt", "..", "é" * 200 + ".pdf"]
    world.deliver(letter(files=[(name, "x/y", name.encode()) for name in names] + [("large", "x/y", large)]))
    paths = [file.save(tmp_path / "out") for file in world.account().inbox.search()[0].attachments]
    assert sorted(paths) == sorted((tmp_path / "out").iterdir())
    assert [path.name for path in paths[:4]] == ["evil.txt", "evil (2).txt", "_CON.txt", "attachment"]
    assert [path.read_bytes() for path in paths] == [*(name.encode() for name in names), large]
    assert {stat.S_IMODE(path.stat().st_mode) for path in paths} == {0o600}


def test_one_unreadable_message_hides_no_other(world):
    world.deliver(letter("deep", None, html="<div>" * 5000 + "word"), when=day(2))
    world.deliver(letter("fine", "word"), when=day(1))
    inbox = world.account().inbox
    deep, fine = inbox.search()
    with pytest.raises(mailkit.TooLarge, match="levels deep"):
        _ = deep.text
    assert fine.text == "word"
    with pytest.warns(mailkit.IncompleteWarning, match=deep.ref):
        assert subjects(inbox.search("word")) == ["fine"]
