"""The person's own words, made ready to go into a response.

Each value fits in the middle of a sentence: `mi_goal` after "talk about", `mi_echo` and
`mi_echo_sustain` after "so", and `mi_earlier` and `mi_summary` after "you said".
"""

import re

from rasa_mi_component.dialogue.echo import bare, echo, is_harsh
from rasa_mi_component.dialogue.goals import goal_phrase
from rasa_mi_component.dialogue.situation import ruler_answer
from rasa_mi_component.dialogue.state import STATEMENT_CHARACTERS, State
from rasa_mi_component.record import Record, Unit
from rasa_mi_component.scheme import Valence

PLACEHOLDERS = ("mi_goal", "mi_echo", "mi_echo_sustain", "mi_earlier", "mi_summary", "mi_number")

_SUMMARY_STATEMENTS = 3
_NEARBY_CHARACTERS = 40
_RECALLING_MOVES = ("open_question", "reflect_neutral", "reframe")

# No braces, brackets, markup, line breaks or links: a full stop inside a word may be a domain.
_QUOTABLE = re.compile(r"(?:[^\W_]|[ ,'$£€%-]|[.!](?= )|(?<=\d)\.(?=\d+(?: |$)))+")
_ADDRESSES_BOT = re.compile(r"\b(?:you|your|u)\b", re.IGNORECASE)
_DEPENDS_ON_EARLIER = re.compile(
    r"\b(?:if|when|unless|that|says?|said|thinks?|wish|not|like|else|what|which|how|why)\s*$",
    re.IGNORECASE,
)
_NEXT_THOUGHT = re.compile(
    r"\s*$|\s*[.,!;\n]|\s+(?:and|but|so|i|im|ive|it|its|my|plus|though|because)\b", re.IGNORECASE
)


def own_words(state: State, record: Record | None) -> dict[str, str | None]:
    """A value for each placeholder, or None where nothing safe can be said."""
    if state.crisis or (record and record.risk):
        return dict.fromkeys(PLACEHOLDERS)
    coded = record if state.status == "coded" else None
    number = ruler_answer(record.text) if record else None
    return {
        "mi_goal": goal_phrase(state.goal) if state.goal else None,
        "mi_echo": _echo_of(coded, "change") if coded else None,
        "mi_echo_sustain": _echo_of(coded, "sustain") if coded else None,
        "mi_earlier": _earlier(state, record.text if record else ""),
        "mi_summary": _summary(state),
        "mi_number": None if number is None else f"{number:g}",
    }


def _echo_of(record: Record, valence: Valence) -> str | None:
    """The last thought that can be said back. The move was chosen for the message's own topic."""
    fitting = (
        record.text[unit.start : unit.end]
        for unit in reversed(record.units)
        if unit.valence == valence
        and (record.ambivalent or unit.topic == record.topic)
        and _stands_alone(unit, record.text)
    )
    return next(filter(None, map(echo, fitting)), None)


def _stands_alone(unit: Unit, text: str) -> bool:
    """The model may cut a thought short, or cut it out of "if ..." or "she says ..."."""
    if unit.end - unit.start > STATEMENT_CHARACTERS:
        return False
    before = text[max(0, unit.start - _NEARBY_CHARACTERS) : unit.start]
    ends = text[unit.start : unit.end].endswith((".", "!")) or _NEXT_THOUGHT.match(text, unit.end)
    return bool(ends) and not _DEPENDS_ON_EARLIER.search(before)


def _earlier(state: State, message: str) -> str | None:
    earlier = [each.text for each in state.statements if each.text not in message]
    recalls = [recall for text in earlier if (recall := echo(text) or _quoted(text))]
    # They take turns, and a lone statement sits every other turn out.
    turn = sum(state.move_counts.get(move, 0) for move in _RECALLING_MOVES) % max(len(recalls), 2)
    return recalls[turn] if turn < len(recalls) else None


def _summary(state: State) -> str | None:
    quotes = list(dict.fromkeys(filter(None, (_quoted(each.text) for each in state.statements))))
    if not quotes:
        return None
    # The first reason given is often the main one, and the latest words are the commitment.
    *rest, last = quotes[:1] + quotes[1:][1 - _SUMMARY_STATEMENTS :]
    return f"{', '.join(rest)} and {last}" if rest else last


def _quoted(statement: str) -> str | None:
    text = bare(statement)
    fit = _QUOTABLE.fullmatch(text) and not is_harsh(text) and not _ADDRESSES_BOT.search(text)
    return f'"{text}"' if fit and len(text.split()) >= 3 else None
