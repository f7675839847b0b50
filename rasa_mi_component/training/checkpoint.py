"""Saves a run's progress so that it can resume. Safetensors, so that no pickle is loaded."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from rasa_mi_component.errors import ConfigError


@dataclass
class Progress:
    epoch: int = 0
    batch: int = 0
    dev_scores: list[float] = field(default_factory=list)


@dataclass
class Checkpoint:
    path: Path
    fingerprint: str
    """Of the recipe and data: a checkpoint of another run must not be resumed."""
    network: nn.Module
    optimizer: torch.optim.Optimizer
    progress: Progress = field(default_factory=Progress)
    best_weights: dict[str, Tensor] = field(default_factory=dict)

    def trained_weights(self) -> dict[str, Tensor]:
        parameters = self.network.named_parameters()
        return {name: value.detach().clone() for name, value in parameters if value.requires_grad}

    def save(self) -> None:
        parts = {"now": self.trained_weights(), "best": self.best_weights}
        parts |= self.optimizer.state_dict()["state"]
        tensors = {
            f"{part}/{name}": tensor.cpu().contiguous()
            for part, named in parts.items()
            for name, tensor in named.items()
        }
        notes = {"fingerprint": self.fingerprint, "progress": json.dumps(asdict(self.progress))}
        unfinished = self.path.with_name(f"{self.path.name}.part")
        save_file(tensors, unfinished, notes)
        unfinished.replace(self.path)

    def resume(self) -> None:
        try:
            with safe_open(self.path, "pt") as stored:
                notes = stored.metadata() or {}
        except SafetensorError:
            raise ConfigError(f"'{self.path}' is corrupt. Delete it to start afresh.") from None
        if notes.get("fingerprint") != self.fingerprint:
            raise ConfigError(
                f"'{self.path}' is the checkpoint of a run with another recipe or other data. "
                "Delete it to start afresh, or choose another output folder."
            )
        self.progress = Progress(**json.loads(notes["progress"]))
        parts: dict[str, dict[str, Tensor]] = {}
        for key, tensor in load_file(self.path).items():
            part, name = key.split("/")
            parts.setdefault(part, {})[name] = tensor
        self.network.load_state_dict(parts.pop("now"), strict=False)
        self.best_weights = parts.pop("best", {})
        state = {int(index): named for index, named in parts.items()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": state})
