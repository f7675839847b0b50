"""Repeats the design of Meyer et al. 2024 on the corpus: does self-training beat its baseline?

    python benchmarks/self_training.py > self_training.md

In each fold, most in-domain training conversations lose their labels and become one source of
pseudo-labels. Conversations about other goals are the other source. A teacher learns the labels
that are left. To fit a CPU, each variant then continues the teacher for a fixed number of epochs
and does not start afresh; so does the baseline, which adds no pseudo-labels. More data also means
more steps, so a second row without pseudo-labels trains for longer.
"""

import argparse
import copy
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import torch
from scipy.stats import ttest_rel

from rasa_mi_component.training.base import Base, load_base
from rasa_mi_component.training.fitting import fit, guesses, level_scores
from rasa_mi_component.training.recipe import Recipe, Source
from rasa_mi_component.training.selection import Selection, relabelled, select
from rasa_mi_component.training.splits import folds, labelled_count, set_aside, size_of, with_labels
from rasa_mi_component.transcripts.rows import Conversation, Labels, Row

CORPUS = Path(__file__).resolve().parent.parent / "corpus/train"
IN, OUT = "in-domain", "out-of-domain"
BASELINE = ("none", "baseline")
LONGER = ("none", "three times the steps")
AGENT_WORDS = 10  # the end of the turn holds its question, and short input trains faster
SURE = Selection(confidence={"valence": 0.8}, minority_confidence=0.6)
VARIANTS = [
    ((IN,), "all", SURE),
    ((IN,), "half of them", replace(SURE, share=0.5)),
    ((IN,), "minority class only", replace(SURE, balance="minority")),
    ((IN,), "equal numbers", replace(SURE, balance="equal")),
    ((IN,), "lowered minority threshold", replace(SURE, balance="lowered")),
    ((IN,), "relevance filter", replace(SURE, relevance=0.7)),
    ((OUT,), "all", SURE),
    ((OUT,), "equal numbers", replace(SURE, balance="equal")),
    ((IN, OUT), "all", SURE),
]


class Trial(NamedTuple):
    added: int
    right: int  # of those added, by the hidden labels
    scores: dict[str, float]  # by test set


def sample(pattern: str, messages: int, seed: int) -> list[Conversation]:
    """Conversations as a user would have them: a target, and a valence on each client row."""
    plain = [
        [_plain(row) for row in rows]
        for rows in Source(pattern).read()
        if all(row.labels.valence for row in rows if row.speaker == "client")
    ]
    return set_aside(plain, messages / labelled_count(plain), seed)[1]


def _plain(row: Row) -> Row:
    text = " ".join(row.text.split()[-AGENT_WORDS:]) if row.speaker == "agent" else row.text
    return replace(row, text=text, labels=Labels(row.labels.valence), goal_spans=None)


def trained(start: Base, recipe: Recipe, train: list[Conversation]) -> Base:
    base = replace(start, network=copy.deepcopy(start.network))
    with tempfile.TemporaryDirectory() as scratch:
        fit(base.network, base.layout, recipe, train, [], Path(scratch) / "checkpoint")
    return base


def one_fold(
    recipe: Recipe,
    more_epochs: int,
    labelled: list[Conversation],
    sources: dict[str, list[Conversation]],
    tests: dict[str, list[Conversation]],
) -> Iterator[tuple[tuple[str, str], Trial]]:
    torch.manual_seed(recipe.seed)
    teacher = trained(load_base(recipe, []), recipe, labelled)
    guessed = {
        name: list(guesses(teacher.network, teacher.layout, pool)) for name, pool in sources.items()
    }
    known = [row.labels for rows in labelled for row in rows]

    def scores(train: list[Conversation], epochs: int) -> dict[str, float]:
        student = trained(teacher, replace(recipe, epochs=epochs), train)
        return {
            name: level_scores(list(guesses(student.network, student.layout, test)))["valence"]
            for name, test in tests.items()
        }

    yield BASELINE, Trial(0, 0, scores(labelled, more_epochs))
    yield LONGER, Trial(0, 0, scores(labelled, 3 * more_epochs))
    for names, variant, selection in VARIANTS:
        offered = [each for name in names for each in guessed[name]]
        chosen = select([guess for _, guess in offered], known, selection)
        added = with_labels(relabelled([rows for name in names for rows in sources[name]], chosen))
        right = sum(truth == label for (truth, _), label in zip(offered, chosen, strict=True))
        trial = Trial(labelled_count(added), right, scores([*labelled, *added], more_epochs))
        yield (" and ".join(names), variant), trial


