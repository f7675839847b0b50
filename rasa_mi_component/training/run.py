"""One training run, from a recipe to a finished model folder."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path

import torch

from rasa_mi_component.coder import channels, folder
from rasa_mi_component.coder.coder import MAX_CHARACTERS
from rasa_mi_component.errors import ConfigError, MessageTooLongError
from rasa_mi_component.evaluation.run import no_labels
from rasa_mi_component.training.base import Base, load_base
from rasa_mi_component.training.calibration import calibrate
from rasa_mi_component.training.card import write_card
from rasa_mi_component.training.continuing import rehearsal
from rasa_mi_component.training.export import write_graphs
from rasa_mi_component.training.fitting import fit
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.splits import labelled_count, size_of
from rasa_mi_component.transcripts.rows import Conversation

_STRICT_FLAGS = {"safe": 1.0}  # logits; coaching must not resume on a doubtful answer


def train_recipe(recipe: Recipe, output: Path) -> None:
    train, dev = (
        [conversation for source in sources for conversation in source.read()]
        for sources in (recipe.train, recipe.dev)
    )
    train_model(recipe, train, dev, output)


def train_model(
    recipe: Recipe,
    train: list[Conversation],
    dev: list[Conversation],
    output: Path,
    pseudo_labelled: int = 0,
) -> None:
    """The folder appears only once it is whole. Until then a checkpoint lies beside it."""
    check_output(output)
    check_lengths([*train, *dev])
    if not labelled_count(train):
        raise no_labels("The training data")
    output = output.resolve()
    output.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = output.with_name(f"{output.name}.checkpoint")

    torch.manual_seed(recipe.seed)
    base = load_base(recipe, (row.text for rows in train for row in rows))
    rehearsed = rehearsal(base.settings, train, dev) if recipe.rehearse else []
    for use, data in (("Training", train), ("Rehearsing", rehearsed), ("Stopping early", dev)):
        if data:
            print(f"{use} on {size_of(data)}.", file=sys.stderr)
    mixed = [*train, *rehearsed]
    dev_scores = fit(base.network, base.layout, recipe, mixed, dev, checkpoint)

    with scratch_folder(output) as unfinished:
        write_folder(base, recipe.language, _trained_flags(mixed), unfinished)
        calibrate(unfinished, dev)
        as_run = replace(recipe, rehearse=bool(rehearsed))
        write_card(unfinished, as_run, train, dev, dev_scores, pseudo_labelled)
        publish(unfinished, output)
    checkpoint.unlink()


def check_output(output: Path) -> None:
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise ConfigError(f"'{output}' already exists. Choose a new folder for the model.")


def check_lengths(conversations: list[Conversation]) -> None:
    """The coder would refuse such a message too, but only after the long wait for training."""
    for row in chain.from_iterable(conversations):
        if row.speaker == "client" and len(row.text) > MAX_CHARACTERS:
            raise MessageTooLongError(
                f"{row.place}: the message is over {MAX_CHARACTERS:,} characters. Split it up."
            )


@contextmanager
def scratch_folder(output: Path) -> Iterator[Path]:
    """A free path on the disk of `output`. What is not published from it is removed."""
    parent = output.resolve().parent
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".rasa-mi-", dir=parent) as scratch:
        yield Path(scratch) / "model"


def publish(model: Path, output: Path) -> None:
    output = output.resolve()
    if output.exists():
        output.rmdir()  # fails unless it is empty
    model.rename(output)


def write_folder(base: Base, language: str, flags: set[str], path: Path, int8: bool = True) -> None:
    path.mkdir()
    write_graphs(base.network, path, int8)
    base.layout.tokenizer.save(str(path / folder.TOKENIZER), pretty=False)
    architecture = base.network.encoder.transformer.config.to_dict()
    architecture.pop("_name_or_path", None)
    folder.Settings(
        language=language,
        start_id=base.layout.start_id,
        separator_id=base.layout.separator_id,
        architecture=architecture,
        sha256={name: folder.checksum(path / name) for name in folder.CHECKED_FILES},
        flag_thresholds={
            name: _STRICT_FLAGS.get(name, 0.0) for name in channels.FLAG_NAMES if name in flags
        }
        | (base.settings.flag_thresholds if base.settings else {}),
        temperatures=base.settings.temperatures if base.settings else {},
    ).save(path)


def _trained_flags(train: list[Conversation]) -> set[str]:
    all_labels = [row.labels for rows in train for row in rows]
    tags = {tag for labels in all_labels for thought in labels.thoughts for tag in thought.tags}
    return tags | {labels.risk for labels in all_labels if labels.risk}
