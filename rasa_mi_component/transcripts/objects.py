"""Reads JSON and JSON Lines, whose objects are either rows or Rasa trackers."""

import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts.entry import Entry
from rasa_mi_component.transcripts.layouts import rows_of
from rasa_mi_component.transcripts.rows import Row, place
from rasa_mi_component.transcripts.tracker import tracker_rows


def read_json(path: Path, text: str) -> Iterator[Row]:
    whole = _parsed(path, text, 1, "Export it again, or name a file of JSON Lines .jsonl.")
    return _rows(path, enumerate(whole if isinstance(whole, list) else [whole], 1))


def read_json_lines(path: Path, lines: Iterable[str]) -> Iterator[Row]:
    fix = "Write one whole object on each line, or name a file that holds one array .json."
    filled = ((number, line.strip()) for number, line in enumerate(lines, 1) if line.strip())
    return _rows(path, ((number, _parsed(path, line, number, fix)) for number, line in filled))


def _parsed(path: Path, text: str, line: int, fix: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = place(path, line + error.lineno - 1)
        raise InputError(f"{where}: not valid JSON ({error.msg}). {fix}") from None


def _rows(path: Path, items: Iterable[tuple[int, Any]]) -> Iterator[Row]:
    for are_trackers, run in groupby(items, lambda item: _is_tracker(item[1])):
        if not are_trackers:
            yield from rows_of((_entry(path, *item) for item in run), path.stem)
            continue
        for number, tracker in run:
            sender = str(tracker.get("sender_id") or f"{path.stem}:{number}")
            events = enumerate(tracker["events"], 1)
            yield from tracker_rows(f"{path}, events of tracker {number}", sender, events)


def _is_tracker(item: Any) -> bool:
    return isinstance(item, dict) and isinstance(item.get("events"), list)


def _entry(path: Path, number: int, item: Any) -> Entry:
    if not isinstance(item, dict):
        raise InputError(
            f"{place(path, number)}: expected an object with `conversation`, `speaker` and "
            "`text`, or a Rasa tracker with its `events`."
        )
    if "probabilities" in item:  # a record of `rasa-mi code`, which is always a client's
        item = {"speaker": "client", **item}
    entry = Entry(str(path), number, {key: _cell(value) for key, value in item.items()})
    if isinstance(item.get(entry.columns.get("text")), dict | list):
        raise entry.error("`text` must be a string.")
    return entry


def _cell(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():  # pandas writes the id 1 as 1.0
        value = int(value)
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
