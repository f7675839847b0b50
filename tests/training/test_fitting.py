from dataclasses import replace

import pytest
import torch

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.training import fitting
from rasa_mi_component.training.base import load_base
from rasa_mi_component.training.checkpoint import Checkpoint
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.transcripts.rows import Labels
from tests.training.toy import CUES, QUICK, chats


@pytest.fixture
def recipe(bert):
    return Recipe(bert, epochs=2, **QUICK | {"dropout": 0.1})


def fitted(recipe, checkpoint, train, dev=()):
    torch.manual_seed(recipe.seed)
    base = load_base(recipe, [])
    return base, fitting.fit(base.network, base.layout, recipe, train, list(dev), checkpoint)


def scores(base, conversations):
    return fitting.level_scores(list(fitting.guesses(base.network, base.layout, conversations)))


def same_weights(one, other):
    pairs = zip(one.network.parameters(), other.network.parameters(), strict=True)
    return all(torch.equal(*pair) for pair in pairs)


def test_the_seed_decides_the_weights(recipe, tmp_path):
    first, again, other = (
        fitted(replace(recipe, seed=seed), tmp_path / str(run), chats(4))[0]
        for run, seed in enumerate((1, 1, 2))
    )
    assert same_weights(first, again)
    assert not same_weights(first, other)


def test_a_resumed_run_equals_an_unbroken_one(recipe, tmp_path, monkeypatch, capsys):
    train, dev = chats(6), chats(2, seed=1)
    unbroken, unbroken_scores = fitted(recipe, tmp_path / "unbroken", train, dev)
    save = Checkpoint.save

    def save_then_press_ctrl_c(run):
        save(run)
        if (run.progress.epoch, run.progress.batch) == (1, 1):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fitting, "SECONDS_BETWEEN_SAVES", 0)
        patch.setattr(Checkpoint, "save", save_then_press_ctrl_c)
        fitted(recipe, tmp_path / "broken", train, dev)
    resumed, resumed_scores = fitted(recipe, tmp_path / "broken", train, dev)
    assert "Resuming in epoch 2" in capsys.readouterr().err
    assert resumed_scores == unbroken_scores
    assert same_weights(resumed, unbroken)


def test_a_foreign_or_corrupt_checkpoint_is_refused(recipe, tmp_path):
    checkpoint = tmp_path / "checkpoint"
    fitted(recipe, checkpoint, chats(1))
    with pytest.raises(ConfigError, match="other data"):
        fitted(recipe, checkpoint, chats(1, seed=1))
    checkpoint.write_bytes(checkpoint.read_bytes()[:100])
    with pytest.raises(ConfigError, match="corrupt"):
        fitted(recipe, checkpoint, chats(1))


def test_early_stopping_keeps_the_best_epoch(recipe, tmp_path):
    valences = ["change", "change", "sustain", "neutral"]
    train = chats(8, cues=dict(zip(CUES, map(Labels, valences), strict=True)))
    # Dev contradicts the training data, so its score falls as the model learns.
    dev = chats(6, 1, dict(zip(CUES, map(Labels, reversed(valences)), strict=True)))
    base, by_epoch = fitted(replace(recipe, epochs=20), tmp_path / "checkpoint", train, dev)
    assert len(by_epoch) < 20
    assert max(by_epoch[-recipe.patience :]) < max(by_epoch)
    assert scores(base, dev)["valence"] == max(by_epoch)


def test_each_level_is_learnt_from_the_rows_that_have_it(recipe, tmp_path):
    train = chats(4, cues=dict.fromkeys(CUES, Labels()))
    for seed, level in enumerate(("valence", "topic", "reason_type"), 1):
        only = {cue: Labels(**{level: getattr(labels, level)}) for cue, labels in CUES.items()}
        train += chats(12, seed, only)
    base, _ = fitted(replace(recipe, epochs=4, dropout=0), tmp_path / "checkpoint", train)
    found = scores(base, chats(10, seed=9))
    assert len(found) == 3
    assert min(found.values()) > 0.9
