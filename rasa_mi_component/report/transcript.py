"""The lines of a transcript, with each thought marked by its code."""

from collections.abc import Iterator

from rasa_mi_component.dialogue.state import kind_of
from rasa_mi_component.record import Record
from rasa_mi_component.report.markup import Html, in_words, percent, tag
from rasa_mi_component.transcripts.rows import Row

SIGNS = {"change": "+", "sustain": "\N{MINUS SIGN}"}


def turn_line(row: Row, record: Record | None, number: int) -> Html:
    """`number` counts the client's messages, as the conversation's chart does."""
    if record is None:
        name = tag("small", row.response) if row.response else None
        return tag("li", tag("b", "Agent"), tag("p", row.text, dir="auto"), name, class_="agent")
    verdict = f"{record.valence} {percent(record.confidence)}"
    return tag(
        "li",
        tag("b", f"Client {number}"),
        tag("p", *_thoughts(record), dir="auto"),
        tag(
            "small",
            f"{verdict}, ambivalent" if record.ambivalent else verdict,
            risk_badge(record.risk) if record.risk else None,
        ),
        class_="flagged" if record.risk else None,
    )


def goal_line(goal: str | None) -> Html:
    return tag("li", tag("b", "Goal"), tag("p", goal or "none given", dir="auto"), class_="agent")


def risk_badge(risk: str) -> Html:
    return tag("strong", f"Risk: {in_words(risk)}", class_="risk")


def _thoughts(record: Record) -> Iterator[str]:
    done = 0
    for unit in record.units:
        if unit.valence != "neutral":
            yield record.text[done : unit.start]
            # The stylesheet shows the code, so that it is no part of the text that is copied.
            code = f"{SIGNS[unit.valence]} {in_words(kind_of(unit))}"
            words = record.text[unit.start : unit.end]
            yield tag("mark", words, class_=unit.valence, data_code=code)
            done = unit.end
    yield record.text[done:]
