"""Reads CSV and its relatives. The header shows which separator is in use."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts.entry import Entry
from rasa_mi_component.transcripts.rows import place
from rasa_mi_component.transcripts.table import entries_of, is_header

_QUOTE_IT = 'Put the whole cell in double quotes, and write a quote inside it as "".'
_FIXES = {"limit": "Split the message up, or close its quote.", "NUL": "Remove that character."}


class Header(NamedTuple):
    lines_above: int = 0
    separator: str = ","
    spaced: bool = False
    """Typed as `a, b, c`."""


def find_header(lines: Sequence[str]) -> Header | None:
    for above, line in enumerate(lines):
        for separator in ",;\t|":
            with suppress(csv.Error):  # a title need not be valid CSV
                if is_header(next(csv.reader([line], delimiter=separator, skipinitialspace=True))):
                    return Header(above, separator, f"{separator} " in line)
    return None


def delimited_entries(source: str, lines: Iterable[str], header: Header) -> Iterator[Entry]:
    return entries_of(source, _grid(source, lines, header))


def _grid(source: str, lines: Iterable[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        islice(lines, header.lines_above, None),
        delimiter=header.separator,
        skipinitialspace=header.spaced,
        strict=True,  # or a quote left open would swallow the rows after it
    )
    number = header.lines_above  # counted as a spreadsheet does, where a cell may hold line breaks
    try:
        for number, cells in enumerate(reader, header.lines_above + 1):
            yield number, cells
    except csv.Error as error:
        fix = next((fix for word, fix in _FIXES.items() if word in str(error)), _QUOTE_IT)
        raise InputError(f"{place(source, number + 1)}: {error}. {fix}") from None
