"""Train a model on a labelled transcript, or from a recipe (FILE.yml)."""

import argparse
from pathlib import Path

from rasa_mi_component.cli import arguments as shared
from rasa_mi_component.cli import training
from rasa_mi_component.errors import ConfigError

_HELD_OUT = 0.2
_NOT_FOR_A_RECIPE = ("base", "dev", "target", "held_out", "folds", *training.RECIPE_OPTIONS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_arguments(parser)
    measuring = parser.add_mutually_exclusive_group()
    measuring.add_argument(
        "--held-out",
        type=training.share,
        metavar="SHARE",
        help="the share of FILE that measures the model before and after, and is not trained on "
        f"(default: {_HELD_OUT})",
    )
    measuring.add_argument(
        "--folds",
        type=shared.positive_integer,
        metavar="K",
        help="measure by K-fold cross-validation over conversations, then train on all of FILE",
    )


def run(arguments: argparse.Namespace) -> None:
    training.start(arguments.output)
    if Path(arguments.file).suffix.lower() in (".yml", ".yaml"):
        _from_recipe(arguments)
    else:
        _from_transcript(arguments)
    training.announce(arguments.output)


def _from_recipe(arguments: argparse.Namespace) -> None:
    from rasa_mi_component.training.recipe import Recipe
    from rasa_mi_component.training.run import train_recipe

    for name in _NOT_FOR_A_RECIPE:
        if getattr(arguments, name) is not None:
            raise ConfigError(
                f"--{name.replace('_', '-')} is for a transcript. A recipe holds its own "
                f"settings, so edit {arguments.file}."
            )
    train_recipe(Recipe.load(Path(arguments.file)), arguments.output)


def _from_transcript(arguments: argparse.Namespace) -> None:
    from rasa_mi_component.training.adapting import cross_validate, train_and_measure
    from rasa_mi_component.training.comparison import mean_macro_f1, side_by_side
    from rasa_mi_component.training.splits import set_aside, size_of

    labelled, dev = training.labelled_and_dev(arguments)
    recipe = training.recipe_of(arguments)
    if arguments.folds:
        results = cross_validate(recipe, labelled, dev, arguments.folds, arguments.output)
        title = f"Cross-validated in {arguments.folds} folds: {size_of(labelled)}"
    else:
        share = _HELD_OUT if arguments.held_out is None else arguments.held_out
        train, held_out = set_aside(labelled, share, recipe.seed)
        if share and not held_out:
            print(
                f"Too few conversations to hold any out ({size_of(labelled)}), so all are "
                "trained on and the result is not measured. Label more conversations.",
                flush=True,
            )
        results = train_and_measure(recipe, train, dev, held_out, arguments.output)
        title = f"Held out: {size_of(held_out)}"
    if results:
        print(f"{title}. Brackets hold 95% intervals.\n{side_by_side(results)}")
    if "before" in results and mean_macro_f1(results["after"]) < mean_macro_f1(results["before"]):
        print("The new model scores lower than its base here. Check the labels, or add more.")
