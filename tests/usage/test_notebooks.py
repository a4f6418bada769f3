import csv
import mailbox
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import nbformat
import pexpect
import pytest
from nbclient import NotebookClient
from playwright.sync_api import sync_playwright

import mailkit
from tests.rig.letters import day, letter, subjects
from tests.rig.network import HOST
from tests.rig.proxy import proxy

NOTEBOOKS = sorted((Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_it_runs_in_a_real_kernel(path, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = NotebookClient(nbformat.read(path, 4), resources={"metadata": {"path": tmp_path}}).execute()
    results = [output for cell in notebook.cells for output in cell.get("outputs", ()) if "data" in output]
    assert len(results) >= 5
    assert all({"text/html", "image/png"} & output.data.keys() for output in results)
    assert not any("Denied</div>" in output.data.get("text/html", "") for output in results)


# Work long enough for a bar, without the wait.
EXPORT = """
import mailkit, mailkit.progress
mailkit.progress._QUIET_SECONDS = 0
demo = mailkit.demo()
assert len(demo.search().to_eml("eml")) > 20
"""


def test_long_work_shows_a_bar_in_a_kernel_and_can_be_interrupted(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    interrupted = """
import os, signal, threading
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
while True:
    demo.search().to_csv("mail.csv", text=True)
"""
    cells = [nbformat.v4.new_code_cell(code) for code in (EXPORT, interrupted, "bool(demo.inbox.search()[0].text)")]
    client = NotebookClient(nbformat.v4.new_notebook(cells=cells), allow_errors=True)
    shown, stopped, after = (cell.outputs for cell in client.execute(cwd=tmp_path).cells)
    assert {output.get("name") for output in shown} == {"stdout"}
    assert re.search(r"Exporting: +\d+%.* \d+/\d+ ", "".join(output.text for output in shown))
    assert (stopped[-1].ename, after[-1].data["text/plain"]) == ("KeyboardInterrupt", "True")


def test_long_work_shows_a_bar_on_a_terminal_and_nothing_in_a_pipe(tmp_path):
    assert b"Exporting" in pexpect.spawn(sys.executable, ["-c", EXPORT], cwd=tmp_path, dimensions=(24, 80)).read()
    for code in (EXPORT, f"import ipykernel{EXPORT}"):  # a script may import it without being a kernel
        piped = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, check=True)
        assert (piped.stdout, piped.stderr) == (b"", b"")


def test_a_displayed_newsletter_loads_nothing_and_runs_nothing(maildir):
    with socket.create_server((HOST, 0)) as listener, sync_playwright() as playwright:
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        html = f"""<link rel=stylesheet href={url}><link rel=preconnect href={url}><base href={url}>
            <meta http-equiv=refresh content="0;{url}"><style>@import url({url}); * {{ color: red !important }}</style>
            <script>top.ran = 1; fetch("{url}")</script><img src={url} srcset={url} onerror="top.ran = 1" alt=Logo>
            <table background={url}><td style="background: url({url}); position: fixed; inset: 0">Seed swap</table>
            <svg><image href={url} /></svg><video poster={url}></video><object data={url}></object>
            <iframe src={url}></iframe>"></iframe><a href="javascript:top.ran = 1">Click</a>"""
        markup = f"<img src={url} onerror=top.ran=1>"
        maildir.deliver(letter(markup, None, html=html, sender=f'"{markup}" <a@example.com>'))
        account = maildir.account()
        message = account.inbox.search()[0]
        draft = account.draft(to="a@example.com", subject=markup, text=markup, html=html)
        shown = [message, message.thread(), account.inbox, account.search(), draft, draft.prepare(), account]
        shown += [account.count_by("sender"), account.create_folder("<img src=x onerror=top.ran=1>")]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, requests = browser.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.set_content("<p id=own>Notebook</p>" + "".join(it._repr_html_() for it in shown), wait_until="networkidle")
        frame = page.frames[1]
        frame.click("text=Click")
        assert "Seed swap" in frame.inner_text("body") and markup in page.inner_text("body")
        assert page.evaluate("[window.ran, getComputedStyle(own).color]") == [None, "rgb(0, 0, 0)"]
        assert requests == []
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_showing_a_result_fetches_one_page(dovecot):
    for number in range(150):
        dovecot.deliver(letter(str(number)), when=day(number))
    with proxy(dovecot.imap.tls_port, rtt=0, mbit=None) as link:
        account = dovecot.account(port=link.port)
        assert "Sent" in account._ipython_key_completions_()
        found = account["inbox"].search()
        link.take()
        assert repr(found).startswith("<Messages: 150 messages>") and "150 messages" in found._repr_html_()
        assert link.take().bytes_down < 30_000


def test_a_data_frame_leads_back_to_messages():
    account = mailkit.demo()
    df, empty = account.inbox.search().to_pandas(), account.inbox.search("nothing-says-this").to_pandas()
    assert len(df) == account.inbox.total and empty.empty
    assert df.dtypes.to_dict() == empty.dtypes.to_dict()
    assert str(df.received.dt.tz) == str(df.date.dt.tz) == "UTC"
    chosen = df[df.sender == "ana@studio.example"]
    assert subjects(account.messages(chosen.ref)) == list(chosen.subject) == subjects(account.inbox.search("from:ana@"))
    assert "Thursday at 14:00" in account.inbox.search(limit=1).to_pandas(text=True).text[0]


def test_plots_show_the_right_numbers(maildir, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    maildir.deliver(letter(message_id="<q@t>", sender="a$^{$@example.com"), when=day(1, 9))
    maildir.deliver(letter(sender="a$^{$@example.com"), when=day(2))
    maildir.deliver(letter(sender="robin@example.org", in_reply_to="<q@t>"), "Sent", when=day(1, 11))
    plot = maildir.account().search().plot
    assert [bar.get_height() for bar in plot.volume("month").patches] == [3]
    senders = plot.top_senders()
    senders.figure.canvas.draw()
    assert [bar.get_width() for bar in senders.patches] == [2]
    assert plot.hour_by_weekday().images[0].get_array().sum() == 3
    assert plot.response_time().get_title("left") == "Response time: median 2.0 h"
    assert maildir.account().search("nothing").plot.volume().patches[:] == []


def test_exports(maildir, tmp_path):
    raws = [letter('=HYPERLINK("x")', "From here\n>From there"), letter('../Größe, "1"')]
    for number, raw in enumerate(raws):
        maildir.deliver(raw, when=day(-number))
    found = maildir.account().inbox.search()
    with found.to_csv(tmp_path / "mail.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["subject"] for row in csv.DictReader(file)] == ['\'=HYPERLINK("x")', '../Größe, "1"']
    assert found.to_csv(tmp_path / "mail.csv").name == "mail (2).csv"
    box = mailbox.mbox(found.to_mbox(tmp_path / "mail.mbox"))
    assert [message.get_payload() for message in box] == [">From here\n>>From there\n", "Some text.\n"]
    box.close()
    paths = found.to_eml(tmp_path / "eml")
    assert [(path.parent.name, path.read_bytes()) for path in paths] == [("eml", raw) for raw in raws]
    with pytest.raises(mailkit.PermissionDenied, match="saves only inside"):
        maildir.account().restrict(assistant=True).inbox.search().to_csv(tmp_path / "agent.csv")
