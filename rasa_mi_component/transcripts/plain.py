"""Reads `Speaker: text` transcripts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rasa_mi_component.errors import InputError
from rasa_mi_component.transcripts.entry import SPEAKER_ADVICE, speaker_named
from rasa_mi_component.transcripts.rows import Row, place

_ORNAMENT = r"(?:\x1b\[[\d;]*m|[\W\d_])*"  # a time, a number, a bullet, bold type or a colour
_NAME = r"[^\W\d_][\w.'-]*(?: [\w.'-]+){0,2}?"
_TIME = r"(?:[\[(]?\d{1,3}:\d\d[\d:.]{0,9}[\])]?\s*)?"
_TURN = re.compile(rf"{_ORNAMENT}({_NAME})\**\s*{_TIME}:(?:\*\*(?=\s))?(.*)")
_NOT_SPEECH = re.compile(r"//|\d\d|[()]")  # the colon of a link, a time or a smiley
_BREAK = re.compile(r"#+\s.*|-{3,}|={3,}")


def read_plain(path: Path, lines: Iterable[str]) -> Iterator[Row]:
    conversation, count = path.stem, 1
    row, texts = None, list[str]()
    for number, line in enumerate(lines, 1):
        turn = _TURN.fullmatch(line.strip())
        speaker = speaker_named(turn[1]) if turn else None
        if row and (speaker or _BREAK.fullmatch(line.rstrip())):
            yield replace(row, text="\n".join(filter(None, texts)))
            row = None
            if not speaker:
                count += 1
                conversation = f"{path.stem}:{count}"
        if turn and speaker:
            row = Row(conversation, speaker, "", number, source=str(path))
            texts = [turn[2].strip()]
        elif row and turn and not line[0].isspace() and not _NOT_SPEECH.match(turn[2]):
            raise InputError(
                f"{place(path, number)}: unknown speaker. {SPEAKER_ADVICE} "
                "If the line goes on with the message above, indent it."
            )
        elif row:
            texts.append(line.strip())
    if row:
        yield replace(row, text="\n".join(filter(None, texts)))
    elif count == 1:
        raise InputError(f"{path}: found no `Speaker: text` line. {SPEAKER_ADVICE}")
