"""The `mailkit-mcp` command."""

from typing import Annotated

import typer

import mailkit
from mailkit.cli.app import ConfigOption, new_app, run

app = new_app("Serve mail to AI harnesses over MCP.")


@app.callback()
def _commands() -> None:
    pass


@app.command()
def serve(
    config: ConfigOption = None,
    demo: Annotated[bool, typer.Option("--demo", help="Serve sample mail instead of your own.")] = False,
) -> None:
    """Run the server over stdio."""
    from mailkit_mcp.server import serve_stdio

    serve_stdio(mailkit.demo_accounts(mcp=True) if demo else mailkit.Accounts(config, mcp=True))


def main() -> None:
    run(app)
