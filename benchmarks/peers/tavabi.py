"""Tavabi et al. 2021: a GRU over frozen RoBERTa."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import torch
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from benchmarks.peers.data import Peer, Setup
from benchmarks.peers.gru import gru_peer
from benchmarks.peers.tensors import MOST_TOKENS, length_sorted

ENCODER = "FacebookAI/roberta-base"
_BATCH = 32


def fit(setup: Setup) -> Peer:
    setup.cache.mkdir(parents=True, exist_ok=True)
    return gru_peer(
        setup,
        f"CLS, mean and max pooling of frozen {ENCODER} (a turn's first {MOST_TOKENS} tokens)",
        _CachedEncoder(setup.cache / f"{Path(ENCODER).name}-{MOST_TOKENS}.sqlite"),
        units=256,
        rate=1e-4,
        epochs=15,
    )


class _CachedEncoder:
    """Stores each batch as it is done, so a stopped run loses nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._tokenizer = AutoTokenizer.from_pretrained(ENCODER)
        self._model = AutoModel.from_pretrained(ENCODER, add_pooling_layer=False).eval()

    def __call__(self, texts: list[str]) -> torch.Tensor:
        with closing(sqlite3.connect(self._path)) as store:
            store.execute("CREATE TABLE IF NOT EXISTS vectors (digest PRIMARY KEY, vector)")
            stored = dict(store.execute("SELECT * FROM vectors"))
            if missing := [text for text in texts if _digest(text) not in stored]:
                batches = list(length_sorted(self._tokenizer, missing, _BATCH))
                for indices, batch in tqdm(batches, "Encoding", disable=None):
                    new = {
                        _digest(missing[at]): vector.numpy().tobytes()
                        for at, vector in zip(indices, self._pooled(batch), strict=True)
                    }
                    store.executemany("REPLACE INTO vectors VALUES (?, ?)", new.items())
                    store.commit()
                    stored.update(new)
        joined = bytearray().join(stored[_digest(text)] for text in texts)
        return torch.frombuffer(joined, dtype=torch.float32).view(len(texts), -1)

    @torch.no_grad()
    def _pooled(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        states = self._model(**batch).last_hidden_state
        real = batch["attention_mask"].bool().unsqueeze(-1)
        mean = (states * real).sum(1) / real.sum(1)
        return torch.cat([states[:, 0], mean, states.masked_fill(~real, -torch.inf).amax(1)], 1)


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
