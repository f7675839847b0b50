"""Holds lines of output that must wait for the end of the input, without holding memory."""

import json
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

Line = dict[str, Any]
_IN_MEMORY = 1_000_000  # bytes; the rest goes to a private file that has no name


class Spool:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115

    def add(self, line: Line) -> None:
        self._file.write(json.dumps(line).encode() + b"\n")

    def __iter__(self) -> Iterator[Line]:
        self._file.seek(0)
        return map(json.loads, self._file)

    def close(self) -> None:
        self._file.close()
