"""What `train` and `self-train` share."""

import argparse
import json
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_mi_component.cli import arguments as shared
from rasa_mi_component.errors import InputError, needs_extra
from rasa_mi_component.scheme import RISKS

if TYPE_CHECKING:
    from rasa_mi_component.training.recipe import Recipe
    from rasa_mi_component.transcripts.rows import Conversation

# They default to None, so that the recipe's own defaults show through.
RECIPE_OPTIONS = ("language", "epochs", "learning_rate", "frozen_layers", "seed")
_LIBRARIES = ("torch", "transformers", "onnx", "safetensors", "huggingface_hub")
_BATCH_SIZE = 16  # a small file still gives enough steps
_EPOCHS_FROM_AN_ENCODER = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    shared.add_input(parser)
    add = parser.add_argument
    add("--output", type=Path, required=True, metavar="DIR", help="the new model's folder")
    add(
        "--base",
        help="the model to continue (an embedded language, a folder or a Hugging Face id), or a "
        "Hugging Face encoder to start from (default: en)",
    )
    add(
        "--dev",
        metavar="FILE",
        help="labelled conversations that choose the epoch and the calibration "
        "(default: a part of FILE)",
    )
    shared.add_target(parser)
    add("--language", metavar="CODE", help="the language of FILE (default: the base's, or en)")
    add(
        "--epochs",
        type=shared.positive_integer,
        metavar="N",
        help=f"passes over the data (default: 3; {_EPOCHS_FROM_AN_ENCODER} from an encoder)",
    )
    add("--learning-rate", type=float, metavar="RATE", help="default: 4e-5; 1e-4 from an encoder")
    add(
        "--frozen-layers",
        type=int,
        metavar="N",
        help="lower layers to leave as they are (default: half; none from an encoder)",
    )
    add("--seed", type=int, metavar="N", help="of the splits and of training (default: 0)")


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 1, not '{text}'")
    return float(text)


def start(output: Path) -> None:
    """Find a missing extra or a wrong output before any long work."""
    with needs_extra("train", *_LIBRARIES):
        for name in _LIBRARIES:
            import_module(name)
    from rasa_mi_component.training.run import check_output

    check_output(output)


def recipe_of(arguments: argparse.Namespace) -> "Recipe":
    from rasa_mi_component.training.continuing import model_folder
    from rasa_mi_component.training.recipe import Recipe

    base = arguments.base or "en"
    given = {name: value for name in RECIPE_OPTIONS if (value := vars(arguments)[name]) is not None}
    if not model_folder(base):
        given.setdefault("epochs", _EPOCHS_FROM_AN_ENCODER)
    return Recipe.suited_to(base, batch_size=_BATCH_SIZE, **given)


def read(source: str, arguments: argparse.Namespace) -> list["Conversation"]:
    from rasa_mi_component.training.run import check_lengths
    from rasa_mi_component.transcripts import read_rows
    from rasa_mi_component.transcripts.rows import conversations

    found = conversations(read_rows(source, arguments.encoding))
    check_lengths(found)
    return [[replace(row, target=row.target or arguments.target) for row in rows] for rows in found]


def labelled_and_dev(
    arguments: argparse.Namespace,
) -> tuple[list["Conversation"], list["Conversation"]]:
    from rasa_mi_component.evaluation.run import no_labels
    from rasa_mi_component.training.splits import size_of, with_labels, without
    from rasa_mi_component.transcripts.sources import source_name

    def labelled(source: str) -> list["Conversation"]:
        if not (found := with_labels(read(source, arguments))):
            raise no_labels(source_name(source))
        return found

    every, dev = labelled(arguments.file), labelled(arguments.dev) if arguments.dev else []
    apart = without(every, dev)
    if not apart:
        raise InputError("--dev holds every labelled conversation of FILE. Name another file.")
    if len(apart) < len(every):
        print(f"Using {size_of(apart)}; the others are also in --dev.", file=sys.stderr)
    return apart, dev


def announce(output: Path) -> None:
    from rasa_mi_component.coder.folder import read_settings
    from rasa_mi_component.training.continuing import flagged_risks

    flagged = flagged_risks(read_settings(output))
    if not flagged:
        print("This model flags no risks, since it was trained with no risk labels.")
    elif missing := [risk for risk in RISKS if risk not in flagged]:
        print(f"This model never flags {', '.join(missing)}: it had no such risk labels.")
    print(
        f"Wrote the model to {output}. To serve it, add its path in config.yml:\n"
        "  - name: rasa_mi_component.MIClassifier\n"
        f"    model: {json.dumps(str(output.resolve()), ensure_ascii=False)}"
    )
