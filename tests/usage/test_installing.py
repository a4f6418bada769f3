"""From outside the checkout, with only the declared dependencies."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def run(*command, cwd):
    done = subprocess.run([str(word) for word in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, "--python", sys.executable, cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    folder.mkdir()
    for name in filter(None, run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for step in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m", "t"]):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_demo_and_the_server_run(source, tmp_path):
    commands = tmp_path / "env" / "bin"
    run(UV, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    run(
        UV,
        "pip",
        "install",
        "--python",
        "env",
        "-c",
        ROOT / "constraints.txt",
        source(tmp_path / "source"),
        cwd=tmp_path,
    )
    shown = run(commands / "mailkit", "demo", cwd=tmp_path)
    assert "Sent as <" in shown and "Refused with AlreadySent" in shown
    server = StdioServerParameters(command=str(commands / "mailkit-mcp"), args=["serve", "--demo"], cwd=tmp_path)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:
        result = portal.call(client.call_tool, "search_messages", {"account": "demo", "subject": "invoice"})
    assert len(json.loads(result.content[0].text)["rows"]) == 6
