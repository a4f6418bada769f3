"""Where each harness keeps its MCP servers, and in what shape."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mailkit import InvalidInput
from mailkit.errors import did_you_mean

ENTRY_NAME = "mailkit"
SCOPES = ("user", "project")


@dataclass(frozen=True)
class Harness:
    name: str
    title: str
    folder: str  # below ~, <app> (the platform's folder for settings) or <xdg>; it exists once the harness has run
    files: tuple[str, ...]  # in that folder: the first that exists, or else the last
    project_files: tuple[str, ...] = ()
    moved_by: tuple[str, str] | None = None  # a variable, and the folder's place below its value
    program: str | None = None
    syntax: Literal["json", "json+comments", "jsonc", "toml"] = "jsonc"
    tables: tuple[tuple[str, ...], ...] = (("mcpServers",),)  # the first that exists, or else the last
    extra: Mapping[str, str] = field(default_factory=dict)
    env_key: str = "env"
    argv_in_command: bool = False
    # How a variable gets through: by itself, listed under env_vars, as a reference in this form, or not at all.
    forwards: str | None = None
    expands_twice: bool = False  # so a "$word" inside a forwarded value is lost

    def user_folder(self) -> Path:
        if self.moved_by and (moved := os.environ.get(self.moved_by[0])):
            return Path(os.path.expanduser(moved)).absolute() / self.moved_by[1]  # noqa: PTH111  (pathlib raises for ~nobody)
        root, _, rest = self.folder.partition("/")
        return _roots()[root] / rest

    def path(self, scope: str) -> Path | None:
        """None when the harness has no such scope."""
        folder, names = (self.user_folder(), self.files) if scope == "user" else (Path.cwd(), self.project_files)
        paths = [folder / name for name in names]
        return next((path for path in paths if path.exists()), paths[-1]) if paths else None

    @property
    def detected(self) -> bool:
        folder = self.user_folder()
        traces = [folder / ".claude", *(folder / name for name in self.files)] if folder == Path.home() else [folder]
        return any(trace.exists() for trace in traces) or bool(self.program and shutil.which(self.program))


_STDIO = {"type": "stdio"}
HARNESSES = {
    harness.name: harness
    for harness in (
        Harness(
            "claude-code", "Claude Code", "~", (".claude.json",), (".mcp.json",),
            moved_by=("CLAUDE_CONFIG_DIR", ""), program="claude", syntax="json", extra=_STDIO, forwards="inherits",
        ),
        Harness("claude-desktop", "Claude Desktop", "<app>/Claude", ("claude_desktop_config.json",), syntax="json"),
        Harness(
            "codex", "Codex", "~/.codex", ("config.toml",), (".codex/config.toml",),
            moved_by=("CODEX_HOME", ""), program="codex", syntax="toml", tables=(("mcp_servers",),),
            forwards="env_vars",
        ),
        Harness(
            "cursor", "Cursor", "~/.cursor", ("mcp.json",), (".cursor/mcp.json",),
            program="cursor", extra=_STDIO, forwards="${env:%s}",
        ),
        Harness(
            "gemini", "Gemini CLI", "~/.gemini", ("settings.json",), (".gemini/settings.json",),
            moved_by=("GEMINI_CLI_HOME", ".gemini"), program="gemini", syntax="json+comments", forwards="${%s}",
            expands_twice=True,
        ),
        Harness(
            "opencode", "opencode", "<xdg>/opencode", ("opencode.jsonc", "opencode.json"),
            ("opencode.jsonc", "opencode.json"), program="opencode", tables=(("mcp", "servers"), ("mcp",)),
            extra={"type": "local"}, env_key="environment", argv_in_command=True, forwards="inherits",
        ),
        Harness(
            "pi", "pi", "~/.pi/agent", ("mcp.json",), (".pi/mcp.json",),
            moved_by=("PI_CODING_AGENT_DIR", ""), program="pi",
        ),
        Harness(
            "vscode", "VS Code", "<app>/Code/User", ("mcp.json",), (".vscode/mcp.json",),
            program="code", tables=(("servers",),), extra=_STDIO, forwards="${env:%s}",
        ),
    )
}  # fmt: skip
_KNOWN = ", ".join(HARNESSES)


def named(names: Sequence[str]) -> list[Harness]:
    for name in names:
        if name not in HARNESSES:
            raise InvalidInput(f"{name!r} is not a known harness.{did_you_mean(name, HARNESSES)} Known: {_KNOWN}.")
    return [HARNESSES[name] for name in dict.fromkeys(names)]


def detected(scope: str) -> list[Harness]:
    return [harness for harness in HARNESSES.values() if harness.detected and harness.path(scope)]


def require_detected(scope: str) -> list[Harness]:
    if not (found := detected(scope)):
        raise InvalidInput(f"No harness was found on this machine. Name one with --harness: {_KNOWN}.")
    return found


def _roots() -> dict[str, Path]:
    home = Path.home()
    xdg = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
    apps = {
        "darwin": home / "Library" / "Application Support",
        "win32": Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming"),
    }
    return {"~": home, "<xdg>": xdg, "<app>": apps.get(sys.platform, xdg)}
