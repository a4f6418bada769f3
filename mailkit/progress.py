"""Progress bars for long work: shown in terminals and notebooks, silent in pipes and under MCP."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_QUIET_SECONDS = 1.0


@contextmanager
def progress(description: str, total: int | None = None, unit: str = "messages") -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done. Quick work shows nothing."""
    watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty() and sys.stdin.isatty())
    started, done, bar = time.monotonic(), 0, None
    with ExitStack() as stack:

        def advance(amount: int) -> None:
            nonlocal done, bar
            done += amount
            if bar is not None:
                bar.update(amount)
            elif watched and time.monotonic() - started > _QUIET_SECONDS:
                from tqdm import tqdm

                bar = stack.enter_context(
                    tqdm(desc=description, total=total, initial=done, unit=f" {unit}", leave=False)
                )

        yield advance
