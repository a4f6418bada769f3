"""`mailkit auth`."""

import typer

commands = typer.Typer()
