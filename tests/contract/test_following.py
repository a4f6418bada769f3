from tests.rig.letters import letter


def test_a_message_follows_the_changes_made_through_its_account(world):
    world.deliver(letter("Plan", "The plan.", files=[("a.bin", "x/y", b"abc")]))
    found = world.account().inbox.search()
    message = found[0]
    held = {message}
    message.mark(read=True)
    assert not message.unread
    change = found.move("junk")
    assert (message.ref, message.text, message.unread) == (change.refs[0], "The plan.", False)
    change.undo()
    assert [it.mailbox.upper() for it in (message, *found)] == ["INBOX", "INBOX"]
    assert message.attachments[0].read() == b"abc" and message in held
    assert message.trash().count == 1
    assert world.subjects("Trash") == ["Plan"]
