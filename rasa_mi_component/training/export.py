"""Writes the network as ONNX graphs with an int8 transformer, and reads those weights back.

Initialisers keep their torch names, so one copy of the weights serves and can be trained further.
"""

import copy
import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from rasa_mi_component.coder import folder
from rasa_mi_component.coder.pieces import AGENT, CLIENT, OTHER
from rasa_mi_component.training.deberta import specialise_for_one_piece
from rasa_mi_component.training.network import CONTEXT_SIZE, MINetwork
from rasa_mi_component.training.quantization import dequantized, quantize

_OPSET = 17


def write_graphs(network: MINetwork, path: Path, int8: bool = True) -> None:
    encoder = copy.deepcopy(network.encoder)
    specialise_for_one_piece(encoder.transformer)
    if int8:
        quantize(encoder.transformer)
    roles = torch.tensor([[OTHER, AGENT, AGENT, OTHER, CLIENT, CLIENT, OTHER]])
    tokens = {1: "tokens"}
    _write(
        encoder,
        {"ids": (roles + 5, tokens), "roles": (roles, tokens)},
        {"states": tokens, "vectors": {}, "goal": tokens},
        path / folder.ENCODER,
    )
    states = torch.zeros(3, network.context.from_token.in_features)
    _write(
        network.context,
        {"states": (states, {0: "tokens"}), "window": (torch.zeros(2, CONTEXT_SIZE), {0: "steps"})},
        {"logits": {0: "tokens"}},
        path / folder.CONTEXT,
    )


def _write(
    module: nn.Module,
    inputs: dict[str, tuple[Tensor, dict[int, str]]],
    outputs: dict[str, dict[int, str]],
    path: Path,
) -> None:
    stream = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracer's notes on constants; parity is tested
        torch.onnx.export(
            module.eval(),
            tuple(example for example, _ in inputs.values()),
            stream,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()} | outputs,
            opset_version=_OPSET,
            dynamo=False,
            # Folding and merging would rename weights. onnxruntime folds them when it loads.
            do_constant_folding=False,
            keep_initializers_as_inputs=True,
        )
    model = onnx.load_from_string(stream.getvalue())
    del model.graph.input[len(inputs) :]
    for node in model.graph.node:
        node.ClearField("doc_string")  # may hold paths of the training machine
    onnx.save(model, path)


def read_weights(path: Path, network: MINetwork) -> None:
    for name, module in ((folder.ENCODER, network.encoder), (folder.CONTEXT, network.context)):
        stored = {
            tensor.name: torch.from_numpy(np.array(numpy_helper.to_array(tensor)))
            for tensor in onnx.load(path / name).graph.initializer
        }
        weights = dequantized(stored)
        with torch.no_grad():
            for key, parameter in module.named_parameters():
                parameter.copy_(weights[key])
