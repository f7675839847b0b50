"""Trains on a user's labelled conversations, and measures the result on others of them."""

import sys
from pathlib import Path

from rasa_mi_component.evaluation.result import Evaluation
from rasa_mi_component.evaluation.run import evaluate
from rasa_mi_component.training import splits
from rasa_mi_component.training.comparison import Coded, coded
from rasa_mi_component.training.continuing import model_folder
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.run import scratch_folder, train_model
from rasa_mi_component.transcripts.rows import Conversation

_DEV_SHARE = 0.15
_LEAST_DEV = 30  # labelled messages; fewer would choose an epoch by chance


def train_and_measure(
    recipe: Recipe,
    train: list[Conversation],
    dev: list[Conversation],
    held_out: list[Conversation],
    output: Path,
) -> dict[str, Evaluation]:
    """The figures "before" (a bare encoder has none) and "after"; none without `held_out`."""
    results = _before(recipe, held_out)
    _train(recipe, train, dev, output)
    return results | {"after": evaluate(coded(output, held_out))} if held_out else {}


def cross_validate(
    recipe: Recipe, labelled: list[Conversation], dev: list[Conversation], count: int, output: Path
) -> dict[str, Evaluation]:
    """Figures over all folds together. The model in `output` is then trained on everything."""
    folds = splits.folds(labelled, count, recipe.seed)
    results = _before(recipe, labelled)
    unseen: Coded = []
    for number, (train, held_out) in enumerate(folds, 1):
        print(f"Fold {number}/{count}.", file=sys.stderr)
        with scratch_folder(output) as model:
            _train(recipe, train, dev, model)
            unseen += coded(model, held_out)
    print("The final model.", file=sys.stderr)
    _train(recipe, labelled, dev, output)
    return results | {"after": evaluate(unseen)}


def _before(recipe: Recipe, held_out: list[Conversation]) -> dict[str, Evaluation]:
    base = model_folder(recipe.base)
    return {"before": evaluate(coded(base, held_out))} if base and held_out else {}


def _train(
    recipe: Recipe, train: list[Conversation], dev: list[Conversation], output: Path
) -> None:
    """Dev data comes out of `train`, so what is held out never chooses the epoch."""
    if not dev:
        rest, aside = splits.set_aside(train, _DEV_SHARE, recipe.seed)
        if splits.labelled_count(aside) >= _LEAST_DEV:
            train, dev = rest, aside
    train_model(recipe, train, dev, output)
