"""Changing the config file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mailkit.errors import ConfigError
from mailkit.settings.file import Config, parse_config, parse_document
from mailkit.settings.schema import CONFIG_VERSION
from mailkit.settings.textfile import EditConflict, TextFile
from mailkit.settings.tomledit import Key, edited, lookup

# For these, an empty list means "none" and an absent one means "all".
_EMPTY_MATTERS = ("allowed_recipients", "accounts", "tools")


class ConfigEdit:
    """Changes to the file as it was read. Nothing is written until `save`, and then only a valid config.

    Args:
        path: The file, which need not exist.
        revision: That of the file which the person was looking at. Any other is refused.
    """

    def __init__(self, path: Path, revision: str | None = None) -> None:
        self._file = TextFile(path)
        if revision not in (None, self.revision):
            raise EditConflict(path)
        self._path, self._text = path, self._file.text
        self._data = parse_document(self._text.encode(), path).unwrap()

    @property
    def revision(self) -> str:
        return self._file.revision

    def table(self, *key: str) -> dict[str, Any]:
        """As it is typed, and empty if there is none."""
        table = lookup(self._data, key)
        return table if isinstance(table, dict) else {}

    def update(self, table: Key, values: Mapping[str, object]) -> None:
        """Set keys of a table. None removes one, and so does an empty value that means the same."""
        self._change({(*table, name): None if _is_void(name, value) else value for name, value in values.items()})
        if table and not self.table(*table):
            self.remove(table)

    def remove(self, table: Key) -> None:
        self._change({table: None})

    def checked(self) -> Config:
        """The config that saving would give."""
        return parse_config(self._text.encode(), self._path)

    def save(self) -> None:
        if self._text != self._file.text:
            self._change({("version",): self._data.get("version", CONFIG_VERSION)})
            self.checked()
            self._file.replace(self._text, owner_only=True)

    def _change(self, changes: Mapping[Key, object]) -> None:
        try:
            self._text = edited(self._text, changes)
            self._data = parse_document(self._text.encode(), self._path).unwrap()
        except ValueError as error:
            raise ConfigError(f"Cannot change {self._path}: {error}. Nothing was saved; edit it by hand.") from None


def _is_void(name: str, value: object) -> bool:
    return value == "" or (value == [] and name not in _EMPTY_MATTERS)
