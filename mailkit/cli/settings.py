"""`mailkit settings`."""

from contextlib import suppress
from typing import Annotated

import typer

from mailkit.cli.app import ConfigOption, say

commands = typer.Typer()


@commands.command()
def settings(
    browser: Annotated[bool, typer.Option(help="Open the browser. Otherwise, print a link that works once.")] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1. Default: any free one.")] = 0,
    config: ConfigOption = None,
) -> None:
    """Open the settings window in your browser. It stops when you close it, or after 15 idle minutes."""
    from mailkit.settings.file import config_path
    from mailkit.web.settings.window import open_window

    with open_window(config_path(config), port=port) as window, suppress(KeyboardInterrupt):
        if browser and window.open_browser():
            say("The settings window is open in your browser. If it is not, pass --no-browser.", err=True)
        else:
            typer.echo(f"Open this link in a browser on this machine. It works once.\n{window.url}")
        say("Close its tab, or press Ctrl+C, to stop.", err=True)
        while not window.wait(1):  # an endless wait would not heed Ctrl+C on Windows
            pass
