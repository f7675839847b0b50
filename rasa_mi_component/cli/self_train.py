"""Train on a labelled transcript and on pseudo-labels for unlabelled logs."""

import argparse
from dataclasses import fields

from rasa_mi_component.cli import training
from rasa_mi_component.errors import InputError
from rasa_mi_component.scheme import LEVELS

_DEV_SHARE = 0.25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_arguments(parser)
    add = parser.add_argument_group("pseudo-labels").add_argument
    add(
        "--unlabelled",
        nargs="+",
        action="extend",
        required=True,
        metavar="LOG",
        help="the sources to pseudo-label, in any format of FILE; their own labels are ignored",
    )
    add(
        "--relevance",
        type=training.share,
        metavar="P",
        help="first drop the messages whose probability of not being neutral is below P "
        "(default: no filter)",
    )
    add(
        "--confidence",
        type=_thresholds,
        action="append",
        metavar="[LEVEL=]P",
        help="the probability that a guess needs, at every level or at one, such as topic=0.8; "
        "may be repeated (default: 0.9)",
    )
    add(
        "--balance",
        choices=("all", "minority", "equal", "lowered"),
        help="add all sure guesses, only the rarest class, equal numbers of each class, or all "
        "with a lowered threshold for the rarest class (default: all)",
    )
    add(
        "--minority-confidence",
        type=training.share,
        metavar="P",
        help="the threshold that --balance lowered gives the rarest class (default: 0.7)",
    )
    add(
        "--share",
        type=training.share,
        metavar="SHARE",
        help="add only this share of each class's pseudo-labels, the surest first (default: 1)",
    )


def run(arguments: argparse.Namespace) -> None:
    training.start(arguments.output)
    from rasa_mi_component.training.comparison import side_by_side
    from rasa_mi_component.training.selection import Selection
    from rasa_mi_component.training.self_training import SELF_TRAINED, self_train
    from rasa_mi_component.training.splits import set_aside, size_of
    from rasa_mi_component.transcripts.sources import source_name

    options = {field.name: getattr(arguments, field.name) for field in fields(Selection)}
    options["confidence"] = dict(pair for given in arguments.confidence or [] for pair in given)
    selection = Selection(**{name: value for name, value in options.items() if value is not None})
    train, dev = training.labelled_and_dev(arguments)
    logs = [(source_name(log), training.read(log, arguments)) for log in arguments.unlabelled]
    recipe = training.recipe_of(arguments)
    if not dev:
        train, dev = set_aside(train, _DEV_SHARE, recipe.seed)
    if not dev:
        raise InputError(
            f"{source_name(arguments.file)} has too few conversations to hold any out "
            f"({size_of(train)}), so a gain cannot be measured. Label more, or give --dev."
        )

    outcome = self_train(recipe, train, dev, logs, selection, arguments.output)
    print(f"Dev: {size_of(dev)}. Brackets hold 95% intervals.\n{side_by_side(outcome.results)}")
    if outcome.kept:
        training.announce(arguments.output)
    elif SELF_TRAINED in outcome.results:
        print("Self-training did not improve the dev score, so no model was written.")
    else:
        print(
            "No pseudo-label was chosen, so no model was written. "
            "Lower --confidence, or add logs that are not in FILE."
        )


def _thresholds(text: str) -> list[tuple[str, float]]:
    level, _, value = text.rpartition("=")
    if level and level not in LEVELS:
        raise argparse.ArgumentTypeError(f"the level must be one of {', '.join(LEVELS)}")
    return [(each, training.share(value)) for each in ([level] if level else LEVELS)]
