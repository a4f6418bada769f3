"""`mailkit doctor`."""

from dataclasses import asdict
from typing import Annotated

import typer

from mailkit.cli.app import ConfigOption, JsonOption, say, say_json
from mailkit.cli.dialog import heading, show_checks

commands = typer.Typer()


@commands.command()
def doctor(
    name: Annotated[str | None, typer.Argument(help="One account. Default: all.")] = None,
    as_json: JsonOption = False,
    config: ConfigOption = None,
) -> None:
    """Test the config, keyring, accounts and harnesses. It sends nothing, and exits with 1 on any failure."""
    from mailkit.objects.setup.doctor import diagnose
    from mailkit.settings.file import config_path

    sections = []
    for section in diagnose(config_path(config), name):
        sections.append(section)
        if not as_json:
            heading(section.title)
            show_checks(section.checks, section.notes)
    failures = sum(section.failures for section in sections)
    if as_json:
        say_json({"version": 1, "ok": not failures, "sections": [asdict(section) for section in sections]})
    else:
        say(f"\n{failures} problem{'s' * (failures != 1)} found." if failures else "\nNo problems found.")
    if failures:
        raise typer.Exit(1)
