"""Int8 stand-ins for a transformer's linear layers and word embeddings, for export."""

from typing import Any

import torch
from torch import Tensor, nn

# x86 processors without VNNI add pairs of products in 16 bits. With 7-bit weights the sum cannot
# overflow, so every processor computes the same integers.
_LINEAR_LIMIT = 63
_EMBEDDING_LIMIT = 127


def _rows_to_int8(weight: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    scale = weight.detach().abs().amax(dim=1).clamp(min=1e-12) / limit
    return (weight.detach() / scale[:, None]).round().to(torch.int8), scale


class _Int8MatMul(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, inputs: Tensor, weight: Tensor, scale: Tensor) -> Tensor:
        return inputs @ (weight * scale)

    @staticmethod
    def symbolic(graph: Any, inputs: Any, weight: Any, scale: Any) -> Any:
        quantized, step, zero = graph.op("DynamicQuantizeLinear", inputs, outputs=3)
        sums = graph.op("Cast", graph.op("MatMulInteger", quantized, weight, zero), to_i=1)
        return graph.op("Mul", sums, graph.op("Mul", step, scale))


class _Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        weight, scale = _rows_to_int8(linear.weight, _LINEAR_LIMIT)
        self.int8_columns = nn.Buffer(weight.T.contiguous())
        self.scale = nn.Buffer(scale)
        self.bias: Tensor | None = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        product: Tensor = _Int8MatMul.apply(inputs, self.int8_columns, self.scale)  # type: ignore[no-untyped-call]
        return product if self.bias is None else product + self.bias


class _Int8Embedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        weight, scale = _rows_to_int8(embedding.weight, _EMBEDDING_LIMIT)
        self.int8_rows = nn.Buffer(weight)
        self.scale = nn.Buffer(scale)

    def forward(self, ids: Tensor) -> Tensor:
        return self.int8_rows[ids].float() * self.scale[ids].unsqueeze(-1)


def quantize(transformer: Any) -> None:
    transformer.set_input_embeddings(_Int8Embedding(transformer.get_input_embeddings()))
    for name, module in list(transformer.named_modules()):
        if isinstance(module, nn.Linear):
            transformer.set_submodule(name, _Int8Linear(module))


def dequantized(stored: dict[str, Tensor]) -> dict[str, Tensor]:
    """The stored tensors, with each int8 layer's `weight` restored beside them."""
    weights = dict(stored)
    for name, tensor in stored.items():
        layer, _, kind = name.rpartition(".")
        if kind in ("int8_rows", "int8_columns"):
            rows = tensor if kind == "int8_rows" else tensor.T
            weights[f"{layer}.weight"] = rows * stored[f"{layer}.scale"][:, None]
    return weights
