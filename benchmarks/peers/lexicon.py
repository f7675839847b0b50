"""The word-category baseline of Tavabi et al. 2021, with our lexicon in place of LIWC."""

import torch

from benchmarks.peers.data import Peer, Setup
from benchmarks.peers.gru import gru_peer, turn_texts
from rasa_mi_component.explain.dic import read_lexicon
from rasa_mi_component.explain.features import features


def fit(setup: Setup) -> Peer:
    lexicon = read_lexicon()

    def raw(texts: list[str]) -> torch.Tensor:
        return torch.tensor([features(text, lexicon) for text in texts])

    spread, mean = torch.std_mean(raw(turn_texts(setup.annomi("train"))), dim=0)
    return gru_peer(
        setup,
        f"{len(mean)} standardised features of `rasa-mi explain` (its own lexicon, not LIWC)",
        lambda texts: (raw(texts) - mean) / spread.where(spread > 0, 1),
        units=32,
        rate=1e-3,
        epochs=30,
    )
