"""Reads the label columns of a row, and refuses labels that cannot all be true."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rasa_mi_component.scheme import (
    LEVELS,
    REASON_TYPES,
    RISKS,
    SHORT_CODES,
    TOPICS,
    VALENCES,
    Code,
)
from rasa_mi_component.transcripts.entry import Entry, plain_name
from rasa_mi_component.transcripts.rows import Labels

LABEL_COLUMNS = (*LEVELS, "risk", "unit_codes")
_BLANKS = ("", "n/a", "na", "nan", "null", "none")
_CODES = {short.casefold(): code for short, code in SHORT_CODES.items()}
_Value = TypeVar("_Value", bound=str)


def labels_of(entry: Entry) -> Labels:
    labels = Labels(
        choice(entry, "valence", VALENCES),
        choice(entry, "topic", TOPICS),
        choice(entry, "reason_type", REASON_TYPES),
    )
    if labels.valence == "neutral" and (labels.topic or labels.reason_type):
        raise entry.error("a neutral message has no `topic` or `reason_type`. Empty those cells.")
    if labels.reason_type and labels.topic not in (None, "reason"):
        raise entry.error("only the topic reason has a `reason_type`. Empty that cell.")
    if codes := short_codes(entry, "unit_codes"):
        labels = _agreeing(entry, labels, Labels.of_codes(codes))
    risk = choice(entry, "risk", RISKS)
    looked = labels != Labels() or plain_name(entry.text("risk")) == "none"
    return replace(
        labels, risk=risk, risk_labelled=bool(risk) or (looked and "risk" in entry.columns)
    )


def choice(entry: Entry, column: str, values: Sequence[_Value]) -> _Value | None:
    name = plain_name(entry.text(column))
    for value in values:
        if name in (value, f"{value}_talk"):
            return value
    if name in _BLANKS:
        return None
    raise entry.error(
        f"`{column}` must be empty or one of {', '.join(values)}. "
        "If the column holds something else, rename it."
    )


def short_codes(entry: Entry, column: str) -> list[Code]:
    shorts = [short for short in entry.text(column).casefold().split() if short not in _BLANKS]
    if not _CODES.keys() >= set(shorts):
        raise entry.error(f"`{column}` takes these, with spaces between: {' '.join(SHORT_CODES)}.")
    return [_CODES[short] for short in shorts]


def _agreeing(entry: Entry, stated: Labels, implied: Labels) -> Labels:
    for level in LEVELS:
        said, follows = getattr(stated, level), getattr(implied, level)
        if said not in (None, follows):
            raise entry.error(
                f"`{level}` is {said}, but `unit_codes` makes it {follows or 'empty'}. "
                "Correct one of them."
            )
    return implied
