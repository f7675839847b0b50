"""The network in torch. `encoder` and `context` become the model folder's two graphs."""

from typing import Any

import torch
from torch import Tensor, nn

from rasa_mi_component.coder import channels
from rasa_mi_component.coder.pieces import AGENT, CLIENT

CONTEXT_SIZE = 256
HEAD_DROPOUT = 0.1


class ExchangeEncoder(nn.Module):
    def __init__(self, transformer: Any) -> None:
        super().__init__()
        self.transformer = transformer
        hidden = transformer.config.hidden_size
        self.summary = nn.Sequential(
            nn.Linear(2 * hidden, CONTEXT_SIZE), nn.LayerNorm(CONTEXT_SIZE)
        )
        self.goal = nn.Linear(hidden, 1)

    def forward(
        self, ids: Tensor, roles: Tensor, mask: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        """[pieces, tokens] -> states [pieces, tokens, hidden], vectors [pieces, context] and
        goal logits [pieces, tokens]."""
        mask = torch.ones_like(ids) if mask is None else mask
        states = self.transformer(input_ids=ids, attention_mask=mask)[0]
        pooled = []
        for role in (AGENT, CLIENT):
            chosen = (roles == role).unsqueeze(-1).to(states.dtype)
            pooled.append((states * chosen).sum(1) / chosen.sum(1).clamp(min=1))
        return states, self.summary(torch.cat(pooled, -1)), self.goal(states)[..., 0]


class ContextHeads(nn.Module):
    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.gru = nn.GRU(CONTEXT_SIZE, CONTEXT_SIZE, batch_first=True)
        self.from_token = nn.Linear(hidden, CONTEXT_SIZE)
        self.from_context = nn.Linear(CONTEXT_SIZE, 2 * CONTEXT_SIZE)
        self.dropout = nn.Dropout(HEAD_DROPOUT)
        self.out = nn.Linear(CONTEXT_SIZE, channels.WIDTH)
        with torch.no_grad():
            self.out.bias[channels.FLAGS] = -4.0  # flags are rare

    def forward(self, states: Tensor, window: Tensor) -> Tensor:
        """One piece: states [tokens, hidden], window [steps, context] -> [tokens, channels]."""
        return self.logits(states, self.gru(window.unsqueeze(0))[0][:, -1])

    def logits(self, states: Tensor, context: Tensor) -> Tensor:
        # Scaling lets the context turn a token's meaning round, as a question does to "yes".
        scale, shift = self.from_context(context).split(CONTEXT_SIZE, dim=-1)
        features = nn.functional.gelu(self.from_token(states) * (1 + scale) + shift)
        logits: Tensor = self.out(self.dropout(features))
        return logits


class MINetwork(nn.Module):
    def __init__(self, transformer: Any) -> None:
        super().__init__()
        self.encoder = ExchangeEncoder(transformer)
        self.context = ContextHeads(transformer.config.hidden_size)

    def freeze(self, layers: int) -> None:
        """Freeze the word embeddings and, with `layers`, all that lies below that layer."""
        transformer = self.encoder.transformer
        transformer.get_input_embeddings().requires_grad_(False)
        if layers:
            stack = next(part for part in transformer.modules() if isinstance(part, nn.ModuleList))
            transformer.requires_grad_(False)
            stack[layers:].requires_grad_(True)
