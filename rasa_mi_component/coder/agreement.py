"""The guide's rule from units to one message (`scheme.message_code`), over probabilities.

`units` maps each level to an array [units, values of that level].
"""

import numpy as np

from rasa_mi_component.coder.network import Floats
from rasa_mi_component.scheme import NEUTRAL, REASON_TYPES, TOPICS, VALENCES, Code, message_valence

_GENERAL = REASON_TYPES.index("general")


def implied_by_units(level: str, units: dict[str, Floats], valence: Floats | None) -> Floats:
    """The message's probabilities at one level, if its units were independent.

    The lower levels are those of the side to which the message's `valence` leans.
    """
    if valence is None:
        return _implied_valence(units["valence"])
    on_side = np.clip(units["valence"][:, valence[:2].argmax()], 1e-9, 1 - 1e-9)
    if level == "topic":
        at_least = on_side[:, None] * units["topic"][:, ::-1].cumsum(axis=1)[:, ::-1]
        some_unit_at_least = 1 - (1 - at_least).prod(axis=0)
        implied = -np.diff(some_unit_at_least, append=0)
    else:
        implied = _implied_reason_type(on_side, units["reason_type"])
    normalised: Floats = implied / implied.sum()
    return normalised


def _implied_valence(valences: Floats) -> Floats:
    # The chance of each lead of change over sustain, kept apart by the last leaning unit.
    tie = len(valences)
    ends_change, ends_sustain = np.zeros((2, 2 * tie + 1))
    all_neutral = 1.0
    for change, sustain, neutral in valences:
        before = ends_change + ends_sustain
        before[tie] += all_neutral
        ends_change, ends_sustain = neutral * ends_change, neutral * ends_sustain
        ends_change[1:] += change * before[:-1]
        ends_sustain[:-1] += sustain * before[1:]
        all_neutral *= neutral
    lead = ends_change + ends_sustain
    return np.array(
        [
            lead[tie + 1 :].sum() + ends_change[tie],
            lead[:tie].sum() + ends_sustain[tie],
            all_neutral,
        ]
    )


def _implied_reason_type(on_side: Floats, reason_types: Floats) -> Floats:
    implied = np.zeros(len(REASON_TYPES))
    none_yet = 1.0
    for chance, types in zip(on_side, reason_types, strict=True):
        first_and_general = none_yet * chance * types[_GENERAL]
        specific = chance * types
        specific[_GENERAL] = 0
        implied = implied * (1 - specific.sum()) + specific
        implied[_GENERAL] += first_and_general
        none_yet *= 1 - chance
    return implied


def agreeing_codes(message: Code, units: dict[str, Floats]) -> list[Code]:
    """Each unit's likeliest code, with the least sure changed until they add up to `message`."""
    if message.topic is None:
        return [NEUTRAL] * len(units["valence"])
    side = VALENCES.index(message.valence)
    valences = [VALENCES[index] for index in units["valence"].argmax(axis=1)]
    for index in np.argsort(units["valence"].max(axis=1) - units["valence"][:, side]):
        if valences[index] != message.valence:
            if message_valence(valences) == message.valence:
                break
            valences[index] = message.valence
    agreeing = np.flatnonzero([valence == message.valence for valence in valences])

    topics = units["topic"].argmax(axis=1)
    strongest = TOPICS.index(message.topic)
    topics[agreeing] = units["topic"][agreeing, : strongest + 1].argmax(axis=1)
    if strongest not in topics[agreeing]:
        topics[agreeing[units["topic"][agreeing, strongest].argmax()]] = strongest

    types = units["reason_type"].argmax(axis=1)
    if message.reason_type == "general":
        types[agreeing] = _GENERAL
    elif message.reason_type:
        wanted = REASON_TYPES.index(message.reason_type)
        deciding = agreeing[units["reason_type"][agreeing, wanted].argmax()]
        types[deciding] = wanted
        for index in agreeing[agreeing > deciding]:
            types[index] = max(wanted, _GENERAL, key=units["reason_type"][index].__getitem__)

    return [
        NEUTRAL
        if valence == "neutral"
        else Code(valence, TOPICS[topic], REASON_TYPES[kind] if TOPICS[topic] == "reason" else None)
        for valence, topic, kind in zip(valences, topics, types, strict=True)
    ]
