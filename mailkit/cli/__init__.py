"""The `mailkit` command."""

from mailkit.cli import accounts, auth, changes, demo, doctor, reading, sends, settings, sync
from mailkit.cli.app import app, run

for _area in (demo, accounts, auth, doctor, settings, reading, sync, sends, changes):
    app.add_typer(_area.commands)


def main() -> None:
    run(app)
