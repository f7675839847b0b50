"""Shares with 95% intervals that allow for one person's messages being alike."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from rasa_mi_component.scheme import Valence

_Z = 1.959964


class Share(NamedTuple):
    value: float
    low: float
    high: float


def share_of(conversations: Iterable[tuple[int, int]]) -> Share | None:
    """Wilson's interval at the effective sample size, from each conversation's (hits, cases)."""
    counts = [(hits, cases) for hits, cases in conversations if cases]
    if not counts:
        return None
    value = sum(hits for hits, _ in counts) / sum(cases for _, cases in counts)
    size = _effective_size(counts, value)
    centre = size * value + _Z**2 / 2
    margin = _Z * sqrt(size * value * (1 - value) + _Z**2 / 4)
    low, high = ((centre + side * margin) / (size + _Z**2) for side in (-1, 1))
    return Share(value, min(max(low, 0.0), value), max(min(high, 1.0), value))


def change_talk_ratio(conversations: Iterable[Counter[Valence]]) -> Share | None:
    return share_of((each["change"], each["change"] + each["sustain"]) for each in conversations)


def _effective_size(counts: list[tuple[int, int]], value: float) -> float:
    """How many independent cases would vary as much as these conversations do."""
    people, total = len(counts), sum(cases for _, cases in counts)
    if people == 1 or value in (0, 1):  # nothing shows how people differ, so each counts once
        return people
    spread = sum((hits - value * cases) ** 2 for hits, cases in counts) / total**2
    variance = spread * people / (people - 1)
    size = value * (1 - value) / variance if variance else total
    return min(max(size, people), total)
