"""Progress bars for long work: shown in terminals and notebooks, silent in pipes and under MCP."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TextIO

_QUIET_SECONDS = 1.0


@contextmanager
def progress(description: str, total: int | None = None, unit: str = "messages") -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done. Quick work shows nothing."""
    screen = _screen()
    started, done, bar = time.monotonic(), 0, None
    with ExitStack() as stack:

        def advance(amount: int) -> None:
            nonlocal done, bar
            done += amount
            if bar is not None:
                bar.update(amount)
            elif screen and time.monotonic() - started > _QUIET_SECONDS:
                from tqdm import tqdm

                bar = stack.enter_context(
                    tqdm(desc=description, total=total, initial=done, unit=f" {unit}", leave=False, file=screen)
                )

        yield advance


def _screen() -> TextIO | None:
    """Where a person is watching, if anywhere."""
    if type(sys.stdout).__module__.startswith("ipykernel"):
        return sys.stdout  # Jupyter paints stderr as a warning
    return sys.stderr if sys.stderr and sys.stdin and sys.stderr.isatty() and sys.stdin.isatty() else None
