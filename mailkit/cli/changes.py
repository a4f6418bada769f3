"""`mailkit changes`."""

import typer

commands = typer.Typer()
