import sys
from dataclasses import replace

import pytest

from rasa_mi_component import Coder, Turn
from rasa_mi_component.cli import main
from rasa_mi_component.options import read_yaml
from rasa_mi_component.transcripts.rows import Labels
from tests.training.toy import CUES, UNUSED_WORDS, chats, write_bert, write_csv

ASKED = [Turn("agent", "what now")]
FAST = ["--learning-rate", "3e-3"]


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    return write_bert(tmp_path_factory.mktemp("bert"))


@pytest.fixture(scope="module")
def model(bert, tmp_path_factory):
    """From a recipe, and it knows the whole task."""
    folder = tmp_path_factory.mktemp("recipe")
    for seed in (7, 8):
        write_csv(folder / f"part-{seed}.csv", chats(12, seed))
    recipe = folder / "recipe.yml"
    recipe.write_text(
        f"base: {bert}\ntrain: ['{folder}/part-*.csv']\n"
        "epochs: 8\nbatch_size: 8\nlearning_rate: 3.0e-3\n"
    )
    assert main(["train", str(recipe), "--output", str(folder / "model")]) == 0
    return folder / "model"


@pytest.fixture
def rasa_mi(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)

    def run(command, conversations, *options):
        write_csv(tmp_path / "labelled.csv", conversations)
        capfd.readouterr()
        status = main([command, "labelled.csv", "--output", "new", *map(str, options)])
        return status, *capfd.readouterr()

    return run


@pytest.fixture
def runs(monkeypatch):
    """The names of the training and dev conversations of each real run of `fit`."""
    from rasa_mi_component.training import run

    seen, fit = [], run.fit

    def watched(network, layout, recipe, train, dev, checkpoint):
        seen.append([{rows[0].conversation for rows in part} for part in (train, dev)])
        return fit(network, layout, recipe, train, dev, checkpoint)

    monkeypatch.setattr(run, "fit", watched)
    return seen


def files_in(folder):
    return {path.name for path in folder.iterdir()}


def test_a_recipe_makes_a_model(model):
    assert Coder.load(model).code("well cannot today", ASKED).valence == "sustain"
    assert "96 labelled messages" in (model / "README.md").read_text()


def test_training_from_an_encoder(rasa_mi, bert, tmp_path):
    status, out, err = rasa_mi("train", chats(20), "--base", bert, "--epochs", 15, *FAST)
    assert status == 0
    assert "Held out: 16 labelled messages in 4 conversations" in out
    assert "after" in out and "before" not in out
    assert "flags no risks" in out
    ours = ("Training on", "Epoch", "Coding")  # and no library's bar or warning
    assert [line for line in err.splitlines() if line.strip() and not line.startswith(ours)] == []
    assert files_in(tmp_path) == {"labelled.csv", "new"}

    (tmp_path / "lines.yml").write_text("\n".join(out.splitlines()[-2:]))
    (entry,) = read_yaml(tmp_path / "lines.yml")
    assert Coder.load(entry["model"]).code("so hello today", ASKED).valence == "neutral"


def test_held_out_conversations_neither_train_nor_stop_early(rasa_mi, model, runs):
    status, out, _ = rasa_mi("train", chats(70), "--base", model, "--epochs", 1)
    ((train, dev),) = runs
    assert status == 0
    assert "before" in out and "in 14 conversations" in out
    assert dev and len(train) + len(dev) == len(train | dev) == 70 - 14


def test_too_few_conversations_to_hold_any_out(rasa_mi, model, tmp_path):
    (tmp_path / "new").mkdir()  # an empty folder will do
    status, out, _ = rasa_mi("train", chats(1), "--base", model, "--epochs", 1)
    assert status == 0
    assert "Too few conversations" in out and "macro F1" not in out
    assert "model.json" in files_in(tmp_path / "new")


def test_cross_validation_ends_with_a_model_of_everything(rasa_mi, model, runs, tmp_path):
    status, out, _ = rasa_mi("train", chats(4), "--base", model, "--folds", 2, "--epochs", 1)
    first, second, final = (train for train, _ in runs)
    assert status == 0
    assert "2 folds: 16 labelled messages" in out
    assert first.isdisjoint(second) and first | second == final and len(final) == 4
    assert files_in(tmp_path) == {"labelled.csv", "new"}


