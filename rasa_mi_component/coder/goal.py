"""Picks out the words that the model marks as naming the goal."""

from typing import NamedTuple

from rasa_mi_component.coder.network import Floats
from rasa_mi_component.coder.pieces import Token

_SURE = 1.5  # a logit; a wrong goal would colour the whole conversation


class Mention(NamedTuple):
    start: int
    end: int


def goal_mention(tokens: list[Token], logits: Floats, text: str) -> Mention | None:
    """The run of marked tokens around the surest one, widened to whole words."""
    if not tokens or logits.max() < _SURE:
        return None
    first = last = int(logits.argmax())
    while first > 0 and logits[first - 1] > 0:
        first -= 1
    while last + 1 < len(tokens) and logits[last + 1] > 0:
        last += 1
    start, end = tokens[first].start, tokens[last].end
    while start > 0 and text[start - 1].isalnum():
        start -= 1
    while end < len(text) and text[end].isalnum():
        end += 1
    return Mention(start, end) if start < end else None
