"""Each operation under each fault at each step: the right answer or a clear error, soon, with nothing lost."""

import itertools
import re
import zlib
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

import mailkit
from mailkit.backends.base import SET_ASIDE
from tests.rig.letters import day, letter, subjects
from tests.rig.trials import FILE, MAIL, TRIALS, AppleScriptTrial

START = sorted((folder, subject, False) for subject, (folder, _) in MAIL.items())
OPERATIONS = {}


def operation(function):
    OPERATIONS[function.__name__.removesuffix("_")] = function
    return function


def present(trial, stored):
    return sorted(row for row in stored if row[1] not in trial.gone)


def reads(trial, prepare, truth):
    """`prepare` gives a function that returns facts by subject, and whether it admits to being incomplete."""
    ask = prepare()
    with trial.fault():
        facts, incomplete = ask()
        assert facts.items() <= truth.items()
        assert incomplete or truth.keys() - facts.keys() <= trial.gone
    if not trial.gone:
        assert prepare()() == (truth, False)
    assert trial.stored() == present(trial, START)


def texts(*wanted):
    return {subject: f"Text of {subject}." for subject in wanted}


def one(trial):
    return trial.work.mailbox("Work").search("subject:one")[0]


def rows(found, fact):
    return {message.subject: fact(message) for message in found}, bool(found.failures)


@operation
def list_(trial):
    truth = {"one": day(0), "two": day(1), "three": day(2)}
    reads(trial, lambda: lambda: rows(trial.work.mailbox("Work").search(), lambda it: it.received), truth)


@operation
def search(trial):
    truth = texts("one", "two", "three", "kept", "draft")
    reads(trial, lambda: lambda: rows(trial.work.search("body:text"), lambda it: it.text), truth)


@operation
def count(trial):
    def ask():
        counts = trial.work.count_by("sender", "-subject:one -subject:draft")
        return {group.key: group.count for group in counts}, bool(counts.failures)

    reads(trial, lambda: ask, dict.fromkeys(("ana@example.com", "bo@example.net", "robin@example.org"), 1))


@operation
def read(trial):
    def prepare():
        refs = [message.ref for message in trial.work.mailbox("Work").search()]
        return lambda: rows(trial.work.messages(refs, text=True, strict=False), lambda it: it.text)

    reads(trial, prepare, texts("one", "two", "three"))


@operation
def thread(trial):
    def ask(message):
        thread = message.thread()
        return {message.subject: message.text for message in thread.messages}, bool(thread.failures)

    reads(trial, lambda: partial(ask, one(trial)), texts("one", "two"))


@operation
def unanswered(trial):
    def ask():
        waiting = trial.work.unanswered(days=36_500)
        return {it.message.subject: it.message.received for it in waiting}, bool(waiting.failures)

    reads(trial, lambda: ask, {"two": day(1), "three": day(2)})


@operation
def attachment(trial):
    def ask(message):
        return {"one": message.attachments[0].save().read_bytes()}, False

    reads(trial, lambda: partial(ask, one(trial)), {"one": FILE})
    assert {path.read_bytes() for path in trial.world.home.glob("downloads/*")} <= {FILE}


@operation
def sync(trial):
    with trial.fault():
        total = trial.work.sync().total
        assert len(MAIL) - len(trial.gone) <= total
    trial.work.sync()
    assert rows(trial.work.search(offline=True), lambda it: it.text) == (texts(*MAIL.keys() - trial.gone), False)


@operation
def watch(trial):
    box, seen = trial.work.mailbox("Work"), []
    box.watch("job")
    for number in (8, 9):
        trial.world.deliver(letter(f"new {number}"), "Work", day(number))
    with trial.fault():
        seen.extend(message.subject for message in box.watch("job", timeout=0))
    assert {*seen, *subjects(box.watch("job", timeout=0))} == {"new 8", "new 9"}


def undo_everything(trial):
    for change in trial.work.changes():
        if change.action != "undo" and change.state != "undone":
            change.undo()
    assert present(trial, trial.stored()) == present(trial, START)


def changes(trial, act, goal):
    """`goal` gives the folder and read state that each subject is to have."""
    wanted, whole = [(goal[it][0], it, goal[it][1]) if it in goal else (at, it, False) for at, it, _ in START], False
    with trial.fault():
        change = act()
        whole = not (change.failures or change.skipped)
    stored = present(trial, trial.stored())
    assert stored == present(trial, wanted) or not whole
    assert {row[1] for row in stored} == MAIL.keys() - trial.gone
    assert {*stored} <= {*START, *wanted}
    undo_everything(trial)


def pair(trial):
    return trial.work.messages(message.ref for message in trial.work.mailbox("Work").search("from:ana"))


@operation
def mark(trial):
    changes(trial, partial(pair(trial).mark, read=True), dict.fromkeys(("one", "two"), ("Work", True)))


@operation
def move(trial):
    changes(trial, partial(pair(trial).move, "Old"), dict.fromkeys(("one", "two"), ("Old", False)))


@operation
def trash(trial):
    changes(trial, pair(trial).trash, dict.fromkeys(("one", "two"), ("Trash", False)))


@operation
def undo(trial):
    change, whole = pair(trial).move("Old"), False
    with trial.fault():
        undone = change.undo()
        whole = not (undone.failures or undone.skipped)
    assert not whole or present(trial, trial.stored()) == present(trial, START)
    undo_everything(trial)


def changes_folders(trial, act, added, removed):
    def names():
        return {box.name for box in trial.work.mailboxes()}

    before = names()
    with trial.fault():
        act()
    assert names() == before - removed | added or (
        trial.error and {it.removesuffix(SET_ASIDE) for it in names()} == before
    )
    undo_everything(trial)
    assert names() == before


