from tests.rig.letters import day, letter, subjects


def test_the_index_follows_the_server(world):
    world.deliver(letter("a", "Größe 会議 alpha"), when=day(1))
    world.deliver(letter("b", "beta"), "Archive", when=day(2), flags=["\\Seen"])
    world.deliver(letter("bold", None, html="<p>the <b>har</b>bour gate</p>"), when=day(0), flags=["\\Seen"])
    account = world.account(index=True)
    assert account.sync().fetched >= 2
    assert account.sync().fetched == 0
    assert subjects(account.search(text="the harbour gate")) == ["bold"]
    assert subjects(account.search("größe 会議")) == ["a"]
    world.deliver(letter("c", "alpha"), when=day(3))
    world.set_flags("INBOX", "a", ["\\Seen", "\\Flagged"])
    assert [(m.subject, m.flagged) for m in account.search("alpha")] == [("c", False), ("a", True)]
    world.remove("INBOX", "c")
    assert subjects(account.search("alpha OR is:unread")) == ["a"]
    assert subjects(world.account(index=True).search("beta OR alpha", offline=True)) == ["b", "a"]
