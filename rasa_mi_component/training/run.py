"""One training run, from a recipe to a finished model folder."""

import tempfile
from pathlib import Path

import torch
import transformers

from rasa_mi_component.coder import channels, folder
from rasa_mi_component.errors import ConfigError, InputError
from rasa_mi_component.training.base import Base, load_base
from rasa_mi_component.training.calibration import calibrate
from rasa_mi_component.training.card import write_card
from rasa_mi_component.training.export import write_graphs
from rasa_mi_component.training.fitting import fit
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.transcripts.rows import Conversation, Labels


def train_recipe(recipe: Recipe, output: Path) -> None:
    train, dev = (
        [conversation for source in sources for conversation in source.read()]
        for sources in (recipe.train, recipe.dev)
    )
    train_model(recipe, train, dev, output)


def train_model(
    recipe: Recipe, train: list[Conversation], dev: list[Conversation], output: Path
) -> None:
    """The folder appears only once it is whole. Until then a checkpoint lies beside it."""
    if output.exists():
        raise ConfigError(f"'{output}' already exists. Choose a new folder for the model.")
    if all(row.labels == Labels() for rows in train for row in rows):
        raise InputError("The training data has no labels. Add a `valence` column.")
    output.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = output.with_name(f"{output.name}.checkpoint")

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.manual_seed(recipe.seed)
    base = load_base(recipe, (row.text for rows in train for row in rows))
    dev_scores = fit(base.network, base.layout, recipe, train, dev, checkpoint)

    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        unfinished = Path(scratch) / output.name
        write_folder(base, recipe.language, _trained_flags(train), unfinished)
        calibrate(unfinished, dev)
        write_card(unfinished, recipe, train, dev, dev_scores)
        unfinished.rename(output)
    checkpoint.unlink()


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
        flag_thresholds={name: 0.0 for name in channels.FLAG_NAMES if name in flags}
        | base.flag_thresholds,
    ).save(path)


def _trained_flags(train: list[Conversation]) -> set[str]:
    all_labels = [row.labels for rows in train for row in rows]
    tags = {tag for labels in all_labels for thought in labels.thoughts for tag in thought.tags}
    return tags | {labels.risk for labels in all_labels if labels.risk}
