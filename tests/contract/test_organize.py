import random
import re

import pytest

import mailkit
from mailkit.backends.base import Labels
from tests.rig.letters import day, letter, subjects

SEEN, FLAGGED = "\\Seen", "\\Flagged"


def fill(world, count=4):
    for n in range(count):
        world.deliver(letter(f"m{n}"), when=day(n), flags=[SEEN] * (n % 2) + [FLAGGED] * (n // 2 % 2))
    return world.account()


def state(world, *folders):
    return {name: sorted((it.subject, sorted(it.flags)) for it in world.contents(name)) for name in folders}


def custom_folders(account):
    return sorted(box.name for box in account.mailboxes() if not box.role)


def test_moves_keep_flags_and_arrival_and_are_undone_in_turn_after_a_restart(world):
    work = fill(world)
    # Found through another Account, so that they do not follow the move.
    start, old = state(world, "INBOX", "Archive", "Trash"), list(world.account().inbox.search())
    archived = work.inbox.search().archive()
    assert (archived.count, archived.failures, set(archived.new_refs)) == (4, {}, {m.ref for m in old})
    assert state(world, "Archive")["Archive"] == start["INBOX"] and world.subjects("INBOX") == []
    moved = work.messages(archived.new_refs[m.ref] for m in old)
    assert [(m.subject, m.received) for m in moved] == [(m.subject, m.received) for m in old]
    with pytest.raises(mailkit.StaleReference):
        old[0].trash()
    again = moved.move("archive")
    assert (again.count, again.unchanged, again.id, again.undo().count) == (0, 4, "", 0)
    trashed = moved[:2].trash()
    assert world.subjects("Trash") == ["m2", "m3"]

    later = world.account()
    assert [(it.id, it.action, it.count) for it in later.changes()] == [
        (trashed.id, "trash", 2),
        (archived.id, "move", 4),
    ]
    assert (later.undo(trashed.id).count, later.undo(archived.id).count) == (2, 4)
    assert state(world, *start) == start
    assert [it.state for it in later.changes()] == ["done", "done", "undone", "undone"]
    with pytest.raises(mailkit.InvalidInput, match="already"):
        archived.undo()


def test_marks_touch_only_what_differs_and_undo_leaves_later_changes_alone(world):
    work = fill(world)
    start = state(world, "INBOX")
    change = work.inbox.search().mark(read=True, flagged=False)
    assert (change.count, change.unchanged) == (3, 1)
    assert {it.flags for it in world.contents("INBOX")} == {frozenset({SEEN})}
    assert change.undo().count == 3 and state(world, "INBOX") == start

    change = work.inbox.search().mark(read=True)
    world.set_flags("INBOX", "m0", [FLAGGED])
    world.set_flags("INBOX", "m2", [SEEN])
    undone = change.undo()
    assert undone.count == 1 and list(undone.skipped) == [work.inbox.search(subject="m0")[0].ref]
    assert state(world, "INBOX")["INBOX"][:3] == [("m0", [FLAGGED]), ("m1", [SEEN]), ("m2", [])]


def test_colours_are_kept_or_clearly_refused(world):
    work = fill(world, 1)
    if work.provider in ("maildir", "gmail"):
        with pytest.raises(mailkit.Unsupported, match="colour"):
            work.inbox.search().mark(color="green")
        assert state(world, "INBOX") == {"INBOX": [("m0", [])]} and work.changes() == []
        return
    work.inbox.search().mark(color="green")
    change = work.inbox.search().mark(color="Blue")
    assert work.inbox.search()[0].color == "blue"
    change.undo()
    assert work.inbox.search()[0].color == "green"
    work.inbox.search().mark(flagged=False)
    assert work.inbox.search()[0].color is None and state(world, "INBOX") == {"INBOX": [("m0", [])]}


def test_what_vanished_is_reported_by_the_change_and_by_its_undo(world):
    work = fill(world)
    found = work.inbox.search()
    refs = {m.subject: m.ref for m in found}
    world.remove("INBOX", "m0")
    with pytest.warns(mailkit.IncompleteWarning, match="1 failed"):
        change = found.trash()
    assert change.count == 3 and list(change.failures) == [refs["m0"]]
    world.remove("Trash", "m1")
    world.set_flags("Trash", "m2", [SEEN])
    undone = change.undo()
    assert (undone.count, list(undone.skipped)) == (2, [change.new_refs[refs["m1"]]])
    assert state(world, "INBOX")["INBOX"] == [("m2", [SEEN]), ("m3", [FLAGGED, SEEN])]


def test_folders_are_made_renamed_and_deleted_and_undo_follows(world):
    work = fill(world, 2)
    before = custom_folders(work)
    made = [work.create_folder("Büro"), work.create_folder("Büro/会議 & Co")]
    assert work.create_folder("büro").count == 0
    moved = work.inbox.search().move("büro/会議 & co")
    for name in ("Büro", "Büro/会議 & Co"):
        with pytest.raises(mailkit.InvalidInput, match=r"not empty|holds"):
            work.mailbox(name).delete()
    renamed = work.mailbox("Büro").rename("Étude")
    assert world.subjects("Étude/会議 & Co") == ["m0", "m1"]
    assert world.account().undo(moved.id).count == 2 and world.subjects("INBOX") == ["m0", "m1"]
    deleted = work.mailbox("Étude/会議 & Co").delete()
    assert custom_folders(work) == sorted([*before, "Étude"])
    for change in (deleted, renamed):
        assert change.undo().count == 1
    assert custom_folders(work) == sorted([*before, "Büro", "Büro/会議 & Co"])
    assert [change.undo().count for change in reversed(made)] == [1, 1] and custom_folders(work) == before
    for role in ("inbox", "trash", "sent"):
        for attempt in (work.mailbox(role).delete, lambda role=role: work.mailbox(role).rename("Other")):
            with pytest.raises(mailkit.InvalidInput, match=f"{role} folder"):
                attempt()


def test_each_change_needs_its_own_grant_and_trash_has_no_side_door(world):
    work = fill(world, 2)
    work.create_folder("Old")
    bin_name = work.mailbox("trash").name
    trashed = work.inbox.search(subject="m1").trash()
    start = state(world, "INBOX", "Trash")
    reader, mover = work.restrict(allow=[]), work.restrict(allow=["organize"])
    refused = [
        ("set_message_state", lambda: mover.inbox.search().mark(read=True)),
        ("move_message", lambda: reader.inbox.search(subject="no such").archive()),
        ("move_message", lambda: reader.inbox.search()[0].add_label("Old")),
        ("move_message", lambda: reader.inbox.search().plan().move("Old")),
        ("create_folder", lambda: reader.create_folder("New")),
        ("rename_folder", lambda: reader.mailbox("Old").rename("New")),
        ("delete_folder", lambda: mover.mailbox("Old").delete()),
        ("undo", lambda: reader.undo(trashed.id)),
        ("trash_message", lambda: mover.undo(trashed.id)),
        ("trash_message", lambda: mover.inbox.search()[0].trash()),
        ("trash_message", lambda: mover.inbox.search().move(bin_name.upper())),
        ("trash_message", lambda: mover.inbox.search().move(work.mailbox("trash"))),
        ("trash_message", lambda: mover.mailbox("Old").rename(f"{bin_name}/Old")),
        ("trash_message", lambda: mover.mailbox("Old").rename("Papierkorb")),
    ]
    for operation, attempt in refused:
        with pytest.raises(mailkit.PermissionDenied, match=re.escape(f"'{operation}' is disabled")):
            attempt()
    with pytest.raises(mailkit.InvalidInput, match="Only drafts"):
        work.inbox.search().move("drafts")
    assert state(world, *start) == start
    rescued = mover.mailbox("trash").search().move("inbox")
    with pytest.raises(mailkit.PermissionDenied, match="trash_message"):
        rescued.undo()


def test_labels_are_undone_exactly_or_clearly_refused(world):
    work = fill(world, 1)
    for name in ("Work", "Tax"):
        work.create_folder(name)
    if not isinstance(work._access.store, Labels):
        with pytest.raises(mailkit.Unsupported, match=r"move\(\)"):
            work.inbox.search().add_label("Work")
        return

    def labels():
        return sorted(world.account().search()[0].labels)

    added = work.inbox.search().add_label("Work")
    assert labels() == ["INBOX", "Work"]
    with pytest.raises(mailkit.PermissionDenied, match="trash_message"):
        work.restrict(allow=["organize"]).inbox.search().add_label("trash")
    for folder, act, expected in [
        ("inbox", lambda found: found.move("Work"), ["Work"]),
        ("Work", lambda found: found.move("Tax"), ["INBOX", "Tax"]),
        ("Work", lambda found: found.archive(), ["Work"]),
        ("Work", lambda found: found.remove_label("Work"), ["INBOX"]),
        ("Work", lambda found: found.trash(), None),
        ("all", lambda found: found.trash(), None),
    ]:
        change = act(work.mailbox(folder).search())
        assert subjects(work.messages(change.refs)) == ["m0"]
        assert labels() == expected if expected else world.subjects("Trash") == ["m0"]
        assert change.undo().count == 1 and labels() == ["INBOX", "Work"]
    added.undo()
    assert labels() == ["INBOX"]


def random_change(rng, work):
    custom = custom_folders(work)
    places = ["inbox", "trash", *custom]
    kind = rng.choice(["mark", "mark", "move", "move", "move", "trash", "create", "rename", "delete"])
    unused = [name for name in ("A", "B", "Ç", "D") if name not in custom]
    if kind == "create" and unused:
        return work.create_folder(rng.choice(unused))
    if kind == "rename" and custom and unused:
        return work.mailbox(rng.choice(custom)).rename(rng.choice(unused))
    if kind == "delete" and (empty := [name for name in custom if not work.search(folder=name)]):
        return work.mailbox(rng.choice(empty)).delete()
    found = rng.choice([found for name in places if (found := work.search(folder=name))])
    some = work.messages(m.ref for m in rng.sample(list(found), rng.randint(1, len(found))))
    if kind == "mark":
        return some.mark(read=rng.choice([True, False]), flagged=rng.choice([True, False, None]))
    return some.trash() if kind == "trash" else some.move(rng.choice(places))


def changes_undo_to_the_start(world, seed, steps):
    world.create_folder("A")
    work, rng = fill(world, 5), random.Random(seed)
    for flags in ([], [SEEN]):  # twins, which only their ids tell apart
        world.deliver(letter("twin", message_id="<twin@letters.test>"), when=day(9), flags=flags)
    start, done = (state(world, "INBOX", "Trash", "A"), custom_folders(work)), []
    for _ in range(steps):
        if done and rng.random() < 0.15:
            assert not done.pop().undo().skipped
        else:
            done.append(random_change(rng, work))
    later = world.account()
    for change in reversed(done):
        if change.id:
            undone = later.undo(change.id)
            assert (undone.count, undone.skipped, undone.failures) == (change.count, {}, {}), change
    assert (state(world, *start[0]), custom_folders(later)) == start


def test_random_changes_undo_to_the_starting_state(world):
    changes_undo_to_the_start(world, seed=4, steps=16)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10))
def test_many_random_changes_undo_to_the_starting_state(world, seed):
    changes_undo_to_the_start(world, seed, steps=60)
