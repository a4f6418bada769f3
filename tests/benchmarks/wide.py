"""Times every feature through the library, MCP and the CLI: `python -m tests.benchmarks.wide`."""

import argparse
import os
import socket
import sys
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import tomlkit

import mailkit
from tests.benchmarks.process import McpProcess, Process
from tests.benchmarks.stage import Stage
from tests.benchmarks.wide_gmail import gmail_table
from tests.benchmarks.wide_mail import fill_documents, fill_folders, fill_plain
from tests.rig.dovecot import hand_over
from tests.rig.network import HOST, PASSWORD
from tests.rig.synthetic import NEEDLE, SENDER

LEGEND = """Cells are ms / CPU ms / round trips / peak MB, of one run in a new process, behind a 40 ms link.
The library and MCP have logged in beforehand. The CLI's figures include its start and its login."""


class Wide(Stage):
    def __init__(self, size):
        super().__init__(size, hidden=False)
        self.home = self.new_home()
        self.config = self.write_config(self.home, ca_file=str(self.root / "ca.pem"))
        self._server = tomlkit.parse(self.config.read_text())["accounts"]["work"].unwrap()

    def configure(self, **accounts):
        """Each account as what differs from the stage's own."""
        tables = {name: self._server | differences for name, differences in accounts.items()}
        self.config.write_text(tomlkit.dumps({"accounts": tables}))

    def new_user(self, name, fill):
        """The settings for a mailbox that `fill` writes."""
        fill(box := self.root / "mail" / f"{name}@rig.test")
        hand_over(box)
        self.warm(email=box.name)
        return {"email": box.name}

    def warm(self, email):
        """Fill Dovecot's caches, as any server's are."""
        direct = {"host": HOST, "port": self.server.tls_port, "ca_file": self.root / "ca.pem", "timeout": 600}
        with mailkit.Account(provider="generic", email=email, password=PASSWORD, **direct) as account:
            account.count_by("folder")

    @contextmanager
    def account(self):
        os.environ["BENCH_PASSWORD"] = PASSWORD
        with mailkit.account("work", self.config) as account:
            yield account

    def _start(self, kind, *arguments):
        return closing(kind([sys.executable, *arguments], self.env(self.home) | {"MAILKIT_CONFIG": str(self.config)}))

    @contextmanager
    def python(self):
        with self._start(Process, Path(__file__).with_name("wide_worker.py")) as process:
            yield process, lambda code: (process.tell(code), process.hear())

    @contextmanager
    def mcp(self):
        with self._start(McpProcess, "-m", "mailkit_mcp", "serve") as process:
            process.list_tools()
            yield process

    def cell(self, process, action):
        self.imap.take()
        cpu, start = _cpu_milliseconds(process), time.perf_counter()
        action()
        spent = (time.perf_counter() - start) * 1000, _cpu_milliseconds(process) - cpu
        figures = *spent, self.imap.take().round_trips, process.peak_megabytes()
        return " / ".join(f"{figure:,.0f}" for figure in figures)

    def library_cell(self, code, before="", again=False):
        with self.python() as (process, run):
            run("import mailkit; every = mailkit.accounts(); work = every['work']; [a.inbox for a in every.values()]")
            run(f"{before}\n{code * again}")
            return self.cell(process, lambda: run(code))

    def mcp_cell(self, tool, arguments, again=False):
        with self.mcp() as process:
            arguments = {"account": "work"} | arguments
            if '"maildir"' not in self.config.read_text():  # only to log in, so a Maildir stays unread
                process.call("list_messages", account=arguments["account"], folder="drafts")
            if again:
                process.call(tool, **arguments)
            return self.cell(process, lambda: process.call(tool, **arguments))

    def cli_cell(self, words):
        with self.python() as (process, run):
            code = f"import sys; sys.argv[1:] = {words!r}; from mailkit.cli import main; main()"
            return self.cell(process, lambda: run(code))

    def row(self, title, library=None, mcp=None, cli=None, before="", again=False):
        """`again` measures the second of two calls."""
        cells = [
            library and self.library_cell(library, before, again),
            mcp and self.mcp_cell(*mcp, again),
            cli and self.cli_cell(cli),
        ]
        show(title, *cells)

    def search_row(self, title, query, folder="inbox", account="work", again=False):
        source = "every" if account == "*" else "work"
        self.row(
            title,
            f"list({source}.search({query!r}, folder={folder!r}, limit=50))",
            ("search_messages", {"account": account, "query": query, "folder": folder, "limit": 50}),
            None if again else ["search", account, query, "--folder", folder, "--limit", "50"],
            again=again,
        )

    def understanding_rows(self, where):
        with self.account() as account:
            newest = account.inbox.search(limit=1000)
            ref = next(message.ref for message in newest if message.subject.startswith("Re: "))
            days = int(time.time() - newest[-1].received.timestamp()) // 86400
        self.row(
            f"{where}: thread", f"[m.new_text for m in work.message({ref!r}).thread()]", ("read_thread", {"ref": ref})
        )
        self.row(
            f"{where}: unanswered among 1,000", f"work.unanswered(days={days})", ("list_unanswered", {"days": days})
        )
        self.row(f"{where}: count by sender", "work.count_by('sender')", ("count_messages", {}))


