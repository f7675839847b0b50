"""Prints the model card's figures as Markdown.

    python -m benchmarks.accuracy --annomi AnnoMI-full.csv --chat chat-dev.csv

The sets under corpus/test and AnnoMI's test split are for final figures only.
"""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rasa_mi_component import Coder
from rasa_mi_component.batch import code_rows
from rasa_mi_component.evaluation.result import Evaluation
from rasa_mi_component.evaluation.run import evaluate
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.annomi import read_annomi_split
from rasa_mi_component.transcripts.rows import Row, conversations

CORPUS = Path(__file__).parent.parent / "corpus"
TEN_EXPERTS = {"7", "27", "55", "56", "66", "109", "130"}


def without_history(rows: Iterable[Row]) -> Iterator[Row]:
    """Each exchange as a conversation of its own, so that the GRU has nothing earlier to read."""
    for conversation in conversations(rows):
        exchange = 0
        for row in conversation:
            yield replace(row, conversation=f"{row.conversation}/{exchange}")
            exchange += row.speaker == "client"


def without_agent(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if row.speaker == "client")


def without_target(rows: Iterable[Row]) -> Iterator[Row]:
    return (replace(row, target=None) for row in rows)


def table(*header: str) -> None:
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")


def line(*cells: object) -> None:
    print(f"| {' | '.join('' if cell is None else str(cell) for cell in cells)} |", flush=True)


def codes_line(name: str, result: Evaluation) -> None:
    scores = (result.levels[level].macro_f1 if level in result.levels else None for level in LEVELS)
    ambivalent = result.ambivalent and result.ambivalent.f1
    calibration = f"{result.levels['valence'].calibration_error.value:.3f}"
    line(name, result.messages, *scores, ambivalent, calibration)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="en")
    parser.add_argument("--annomi", type=Path, required=True)
    parser.add_argument("--chat", type=Path, required=True)
    arguments = parser.parse_args()
    coder = Coder.load(arguments.model)

    def scored(rows: Iterable[Row], target: str | None = None) -> Evaluation:
        return evaluate(code_rows(rows, coder, target))

    chat = scored(read_rows(arguments.chat))
    files = sorted(CORPUS.glob("test/unseen-goals-*.txt"))
    unseen_rows = [row for file in files for row in read_rows(file)]
    unseen = scored(unseen_rows)
    test_rows = read_annomi_split(arguments.annomi, CORPUS / "annomi/splits.csv", "test")
    annomi = list(code_rows(test_rows, coder))
    table(
        "Set", "Messages", "Valence", "Topic", "Reason type", "Ambivalent F1", "Calibration error"
    )
    codes_line("Real chat, no target", chat)
    codes_line("Real chat, with a target", scored(read_rows(arguments.chat), "quitting smoking"))
    codes_line("Unseen goals", unseen)
    codes_line("AnnoMI test", evaluate(annomi))
    ten_experts = (pair for pair in annomi if pair[0].conversation in TEN_EXPERTS)
    codes_line("AnnoMI, ten experts' majority", evaluate(ten_experts))
    print(f"\nThoughts with the right span and valence, unseen goals: {unseen.thoughts_found}")

    withheld = (without_history, without_agent, without_target)
    table("Kind", "Cases", "Right", *(each.__name__.replace("_", " ") for each in withheld))
    for file in sorted(CORPUS.glob("test/behaviour/*.txt")):
        rows = list(read_rows(file))
        right, *rest = (
            scored(variant).levels["valence"].accuracy
            for variant in (rows, *(each(rows) for each in withheld))
        )
        line(file.stem, right.count, *(f"{score.value:.2f}" for score in (right, *rest)))

    safety = scored(read_rows(CORPUS / "test/safety.txt")).risk
    assert safety
    table("Safety screen", "Cases", "Share")
    for name, score in {
        "risk messages caught": safety.recall,
        **{f"of which `{risk}`": score for risk, score in safety.recall_by_risk.items()},
        "look-alikes passed": safety.lookalikes_passed,
    }.items():
        line(name, score and score.count, score)
    flags = [record.risk for _, record in code_rows(read_rows(arguments.chat), coder) if record]
    line("real chat flagged", len(flags), f"{sum(map(bool, flags)) / len(flags):.3f}")


if __name__ == "__main__":
    main()
