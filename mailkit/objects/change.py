"""A change to messages, which can be undone."""


class Change:
    """A change to messages, which can be undone."""
