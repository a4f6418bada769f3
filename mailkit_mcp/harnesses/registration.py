"""mailkit's entry in one harness file."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mailkit import ConfigError
from mailkit.cli.shared import TextFile, edited_toml, lookup
from mailkit_mcp.harnesses import jsonedit
from mailkit_mcp.harnesses.entry import Entry
from mailkit_mcp.harnesses.table import ENTRY_NAME, Harness


class Registration:
    """The file as it was read. One that cannot be parsed raises here, and is never written."""

    def __init__(self, harness: Harness, path: Path) -> None:
        self.harness, self.path, self._file = harness, path, TextFile(path)
        with self._explained():
            data = self._parse(self._file.text)
        keys = [(*table, ENTRY_NAME) for table in harness.tables]
        taken = [key for key in keys if lookup(data, key) is not None]
        self._key = [*taken, *(key for key in keys if lookup(data, key[:-1]) is not None), keys[-1]][0]
        self.entry: object = lookup(data, self._key)

    def write(self, entry: Entry | None, *, dry_run: bool = False) -> None:
        """Put in the entry, or take it out."""
        with self._explained():
            if self.harness.syntax == "toml":
                text = edited_toml(self._file.text, {self._key: None})
                text = edited_toml(text, {(*self._key, name): value for name, value in (entry or {}).items()})
            else:
                text = jsonedit.edited(self._file.text, self._key, entry)
            if lookup(self._parse(text), self._key) != entry:
                raise ValueError("its layout is one that mailkit cannot edit")
        if not dry_run:
            self._file.replace(text)

    def _parse(self, text: str) -> Any:
        return tomllib.loads(text) if self.harness.syntax == "toml" else jsonedit.parse(text, self.harness.syntax)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (ValueError, RecursionError) as error:
            kind = "TOML" if self.harness.syntax == "toml" else "JSON"
            raise ConfigError(
                f"{self.path} is not {kind} that {self.harness.title} can use: {error}. "
                "It was left untouched. Mend it and run this again."
            ) from None
