"""Runs a model folder's two graphs on onnxruntime.

One piece goes through at a time. Dynamic int8 scales activations per call, so batching would let
a code depend on its batch mates.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rasa_mi_component.coder import folder
from rasa_mi_component.coder.pieces import AGENT, CLIENT, Piece

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read when onnxruntime is imported
import onnxruntime

Floats = NDArray[Any]


class Encoded(NamedTuple):
    states: Floats  # [client tokens, hidden]
    vector: Floats  # [context], one step of the GRU
    agent_goal: Floats  # [agent tokens], logits of "this token names the goal"
    client_goal: Floats  # [client tokens]


class Network:
    def __init__(self, path: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # faster than the default on inputs this short
        options.log_severity_level = 3
        self._encoder, self._context = (
            onnxruntime.InferenceSession(path / name, options, ["CPUExecutionProvider"])
            for name in (folder.ENCODER, folder.CONTEXT)
        )

    def encode(self, piece: Piece) -> Encoded:
        ids, roles = np.array([piece.ids], np.int64), np.array([piece.roles], np.int64)
        states, vectors, goal = self._encoder.run(None, {"ids": ids, "roles": roles})
        agent, client = roles == AGENT, roles == CLIENT
        return Encoded(states[client], vectors[0].copy(), goal[agent], goal[client])

    def token_logits(self, states: Floats, window: Sequence[Floats]) -> Floats:
        """[client tokens, channels.WIDTH], given the vectors of the recent pieces, oldest first."""
        logits: Floats
        (logits,) = self._context.run(None, {"states": states, "window": np.stack(window)})
        return logits
