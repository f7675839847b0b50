"""What the parts share."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from rasa_mi_component import Turn
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.rows import conversations


class Result(NamedTuple):
    what: str
    ours: str
    beside: str = ""
    ratio: str = ""


def seconds(call: Callable[..., object], *arguments: Any) -> float:
    began = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - began


def shown(duration: float) -> str:
    return f"{duration * 1000:.1f} ms" if duration < 0.1 else f"{duration:.2f} s"


def messages(transcript: str) -> list[tuple[str, list[Turn]]]:
    """Each client message with its history."""
    return [
        (row.text, [earlier.turn for earlier in rows[:index]])
        for rows in conversations(read_rows(transcript))
        for index, row in enumerate(rows)
        if row.speaker == "client"
    ]
