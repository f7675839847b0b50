"""Makes DeBERTa cheap on short input. Other encoders pass through unchanged."""

from typing import Any

from torch import Tensor, nn

RELATIVE_SPAN = 64


def with_short_distances(transformer: Any) -> Any:
    """DeBERTa pays for 512 relative positions in every layer, and a piece uses few of them."""
    config = transformer.config
    buckets = getattr(config, "position_buckets", -1)
    if config.model_type != "deberta-v2" or buckets < 2 * RELATIVE_SPAN:
        return transformer
    weights = transformer.state_dict()
    name = "encoder.rel_embeddings.weight"
    weights[name] = weights[name][buckets - RELATIVE_SPAN : buckets + RELATIVE_SPAN]
    config.position_buckets, config.max_relative_positions = -1, RELATIVE_SPAN
    shortened = type(transformer)(config)
    shortened.load_state_dict(weights)
    return shortened


def specialise_for_one_piece(transformer: Any) -> None:
    """For export: the general attention traces to thousands of nodes of shape arithmetic."""
    for name, module in list(transformer.named_modules()):
        if getattr(module, "share_att_key", False) and {*module.pos_att_type} == {"c2p", "p2c"}:
            transformer.set_submodule(name, _OnePieceAttention(module))


class _OnePieceAttention(nn.Module):
    """Disentangled attention without batch or padding, so its position terms are constants."""

    def __init__(self, general: Any) -> None:
        super().__init__()
        self.query_proj, self.key_proj = general.query_proj, general.key_proj
        self.value_proj = general.value_proj
        self.heads, self.width = general.num_attention_heads, general.attention_head_size
        self.span = general.pos_ebd_size

    def forward(
        self, states: Tensor, *_: Any, relative_pos: Tensor, rel_embeddings: Tensor, **__: Any
    ) -> tuple[Tensor, None]:
        def by_head(projected: Tensor) -> Tensor:  # [heads, tokens, width]
            return projected.reshape(-1, self.heads, self.width).transpose(0, 1)

        def by_distance(content: Tensor, projection: nn.Module, distances: Tensor) -> Tensor:
            rows = (distances + self.span).clamp(0, 2 * self.span - 1).repeat(self.heads, 1, 1)
            return (content @ by_head(projection(rel_embeddings)).transpose(1, 2)).gather(2, rows)

        query, key = by_head(self.query_proj(states)), by_head(self.key_proj(states))
        scores = (
            query @ key.transpose(1, 2)
            + by_distance(query, self.key_proj, relative_pos)
            + by_distance(key, self.query_proj, -relative_pos).transpose(1, 2)
        )
        mixed = (scores * (3 * self.width) ** -0.5).softmax(-1) @ by_head(self.value_proj(states))
        return mixed.transpose(0, 1).reshape(1, -1, self.heads * self.width), None
