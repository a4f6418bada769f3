"""The libraries of the `notebook` extra."""

from importlib.util import find_spec

from mailkit.errors import Unsupported


def require(package: str) -> None:
    if not find_spec(package):
        raise Unsupported(f'This needs {package}. In your clone of mailkit, run: pip install ".[notebook]"')
