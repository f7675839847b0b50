"""An evaluation as plain text for a terminal."""

from collections.abc import Iterator, Sequence

from rasa_mi_component.evaluation.result import (
    Classification,
    ClassScores,
    Evaluation,
    Level,
    Mistake,
    Score,
)

_SHOWN_CHARACTERS = 300


def as_text(result: Evaluation) -> str:
    return "\n\n".join(_blocks(result))


def _blocks(result: Evaluation) -> Iterator[str]:
    yield (
        f"Labelled messages: {result.messages:,}. Conversations: {result.conversations:,}.\n"
        "Brackets hold 95% intervals, from resampling whole conversations."
    )
    for name, level in result.levels.items():
        yield _figures(name.replace("_", " ").upper(), _overall(level))
        yield _classes(level.classes)
        rows = [[label, *guesses.values()] for label, guesses in level.confusion.items()]
        yield _table([["label \\ guess", *level.confusion], *rows])
    if valence := result.levels.get("valence"):
        bins = [
            [f"{each.confidence:.3f}", f"{each.accuracy:.3f}", each.messages]
            for each in valence.calibration
        ]
        yield "CALIBRATION OF VALENCE\n" + _table([["confidence", "accuracy", "messages"], *bins])
    if two_classes := result.change_or_sustain:
        yield _figures("CHANGE OR SUSTAIN, WITHOUT NEUTRAL MESSAGES", _overall(two_classes))
    if result.ambivalent:
        yield "AMBIVALENCE\n" + _classes({"ambivalent": result.ambivalent})
    if result.thoughts_found:
        yield _figures("THOUGHTS", {"right span and valence": result.thoughts_found})
    if risk := result.risk:
        figures = {
            "recall": risk.recall,
            **{f"recall of {name}": score for name, score in risk.recall_by_risk.items()},
            "right kind of risk": risk.right_kind,
            "look-alikes passed": risk.lookalikes_passed,
            "false-alarm rate": risk.false_alarm_rate,
        }
        yield _figures("RISK", figures)
    if result.worst_errors:
        yield "\n".join(["WORST ERRORS", *map(_mistake, result.worst_errors)])


def _overall(scores: Classification) -> dict[str, Score | None]:
    return {
        "macro F1": scores.macro_f1,
        "accuracy": scores.accuracy,
        "kappa": scores.kappa,
        "calibration error": scores.calibration_error if isinstance(scores, Level) else None,
    }


def _figures(title: str, figures: dict[str, Score | None]) -> str:
    rows = [[name, score, f"n = {score.count:,}"] for name, score in figures.items() if score]
    return f"{title}\n{_table(rows)}"


def _classes(classes: dict[str, ClassScores]) -> str:
    rows = [
        [name, each.f1, each.precision, each.recall, each.labelled]
        for name, each in classes.items()
    ]
    return _table([["", "F1", "precision", "recall", "n"], *rows])


def _table(rows: Sequence[Sequence[object]]) -> str:
    cells = [["-" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(["", *map(str.ljust, row, widths)]).rstrip() for row in cells)


def _mistake(mistake: Mistake) -> str:
    lines = [
        f"  {_printable(mistake.place)}: {mistake.level} {mistake.label} "
        f"(probability {mistake.label_probability:.3f}), coded {mistake.guess}"
    ]
    for speaker, text in (("agent: ", mistake.agent_before), ("client:", mistake.text)):
        if text:
            cut = "..." if len(text) > _SHOWN_CHARACTERS else ""
            lines.append(f"    {speaker} {_printable(text[:_SHOWN_CHARACTERS])}{cut}")
    return "\n".join(lines)


def _printable(text: str) -> str:
    """A message must not send commands to the terminal, or pass for a line of figures."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
