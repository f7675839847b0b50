"""A training recipe: the data, the starting point and the settings, read from YAML."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import check_options, read_yaml
from rasa_mi_component.training.continuing import gentle_defaults, model_folder
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.annomi import read_annomi_split
from rasa_mi_component.transcripts.rows import Conversation, conversations


@dataclass(frozen=True)
class Source:
    """A labelled file, a folder or pattern of them, or one split of AnnoMI."""

    path: str
    splits: str | None = None
    split: str | None = None
    model_labels: str | None = None

    def read(self) -> list[Conversation]:
        if self.splits and self.split:
            model_labels = Path(self.model_labels) if self.model_labels else None
            rows = read_annomi_split(Path(self.path), Path(self.splits), self.split, model_labels)
            return conversations(rows)
        if self.splits or self.split or self.model_labels:
            raise ConfigError(f"The source '{self.path}' needs both `splits` and `split`.")
        path = Path(self.path)
        files = [path] if path.exists() else sorted(path.parent.glob(path.name)) or [path]
        return [conversation for file in files for conversation in conversations(read_rows(file))]


@dataclass(frozen=True)
class Recipe:
    """docs/training.md describes each key."""

    base: str
    train: tuple[Source, ...] = ()
    dev: tuple[Source, ...] = ()
    language: str = "en"
    seed: int = 0
    epochs: int = 3
    patience: int = 2
    batch_size: int = 32
    learning_rate: float = 1e-4
    head_learning_rate: float = 1e-3
    class_weighting: float = 0.3
    frozen_layers: int = 0
    dropout: float = 0.1
    layers: int | None = None
    vocabulary_size: int | None = None
    rehearse: bool = True

    def __post_init__(self) -> None:
        sizes = ("epochs", "patience", "batch_size", "layers", "vocabulary_size")
        for name in (*sizes, "learning_rate", "head_learning_rate"):
            if getattr(self, name) is not None and not getattr(self, name) > 0:
                raise ConfigError(f"`{name}` must be above 0, not {getattr(self, name)}.")
        for name in ("class_weighting", "dropout"):
            if not 0 <= getattr(self, name) <= 1:
                raise ConfigError(f"`{name}` must be from 0 to 1, not {getattr(self, name)}.")
        for name in ("seed", "frozen_layers"):
            if getattr(self, name) < 0:
                raise ConfigError(f"`{name}` must be 0 or more, not {getattr(self, name)}.")

    @classmethod
    def suited_to(cls, base: str, **options: Any) -> "Recipe":
        """A recipe whose defaults are gentle if `base` is a model that is already trained."""
        path = model_folder(base)
        return cls(base, **(gentle_defaults(path, options) if path else {}) | options)

    @classmethod
    def load(cls, path: Path) -> "Recipe":
        options = read_yaml(path)
        types = {field.name: field.type for field in fields(cls)}
        check_options(options, {**types, "train": list, "dev": list}, str(path), ["base", "train"])
        sources = {
            part: tuple(_source(entry, f"{path}, `{part}`") for entry in options.get(part, []))
            for part in ("train", "dev")
        }
        return cls.suited_to(**{**options, **sources})


def _source(entry: Any, where: str) -> Source:
    options = {"path": entry} if isinstance(entry, str) else entry
    check_options(options, {field.name: field.type for field in fields(Source)}, where, ["path"])
    return Source(**options)
