"""Each layout reads the same from a server's structure and from the whole message."""

import pytest

import mailkit
from tests.rig.letters import letter
from tests.rig.odd_mail import cases, message, multi, part, sloppy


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


def test_sloppy_mail_reads_as_it_was_meant(world):
    for name in sloppy():
        world.deliver(message(name))
    found = world.account().inbox.search()
    read = {one.subject: (one.text, {file.filename: file.read() for file in one.attachments}) for one in found}
    assert read == {name: case[1:] for name, case in sloppy().items()}


def test_the_flag_and_the_sizes_agree_with_the_files(world, request):
    for name in cases():
        world.deliver(message(name))
    sizes = {name: {file: len(content) for file, content in case[2].items()} for name, case in cases().items()}
    having = {name for name in sizes if sizes[name]}
    # Until a message is read, a small picture that is packed with the HTML counts as shown. Gmail's API and Mail's
    # scripting give no structure with a list, so there the provider's word stands.
    by_provider = {"gmail": {"digest", "bare invitation", "unused photo"}, "apple-script": {"unused photo"}}
    unsure = {"unused picture", *by_provider.get(request.node.callspec.id, ())}

    def names(found):
        return {one.subject for one in found} - unsure

    sure = names(world.account().inbox.search())
    assert names(world.account().inbox.search("has:attachment")) == having & sure
    assert names(world.account().inbox.search(has_attachment=False)) == sure - having
    found = list(world.account().inbox.search())
    assert names(one for one in found if one.has_attachment) == having & sure
    assert {one.subject: {file.filename: file.size for file in one.attachments} for one in found} == sizes
    assert {one.subject for one in found if one.has_attachment} == having


def test_winmail_is_no_side_door(world):
    world.deliver(message("winmail"))
    world.deliver(message("cut winmail"))
    found = {one.subject: one for one in world.account(disabled_tools=["read_message"]).inbox.search()}
    assert [file.read() for file in found["winmail"].attachments] == [b"%PDF"]
    for body in (lambda: found["winmail"].html, found["cut winmail"].attachments[0].read):
        with pytest.raises(mailkit.PermissionDenied, match="'read_message'"):
            body()
    packed = world.account(disabled_tools=["get_attachment"]).message(found["winmail"].ref)
    assert packed.text == "Hello"
    with pytest.raises(mailkit.PermissionDenied, match="'get_attachment'"):
        packed.attachments[0].read()


def test_the_body_under_a_files_name_is_no_side_door(maildir):
    renamed = message("winmail").replace(b"application/ms-tnef; name=winmail.dat", b"a/b; name=ATT00001.dat")
    alternatives = "--b\r\n\r\nHello\r\n--b\r\nContent-Type: application/rtf; name=body.rtf\r\n\r\n{Hello}\r\n--b--\r\n"
    maildir.deliver(renamed)
    maildir.deliver(f"Content-Type: multipart/alternative; boundary=b\r\n\r\n{alternatives}".encode())
    files = [one.attachments[0] for one in maildir.account(disabled_tools=["read_message"]).inbox.search()]
    assert sorted(file.filename for file in files) == ["ATT00001.dat", "body.rtf"]
    for file in files:
        with pytest.raises(mailkit.PermissionDenied, match="'read_message'"):
            file.read()


def test_sizes_come_with_the_text(world):
    world.deliver(message("sizes"))
    files = world.account().inbox.search()[0].attachments
    world.remove("INBOX", "sizes")
    assert [file.size for file in files] == list(map(len, cases()["sizes"][2].values()))
