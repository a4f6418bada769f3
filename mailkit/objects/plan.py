"""A fixed set of messages, to be changed later."""


class Plan:
    """A fixed set of messages, to be changed later."""
