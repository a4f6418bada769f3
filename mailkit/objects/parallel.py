"""Waiting for several accounts at once."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from mailkit.errors import MailError

T = TypeVar("T")
R = TypeVar("R")


def attempt_each(work: Callable[[T], R], subjects: Sequence[T]) -> list[R | MailError]:
    """The outcome of `work` for each subject, run side by side under the caller's time limit."""

    def attempt(subject: T) -> R | MailError:
        try:
            return work(subject)
        except MailError as error:
            return error

    if len(subjects) < 2:
        return [attempt(subject) for subject in subjects]
    pool = ThreadPoolExecutor(len(subjects), "mailkit")
    try:
        futures = [pool.submit(copy_context().run, attempt, subject) for subject in subjects]
        return [future.result() for future in futures]
    finally:
        pool.shutdown(wait=False)  # so that Ctrl-C returns at once
