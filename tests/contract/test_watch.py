import threading

import pytest

import mailkit
from tests.rig.letters import day, letter, subjects


def test_a_reply_keyed_as_the_manual_says_survives_a_move_out_and_back(world):
    account = world.account()
    account.inbox.watch("replies")
    world.deliver(letter("question"))
    receipts = []
    for _ in range(2):
        news = account.inbox.watch("replies", timeout=0)
        receipts += [message.reply("Thanks").send(key=message.message_id or None) for message in news]
        account.inbox.search().archive().undo()
    assert [receipt.replayed for receipt in receipts] in ([False], [False, True])


def caught_up(world, name="job", folder="inbox"):
    return subjects(world.account().mailbox(folder).watch(name, timeout=0))


def test_mail_from_the_downtime_is_delivered_until_the_loop_body_has_finished(world):
    world.deliver(letter("before"))
    world.account().inbox.watch("job")
    for n in range(3):
        world.deliver(letter(f"m{n}"), when=day(n))  # older than what is there already
    world.deliver(letter("elsewhere"), "Junk")
    world.set_flags("INBOX", "before", ["\\Seen"])
    with pytest.raises(ZeroDivisionError):
        for message in world.account().inbox.watch("job", timeout=0):
            assert message.text.strip() == "Some text."
            1 / (message.subject != "m1")
    assert caught_up(world) == ["m1", "m2"]
    assert caught_up(world) == caught_up(world, "another") == []
    assert [it.subject for it in world.contents("INBOX") if it.flags] == ["before"]


def test_an_assistant_cannot_use_up_the_owners_watch(maildir):
    work = maildir.account()
    owners, its = (view.inbox.watch("job", timeout=0) for view in (work, work.restrict(assistant=True)))
    maildir.deliver(letter("new"))
    assert subjects(its) == subjects(owners) == ["new"]


def test_a_waiting_watch_wakes_and_leaves_the_account_usable(world):
    work = world.account()
    watch = work.inbox.watch("job", timeout=60)

    def meanwhile():
        world.deliver(letter(f"found {len(work.inbox.search())}"))

    timer = threading.Timer(0.2, meanwhile)
    timer.start()
    assert next(watch).subject == "found 0"
    timer.join()
    assert caught_up(world) == ["found 0"]
    with pytest.raises(mailkit.MailError, match="taken over"):
        next(watch)


def test_moved_mail_arrives_and_the_place_survives_a_rename(world):
    work = world.account()
    work.create_folder("Bills")
    world.deliver(letter("moved"), when=day(0))
    assert caught_up(world, folder="Bills") == []
    work.inbox.search().move("Bills")
    work.mailbox("Bills").rename("Paid")
    assert caught_up(world, folder="Paid") == ["moved"]
    with pytest.raises(mailkit.PermissionDenied, match="list_messages"):
        work.restrict(disabled_tools=["list_messages"]).inbox.watch("job")
