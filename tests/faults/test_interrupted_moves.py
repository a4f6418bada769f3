"""A bulk move on real Dovecot, stopped before each command and before each reply."""

import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import pytest

import mailkit
from mailkit.backends.imap import syntax
from mailkit.backends.imap.wire import Wire
from tests.rig.letters import day, letter

FOLDERS = ("INBOX", "Archive")


@pytest.fixture(params=["dovecot", "bare"])
def world(request, make_world):
    world = make_world(request.param)
    twin = letter("move twin")
    for n in range(4):
        world.deliver(
            letter(f"move {n}"), when=day(n), flags=[["\\Seen"], ["\\Flagged", "$Work"], ["\\Answered"], []][n]
        )
    for folder in ("INBOX", "INBOX", "Archive"):
        world.deliver(twin, folder, when=day(2))
    for folder in FOLDERS:
        world.deliver(letter(f"doomed in {folder}"), folder, flags=["\\Deleted"])
    return world


def snapshot(world):
    return {folder: sorted((it.raw, sorted(it.flags)) for it in world.contents(folder)) for folder in FOLDERS}


def stop_at(patch, step, stop):
    """Let the server carry out the commands before `step`, and then call `stop` in place of reading its answers."""
    exchange, steps = Wire.exchange, itertools.count()

    def interrupted(wire, commands, *rest):
        for sent in range(len(commands) + 1):
            if next(steps) == step:
                exchange(wire, commands[:sent])
                stop(wire)
        return exchange(wire, commands, *rest)

    patch.setattr(syntax, "_SET_MESSAGES", 4)  # so that six messages take two commands of each kind
    patch.setattr(Wire, "exchange", interrupted)


def new_log(world):
    """Looking into an earlier attempt would use up steps."""
    world.settings["state_dir"] = tempfile.mkdtemp(dir=world.home)
    return world.settings["state_dir"]


def cut(step, reconnects, act):
    """Whether `act` got as far as `step`."""
    cuts = []

    def refuse(*_):
        raise ConnectionResetError

    def stop(_):
        cuts.append(step)
        if not reconnects:
            patch.setattr(Wire, "exchange", refuse)
        refuse()

    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings(action="ignore"), suppress(mailkit.Unreachable):
        stop_at(patch, step, stop)
        change = act()
        assert change.count + len(change.failures) == 6
    return bool(cuts)


def cut_move(world, step, reconnects):
    new_log(world)
    with world.account() as work:
        return cut(step, reconnects, work.inbox.search(subject="move")[:].archive)


def undo_all_and_compare(world, start):
    now = snapshot(world)
    for raw, _ in start["INBOX"] + start["Archive"]:
        assert sum(raw == it for own in now.values() for it, _ in own) >= 1 + 2 * (b"twin" in raw)
    with world.account() as later:
        for change in later.changes():
            if change.action == "move" and change.state != "undone":
                undone = change.undo()
                assert (undone.failures, undone.skipped) == ({}, {})
    assert snapshot(world) == start
    return now != start


@pytest.mark.parametrize("reconnects", [True, False])
def test_a_cut_at_each_step_loses_nothing_and_is_undone(world, reconnects):
    start, step, had_effect = snapshot(world), 0, 0
    while cut_move(world, step, reconnects):
        had_effect += undo_all_and_compare(world, start)
        step += 1
    print(f"{step} cuts")
    assert undo_all_and_compare(world, start) and had_effect >= 8


def test_trying_again_after_a_cut_makes_no_duplicates(world):
    start = snapshot(world)
    for step in range(7, 23, 3):
        cut_move(world, step, reconnects=False)
        with world.account() as work:
            work.inbox.search(subject="move").move("archive")
        # An original that the cut left marked as deleted is hidden, and goes with any client's next expunge.
        live = [it.subject for it in world.contents("INBOX") if "\\Deleted" not in it.flags]
        assert (live, len(world.contents("Archive"))) == ([], 8)
        undo_all_and_compare(world, start)


def test_an_undo_that_is_cut_can_be_run_again(world):
    start = snapshot(world)
    for step in itertools.count(1, 3):
        new_log(world)
        with world.account() as work:
            was_cut = cut(step, False, work.inbox.search(subject="move").archive().undo)
        undo_all_and_compare(world, start)
        if not was_cut:
            break
    assert step > 15


def test_sigkill_at_each_step_loses_nothing_and_is_undone(world):
    start, had_effect = snapshot(world), 0
    arguments = json.dumps({"allow": ["organize"], **world.settings, **world.secrets})
    command = [sys.executable, "-m", "tests.faults.test_interrupted_moves", arguments]
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": Path(__file__).parents[2]}
    with subprocess.Popen(command, **options) as parent:
        for step in itertools.count():
            print(step, new_log(world), file=parent.stdin, flush=True)
            status = int(parent.stdout.readline())
            had_effect += undo_all_and_compare(world, start)
            if status != -signal.SIGKILL:
                break
    print(f"{step} kills")
    assert status == 0 and had_effect >= 8


if __name__ == "__main__":  # forks a victim for each step, which spares each one the imports
    import mailkit.backends.imap

    for line in sys.stdin:
        if not (victim := os.fork()):
            step, state_dir = line.strip().split(" ", 1)
            found = mailkit.Account(**json.loads(sys.argv[1]) | {"state_dir": state_dir}).inbox.search(subject="move")[
                :
            ]
            stop_at(pytest.MonkeyPatch(), int(step), lambda _: os.kill(os.getpid(), signal.SIGKILL))
            os._exit(found.move("archive").count != 6)
        print(os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]), flush=True)