@pytest.mark.parametrize(
    ("conversations", "options", "message"),
    [
        (chats(2, cues={"hello": Labels()}), [], "labelled.csv has no labelled"),
        (chats(2), ["--folds", 3], "Cannot make 3 folds"),
        (chats(2), ["--output", "labelled.csv"], "already exists"),
        (chats(2), ["--dev", "labelled.csv"], "--dev holds every"),
        (chats(2), ["--base", "/no/such/folder"], "neither a model folder"),
        (chats(2), ["--learning-rate", "nan"], "must be above 0"),
        ([[replace(chats(1)[0][1], text="so " * 40_000)]], [], "row 2: the message is over"),
    ],
)
def test_bad_input_names_the_fix(rasa_mi, bert, tmp_path, conversations, options, message):
    status, _, err = rasa_mi("train", conversations, "--base", bert, *options)
    assert status == 1
    assert message in err
    assert files_in(tmp_path) == {"labelled.csv"}


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("base: en\ntrain: [a.csv]\nepoch: 2", [], "Did you mean 'epochs'"),
        ("base: en", [], "add the option `train`"),
        ("base: en\ntrain: [a.csv]", ["--epochs", "2"], "--epochs is for a transcript"),
    ],
)
def test_a_wrong_recipe_names_the_fix(tmp_path, capsys, text, options, message):
    (recipe := tmp_path / "recipe.yml").write_text(text)
    assert main(["train", str(recipe), "--output", str(tmp_path / "new"), *options]) == 1
    assert message in capsys.readouterr().err


def test_a_missing_extra_names_the_install_command(rasa_mi, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    status, _, err = rasa_mi("train", chats(1))
    assert status == 1
    assert "pip install '.[train]'" in err


def test_self_training_keeps_a_model_that_improves_dev(rasa_mi, model, runs, tmp_path):
    # Dev uses only new words, and only the logs show them beside the words that have labels.
    synonyms = dict(zip(UNUSED_WORDS, CUES, strict=False))
    dev_chats = chats(7, 1, {new: CUES[old] for new, old in synonyms.items()})
    side_by_side = {f"{new} {old} {new}": Labels() for new, old in synonyms.items()}
    write_csv(tmp_path / "dev.csv", dev_chats)
    write_csv(tmp_path / "a.csv", dev_chats + chats(15, 2, side_by_side), labels=())
    write_csv(tmp_path / "b.csv", chats(15, 3, side_by_side), labels=())
    options = ["--dev", "dev.csv", "--unlabelled", "a.csv", "b.csv", "--confidence", 0.5]
    options += ["--frozen-layers", 0, "--epochs", 6]
    status, out, err = rasa_mi("self-train", chats(8), "--base", model, *options, *FAST)
    (labelled, dev), (mixed, _) = runs
    assert status == 0
    assert "a.csv: 15 new conversations of 22" in err
    assert {name[0] for name in mixed - labelled} == {"2", "3"} and mixed.isdisjoint(dev)
    assert "Wrote the model" in out
    assert "model-labelled by self-training" in (tmp_path / "new/README.md").read_text()


@pytest.mark.parametrize(
    ("confidence", "message"), [("0.5", "did not improve"), ("valence=1", "No pseudo-label")]
)
def test_self_training_writes_nothing_without_a_gain(rasa_mi, model, tmp_path, confidence, message):
    write_csv(tmp_path / "log.csv", chats(3, seed=2), labels=())
    options = ["--unlabelled", "log.csv", "--confidence", confidence, "--epochs", 1]
    status, out, _ = rasa_mi("self-train", chats(8), "--base", model, *options)
    assert status == 0
    assert message in out
    assert files_in(tmp_path) == {"labelled.csv", "log.csv"}


def test_self_training_needs_dev_conversations(rasa_mi, bert):
    status, _, err = rasa_mi("self-train", chats(1), "--base", bert, "--unlabelled", "labelled.csv")
    assert status == 1
    assert "too few conversations" in err