def _cpu_milliseconds(process):
    fields = Path(f"/proc/{process._process.pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) * 1000 / os.sysconf("SC_CLK_TCK")  # with its finished children


def show(title, library=None, mcp=None, cli=None):
    print(f"| {title} | {library or ''} | {mcp or ''} | {cli or ''} |", flush=True)


def server(stage):
    stage.warm(stage.user)
    stage.configure(work={})
    stage.understanding_rows(f"IMAP, {stage.size:,}")


def maildir(stage):
    table = {"provider": "maildir", "email": stage.user, "path": str(stage.root / "mail" / stage.user)}
    stage.config.write_text(tomlkit.dumps({"accounts": {"work": table}}))
    where = f"Maildir, {stage.size:,}"
    stage.search_row(f"{where}: list 50", "")
    stage.search_row(f"{where}: by sender", f"from:{SENDER}")
    stage.search_row(f"{where}: by date", "after:2023-11-20 before:2023-11-22")
    stage.search_row(f"{where}: by text", NEEDLE)
    with stage.account() as account:
        ref = account.inbox.search()[0].ref
    stage.row(f"{where}: read", f"work.message({ref!r}).text", ("read_message", {"refs": [ref]}), ["read", "work", ref])


def index(stage):
    where = f"Index, {stage.size:,}"
    stage.configure(work={"index": True, "port": stage.server.tls_port})
    stage.row(f"{where}: build, without the link", cli=["sync"])
    stage.configure(work={"index": True})
    stage.row(f"{where}: sync, nothing new", "work.sync()", cli=["sync"])
    stage.search_row(f"{where}: by sender", f"from:{SENDER}", again=True)
    stage.search_row(f"{where}: by text", NEEDLE, again=True)
    search = f"list(work.inbox.search(sender={SENDER!r}, limit=50))"
    flag = "m = work.inbox.search()[0]; m.mark(flagged=not m.flagged)"
    stage.row(f"{where}: by sender, after one change", search, before=f"{search}; {flag}")
    stage.understanding_rows(where)


def folders(stage):
    stage.configure(work=stage.new_user("folders", lambda box: fill_folders(box, 100, 100)))
    stage.row("100 folders of 100: list them", "work.mailboxes()", ("list_folders", {}))
    stage.search_row("100 folders of 100: by sender", f"from:{SENDER}", "*")
    stage.search_row("100 folders of 100: by text", "figures", "*")


def accounts(stage):
    five = {name: stage.new_user(name, lambda box: fill_plain(box, 2000)) for name in ("work", "b", "c", "d", "e")}
    stage.configure(work=five["work"])
    stage.search_row("One account: by sender", f"from:{SENDER}", account="*")
    stage.configure(**five)
    stage.search_row("Five accounts: by sender", f"from:{SENDER}", account="*")
    with socket.create_server((HOST, 0)) as silent:
        stage.configure(work=five["work"], stalled={"port": silent.getsockname()[1]})
        with stage.mcp() as process:
            process.call("list_messages", account="work", folder="drafts")
            stall = {"name": "list_messages", "arguments": {"account": "stalled"}}
            process.tell({"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": stall})
            silent.settimeout(30)
            with silent.accept()[0]:
                cell = stage.cell(
                    process,
                    lambda: process.call("search_messages", account="work", folder="inbox", sender=SENDER, limit=50),
                )
    show("One account: by sender, while another stalls", mcp=cell)


def moves(stage, count):
    stage.configure(work=stage.new_user(f"moves{count}", partial(fill_plain, count=count)))
    move = stage.library_cell(f"assert work.inbox.search().move('archive').count == {count}")
    undo = stage.library_cell(f"assert work.changes()[0].undo().count == {count}")
    with stage.mcp() as process, stage.account() as account:
        call = partial(process.call, account="work")
        call("check_account")

        def plan_and_move():
            [plan] = call("move_message", to="archive", folder="inbox")
            call("move_message", to="archive", plan=plan["plan"])

        show(f"Move {count:,}", move, stage.cell(process, plan_and_move))
        undone = stage.cell(process, partial(call, "undo", change=account.changes()[0].id))
        change = account.inbox.search().move("archive")
    show(f"Undo a move of {count:,}", undo, undone, stage.cli_cell(["undo", change.id]))


def changes(stage):
    moves(stage, 30)
    moves(stage, 3000)


def attachments(stage):
    stage.configure(work=stage.new_user("documents", fill_documents))
    with stage.account() as account:
        refs = {message.subject: message.ref for message in account.inbox.search()}
    for name, ref in sorted(refs.items()):
        stage.row(f"Text of {name}", f"work.message({ref!r}).attachments[0].text()", ("get_attachment", {"ref": ref}))


def growth(stage):
    for count in (10_000, 100_000):
        stage.configure(work=stage.new_user(f"growth{count}", partial(fill_plain, count=count)))
        stage.row(f"Iterate {count:,}", f"assert sum(1 for _ in work.inbox.search()) == {count}")
        stage.row(f"DataFrame of {count:,}", "work.inbox.search().to_pandas()", before="import pandas")


def demo(stage):
    with stage.python() as (process, run):
        library = stage.cell(process, lambda: run("import mailkit; list(mailkit.demo().inbox.search(limit=50))"))
    show("Demo: start and list", library, cli=stage.cli_cell(["demo"]))


AT_EACH_SIZE = {part.__name__: part for part in (server, maildir, index)}
ONCE = {part.__name__: part for part in (folders, accounts, changes, attachments, growth, demo)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[2000, 20_000])
    parts = [*AT_EACH_SIZE, *ONCE, "gmail"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    print(f"{LEGEND}\n\n| Work | Library | MCP | CLI |\n|---|---|---|---|")
    for size, group in [*((size, AT_EACH_SIZE) for size in options.sizes), (1, ONCE)]:
        if chosen := [part for name, part in group.items() if name in options.only]:
            with Wide(size) as stage:
                for part in chosen:
                    part(stage)
    if "gmail" in options.only:
        print(f"\n{gmail_table()}")
