"""Runs the network over a batch of stretches, as the coder would message by message."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pack_sequence, pad_sequence

from rasa_mi_component.coder.exchanges import WINDOW
from rasa_mi_component.coder.pieces import CLIENT, OTHER, Piece
from rasa_mi_component.training.examples import Example
from rasa_mi_component.training.network import MINetwork

_PADDING_PER_PASS = 40  # tokens; about what one more transformer call costs on a CPU


class Output(NamedTuple):
    example: Example
    logits: Tensor  # [client tokens, channels]
    goal: Tensor  # [agent and client tokens of the first piece]


def forward(network: MINetwork, batch: list[list[Example]]) -> list[Output]:
    pieces: list[Piece] = []
    windows: list[slice] = []
    for stretch in batch:
        opening = len(pieces)
        pieces += [piece for example in stretch for piece in example.pieces]
        windows += [slice(max(opening, i + 1 - WINDOW), i + 1) for i in range(opening, len(pieces))]

    states, vectors, goals = zip(*_encode(network, pieces), strict=True)
    steps = torch.stack(vectors)
    packed = pack_sequence([steps[window] for window in windows], enforce_sorted=False)
    contexts = network.context.gru(packed)[1][0]
    lengths = torch.tensor([len(each) for each in states], device=steps.device)
    logits = network.context.logits(torch.cat(states), contexts.repeat_interleave(lengths, dim=0))

    examples = [example for stretch in batch for example in stretch]
    sizes = [sum(len(piece.client) for piece in example.pieces) for example in examples]
    outputs, first_piece = [], 0
    for example, own in zip(examples, torch.split(logits, sizes), strict=True):
        outputs.append(Output(example, own, goals[first_piece]))
        first_piece += len(example.pieces)
    return outputs


def _encode(network: MINetwork, pieces: list[Piece]) -> list[tuple[Tensor, Tensor, Tensor]]:
    device = network.context.out.weight.device
    encoded = {}
    for group in _like_lengths([len(piece.ids) for piece in pieces]):
        ids, roles, mask = (
            pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(device)
            for rows in zip(
                *((pieces[i].ids, pieces[i].roles, [1] * len(pieces[i].ids)) for i in group),
                strict=True,
            )
        )
        for index, role, states, vector, goal in zip(
            group, roles, *network.encoder(ids, roles, mask), strict=True
        ):
            encoded[index] = (states[role == CLIENT], vector, goal[role != OTHER])
    return [encoded[index] for index in range(len(pieces))]


def _like_lengths(lengths: list[int]) -> list[list[int]]:
    """Groups of indices that waste little on padding."""
    groups: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if not groups or sum(lengths[index] - lengths[i] for i in groups[-1]) > _PADDING_PER_PASS:
            groups.append([])
        groups[-1].append(index)
    return groups
