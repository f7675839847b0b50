"""Writes coded rows as JSON Lines or CSV."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from typing import Any, TextIO

from rasa_mi_component.errors import InputError
from rasa_mi_component.record import Record
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.transcripts.entry import plain_name
from rasa_mi_component.transcripts.formulas import as_text
from rasa_mi_component.transcripts.layouts import COLUMNS, RANK
from rasa_mi_component.transcripts.rows import Row
from rasa_mi_component.transcripts.spool import Line, Spool

Numbered = Iterable[tuple[int, Row, Record | None]]

AGENT_BEFORE = "agent_before"
_POSITION = ("conversation", "turn")
_CODES = (*LEVELS, "confidence", "ambivalent", "risk")
_DETAILS = ("units", "probabilities")
_RESERVED = frozenset({*COLUMNS, *_POSITION, *_CODES, *_DETAILS, RANK, AGENT_BEFORE})
_NUMBER = re.compile(r"-\d+([.,]\d+)?")


def numbered(coded: Iterable[tuple[Row, Record | None]]) -> Numbered:
    """Each row with its position in its conversation, from 1."""
    turns: Counter[str] = Counter()
    for row, record in coded:
        turns[row.conversation] += 1
        yield turns[row.conversation], row, record


def record_line(turn: int, row: Row, record: Record) -> Line:
    return {"conversation": row.conversation, "turn": turn, **record.to_dict()}


def table_line(turn: int, row: Row, record: Record | None) -> Line:
    """The record with all that the input said of its row, so that it can be read as a row again."""
    line = {"conversation": row.conversation, "turn": turn, "speaker": row.speaker}
    line |= record.to_dict() if record else {"text": row.text}
    given = {"target": row.target, "response": row.response}
    given |= {f"input_{name}": getattr(row.labels, name) for name in (*LEVELS, "risk")}
    line |= {name: value for name, value in given.items() if value}
    for name, cell in row.extra.items():
        while plain_name(name) in _RESERVED or name in line:
            name = f"input_{name}"
        line[name] = cell
    return line


def write_json_lines(lines: Iterable[Line], stream: TextIO) -> None:
    for line in lines:
        stream.write(json.dumps(line) + "\n")


def write_csv(lines: Iterable[Line], stream: TextIO) -> None:
    with closing(Spool()) as spool:
        columns: dict[str, None] = {}
        for line in lines:  # the header must wait: any row may bring a new column
            spool.add(line)
            columns |= dict.fromkeys(line)
        header = _header(columns)
        writer = csv.writer(stream)
        writer.writerow(map(as_text, header))
        for line in spool:
            try:
                writer.writerow([_cell(name, line.get(name)) for name in header])
            except csv.Error:  # Python 3.10 cannot write a NUL
                raise InputError(
                    f"Turn {line['turn']} of conversation '{line['conversation']}' holds a "
                    "character that CSV cannot. Write to a .jsonl file."
                ) from None


def _header(columns: Iterable[str]) -> list[str]:
    fixed = [*_POSITION, "speaker", "text", *_CODES]
    columns = dict.fromkeys([*columns, *fixed])
    return [name for name in columns if name not in _DETAILS] + list(_DETAILS)


def _cell(column: str, value: Any) -> str:
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value)
    return value if column != "text" and _NUMBER.fullmatch(value) else as_text(value)
