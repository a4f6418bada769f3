"""The `mailkit-mcp` command. Each subcommand imports its helpers when it runs, so that `serve` starts fast."""

import gc
from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated, Literal

import typer

import mailkit
from mailkit.cli.app import ConfigOption, JsonOption, new_app, run, say, say_json
from mailkit.cli.dialog import ask, choose, confirm, heading, interactive, show_checks, words

app = new_app("Serve mail to AI harnesses over MCP.")

Scope = Literal["user", "project"]
HarnessOption = Annotated[
    list[str] | None,
    typer.Option(
        "--harness",
        metavar="NAME",
        help="claude-code, claude-desktop, codex, cursor, gemini, opencode, pi or vscode. It repeats. "
        "Default: those found.",
    ),
]
ScopeOption = Annotated[Scope, typer.Option(help="For all your projects, or for this folder only.")]
DryRunOption = Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Even if the entry called 'mailkit' is a different one.")]


@app.command()
def serve(
    config: ConfigOption = None,
    demo: Annotated[bool, typer.Option("--demo", help="Serve sample mail instead of your own.")] = False,
) -> None:
    """Run the server over stdio."""
    gc.disable()  # the SDK builds hundreds of classes on import, and none of them is garbage
    from mailkit_mcp.server import serve_stdio

    gc.freeze()
    gc.enable()
    serve_stdio(mailkit.demo_accounts(mcp=True) if demo else mailkit.Accounts(config, mcp=True))


@app.command()
def setup(
    harness: HarnessOption = None,
    scope: Annotated[Scope | None, typer.Option(help="For all your projects, or for this folder only.")] = None,
    force: ForceOption = False,
    config: ConfigOption = None,
) -> None:
    """Set up accounts, permissions and harnesses, by asking. It is safe to run again."""
    from mailkit.cli.shared import set_up_accounts
    from mailkit_mcp.harnesses import actions, table
    from mailkit_mcp.harnesses.registration import Registration

    path, chosen = mailkit.Accounts(config).config, table.named(words(harness))
    set_up_accounts(path)
    heading("Harnesses")
    scopes = {"user": "In all your projects", "project": "Only in this folder"}
    where = scope or (choose("Where should mail be available", scopes, "user") if interactive() else "user")
    if not chosen and interactive():
        chosen = [found for found in table.detected(where) if confirm(f"Register with {found.title}?", default=True)]
        if not chosen:
            say(f"Known harnesses: {', '.join(table.HARNESSES)}.")
            chosen = ask("Register with (Enter for none)", lambda answer: table.named(words([answer])), "")
        if not chosen:
            say("No harness was registered. `mailkit-mcp install --harness NAME` does that later.")
            return

    def replace(found: Registration) -> bool:
        question = f"{found.path} has a different 'mailkit' entry. Replace it?"
        return force or (interactive() and confirm(question, default=False))

    _report(actions.install(chosen or table.require_detected(where), where, path, replace=replace, dry_run=False))
    say("\nDone. Restart your assistant and ask it about your mail. `mailkit settings` changes what it may do.")


@app.command()
def install(
    harness: HarnessOption = None,
    scope: ScopeOption = "user",
    dry_run: DryRunOption = False,
    force: ForceOption = False,
    config: ConfigOption = None,
) -> None:
    """Register the server with harnesses, then start it as they would."""
    from mailkit_mcp.harnesses import actions, table

    chosen = table.named(words(harness)) or table.require_detected(scope)
    _report(actions.install(chosen, scope, mailkit.Accounts(config).config, replace=lambda _: force, dry_run=dry_run))
    say("Nothing was changed." if dry_run else "Restart the harness to load the server.")


@app.command()
def uninstall(
    harness: HarnessOption = None,
    scope: ScopeOption = "user",
    dry_run: DryRunOption = False,
    force: ForceOption = False,
) -> None:
    """Take the server out of harnesses. Accounts and secrets stay."""
    from mailkit_mcp.harnesses import actions, table

    if not (chosen := table.named(words(harness)) or actions.registered(scope)):
        say(f"No harness has mailkit registered in {scope} scope.")
    _report(actions.uninstall(chosen, scope, force=force, dry_run=dry_run))


@app.command()
def status(
    login: Annotated[bool, typer.Option(help="Have the server log in to each account too.")] = True,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Start the server from each registered entry, as its harness would. Exits with 1 on any failure."""
    from mailkit_mcp.harnesses import actions

    checks, notes = actions.status(mailkit.Accounts(config).config, log_in=login)
    if as_json:
        say_json({"version": 1, "checks": [asdict(check) for check in checks], "notes": notes})
    else:
        show_checks(checks, notes)
    raise typer.Exit(0 if all(check.ok for check in checks) else 1)


def _report(checks: Iterable[mailkit.Check]) -> None:
    failed = False
    for check in checks:
        show_checks([check])
        failed |= not check.ok
    if failed:
        raise typer.Exit(1)


def main() -> None:
    run(app)
