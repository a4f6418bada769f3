"""Each layout reads the same from a server's structure and from the whole message."""

import pytest

import mailkit
from tests.rig.letters import letter
from tests.rig.odd_mail import cases, message, multi, part


def test_every_layout_reads_right_and_a_monster_hides_nothing(world):
    for name in cases():
        world.deliver(message(name))
    world.deliver(letter("deep html", None, html="<div>\n" * 3000))
    nested = part("text/plain", "x")
    for _ in range(60):
        nested = multi("mixed", nested)
    world.deliver(b"From: ana@example.com\r\nSubject: deep mime\r\n" + nested)
    found = {one.subject: one for one in world.account().inbox.search()}
    for name in ("deep html", "deep mime"):
        with pytest.raises(mailkit.TooLarge, match="levels"):
            _ = found.pop(name).text
    read = {name: (one.text, {file.filename: file.read() for file in one.attachments}) for name, one in found.items()}
    assert read == {name: case[1:] for name, case in cases().items()}

    (wrapper,) = world.account(disabled_tools=["read_message"]).message(found["unlabelled s/mime"].ref).attachments
    with pytest.raises(mailkit.PermissionDenied, match="'read_message'"):
        wrapper.read()
