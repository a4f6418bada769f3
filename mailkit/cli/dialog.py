"""Questions and check lists on a terminal."""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

import typer

from mailkit import Check
from mailkit.cli.app import printable, say
from mailkit.errors import InvalidInput, MailError, did_you_mean

T = TypeVar("T")


def interactive() -> bool:
    return sys.stdin.isatty()


def heading(text: str) -> None:
    typer.secho(f"\n{printable(text)}", bold=True)


def ask(question: str, parse: Callable[[str], T], default: str | None = None) -> T:
    """Ask until `parse` takes the answer."""
    while True:
        shown = default and printable(default)
        answer = typer.prompt(printable(question), default=shown, show_default=bool(default))
        try:
            return parse(answer.strip())
        except MailError as error:
            say(f"  {error}")


def confirm(question: str, default: bool) -> bool:
    return typer.confirm(printable(question), default=default)


def choose(question: str, options: Mapping[str, str], default: str | None = None) -> str:
    """One of the keys, by number or by name."""
    width = max(map(len, options))
    for number, (name, title) in enumerate(options.items(), 1):
        say(f"  {number:2}. {name:{width}}  {title}".rstrip())
    known = {str(number): name for number, name in enumerate(options, 1)} | {name.lower(): name for name in options}

    def pick(answer: str) -> str:
        if (name := answer if answer in options else known.get(answer.lower())) is None:
            raise InvalidInput(f"Type a number or a name from the list.{did_you_mean(answer, options)}")
        return name

    return ask(question, pick, default)


def read_password(*, piped: bool) -> str:
    """By hidden input, or the first line of standard input."""
    if piped and not interactive():
        return sys.stdin.readline().rstrip("\r\n")
    password: str = typer.prompt("Password (hidden)", hide_input=True)
    return password


def words(values: Iterable[str] | None) -> list[str]:
    """Repeated options and comma-separated ones alike."""
    return [word for value in values or () for word in value.replace(",", " ").lower().split()]


def show_checks(checks: Iterable[Check], notes: Iterable[str] = ()) -> None:
    checks = list(checks)
    width = max([14, *(len(check.name) for check in checks)])
    for check in checks:
        mark = typer.style("ok  ", fg="green") if check.ok else typer.style("FAIL", fg="red", bold=True)
        typer.echo(f"  {mark}  {printable(f'{check.name:{width}}  {check.detail}')}")
    for note in notes:
        typer.echo(f"  {typer.style('note', fg='yellow')}  {printable(note)}")
