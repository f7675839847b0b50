"""Edits a YAML file as text, so that every other line stays as its author wrote it.

Loading and dumping would re-indent, re-quote and move comments. Each edit is parsed again, and
is kept only if the content changed exactly as intended.
"""

import io
import json
import os
import re
import textwrap
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import read_yaml

Entries = list[Any] | dict[str, Any]

_ONE_LINE_KEYS = ("condition", "values")
_NEW_FILE = 'version: "3.1"\n'


class YamlFile:
    """Changes stay in `text` until the caller saves it. A missing file starts as a new one."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.changes: list[str] = []
        self.text = _read_text(path) if path.exists() else _NEW_FILE
        self.content = (read_yaml(path) if path.exists() else _parsed(_NEW_FILE)) or {}
        self._newline = "\r\n" if "\r\n" in self.text else "\n"

    def section(self, key: str, kind: type[list[Any]] | type[dict[str, Any]]) -> Any:
        """The entries under a top-level key; none if it is null or missing."""
        if not isinstance(self.content, dict):
            raise ConfigError(f"'{self.path}': expected `key: value` lines at the top level.")
        entries = self.content.get(key)
        if entries is not None and not isinstance(entries, kind):
            shape = "`- ` items" if kind is list else "`name:` entries"
            raise ConfigError(f"'{self.path}': `{key}` must hold {shape}. Correct it.")
        return entries or kind()

    def extend(self, key: str, entries: Entries) -> None:
        """Add entries at the end of a top-level list or mapping."""
        present = self.section(key, type(entries))
        merged = {**present, **entries} if isinstance(entries, dict) else present + entries
        ended = self.text.endswith("\n") or not self.text
        text = self.text if ended else self.text + self._newline
        name, value = _entry(YAML().compose(text), key)
        block = _dumped(entries)
        if name is None:
            text += self._lines(f"\n{key}:\n") + self._lines(block, 2)
        elif not present:
            text = _without(text, value) if value.end_mark.index > value.start_mark.index else text
            at = text.index("\n", name.start_mark.index) + 1
            text = text[:at] + self._lines(block, 2) + text[at:]
        elif value.flow_style:
            last = value.value[-1] if isinstance(entries, list) else value.value[-1][1]
            at = last.end_mark.index
            text = f"{text[:at]}, {json.dumps(entries)[1:-1]}{text[at:]}"
        else:
            at, indent = _block_end(text, name, value)
            text = text[:at] + self._lines(block, indent) + text[at:]
        self._accept(text, {**self.content, key: merged}, key)

    def set_true(self, key: str, entry: str, option: str) -> None:
        """Set `key.entry.option`, which is already there."""
        node = YAML().compose(self.text)
        for name in (key, entry, option):
            node = _entry(node, name)[1]
        text = self.text
        if node is not None:  # None where it comes from a `<<` merge
            text = f"{text[: node.start_mark.index]}true{text[node.end_mark.index :]}"
        entries = {**self.content[key], entry: {**self.content[key][entry], option: True}}
        self._accept(text, {**self.content, key: entries}, f"{key}.{entry}.{option}")

    def drop_comments(self, pattern: re.Pattern[str]) -> None:
        self._accept(pattern.sub("", self.text), self.content, "its comments")

    def _lines(self, block: str, indent: int = 0) -> str:
        return textwrap.indent(block, " " * indent).replace("\n", self._newline)

    def _accept(self, text: str, intended: Any, what: str) -> None:
        try:
            as_intended = (_parsed(text) or {}) == intended
        except YAMLError:
            as_intended = False
        if not as_intended:
            raise ConfigError(
                f"'{self.path}': cannot edit `{what}` without changing something else. Write it "
                "as a plain indented block, with no anchors or aliases, and run this again."
            )
        self.text, self.content = text, intended


def yaml_files_in(folder: Path) -> list[Path]:
    """As Rasa finds them: at any depth, and through linked folders."""
    found = (
        Path(root, name) for root, _, names in os.walk(folder, followlinks=True) for name in names
    )
    return sorted(path for path in found if path.suffix in (".yml", ".yaml"))


def _read_text(path: Path) -> str:
    try:
        return path.read_bytes().decode()
    except UnicodeDecodeError:
        raise ConfigError(f"'{path}' is not UTF-8, which Rasa needs. Save it as UTF-8.") from None


def _parsed(text: str) -> Any:
    return YAML(typ="safe", pure=True).load(text)


def _entry(mapping: Any, key: str) -> tuple[Any, Any]:
    """The key's node and its value's, which know their places in the text."""
    pairs = mapping.value if mapping else ()
    return next((pair for pair in pairs if pair[0].value == key), (None, None))


def _without(text: str, node: Any) -> str:
    return text[: node.start_mark.index].rstrip(" ") + text[node.end_mark.index :]


def _block_end(text: str, name: Any, value: Any) -> tuple[int, int]:
    """Where a block's last line ends, before the next key's comments, and its indentation."""
    start = text.index("\n", name.start_mark.index) + 1
    block = text[start : value.end_mark.index]
    lines = list(re.finditer(r"^(?!#)( *)(\S).*\n", block, re.MULTILINE))
    indent = next((len(line[1]) for line in lines if line[2] != "#"), 0)
    return start + (lines[-1].end() if lines else 0), indent


def _dumped(entries: Entries) -> str:
    yaml: Any = YAML()  # ruamel 0.17 declares `width` to be None
    stream = io.StringIO()
    yaml.width = 10_000  # one line a response
    yaml.dump(_styled(entries, yaml), stream)
    return stream.getvalue()


def _styled(value: Any, yaml: YAML, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _styled(each, yaml, name) for name, each in value.items()}
    if not isinstance(value, list):
        return value
    items = yaml.seq(_styled(each, yaml) for each in value)
    if key in _ONE_LINE_KEYS:
        items.fa.set_flow_style()
    return items
