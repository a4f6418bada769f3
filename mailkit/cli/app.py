"""What every command shares: the config option, safe output and error reporting."""

import io
import json
import os
import re
import sys
import warnings
from pathlib import Path
from typing import Annotated

import typer

from mailkit.errors import IncompleteWarning, MailError

ConfigOption = Annotated[
    Path | None, typer.Option("--config", help="The config file. Default: MAILKIT_CONFIG, or the user's.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]

# Escape sequences and direction overrides in mail must not steer the terminal.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def new_app(help: str) -> typer.Typer:
    # A pretty traceback could show a password among the local variables.
    made = typer.Typer(help=help, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    made.callback()(_before_any_command)
    return made


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"mailkit {version('mailkit-mcp')}")
        raise typer.Exit


def _before_any_command(
    config: ConfigOption = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    if config:
        os.environ["MAILKIT_CONFIG"] = str(config)  # so a command's own --config still wins


app = new_app("Search, read and look after your mail.")


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)


def say(text: str = "", *, err: bool = False) -> None:
    """Print text that may come from mail."""
    print(printable(text), file=sys.stderr if err else sys.stdout)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2, default=str))


def run(commands: typer.Typer) -> None:
    """Run a command line, and report a `MailError` as one message with exit status 1."""
    warnings.simplefilter("ignore", IncompleteWarning)  # commands report failures themselves
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        commands()
    except MailError as error:
        say(f"Error: {error}", err=True)
        sys.exit(1)
