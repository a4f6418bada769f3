"""`mailkit accounts`."""

import typer

commands = typer.Typer()
