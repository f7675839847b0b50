"""What the peers on torch share."""

from collections.abc import Iterator, Sequence
from typing import Any

import torch

from benchmarks.peers.data import Example, labels_at
from rasa_mi_component.scheme import LEVELS

MOST_TOKENS = 48


def targets_and_loss(
    examples: Sequence[Example], level: str
) -> tuple[torch.Tensor, torch.nn.Module]:
    """The loss weighs each class by the inverse of its frequency."""
    values = LEVELS[level]
    targets = torch.tensor([values.index(label) for label in labels_at(examples, level)])
    counts = targets.bincount(minlength=len(values)).clamp(min=1)
    return targets, torch.nn.CrossEntropyLoss(weight=len(targets) / counts)


def length_sorted(
    tokenizer: Any, texts: Sequence[str], size: int
) -> Iterator[tuple[list[int], Any]]:
    """Batches with little padding, each after the indices of its texts."""
    ids = tokenizer(list(texts), truncation=True, max_length=MOST_TOKENS)["input_ids"]
    order = sorted(range(len(texts)), key=lambda at: len(ids[at]))
    for start in range(0, len(order), size):
        indices = order[start : start + size]
        batch = {"input_ids": [ids[at] for at in indices]}
        yield indices, tokenizer.pad(batch, return_tensors="pt")
