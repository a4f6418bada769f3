import re
import subprocess
import sys
from pathlib import Path

import pytest

import mailkit

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"(<!-- not run -->\s*)?^```python\n(.*?)^```", re.DOTALL | re.MULTILINE)
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))] if "```python" in page.read_text()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_its_python_runs(page, tmp_path, monkeypatch):
    demo = mailkit.demo_accounts()
    demo.config.write_text(demo.config.read_text().replace("[accounts.demo]", "[accounts.work]"))
    monkeypatch.setenv("MAILKIT_CONFIG", str(demo.config))
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.chdir(tmp_path)
    names = {"mailkit": mailkit}
    for skipped, code in BLOCK.findall(page.read_text()):
        compiled = compile(code, page.name, "exec")
        if not skipped:
            exec(compiled, names)


def test_the_site_builds_strictly_with_its_references(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    for page, words in {
        "api": "to_pandas",
        "config": "attach_from",
        "cli": "--client-secret",
        "tools": "send_prepared",
    }.items():
        assert words in (tmp_path / "reference" / page / "index.html").read_text()
