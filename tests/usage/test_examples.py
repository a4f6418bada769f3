import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
RUNS = {
    "daily_report.py": ([], "Sent."),
    "save_invoices.py": ([], "invoice-1046.pdf 'Total due: EUR 148.50'"),
    "watcher.py": (["0.1"], "Watching the inbox."),
    "own_agent.py": ([], "Sent as "),
    "test_with_demo.py": (["-q", "-p", "no:cacheprovider"], "2 passed"),
}


def run(script, arguments, folder):
    command = [sys.executable, *["-m", "pytest"] * script.name.startswith("test_"), script, *arguments]
    done = subprocess.run(command, cwd=folder, input="y\n", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.py")), ids=lambda script: script.name)
def test_it_runs_on_the_demo_account(script, tmp_path):
    arguments, expected = RUNS[script.name]
    assert expected in run(script, arguments, tmp_path)


def test_one_line_switches_the_report_to_a_real_account_where_it_is_sent_once(dovecot, tmp_path, monkeypatch):
    monkeypatch.setenv("MAILKIT_CONFIG", str(dovecot.write_config()))
    script = tmp_path / "report.py"
    script.write_text((EXAMPLES / "daily_report.py").read_text().replace("mailkit.demo()", 'mailkit.account("work")'))
    assert [run(script, [], tmp_path) for _ in range(2)] == ["Sent.\n", "It had been sent already.\n"]
    assert len(dovecot.submitted) == 1
