"""The IMAP connection under every kind of failure, against Dovecot."""

import itertools
import logging
import multiprocessing
import random
import re
import signal
import threading
import time
import traceback

import pytest

import mailkit
from mailkit.backends.imap import link, reading
from mailkit.deadline import time_limit
from tests.rig.dovecot import crash
from tests.rig.dovecot import dovecot as start_dovecot
from tests.rig.imap_filter import HangUp, Script, behind
from tests.rig.letters import day, letter, subjects
from tests.rig.network import PASSWORD, free_port, workspace

FILE = random.Random(1).randbytes(30_000)
LOGIN_STEPS = [rb"greeting", rb"STARTTLS", rb"CAPABILITY", rb"LOGIN"]
READ_STEPS = [rb"LIST", rb"STATUS", rb"UID SEARCH", rb"BODYSTRUCTURE", rb"PEEK\[1\]", rb"PEEK\[2\]<0", rb"PEEK\[2\]<32"]


class Faulty(Script):
    """Sends half of the answer to `step`, and then fails."""

    def __init__(self, step, fault, times=1000):
        super().__init__()
        self.step, self.fault, self.times, self.struck = step, fault, times, 0

    def send(self, session, command, data):
        if self.struck < self.times and re.search(self.step, command):
            self.struck += 1
            session.client.sendall(data[: len(data) // 2])
            self.fault(session)
            data = data[len(data) // 2 :]
        session.client.sendall(data)


def cut(session):
    raise HangUp


def stall(session):
    session.stall()


@pytest.fixture
def world(dovecot, monkeypatch):
    monkeypatch.setattr(reading, "_CHUNK", 16_000)
    dovecot.deliver(letter("plan", "The private words.", files=[("a.bin", "x/y", FILE)]))
    return dovecot


def use(account):
    assert account.mailboxes()[0].total == 1
    [message] = account.inbox.search("from:ana")
    assert message.text == "The private words."
    assert message.attachments[0].save().read_bytes() == FILE


def saved(world):
    return list(world.home.glob("downloads/*"))


def test_tls_and_starttls_are_verified(world):
    with workspace() as stranger:
        for place in ({}, {"port": world.imap.starttls_port, "security": "starttls"}):
            use(world.account(**place))
            for ca_file in (None, stranger / "ca.pem"):
                with pytest.raises(mailkit.Unreachable, match=r"certificate .* is not trusted.*'ca_file'"):
                    use(world.account(**place, ca_file=ca_file))
    with pytest.raises(mailkit.ConfigError, match="not a readable PEM"):
        use(world.account(ca_file=world.home / "missing.pem"))
    with pytest.raises(mailkit.Unreachable, match="need 'starttls'"):
        use(world.account(port=world.imap.starttls_port))
    with pytest.raises(mailkit.ConfigError, match="'tls' or 'starttls'"):
        world.account(security="none")


@pytest.mark.parametrize("greeting", [b"OK [CAPABILITY IMAP4rev1]", b"PREAUTH [CAPABILITY IMAP4rev1 STARTTLS]", None])
def test_nothing_is_said_in_the_clear(world, greeting):
    class NoTls(Script):
        def greeting(self, session):
            return b"* %s hello\r\n" % greeting if greeting else super().greeting(session)

        def answer(self, session, command):
            return [b"NO not today\r\n"] if command == b"STARTTLS" else session.forward(command)

    with pytest.raises(mailkit.Unreachable, match="TLS"):
        use(behind(world, script := NoTls(), starttls=True))
    assert set(script.commands()) <= {b"CAPABILITY", b"STARTTLS"}


def test_a_wrong_password_is_tried_once_and_never_shown(world):
    class Echo(Script):
        def answer(self, session, command):
            return [b"BAD what is %s\r\n" % command] if b"echo" in command else session.forward(command)

    for password in ("wrong-secret", "echo-secret", 'echo"se\\cret', "echo-sécret"):
        script = Echo()
        script.greeting = lambda session: b"* OK [CAPABILITY IMAP4rev1] ready\r\n"
        with pytest.raises(mailkit.AuthError, match=r"refused the login.*Pass another") as raised:
            use(behind(world, script, password=password))
        assert "cret" not in "".join(traceback.format_exception(raised.value, limit=0)).replace("secrets", "")
        assert script.connections == 1


def test_a_busy_server_is_not_blamed_on_the_password(world):
    script = Script()
    script.answer = lambda session, command: [b"NO [ALERT] Too many simultaneous connections.\r\n"]
    with pytest.raises(mailkit.Unreachable, match="Too many"):
        use(behind(world, script))


def test_any_user_name_and_password_can_log_in(world):
    logins = {"zoë": "pässwörd€ 密", "a b(c": 'x "y" \\z%'}
    users = world.servers.root / f"{world.user}.passwd"
    users.write_text("".join(f"{user}:{{plain}}{password}\n" for user, password in logins.items()), "utf-8")
    extra = f"auth_username_chars =\npassdb {{\n driver = passwd-file\n args = {users}\n}}"
    world.imap = world.enter_context(start_dovecot(world.servers.root, extra=extra))
    without_sasl = Script()
    without_sasl.greeting = lambda session: b"* OK [CAPABILITY IMAP4rev1] ready\r\n"
    for script, (user, password) in itertools.product((Script(), without_sasl), logins.items()):
        assert behind(world, script, username=user, password=password).mailboxes()[0].total == 0


def test_an_unreachable_host_is_named(world):
    with pytest.raises(mailkit.Unreachable, match=rf"Cannot reach 127.0.0.1:{(port := free_port())} .*Check the host"):
        use(world.account(port=port))


@pytest.mark.parametrize("step", LOGIN_STEPS + READ_STEPS)
def test_a_cut_or_a_stall_is_an_error_in_time_and_leaves_nothing_behind(world, step):
    for fault, wording in ((cut, "reach|broke off"), (stall, "in time")):
        script = Faulty(step, fault)
        account = behind(world, script, starttls=True, timeout=30 if fault is cut else 1)
        with pytest.raises(mailkit.Unreachable, match=wording):
            use(account)
        assert script.struck <= (2 if fault is cut else 1)  # a second wait would double the time-out
        assert saved(world) == []
        assert all(secure or command in (b"CAPABILITY", b"STARTTLS") for command, secure in script.heard)
    script.times = 0
    use(account)


@pytest.mark.parametrize("step", READ_STEPS)
def test_one_cut_goes_unnoticed(world, step):
    use(behind(world, script := Faulty(step, cut, times=1)))
    assert (script.struck, script.connections) == (1, 2)


@pytest.mark.parametrize("step", [rb"LOGIN", rb"PEEK\[2\]<16"])
def test_the_time_limit_binds_a_patient_account(world, step):
    script = Faulty(step, stall, times=1)
    account, started = behind(world, script, timeout=120), time.monotonic()
    with pytest.raises(mailkit.Unreachable), time_limit(1.5):
        use(account)
    assert time.monotonic() - started < 20
    script.times = 0
    use(account)


def test_an_answer_that_outlasts_the_time_limit_is_not_taken_for_the_next(world):
    class Trickle(Script):
        slow = False

        def send(self, session, command, data):
            for start in range(0, len(data), size := 20 if self.slow else len(data)):
                session.client.sendall(data[start : start + size])
                time.sleep(0.01 * self.slow)

    account = behind(world, script := Trickle())
    [file] = account.inbox.search()[0].attachments
    script.slow = True
    with pytest.raises(mailkit.Unreachable), time_limit(0.3):
        file.read()
    script.slow = False
    assert account._access.store._link._wire is None
    assert file.read() == FILE


def test_a_connection_that_died_while_resting_is_replaced(world, monkeypatch):
    account = behind(world, script := Faulty(rb"^$", stall), timeout=120)
    use(account)
    monkeypatch.setattr(link, "_RESTED", -1)
    monkeypatch.setattr(link, "_RESTED_WAIT", 0.5)
    script.answer = lambda session, command: session.stall() if script.connections == 1 else session.forward(command)
    assert subjects(account.inbox.search()) == ["plan"]
    assert script.connections == 2


def test_a_server_restart(world):
    with start_dovecot(world.servers.root) as first:
        account = world.account(port=first.tls_port)
        [message] = account.inbox.search()
        crash(first)
    with pytest.raises(mailkit.Unreachable):
        use(account)
    world.deliver(letter("meanwhile"), when=day(-400))
    with start_dovecot(world.servers.root, ports=(first.tls_port, first.starttls_port)):
        assert subjects(account.inbox.search()) == ["plan", "meanwhile"]
        assert message.attachments[0].read() == FILE


@pytest.mark.parametrize("step", [rb"LOGIN", rb"UID SEARCH", rb"PEEK\[2\]<16"])
def test_ctrl_c_leaves_the_account_usable(world, step):
    def interrupt(session):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)
        session.stall()

    world.callback(signal.signal, signal.SIGUSR1, signal.signal(signal.SIGUSR1, signal.default_int_handler))
    account = behind(world, Faulty(step, interrupt, times=1))
    with pytest.raises(KeyboardInterrupt):
        use(account)
    assert saved(world) == []
    use(account)


def test_ctrl_c_between_two_folders_answers_never_mixes_them_up(world, monkeypatch):
    world.deliver(letter("other"), "Sent")
    account = world.account()
    account.mailboxes()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(link, "merged", lambda *_: signal.default_int_handler(signal.SIGINT, None))
        list(account.search("from:ana"))
    assert subjects(account.inbox.search("from:ana")) == ["plan"]


def test_a_forked_child_leaves_the_parents_connection_alone(world):
    use(account := behind(world, script := Script()))
    child = multiprocessing.get_context("fork").Process(target=lambda: (use(account), account.close()))
    child.start()
    child.join(60)
    use(account)
    assert (child.exitcode, script.connections) == (0, 2)


def test_debug_logs_hold_no_secret_and_no_mail(world, caplog):
    caplog.set_level(logging.DEBUG)
    use(world.account())
    use(world.account(port=world.imap.starttls_port, security="starttls"))
    with pytest.raises(mailkit.AuthError):
        use(world.account(password="wröng-password"))
    assert "Logged in" in caplog.text
    assert not re.search(f"{PASSWORD}|ng-password|private words|plan|AUTHENTICATE", caplog.text)
