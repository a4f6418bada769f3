"""`mailkit sends`."""

import typer

commands = typer.Typer()
