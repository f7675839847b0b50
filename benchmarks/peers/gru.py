"""The classifier of Tavabi et al. 2021: a GRU over the vectors of the last few turns."""

from collections.abc import Callable, Sequence
from copy import deepcopy

import torch
from torch.nn.utils.rnn import pack_sequence
from tqdm import trange

from benchmarks.peers import data
from benchmarks.peers.data import Example, Peer, Setup
from benchmarks.peers.tensors import targets_and_loss
from rasa_mi_component.scheme import VALENCES

Vectorize = Callable[[list[str]], torch.Tensor]
_BATCH = 32


class _Classifier(torch.nn.Module):
    def __init__(self, width: int, units: int) -> None:
        super().__init__()
        self.gru = torch.nn.GRU(width, units)
        self.head = torch.nn.Linear(units, len(VALENCES))

    def forward(self, windows: list[torch.Tensor]) -> torch.Tensor:
        """Each window is (turn, feature). The result is (window, valence)."""
        _, last = self.gru(pack_sequence(windows, enforce_sorted=False))
        return self.head(last[0])

    @torch.no_grad()
    def guesses(self, windows: list[torch.Tensor]) -> list[str]:
        return [VALENCES[index] for index in self(windows).argmax(1)]


def gru_peer(
    setup: Setup, vectors: str, vectorize: Vectorize, units: int, rate: float, epochs: int
) -> Peer:
    train, dev = setup.annomi("train"), setup.annomi("dev")
    known, held_out = _windows(train, vectorize), _windows(dev, vectorize)
    targets, loss = targets_and_loss(train, "valence")
    torch.manual_seed(setup.seed)
    model = _Classifier(known[0].shape[1], units)
    optimizer = torch.optim.AdamW(model.parameters(), rate, fused=True)
    best, best_f1, best_epoch = model, -1.0, 0
    for epoch in trange(1, epochs + 1, desc="Training the GRU", disable=None):
        for batch in torch.randperm(len(train)).split(_BATCH):
            optimizer.zero_grad()
            loss(model([known[at] for at in batch]), targets[batch]).backward()
            optimizer.step()
        if (f1 := data.f1_of(dev, "valence", model.guesses(held_out))) > best_f1:
            best, best_f1, best_epoch = deepcopy(model), f1, epoch
    return Peer(
        f"{vectors} and a speaker bit, into a GRU of {units} over {data.TURN_CHANGES} turn "
        f"changes; weighted loss, AdamW at {rate:g}",
        data.annomi_description(train),
        f"epoch {best_epoch} of {epochs}, by macro F1 on AnnoMI dev ({best_f1:.3f})",
        {"valence": lambda examples: best.guesses(_windows(examples, vectorize))},
    )


def turn_texts(examples: Sequence[Example]) -> list[str]:
    return sorted({turn.text for example in examples for turn in example.turns})


def _windows(examples: Sequence[Example], vectorize: Vectorize) -> list[torch.Tensor]:
    texts = turn_texts(examples)
    vector_of = dict(zip(texts, vectorize(texts), strict=True))
    bit = {"client": torch.ones(1), "agent": torch.zeros(1)}
    return [
        torch.stack([torch.cat([vector_of[turn.text], bit[turn.speaker]]) for turn in each.turns])
        for each in examples
    ]
