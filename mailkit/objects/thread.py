"""A conversation."""


class Thread:
    """A conversation."""
