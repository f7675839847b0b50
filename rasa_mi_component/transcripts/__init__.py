"""Reads and writes transcripts. Every command goes through `read_rows`."""

import codecs
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts import sources
from rasa_mi_component.transcripts.corpus import is_corpus, read_corpus
from rasa_mi_component.transcripts.delimited import delimited_entries, find_header
from rasa_mi_component.transcripts.layouts import rows_of
from rasa_mi_component.transcripts.objects import read_json, read_json_lines
from rasa_mi_component.transcripts.plain import read_plain
from rasa_mi_component.transcripts.rows import Row
from rasa_mi_component.transcripts.table import HEADER_WITHIN, no_header


def read_rows(source: str | Path, encoding: str = "utf-8") -> Iterator[Row]:
    """Stream a file, a folder of files or an SQL tracker store. docs/files.md has the formats."""
    path = sources.local_path(source)
    if path and not path.exists():
        raise InputError(f"There is no file or folder at '{path}'. Check the path.")
    if path is None or sources.url_scheme(source) or path.suffix.lower() in sources.SQLITE:
        from rasa_mi_component.transcripts.store import read_store  # needs an extra

        yield from read_store(source)
    elif path.is_dir():
        yield from _read_folder(path, encoding)
    elif path.suffix.lower() == ".xlsx":
        from rasa_mi_component.transcripts.workbook import read_workbook  # slow to import

        yield from read_workbook(path)
    elif path.suffix.lower() in (".xls", ".ods", ".numbers", ".doc", ".docx", ".pdf", ".rtf"):
        raise InputError(f"{path}: this format is not read. Save it as .xlsx, .csv or .txt.")
    else:
        try:
            with _opened(path, encoding) as stream:
                yield from _read_text(path, stream)
        except UnicodeError:
            raise InputError(
                f"{path} is not {encoding} text. Name its encoding, such as --encoding cp1252 "
                "(Excel on Windows) or --encoding utf-16, or save it as UTF-8."
            ) from None


def _read_folder(folder: Path, encoding: str) -> Iterator[Row]:
    if not (files := sources.transcripts_in(folder)):
        raise InputError(f"The folder '{folder}' holds no {', '.join(sources.SUFFIXES)} file.")
    for file in files:
        for row in read_rows(file, encoding):
            # Files may reuse an id, so each gets its file's name, in place of a bare stem.
            inner = "" if row.conversation == file.stem else f":{row.conversation}"
            yield replace(row, conversation=file.name + inner.replace(f":{file.stem}:", ":", 1))


def _opened(path: Path, encoding: str) -> TextIO:
    try:
        codec = codecs.lookup(encoding).name
        return path.open(encoding="utf-8-sig" if codec == "utf-8" else codec, newline="")
    except LookupError:
        raise InputError(f"Unknown encoding '{encoding}'. Try utf-8, cp1252 or utf-16.") from None


def _read_text(path: Path, stream: TextIO) -> Iterator[Row]:
    suffix = path.suffix.lower()
    if suffix == ".json":
        return read_json(path, stream.read())
    if suffix in sources.JSON_LINES:
        return read_json_lines(path, stream)
    first = list(islice(stream, HEADER_WITHIN))
    lines = chain(first, stream)
    if header := find_header(first):
        return rows_of(delimited_entries(str(path), lines, header), path.stem)
    if suffix in (".csv", ".tsv"):
        raise no_header(str(path))
    return (read_corpus if is_corpus(first) else read_plain)(path, lines)
