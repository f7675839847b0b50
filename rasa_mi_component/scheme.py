"""The label scheme of docs/coding-guide.md, and its rule from thoughts to one message."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

Valence = Literal["change", "sustain", "neutral"]
Topic = Literal["reason", "taking_steps", "commitment"]  # weakest first
ReasonType = Literal["desire", "ability", "need", "general"]
Risk = Literal["overdose", "self_harm", "withdrawal", "eating"]  # the first that applies wins
# What a message does in the conversation, apart from its MI codes.
Act = Literal["safe", "question", "pushback", "goodbye", "yes", "no", "new_goal"]

VALENCES: tuple[Valence, ...] = get_args(Valence)
TOPICS: tuple[Topic, ...] = get_args(Topic)
REASON_TYPES: tuple[ReasonType, ...] = get_args(ReasonType)
RISKS: tuple[Risk, ...] = get_args(Risk)
ACTS: tuple[Act, ...] = get_args(Act)
LEVELS: dict[str, tuple[str, ...]] = {
    "valence": VALENCES,
    "topic": TOPICS,
    "reason_type": REASON_TYPES,
}


class Code(NamedTuple):
    """The three levels. A level that does not apply is None."""

    valence: Valence
    topic: Topic | None = None
    reason_type: ReasonType | None = None


NEUTRAL = Code("neutral")
_SIGNS: dict[str, Valence] = {"+": "change", "-": "sustain"}
SHORT_CODES: dict[str, Code] = {
    "0": NEUTRAL,
    **{f"{sign}C": Code(valence, "commitment") for sign, valence in _SIGNS.items()},
    **{f"{sign}T": Code(valence, "taking_steps") for sign, valence in _SIGNS.items()},
    **{
        f"{sign}R{reason_type[0]}": Code(valence, "reason", reason_type)
        for sign, valence in _SIGNS.items()
        for reason_type in REASON_TYPES
    },
}


def message_valence(valences: Iterable[Valence]) -> Valence:
    """The valence of most thoughts that lean either way; on a tie, that of the last."""
    leaning = [valence for valence in valences if valence != "neutral"]
    if not leaning:
        return "neutral"
    lead = leaning.count("change") - leaning.count("sustain")
    if lead == 0:
        return leaning[-1]
    return "change" if lead > 0 else "sustain"


def message_code(thoughts: Iterable[Code]) -> Code:
    """The code of a message whose thoughts have these codes, in order."""
    thoughts = list(thoughts)
    valence = message_valence(thought.valence for thought in thoughts)
    if valence == "neutral":
        return NEUTRAL
    agreeing = [thought for thought in thoughts if thought.valence == valence]
    topic = max((thought.topic for thought in agreeing if thought.topic), key=TOPICS.index)
    if topic != "reason":
        return Code(valence, topic)
    specific = [thought.reason_type for thought in agreeing if thought.reason_type != "general"]
    return Code(valence, topic, specific[-1] if specific else "general")


def is_ambivalent(thoughts: Iterable[Code]) -> bool:
    return {"change", "sustain"} <= {thought.valence for thought in thoughts}


def gravest_risk(flags: Iterable[str]) -> Risk | None:
    raised = set(flags)
    return next((risk for risk in RISKS if risk in raised), None)
