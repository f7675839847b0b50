"""Reads conversations labelled thought by thought, in the format of corpus/README.md."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rasa_mi_component.coder.exchanges import OPENING
from rasa_mi_component.errors import InputError
from rasa_mi_component.scheme import ACTS, RISKS, SHORT_CODES, gravest_risk
from rasa_mi_component.transcripts.rows import Labels, Row, Thought, place

TAGS = frozenset({*RISKS, *ACTS, "lookalike"})
_SPEAKERS = ("A:", "C:")
_MARKUP = re.compile(r"(\[\[|\]\]|\s*\{[^{}]*\})")


def is_corpus(first_lines: Iterable[str]) -> bool:
    """Other transcripts spell their speakers out."""
    turns = (line for line in map(str.strip, first_lines) if line and not line.startswith("#"))
    return next(turns, "").startswith(_SPEAKERS)


def read_corpus(path: Path, lines: Iterable[str]) -> Iterator[Row]:
    conversation, target, exchanges = f"{path.stem}:1", None, 0
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("#"):
            conversation, target, exchanges = f"{path.stem}:{number}", line[1:].strip(), 0
        elif line:
            try:
                row = _row(line)
            except InputError as error:
                raise InputError(f"{place(path, number)}: {error}") from None
            spans = row.goal_spans if row.goal_spans or exchanges < OPENING else None
            yield replace(
                row,
                conversation=conversation,
                line=number,
                target=target or None,
                goal_spans=spans,
                source=str(path),
            )
            exchanges += row.speaker == "client"


def _row(line: str) -> Row:
    if not line.startswith(_SPEAKERS):
        raise InputError("start the line with 'A:', 'C:' or '# goal'.")
    text, goal_start, thought_start = "", 0, 0
    goal_spans, thoughts = [], []
    for part in _MARKUP.split(line[2:].lstrip()):
        if part == "[[":
            goal_start = len(text)
        elif part == "]]":
            goal_spans.append((goal_start, len(text)))
        elif _MARKUP.fullmatch(part):
            start = len(text) - len(text[thought_start:].lstrip())
            thoughts.append(_thought(start, len(text), part.strip()[1:-1]))
            thought_start = len(text)
        else:
            text += part
    if line[0] == "A":
        return Row("", "agent", text, goal_spans=tuple(goal_spans))
    if not thoughts:  # context only
        return Row("", "client", text, goal_spans=tuple(goal_spans))
    if text[thought_start:].strip():
        raise InputError("end the last thought with its code, such as {+Rg}.")
    labels = replace(
        Labels.of_codes(thought.code for thought in thoughts),
        risk=gravest_risk(tag for thought in thoughts for tag in thought.tags),
        risk_labelled=True,
        thoughts=tuple(thoughts),
    )
    return Row("", "client", text, labels=labels, goal_spans=tuple(goal_spans))


def _thought(start: int, end: int, label: str) -> Thought:
    code, *tags = label.split() or [""]
    if code not in SHORT_CODES or not TAGS.issuperset(tags):
        raise InputError(
            f"a label must be one of {' '.join(SHORT_CODES)}, then any of {' '.join(sorted(TAGS))}."
        )
    if start == end:
        raise InputError("a label has no text before it.")
    return Thought(start, end, SHORT_CODES[code], frozenset(tags))
