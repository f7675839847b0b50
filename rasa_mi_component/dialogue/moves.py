"""The moves that a counsellor bot can make."""

from dataclasses import dataclass
from typing import Literal

# The kinds of change talk: the four reason types and the two other topics.
Kind = Literal["desire", "ability", "need", "general", "commitment", "taking_steps"]


@dataclass(frozen=True)
class Move:
    instruction: str
    """For an LLM that words the reply."""
    reflects: bool = False
    asks: bool = False
    praises: bool = False
    """Reinforces what was just said, so it may follow only change talk."""
    plans: bool = False
    once: bool = False
    evokes: Kind | None = None
    """Worth asking only until this kind has been voiced."""
    stand_in: str | None = "open_question"
    """The move to make where a bot has no response for this one."""


RULERS = ("importance_ruler", "confidence_ruler")


def _evoking(kind: Kind, question: str) -> Move:
    return Move(
        f"Reflect their change talk in one sentence, then ask {question}.",
        reflects=True,
        asks=True,
        praises=True,
        once=True,
        evokes=kind,
        stand_in="ask_elaborate",
    )


def _planning(instruction: str, stand_in: str | None) -> Move:
    return Move(instruction, reflects=True, asks=True, plans=True, stand_in=stand_in)


MOVES: dict[str, Move] = {
    "ask_goal": Move("Ask what they would like to think about changing.", asks=True),
    "agree_goal": Move(
        "Say back the goal that they named, and ask why it is on their mind.",
        reflects=True,
        asks=True,
    ),
    "open_question": Move(
        "Ask one open question that invites their own reasons for change.", asks=True, stand_in=None
    ),
    "reflect_neutral": Move(
        "Show that you heard them, or recall a reason for change that they gave. Ask nothing.",
        reflects=True,
    ),
    "reflect_change": Move(
        "Reflect their change talk in one or two sentences, without overstating it. Ask nothing.",
        reflects=True,
        praises=True,
        stand_in="ask_elaborate",
    ),
    "affirm": Move(
        "Name the effort or strength in what they did or decided. Ask nothing.",
        reflects=True,
        praises=True,
        stand_in="reflect_change",
    ),
    "ask_elaborate": Move(
        "Reflect their change talk in one sentence, then ask for more about it.",
        reflects=True,
        asks=True,
        praises=True,
    ),
    "ask_reasons": _evoking("general", "what they would gain by changing"),
    "ask_desire": _evoking("desire", "how they would like things to be"),
    "ask_ability": _evoking("ability", "how they could go about it if they chose to"),
    "ask_need": _evoking("need", "what makes change necessary, if anything"),
    "ask_next_step": Move(
        "Reflect their change talk in one sentence, then ask what they think they will do.",
        reflects=True,
        asks=True,
        praises=True,
        stand_in="ask_elaborate",
    ),
    "double_sided_reflection": Move(
        "Reflect both sides, joined by 'and', and end on the side of change.", reflects=True
    ),
    "reframe": Move(
        "Acknowledge the point briefly without dwelling on it, then invite another angle on it.",
        reflects=True,
        asks=True,
        stand_in="emphasize_autonomy",
    ),
    "emphasize_autonomy": Move(
        "Acknowledge where they stand, and say that the choice is theirs. Do not persuade.",
        reflects=True,
    ),
    "ask_past_success": Move(
        "Acknowledge that it is hard, then ask about a past success or a strength of theirs.",
        reflects=True,
        asks=True,
        stand_in="reframe",
    ),
    "importance_ruler": Move(
        "Ask how important the change is to them, from 0 to 10.", asks=True, once=True
    ),
    "confidence_ruler": Move(
        "Ask how confident they are that they could change, from 0 to 10.", asks=True, once=True
    ),
    "ruler_follow_up": Move(
        "Say their number back, and ask why it is not lower.", reflects=True, asks=True
    ),
    "summarize": Move(
        "Sum up their change talk in their own words, and ask whether you have it right.",
        reflects=True,
        asks=True,
        praises=True,
        stand_in="reflect_change",
    ),
    "ask_to_plan": Move("Ask whether they would like to make a plan.", asks=True, plans=True),
    "plan": _planning(
        "Note that they are ready, and ask what their first step is.", "open_question"
    ),
    "plan_timing": _planning("Reflect the step, and ask when they will take it.", "plan"),
    "plan_support": _planning("Reflect their plan, and ask who or what will help.", "plan"),
    "answer_question": Move(
        "Answer briefly and honestly, and give no medical advice. Ask nothing."
    ),
    "apologize": Move(
        "Acknowledge their objection, apologise without defending yourself, and let them steer.",
        reflects=True,
        stand_in="emphasize_autonomy",
    ),
    "offer_to_close": Move(
        "Note that now may not be the time, and ask whether they want to stop here.",
        reflects=True,
        asks=True,
        stand_in="emphasize_autonomy",
    ),
    "close": Move(
        "Thank them, recall what they decided if anything, and say goodbye.", stand_in=None
    ),
    "ask_again": Move(
        "Say that you could not read the message, ask for it in fewer words, and say to call "
        "the local emergency number if anyone is in danger.",
        asks=True,
    ),
    "refer": Move(
        "Stop coaching. Express concern, point them to emergency or professional help, and ask "
        "whether they are safe.",
        stand_in=None,
    ),
    "resume": Move("Thank them for telling you, and say that help is there if that changes."),
}
