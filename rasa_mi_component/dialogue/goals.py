"""Which words stand for the goal, and how they are said back."""

import re
from dataclasses import replace

from rasa_mi_component.dialogue.echo import bare, is_plain, second_person
from rasa_mi_component.record import Reading

_GOAL_WORDS = 7
_WISH_WORDS = 4
_ANSWER_WORDS = 3

# The model may mark the "changing" of the bot's own question, or a lone "less".
_NO_SUBJECT = re.compile(
    r"(?:\b(?:chang(?:e|es|ed|ing)|make|making|do|doing|a|to|things?|something|different(?:ly)?"
    r"|more|less|of|it|this|that)\b\s*)+",
    re.IGNORECASE,
)
_GOAL_LEAD_IN = re.compile(r"^(?:i (?:want|need|would like) |i'd like )?to ")
_GOAL_VERB = re.compile(
    r"be|become|build|cook|cut|cycle|do|drink|drop|eat|exercise|find|finish|floss|gain|gamble|get"
    r"|give|go|improve|keep|learn|leave|lose|make|manage|meditate|move|practi[cs]e|procrastinate"
    r"|put|quit|read|reduce|run|save|sleep|smoke|spend|start|stay|stop|study|swim|take|use|vape"
    r"|check|meet|pay|talk|walk|watch|work|write"
)
_NOUN_FIRST = re.compile(r"sleep|exercise|\w+ (?:routine|schedule|habits?|plan|stress|life|free)")
_TOPIC = re.compile(
    r"(?:my|more|less|fewer|better) .+|(?:\w+ )?(?:alcohol|beer|caffeine|cannabis|cigarettes|coffee"
    r"|diet|drinks|drugs|exercise|fitness|food|health|media|medication|money|nicotine|sleep|soda"
    r"|stress|sugar|time|tobacco|use|weed|weight|wine|habits|routine|pills|addiction)"
)
_GERUND = re.compile(
    r"(?:(?:not|binge|stress|comfort|online) )?"
    r"(?!(?:some|any|every|no)?thing|morning|evening)\w{2,}ing\b"
)
_UNFIT_GOAL = re.compile(
    r"\b(?:i|me|is|it|them|you|your|we|our)\b|\b(?:to|the|my|a|of|on|and|for)$"
)


def with_usable_goals(reading: Reading, asked_for_goal: bool) -> Reading:
    """`reading` without goals that name nothing, and with one that the model missed or cut."""
    named = _with_subject(reading.named_goal)
    message = bare(reading.record.text)
    lead_in = _GOAL_LEAD_IN.match(message.lower())
    whole = message[lead_in.end() :] if lead_in else message
    is_wish = lead_in and (named or asked_for_goal) and len(whole.split()) <= _WISH_WORDS
    is_answer = asked_for_goal and len(whole.split()) <= _ANSWER_WORDS
    if (is_wish or is_answer) and not reading.acts and goal_phrase(whole):
        named = _with_subject(whole)
    return replace(reading, named_goal=named, goal=_with_subject(reading.goal))


def _with_subject(goal: str | None) -> str | None:
    return None if goal is None or _NO_SUBJECT.fullmatch(goal) else goal


def goal_phrase(goal: str) -> str | None:
    """The goal as a noun phrase: "smoking", "quitting smoking", "your weight"."""
    phrase = _GOAL_LEAD_IN.sub("", bare(goal).lower())
    if len(phrase.split()) > _GOAL_WORDS or _UNFIT_GOAL.search(phrase) or not is_plain(phrase):
        return None
    if re.fullmatch(r"(?!my )\w+ing habits?", phrase):
        return f"your {phrase}"
    first, space, rest = phrase.partition(" ")
    if _GOAL_VERB.fullmatch(first) and not _NOUN_FIRST.fullmatch(phrase):
        # "eat less and walk more" would need its second verb turned too.
        joined = re.search(rf"\b(?:and|or) (?:{_GOAL_VERB.pattern})\b", rest)
        return None if joined else second_person(_ing_form(first) + space + rest)
    return second_person(phrase) if _GERUND.match(phrase) or _TOPIC.fullmatch(phrase) else None


def _ing_form(verb: str) -> str:
    if re.fullmatch(r"(?:qu|[^aeiou]+)[aeiou][mnpt]", verb):
        return f"{verb}{verb[-1]}ing"
    return f"{verb if verb == 'be' else verb.removesuffix('e')}ing"
