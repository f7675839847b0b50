"""Turns token logits into a record whose message code and unit codes agree."""

from itertools import pairwise

import numpy as np

from rasa_mi_component.coder import channels
from rasa_mi_component.coder.agreement import agreeing_codes, implied_by_units
from rasa_mi_component.coder.folder import Settings
from rasa_mi_component.coder.network import Floats
from rasa_mi_component.coder.pieces import CLIENT_TOKENS, Token
from rasa_mi_component.record import Record, Unit
from rasa_mi_component.scheme import (
    LEVELS,
    REASON_TYPES,
    TOPICS,
    VALENCES,
    Code,
    gravest_risk,
    is_ambivalent,
)


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return probabilities


def tempered(probabilities: Floats, temperature: float) -> Floats:
    return softmax(np.log(np.maximum(probabilities, 1e-12)) / temperature)


def raised_flags(logits: Floats, settings: Settings) -> set[str]:
    """Risks and acts. One token is enough, so a flag is not diluted by a long message."""
    peaks = logits[:, channels.FLAGS].max(axis=0, initial=-np.inf)
    return {
        name
        for name, peak in zip(channels.FLAG_NAMES, peaks, strict=True)
        if peak > settings.flag_thresholds.get(name, np.inf)
    }


def decode(text: str, tokens: list[Token], logits: Floats, settings: Settings) -> Record:
    if not tokens:
        return _record_of_nothing(text)
    logits = logits.astype(np.float64)
    ranges = _unit_ranges(tokens, logits[:, channels.BOUNDARY])
    pooled = np.stack([logits[first:last].mean(axis=0) for first, last in ranges])
    units = {level: softmax(pooled[:, columns]) for level, columns in channels.UNIT.items()}

    # The message's own heads and the guide's rule over its units each get half a vote. The
    # heads cannot see across pieces, so there the units decide alone.
    head_share = 0.5 if len(tokens) <= CLIENT_TOKENS else 0.0
    whole = logits.mean(axis=0)
    probabilities: dict[str, Floats] = {}
    for level, columns in channels.MESSAGE.items():
        implied = implied_by_units(level, units, probabilities.get("valence"))
        mixed = head_share * softmax(whole[columns]) + (1 - head_share) * implied
        probabilities[level] = tempered(mixed, settings.temperatures.get(level, 1.0))

    code = _likeliest_code(probabilities)
    unit_codes = agreeing_codes(code, units)
    starts = [tokens[first].start for first, _ in ranges[1:]]
    edges = [len(text) - len(text.lstrip()), *starts, len(text)]
    return Record(
        text,
        *code,
        confidence=float(probabilities["valence"].max()),
        ambivalent=is_ambivalent(unit_codes),
        risk=gravest_risk(raised_flags(logits, settings)),
        units=tuple(
            Unit(start, start + len(text[start:end].rstrip()), *unit_code)
            for (start, end), unit_code in zip(pairwise(edges), unit_codes, strict=True)
        ),
        probabilities={
            level: dict(zip(values, probabilities[level].tolist(), strict=True))
            for level, values in LEVELS.items()
        },
    )


def _unit_ranges(tokens: list[Token], boundary: Floats) -> list[tuple[int, int]]:
    firsts = [0]
    for index in np.flatnonzero(boundary > 0).tolist():
        if tokens[index].opens_word and tokens[index].start > tokens[firsts[-1]].start:
            firsts.append(index)
    return list(pairwise([*firsts, len(tokens)]))


def _likeliest_code(probabilities: dict[str, Floats]) -> Code:
    valence = VALENCES[probabilities["valence"].argmax()]
    if valence == "neutral":
        return Code(valence)
    topic = TOPICS[probabilities["topic"].argmax()]
    if topic != "reason":
        return Code(valence, topic)
    return Code(valence, topic, REASON_TYPES[probabilities["reason_type"].argmax()])


def _record_of_nothing(text: str) -> Record:
    probabilities = {
        level: dict.fromkeys(values, 1 / len(values)) for level, values in LEVELS.items()
    }
    probabilities["valence"] = {valence: float(valence == "neutral") for valence in VALENCES}
    return Record(text, "neutral", None, None, 1.0, False, None, (), probabilities)
