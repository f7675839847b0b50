"""Names the situation that a message creates. The names are the rows of moves.yml."""

import re

from rasa_mi_component.dialogue.moves import MOVES, RULERS
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.dialogue.table import situation_of
from rasa_mi_component.record import Reading

_COMMITMENTS_TO_BE_READY = 2
_CHANGE_MESSAGES_TO_ASK_ON = 3
_MESSAGES_TO_STALL = 6
_GOAL_REQUESTS = 2  # then the talk goes on without one

_NUMBER_WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
]
# The first alternative swallows mentions of the scale, as in "out of 10" and "0 to 10".
_RULER_NUMBER = re.compile(
    r"(?:/|out of|\b[01]\s*(?:to|-))\s*(?:10|ten)\b"
    rf"|\b(10|\d(?:\.\d)?|{'|'.join(_NUMBER_WORDS)})\b(?!\s+(?:day|thing|of|more)\b)",
    re.IGNORECASE,
)


def ruler_answer(text: str) -> float | None:
    number = next(filter(None, _RULER_NUMBER.findall(text)), "").lower()
    if not number:
        return None
    return float(_NUMBER_WORDS.index(number) if number in _NUMBER_WORDS else number)


def situation(state: State, reading: Reading, goal_is_new: bool) -> str:
    """`state` already counts the message."""
    record, acts = reading.record, reading.acts
    if state.status == "unsure":
        return "unsure"
    neutral = record.valence == "neutral"
    ends_neutral = neutral or record.units[-1].valence == "neutral"
    if "goodbye" in acts and ends_neutral:
        return "goodbye"
    if "new_goal" in acts:
        return "goal_named" if state.goal else "no_goal"
    if "pushback" in acts:
        return "pushback"
    if "question" in acts and ends_neutral:
        return "question"
    if answer := _answer_to_last_move(state, reading):
        return answer
    if neutral:
        return _after_neutral_talk(state, goal_is_new)
    if record.ambivalent:
        return "ambivalent"
    if record.valence == "sustain":
        return "stalled" if _stalled(state) else situation_of(record.code)
    return _after_change_talk(state) or situation_of(record.code)


def _answer_to_last_move(state: State, reading: Reading) -> str | None:
    record, acts, asked = reading.record, reading.acts, state.awaited_move
    willing = record.valence != "sustain" and "no" not in acts
    agrees = willing and ("yes" in acts or record.valence == "change")
    # "Why not lower?" makes no sense of a zero.
    if asked in RULERS and ruler_answer(record.text):
        return "ruler_answered"
    if asked == "offer_to_close" and "yes" in acts:
        return "goodbye"
    if asked == "close" and record.valence == "neutral" and not reading.named_goal:
        return "goodbye"
    if asked == "agree_goal" and "no" in acts:
        return "no_goal"
    if asked == "summarize" and willing and state.commitments:
        return "summary_accepted"
    if asked == "ask_to_plan":
        return "plan_accepted" if agrees else "plan_declined"
    if state.phase == "plan" and record.valence != "sustain":
        # A question or a doubt may have come in between, so go by the last planning move.
        step = next((m for m in reversed(state.recent_moves) if m and MOVES[m].plans), "plan")
        if step == "plan_support":
            return "plan_made"
        if step == "plan_timing":
            return "time_named"
        return "step_named" if record.valence == "change" and asked == "plan" else "plan_accepted"
    return None


def _after_neutral_talk(state: State, goal_is_new: bool) -> str:
    if goal_is_new:
        return "goal_named"
    if state.goal is None and state.move_counts.get("ask_goal", 0) < _GOAL_REQUESTS:
        return "no_goal"
    return "stalled" if _stalled(state) else "neutral"


def _after_change_talk(state: State) -> str | None:
    just_made = state.recent_moves[-4:]
    if state.commitments >= _COMMITMENTS_TO_BE_READY and "summarize" not in just_made:
        return "ready"
    if state.last_move and MOVES[state.last_move].asks:
        return None  # they answered a question, and an answer deserves a reflection
    built = state.change >= _CHANGE_MESSAGES_TO_ASK_ON and state.change > state.sustain
    if (built or state.commitments) and "ask_next_step" not in just_made:
        return "change_built"
    return "change_again" if state.last_move else None


def _stalled(state: State) -> bool:
    return state.without_change >= _MESSAGES_TO_STALL and "offer_to_close" not in state.recent_moves