def table(trials: dict[tuple[str, str], list[Trial]]) -> Iterator[str]:
    yield f"| Source | Selection | Added | Right | F1, {IN} | Gain | p | F1, {OUT} | Gain | p |"
    yield "|---" * 10 + "|"
    for names, runs in trials.items():
        added, right = sum(run.added for run in runs), sum(run.right for run in runs)
        cells = [*names, f"{added / len(runs):.0f}", f"{right / added:.0%}" if added else ""]
        for test in (IN, OUT):
            own, baseline = (
                [run.scores[test] for run in each] for each in (runs, trials[BASELINE])
            )
            cells.append(f"{fmean(own):.3f} ± {stdev(own):.3f}")
            gain = f"{fmean(own) - fmean(baseline):+.3f}"
            cells += (
                [gain, f"{ttest_rel(own, baseline).pvalue:.3f}"] if own != baseline else ["", ""]
            )
        yield f"| {' | '.join(cells)} |"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    for option, default, meaning in (
        ("--base", "sentence-transformers/all-MiniLM-L6-v2", "the encoder"),
        ("--in-domain", str(CORPUS / "smoking-*.txt"), "labelled files"),
        ("--out-of-domain", str(CORPUS / "health-*.txt"), "labelled files on other goals"),
        ("--messages", 500, "of each domain"),
        ("--labelled", 0.35, "the share of a fold's training data that keeps its labels"),
        ("--folds", 5, "grouped by conversation"),
        ("--epochs", 5, "of the teacher"),
        ("--more-epochs", 1, "of the baseline and each variant"),
        ("--frozen-layers", 4, "lower layers that do not train"),
        ("--seed", 0, "of the samples and of training"),
    ):
        parser.add_argument(option, type=type(default), default=default, help=meaning)
    return parser.parse_args()


def main() -> None:
    options, started = parse_arguments(), time.process_time()
    recipe = Recipe(
        options.base,
        epochs=options.epochs,
        batch_size=8,
        learning_rate=3e-4,
        frozen_layers=options.frozen_layers,
        dropout=0,
    )
    data = {
        name: sample(pattern, options.messages, options.seed)
        for name, pattern in ((IN, options.in_domain), (OUT, options.out_of_domain))
    }
    trials: dict[tuple[str, str], list[Trial]] = defaultdict(list)
    sizes = []
    both = zip(*(folds(each, options.folds, options.seed) for each in data.values()), strict=True)
    for number, ((inside, test), (outside, other_test)) in enumerate(both):
        print(f"Fold {number + 1}/{options.folds}.", file=sys.stderr)
        seed = options.seed + number
        hidden, labelled = set_aside(inside, options.labelled, seed)
        sources = {IN: hidden, OUT: set_aside(outside, options.labelled, seed)[0]}
        tests = {IN: test, OUT: other_test}
        sizes.append([labelled_count(each) for each in (labelled, *sources.values())])
        for names, trial in one_fold(
            replace(recipe, seed=seed), options.more_epochs, labelled, sources, tests
        ):
            trials[names].append(trial)

    kept, own, other = (fmean(column) for column in zip(*sizes, strict=True))
    print(
        f"`{options.base}`, {options.folds} folds. In-domain: {size_of(data[IN])}. Out-of-domain: "
        f"{size_of(data[OUT])}. A fold keeps {kept:.0f} labels, and has {own:.0f} in-domain and "
        f"{other:.0f} out-of-domain messages to pseudo-label. "
        f"It took {(time.process_time() - started) / 60:.0f} core-minutes.\n"
    )
    print(*table(trials), sep="\n")
    tests_made = 2 * (len(trials) - 1)
    print(
        "\nF1 is valence macro F1: the mean and standard deviation over folds. Added is the mean "
        "number of pseudo-labels, and Right their accuracy by the hidden labels. p is from a "
        f"two-sided paired t-test over folds against the baseline. With {tests_made} tests, a "
        f"difference is significant at 5% if p is below {0.05 / tests_made:.4f} (Bonferroni)."
    )


if __name__ == "__main__":
    main()
