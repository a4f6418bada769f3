"""Times mailkit beside its peers, interleaved, on one Dovecot behind a 40 ms, 100 Mbit/s link."""

import argparse
import json
import re
import sys
import uuid
from contextlib import closing
from pathlib import Path

import mailkit
from tests.benchmarks.process import Process
from tests.benchmarks.servers import EmailServer, Floor, Mailkit, Rubit
from tests.benchmarks.stage import Stage
from tests.rig.network import HOST, PASSWORD
from tests.rig.synthetic import NEEDLE, SENDER

SEARCHES = {"Search by sender": {"sender": SENDER}, "Search text, first 50": {"text": NEEDLE}}


def subjects(rows):
    return [" ".join(subject.split()) for _, subject in rows]


def openings(texts):
    """The first words of each text. The converters differ in how they write links and headings."""
    return [re.findall(r"[a-z]+", re.sub(r"https?://\S+", "", text))[:5] for text in texts]


def through_mcp(stage, kind, way_to_huge):
    def measure(work, action, compare=None):
        return stage.measure(work, kind.name, action, compare)

    with closing(kind(stage, stage.new_home())) as server:
        tools = measure("Start to tool list", server.list_tools)
        if kind is Floor:
            return
        stage.note("Tool list (bytes)", kind.name, (len(json.dumps(tools, separators=(",", ":"))),))
        measure("First call: connect, list 50", server.find, subjects)
        if rows := measure("List 50 again", server.find, subjects):
            stage.note("Text of a list of 50 (bytes)", kind.name, (server.last_bytes,))
            ids = [id for id, _ in rows]
            # Dovecot loads its list of files for the first body after a folder is opened.
            measure("Read one listed message, the connection's first", lambda: server.read(ids[:1]), openings)
            for id in ids[21:26]:
                measure("Read one listed message", lambda id=id: server.read([id]), openings)
            measure("Read 20 others", lambda: server.read(ids[1:21]), openings)
            measure("Read those 20 again", lambda: server.read(ids[1:21]), openings)
        words, place = way_to_huge
        huge, _ = server.find(subject=words)[place]
        measure("Text of a message with a 20 MB file", lambda: server.read([huge]), openings)
        for work, filters in SEARCHES.items():
            measure(work, lambda filters=filters: server.find(**filters), subjects)
        if hasattr(server, "send"):
            before = len(stage.sink.messages)
            measure(
                "Send with Sent copy",
                lambda: server.send(uuid.uuid4().hex),
                lambda _: len(stage.sink.messages) - before,
            )
        if kind is Mailkit:
            measure(
                "Save the 20 MB file",
                lambda: server.call("get_attachment", account="work", ref=huge, attachment=1, mode="save"),
            )
        stage.note("Peak memory of the server (MB)", kind.name, (server.peak_megabytes(),))


def through_the_index(stage, state):
    with closing(Mailkit(stage, stage.new_home(), index=True, state_dir=str(state))) as server:
        server.list_tools()
        server.find()
        for work, filters in SEARCHES.items():
            indexed = f"{work}, indexed"
            stage.measure(indexed, "mailkit", lambda filters=filters: server.find(**filters), subjects)
            stage.answers[indexed]["without the index"] = stage.answers[work]["mailkit"]
            stage.samples[indexed] |= {name: it for name, it in stage.samples[work].items() if name != "mailkit"}


def as_a_library(stage, name):
    python = sys.executable if name == "mailkit" else stage.installed("imap-tools==1.16.0") / "python"
    command = [python, Path(__file__).with_name("library_worker.py"), name, stage.user, stage.imap.port]
    # A process for each group, so that nothing is served from a cache that another row filled.
    for jobs in (
        {"Library: list 50": (50, False), "Library: list 50 again": (50, False)},
        {f"Library: headers of {stage.size:,}": (stage.size, False)},
        {"Library: text of 2,000": (2000, True)},
    ):
        home = stage.new_home()
        with closing(Process(command, stage.env(home) | {"MAILKIT_CONFIG": str(stage.write_config(home))})) as worker:
            worker.hear()
            for work, job in jobs.items():
                stage.measure(
                    work,
                    name,
                    lambda job=job: worker.tell(job) or worker.hear(),
                    lambda found: [" ".join(s.split()) for s in found],
                )
            if "headers" in work:
                stage.note(f"{work}, peak memory (MB)", name, (worker.peak_megabytes(),))


def run(size, hidden, rounds, alone):
    with Stage(size, hidden) as stage:
        state = stage.new_home()
        direct = {"host": HOST, "port": stage.server.tls_port, "ca_file": stage.root / "ca.pem", "timeout": 600}
        with mailkit.Account(
            provider="generic", email=stage.user, password=PASSWORD, index=True, state_dir=state, **direct
        ) as account:
            [huge] = account.inbox.search("larger:15M")
            words = re.match(r"[a-z ]+", huge.subject.removeprefix("Re: "))[0].strip()
            way_to_huge = words, account.inbox.search(subject=words).index(huge)
            stage.recording = True
            stage.measure("Build the index, without the slow link", "mailkit", account.sync)
        for number in range(rounds + 1):
            stage.recording = number > 0  # the first round fills Dovecot's caches for everyone
            for kind in [Mailkit] if alone else [Mailkit, Rubit, EmailServer, Floor]:
                through_mcp(stage, kind, way_to_huge)
            through_the_index(stage, state)
            for name in ["mailkit"] if alone else ["mailkit", "imap-tools"]:
                as_a_library(stage, name)
        table, differing = stage.report()
    print(f"\n## {size:,} messages, extensions {'hidden' if hidden else 'on'}\n\n{table}\n", flush=True)
    print(f"Answers differ on: {'; '.join(differing)}" if differing else "All answers agree.", flush=True)
    return not differing


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--sizes", type=int, nargs="+", default=[2000, 20_000, 200_000], help="above 20,000, mailkit runs alone"
    )
    parser.add_argument("--extensions", nargs="+", choices=["on", "hidden"], default=["on", "hidden"])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--alone", action="store_true", help="leave the peers out")
    options = parser.parse_args()
    print("Cells are medians of ms / round trips / KB received, unless the row names a unit.")
    agreed = [
        run(size, extensions == "hidden", options.rounds, options.alone or size > 20_000)
        for size in options.sizes
        for extensions in options.extensions
    ]
    sys.exit(not all(agreed))