@operation
def create_folder(trial):
    changes_folders(trial, lambda: trial.work.create_folder("New"), {"New"}, set())


@operation
def rename_folder(trial):
    changes_folders(trial, lambda: trial.work.mailbox("Old").rename("New"), {"New"}, {"Old"})


@operation
def delete_folder(trial):
    changes_folders(trial, lambda: trial.work.mailbox("Empty").delete(), set(), {"Empty"})


def drafts(trial):
    stored = trial.stored()
    if isinstance(trial, AppleScriptTrial) and "old copy" in str(trial.error):  # Mail erases by way of Trash
        stored = [row for row in stored if row[:2] != ("Trash", "draft")]
    assert [row for row in stored if row[0] != "Drafts"] == present(trial, (r for r in START if r[0] != "Drafts"))
    return [subject for folder, subject, _ in stored if folder == "Drafts"]


@operation
def save_draft(trial):
    def save():
        trial.work.draft(to="cy@example.net", subject="fresh", text="Words.").save()

    with trial.fault():
        save()
    old = sorted({"draft"} - trial.gone)
    assert drafts(trial) in [[*old, "fresh"], *[old] * bool(trial.error)]
    if trial.error:
        save()
    assert drafts(trial) == [*old, "fresh"]


@operation
def edit_draft(trial):
    [draft] = trial.work.drafts()
    with trial.fault():
        draft.update(subject="edited")
    after_an_error = [["draft"], ["draft", "edited"], *[[]] * bool(trial.gone)]
    assert drafts(trial) in [["edited"], *after_an_error * bool(trial.error)]
    if trial.error and "is saved as" not in str(trial.error) and "draft" in drafts(trial):
        [old] = [it for it in trial.work.drafts() if it.subject == "draft"]
        old.update(subject="edited")
        assert drafts(trial) == ["edited"]


@operation
def discard_draft(trial):
    changes(trial, trial.work.drafts()[0].discard, {"draft": ("Trash", False)})


@operation
def send(trial):
    reply = one(trial).reply("Thanks.")
    with trial.fault():
        receipt = reply.send()
    sent = len(trial.world.submitted)
    assert sent in ((0, 1) if isinstance(trial.error, mailkit.SendUncertain) else (0,) if trial.error else (1,))
    if not trial.error and receipt.sent_copy in ("saved", "by provider"):
        assert trial.world.subjects("Sent") == ["Re: one"]
    if trial.gone and isinstance(trial.error, mailkit.SendFailed) and isinstance(trial, AppleScriptTrial):
        assert re.search("this one answers was moved|answer only a message that is still", str(trial.error))
        return
    if isinstance(trial.error, mailkit.SendFailed) and (claim := re.search(r"sends release (\w+)", str(trial.error))):
        trial.work.release_send(claim[1])  # the disk filled up after the claim, so the failure could not be recorded
    with suppress(mailkit.AlreadySent, mailkit.SendUncertain):
        reply.send()
    assert len(trial.world.submitted) == 1 or (isinstance(trial.error, mailkit.SendUncertain) and not sent)
    [record] = [it for it in trial.work.sends() if it.state not in ("failed", "released")]
    assert trial.world.subjects("Sent") == ["Re: one"] * (record.state == "sent")
    assert record.state != "sent" or record.sent_copy in ("saved", "by provider")


def run(servers, folders, backend, name, fault, step):
    trial = TRIALS[backend](servers, folders.mktemp("trial"), fault, step)
    with trial.world:
        try:
            OPERATIONS[name](trial)
        except Exception as error:
            heard = [command[:70] for command, _ in getattr(trial, "heard", [])]
            error.add_note(f"{fault} at step {step} gave {trial.error!r}; the server heard {heard}")
            raise
    return trial


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_sample_of_faults(servers, tmp_path_factory, name):
    for backend in (("dovecot", "bare")[len(name) % 2], ("gmail", "maildir", "apple-disk")[len(name) // 2 % 3]):
        seed = zlib.crc32(f"{backend} {name}".encode())
        fault = TRIALS[backend].FAULTS[seed % len(TRIALS[backend].FAULTS)]
        steps = range(seed // 8 % 4, -1, -1)
        assert any(run(servers, tmp_path_factory, backend, name, fault, step).struck for step in steps)


@pytest.mark.parametrize(
    ("name", "fault", "step"),
    [
        ("count", "renumber", 21),
        ("watch", "renumber", 3),
        ("move", "renumber", 2),
        ("move", "renumber", 3),
        ("edit_draft", "renumber", 11),
        ("create_folder", "token", 3),
    ],
)
def test_the_narrowest_moments(servers, tmp_path_factory, name, fault, step):
    assert run(servers, tmp_path_factory, "dovecot", name, fault, step).struck


@pytest.mark.soak
@pytest.mark.timeout(3000)
@pytest.mark.parametrize("name", OPERATIONS)
@pytest.mark.parametrize(("backend", "fault"), [(name, fault) for name in TRIALS for fault in TRIALS[name].FAULTS])
def test_every_fault_at_every_step(servers, tmp_path_factory, backend, fault, name):
    trials = (run(servers, tmp_path_factory, backend, name, fault, step) for step in itertools.count())
    outcomes = Counter(
        type(it.error).__name__ if it.error else "answered" for it in itertools.takewhile(lambda it: it.struck, trials)
    )
    print(f"\n{backend} {fault} {name}: {dict(outcomes)}")
    assert outcomes
