"""The training loop: seeded, resumable, and stopped early by the dev score."""

import hashlib
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from tqdm import tqdm

from rasa_mi_component.coder import channels
from rasa_mi_component.coder.pieces import Layout
from rasa_mi_component.evaluation.metrics import macro_f1
from rasa_mi_component.scheme import LEVELS
from rasa_mi_component.training.checkpoint import Checkpoint
from rasa_mi_component.training.examples import Example, batches, stretches
from rasa_mi_component.training.forward import forward
from rasa_mi_component.training.loss import Loss
from rasa_mi_component.training.network import MINetwork
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.selection import Guess
from rasa_mi_component.transcripts.rows import Conversation, Labels

SECONDS_BETWEEN_SAVES = 120
_WARM_UP_SHARE = 0.06
_GUESSED_TOGETHER = 32


def fit(
    network: MINetwork,
    layout: Layout,
    recipe: Recipe,
    train: list[Conversation],
    dev: list[Conversation],
    checkpoint_path: Path,
) -> list[float]:
    """Leave the best epoch's weights in `network`, and return each epoch's dev score."""
    network.to("cuda" if torch.cuda.is_available() else "cpu")
    optimizer = _optimizer(network, recipe)
    loss_of = Loss((row.labels for rows in train for row in rows), recipe.class_weighting)
    fingerprint = hashlib.sha256(ascii((recipe, _content(train), _content(dev))).encode())
    run = Checkpoint(checkpoint_path, fingerprint.hexdigest(), network, optimizer)
    if checkpoint_path.exists():
        run.resume()
        print(f"Resuming in epoch {run.progress.epoch + 1}.", file=sys.stderr)
    progress, saved_at = run.progress, time.monotonic()

    while progress.epoch < recipe.epochs and _stale_epochs(progress.dev_scores) < recipe.patience:
        random = Random(f"{recipe.seed}/{progress.epoch}")
        epoch = _batches(train, layout, recipe.batch_size, random)
        label = f"Epoch {progress.epoch + 1}/{recipe.epochs}"
        bar = tqdm(
            epoch[progress.batch :], label, len(epoch), initial=progress.batch, mininterval=1
        )
        network.train()
        for batch in bar:
            # Seeded by step, so that a resumed run equals an unbroken one.
            torch.manual_seed(
                Random(f"{recipe.seed}/{progress.epoch}/{progress.batch}").getrandbits(32)
            )
            done = (progress.epoch + (progress.batch + 0.5) / len(epoch)) / recipe.epochs
            pace = min(done / _WARM_UP_SHARE, (1 - done) / (1 - _WARM_UP_SHARE))
            for group in optimizer.param_groups:
                group["lr"] = pace * group["peak_lr"]
            loss = loss_of(forward(network, batch))
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            progress.batch += 1
            bar.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
            if time.monotonic() - saved_at >= SECONDS_BETWEEN_SAVES:
                run.save()
                saved_at = time.monotonic()

        if dev:
            progress.dev_scores.append(_dev_score(network, layout, dev))
            print(f"{label}: dev macro F1 {progress.dev_scores[-1]:.3f}", file=sys.stderr)
        if _stale_epochs(progress.dev_scores) == 0:
            run.best_weights = run.trained_weights()
        progress.epoch, progress.batch = progress.epoch + 1, 0
        run.save()

    network.load_state_dict(run.best_weights, strict=False)
    network.cpu().eval()
    return progress.dev_scores


def _content(conversations: list[Conversation]) -> list[object]:
    return [
        (row.turn, row.target, *(getattr(row.labels, name) for name in (*LEVELS, "risk")))
        for rows in conversations
        for row in rows
    ]


def _optimizer(network: MINetwork, recipe: Recipe) -> torch.optim.Optimizer:
    groups = [
        {
            "params": [
                value
                for name, value in network.named_parameters()
                if value.requires_grad and name.startswith("encoder.transformer.") == pretrained
            ],
            "peak_lr": rate,
        }
        for pretrained, rate in ((True, recipe.learning_rate), (False, recipe.head_learning_rate))
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, weight_decay=0.01, fused=True)


def _batches(
    conversations: list[Conversation], layout: Layout, size: int, random: Random | None = None
) -> list[list[list[Example]]]:
    every = [stretch for rows in conversations for stretch in stretches(rows, layout, random)]
    return batches(every, size, random)


def _stale_epochs(scores: list[float]) -> int:
    return scores[::-1].index(max(scores)) if scores else 0


@torch.no_grad()
def guesses(
    network: MINetwork, layout: Layout, labelled: list[Conversation]
) -> Iterator[tuple[Labels, Guess]]:
    """The message heads' probabilities for each labelled message in order, with no export."""
    network.eval()
    for batch in _batches(labelled, layout, _GUESSED_TOGETHER):
        for example, logits, _ in forward(network, batch):
            if len(logits) and example.labels != Labels():
                yield example.labels, _guess(logits.mean(0))


def _guess(logits: torch.Tensor) -> Guess:
    return {
        level: dict(zip(LEVELS[level], logits[columns].softmax(0).tolist(), strict=True))
        for level, columns in channels.MESSAGE.items()
    }


def level_scores(guessed: list[tuple[Labels, Guess]]) -> dict[str, float]:
    """The macro F1 of each labelled level."""
    scores = {}
    for level in LEVELS:
        pairs = [
            (truth, max(guess[level], key=guess[level].__getitem__))
            for labels, guess in guessed
            if (truth := getattr(labels, level))
        ]
        if pairs:
            scores[level] = macro_f1(pairs)
    return scores


def _dev_score(network: MINetwork, layout: Layout, dev: list[Conversation]) -> float:
    return fmean(level_scores(list(guesses(network, layout, dev))).values() or [0.0])
