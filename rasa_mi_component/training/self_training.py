"""Self-training (Meyer et al. 2024): train, pseudo-label logs, retrain, and keep only a gain."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rasa_mi_component.evaluation.result import Evaluation
from rasa_mi_component.evaluation.run import evaluate
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.training.comparison import coded, mean_macro_f1
from rasa_mi_component.training.continuing import model_folder
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.run import publish, scratch_folder, train_model
from rasa_mi_component.training.selection import Selection, relabelled, select
from rasa_mi_component.training.splits import labelled_count, size_of, with_labels, without
from rasa_mi_component.transcripts.rows import Conversation, Labels

SELF_TRAINED = "self-trained"

Logs = Sequence[tuple[str, list[Conversation]]]  # each with the name of its source


@dataclass(frozen=True)
class Outcome:
    results: dict[str, Evaluation]
    """On dev. `SELF_TRAINED` is absent if no pseudo-label was chosen."""
    kept: bool


def self_train(
    recipe: Recipe,
    train: list[Conversation],
    dev: list[Conversation],
    logs: Logs,
    selection: Selection,
    output: Path,
) -> Outcome:
    """`output` is written only if dev improves."""
    base = model_folder(recipe.base)
    results = {"base": evaluate(coded(base, dev))} if base else {}
    with scratch_folder(output) as teacher:
        train_model(recipe, train, dev, teacher)
        results["labels only"] = evaluate(coded(teacher, dev))
        added = _pseudo_labelled(teacher, logs, train, dev, selection)
    if not added:
        return Outcome(results, kept=False)

    with scratch_folder(output) as student:
        train_model(recipe, [*train, *added], dev, student, labelled_count(added))
        result = evaluate(coded(student, dev))
        if kept := mean_macro_f1(result) > max(map(mean_macro_f1, results.values())):
            publish(student, output)
    return Outcome(results | {SELF_TRAINED: result}, kept)


def _pseudo_labelled(
    teacher: Path,
    logs: Logs,
    train: list[Conversation],
    dev: list[Conversation],
    selection: Selection,
) -> list[Conversation]:
    pool: list[Conversation] = []
    guesses = []
    for source, every in logs:
        # Labelled data is often drawn from these very logs, and dev must stay unseen.
        fresh = without(every, [*train, *dev, *pool])
        note = f"{len(fresh):,} new conversations of {len(every):,}"
        print(f"Pseudo-labelling {source}: {note}.", file=sys.stderr)
        guesses += [record for _, record in coded(teacher, fresh) if record]
        pool += fresh

    known = (row.labels for rows in train for row in rows)
    # An empty message has no units. It is certainly neutral, and would teach nothing.
    chosen = iter(select([each.probabilities for each in guesses if each.units], known, selection))
    labels = [next(chosen) if each.units else Labels() for each in guesses]
    added = with_labels(relabelled(pool, labels))
    print(f"Chose {size_of(added)}.", file=sys.stderr)
    for level in LEVELS:
        if counts := Counter(filter(None, (getattr(each, level) for each in labels))):
            listed = ", ".join(f"{count:,} {value}" for value, count in counts.most_common())
            print(f"  {level}: {listed}", file=sys.stderr)
    return added
