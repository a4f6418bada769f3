"""`mailkit demo`."""

import typer

import mailkit
from mailkit.cli.app import say
from mailkit.cli.reading import page, row

commands = typer.Typer()


@commands.command()
def demo() -> None:
    """Search, read, reply and send once, on sample mail. Nothing leaves this machine."""
    _code("account = mailkit.demo()")
    account = mailkit.demo()
    say(", ".join(f"{mailbox.name} {mailbox.total}" for mailbox in account.mailboxes()))

    _code('found = account.inbox.search("from:ana", limit=4)')
    found = account.inbox.search("from:ana", limit=4)
    for message in found:
        say(row(message))

    _code("found[0].text")
    say(page(found[0], found[0].text))

    _code('found[0].reply("Thursday works.").send()')
    receipt = found[0].reply("Thursday works.").send()
    say(f"Sent as {receipt.message_id}. In Sent:\n{row(account.mailbox('sent').search()[0])}")

    _code('found[0].reply("Thursday works.").send()  # again, by mistake')
    try:
        found[0].reply("Thursday works.").send()
    except mailkit.AlreadySent as refusal:
        say(f"Refused with AlreadySent: {refusal}")

    say("\nNext: `mailkit add` connects your own account, read-only at first.")


def _code(line: str) -> None:
    typer.secho(f"\n>>> {line}", bold=True)
