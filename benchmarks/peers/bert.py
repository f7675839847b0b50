"""After Meyer et al. 2024: a fine-tuned BERT for each level, on the client's message alone."""

import random
from collections.abc import Sequence

import torch
from tqdm import tqdm
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    get_linear_schedule_with_warmup,
)

from benchmarks.peers import data
from benchmarks.peers.data import Example, Peer, Predict, Setup
from benchmarks.peers.tensors import MOST_TOKENS, length_sorted, targets_and_loss
from rasa_mi_component.scheme import LEVELS

ENCODER = "google-bert/bert-base-uncased"
_MESSAGES = {"valence": 1200, "topic": 600, "reason_type": 600}  # sized for one core
_BATCH = 12
_RATE = 5e-5


def fit(setup: Setup) -> Peer:
    corpus = setup.corpus("train")
    samples = {
        level: setup.sample(data.labelled(corpus, level), size * setup.scale)
        for level, size in _MESSAGES.items()
    }
    sizes = ", ".join(f"{len(sample):,} for {level}" for level, sample in samples.items())
    return Peer(
        f"{ENCODER} fine-tuned for each level, no context, the first {MOST_TOKENS} tokens; frozen "
        f"embeddings, weighted loss, AdamW at {_RATE:g}",
        f"one pass over seeded samples ({sizes}) of {data.corpus_description(corpus)}",
        "none: the weights after the last step",
        {level: _fine_tune(sample, level, setup.seed) for level, sample in samples.items()},
    )


def _fine_tune(train: list[Example], level: str, seed: int) -> Predict:
    torch.manual_seed(seed)
    values = LEVELS[level]
    tokenizer = AutoTokenizer.from_pretrained(ENCODER)
    model = AutoModelForSequenceClassification.from_pretrained(ENCODER, num_labels=len(values))
    model.bert.embeddings.requires_grad_(False)
    targets, loss = targets_and_loss(train, level)
    batches = list(length_sorted(tokenizer, data.texts(train), _BATCH))
    random.Random(seed).shuffle(batches)
    optimizer = torch.optim.AdamW(model.parameters(), _RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 10, len(batches))
    model.train()
    for indices, batch in tqdm(batches, f"Training for {level}", disable=None):
        loss(model(**batch).logits, targets[indices]).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    model.eval()

    @torch.no_grad()
    def predict(examples: Sequence[Example]) -> list[str]:
        texts = sorted(set(data.texts(examples)))
        guess_for = {
            texts[at]: values[best]
            for indices, batch in length_sorted(tokenizer, texts, 2 * _BATCH)
            for at, best in zip(indices, model(**batch).logits.argmax(1), strict=True)
        }
        return [guess_for[example.text] for example in examples]

    return predict
