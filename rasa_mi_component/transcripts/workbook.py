"""Reads every sheet of an Excel workbook that holds a transcript."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile
from zlib import error as ZlibError

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts.layouts import rows_of
from rasa_mi_component.transcripts.rows import Row
from rasa_mi_component.transcripts.table import HEADER_WITHIN, entries_of, is_header, no_header

Grid = Iterator[tuple[int, list[str]]]


def read_workbook(path: Path) -> Iterator[Row]:
    try:
        with (
            closing(load_workbook(path, read_only=True, data_only=True)) as computed,
            closing(load_workbook(path, read_only=True)) as typed,
        ):
            tables = {
                sheet.title: table
                for sheet in computed.worksheets
                if sheet.sheet_state == "visible"
                and (table := _from_header(_grid(sheet, typed[sheet.title])))
            }
            if not tables:
                raise no_header(str(path))
            for title, table in tables.items():
                for row in rows_of(entries_of(f"{path}, sheet '{title}'", table), path.stem):
                    prefix = f"{title}:" if len(tables) > 1 else ""  # sheets may reuse an id
                    yield replace(row, conversation=prefix + row.conversation)
    except (BadZipFile, KeyError, ParseError, ZlibError):
        raise InputError(
            f"{path} is not a whole .xlsx workbook. Save it again, with no password."
        ) from None


def _from_header(grid: Grid) -> Grid | None:
    for number, cells in islice(grid, HEADER_WITHIN):
        if is_header(cells):
            return chain([(number, cells)], grid)
    return None


def _grid(computed: Any, typed: Any) -> Grid:
    width = computed.max_column or 0
    for sheet in (computed, typed):
        sheet.reset_dimensions()  # some programs state too small a size, which would hide rows
    for number, pair in enumerate(zip(computed.rows, typed.rows, strict=True), 1):
        cells = list(map(_text, *pair))
        width = max(width, len(cells))
        yield number, cells + [""] * (width - len(cells))


def _text(computed: Any, typed: Any) -> str:
    # A message that starts with "=" or "-" is taken for a formula, and then has no value.
    failed = computed.data_type == "e" or (computed.value is None and computed.data_type == "n")
    value = typed.value if failed else computed.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(unescape(str(value)))
