"""`mailkit settings`."""

import typer

commands = typer.Typer()
