import shutil
from collections import Counter
from dataclasses import replace

import pytest
import torch

from rasa_mi_component import Coder
from rasa_mi_component.coder.folder import locate, read_settings
from rasa_mi_component.errors import ConfigError
from rasa_mi_component.scheme import ACTS, RISKS
from rasa_mi_component.training.base import load_base, load_model_folder
from rasa_mi_component.training.calibration import calibrate
from rasa_mi_component.training.continuing import rehearsal
from rasa_mi_component.training.recipe import Recipe
from rasa_mi_component.training.run import train_model
from rasa_mi_component.training.splits import labelled_count
from rasa_mi_component.transcripts.rows import Labels
from tests.training.toy import CUES, QUICK, WORDS, chats

WITH_RISK = {cue: replace(labels, risk_labelled=True) for cue, labels in CUES.items()} | {
    "pills": Labels("neutral", risk="overdose", risk_labelled=True)
}


@pytest.fixture(scope="module")
def model(deberta, tmp_path_factory):
    path = tmp_path_factory.mktemp("trained") / "model"
    recipe = Recipe(deberta, language="de", epochs=4, vocabulary_size=len(WORDS) + 8, **QUICK)
    train_model(recipe, chats(30, cues=WITH_RISK), [], path)
    settings = read_settings(path)
    replace(settings, temperatures={"valence": 2.5}, flag_thresholds={"overdose": -0.5}).save(path)
    return path


def assert_knows_the_task(path):
    coder = Coder(path)
    for cue, labels in WITH_RISK.items():
        record = coder.code(f"well {cue} today")
        assert record.code == (labels.valence, labels.topic, labels.reason_type)
        assert record.risk == labels.risk


def test_training_learns_a_separable_task(model):
    assert_knows_the_task(model)
    assert [path.name for path in model.parent.iterdir()] == ["model"]
    assert "120 labelled messages in 30 conversations" in (model / "README.md").read_text()


def test_continuing_keeps_what_the_base_knew(model, tmp_path, capsys):
    train = chats(4, 1, {"quit": Labels("change"), "hello": Labels("neutral")})
    train_model(Recipe.suited_to(str(model), epochs=1), train, chats(10, seed=2), tmp_path / "new")
    assert "no rehearsal sample in the language 'de'" in capsys.readouterr().err
    assert_knows_the_task(tmp_path / "new")

    settings = read_settings(tmp_path / "new")
    assert (settings.language, settings.flag_thresholds) == ("de", {"overdose": -0.5})
    assert settings.temperatures["valence"] == 2.5
    old, new = (load_model_folder(path).network for path in (model, tmp_path / "new"))
    lower = [each.encoder.transformer.encoder.layer[0].output.dense.weight for each in (old, new)]
    torch.testing.assert_close(*lower)
    assert not torch.equal(old.context.out.weight, new.context.out.weight)


def test_a_refitted_temperature_does_not_depend_on_the_old_one(model, tmp_path):
    noisy = chats(24, seed=1) + chats(3, 2, dict.fromkeys(CUES, Labels("sustain")))
    fitted = []
    for old in (0.5, 2.5):
        path = shutil.copytree(model, tmp_path / str(old))
        replace(read_settings(path), temperatures={"valence": old}).save(path)
        calibrate(path, noisy)
        fitted.append(read_settings(path).temperatures["valence"])
    assert fitted[0] == fitted[1]


def test_only_a_trained_base_gets_gentle_defaults(model, bert):
    assert Recipe.suited_to(bert) == Recipe(bert)
    gentle = Recipe.suited_to(str(model))
    assert gentle.learning_rate < Recipe(bert).learning_rate
    assert gentle.frozen_layers == 1
    assert Recipe.suited_to(str(model), frozen_layers=0).frozen_layers == 0


def test_a_model_folder_cannot_be_cut_down(model):
    with pytest.raises(ConfigError, match="bare encoder"):
        load_base(Recipe(str(model), layers=1), [])


def test_rehearsal_covers_every_flag_of_the_embedded_model():
    sample = rehearsal(read_settings(locate("en")), chats(2), [])
    thoughts = [thought for rows in sample for row in rows for thought in row.labels.thoughts]
    tags = Counter(tag for thought in thoughts for tag in thought.tags)
    assert 650 < labelled_count(sample) < 750
    assert min(tags[risk] for risk in (*RISKS, "lookalike")) >= 20
    assert min(tags[act] for act in ACTS) >= 5


def test_rehearsal_suits_the_base_and_the_data():
    english = read_settings(locate("en"))
    sample = rehearsal(english, [], [])
    assert rehearsal(None, [], []) == rehearsal(replace(english, flag_thresholds={}), [], []) == []
    assert rehearsal(english, sample[:5], sample[5:10]) == sample[10:]
    assert rehearsal(english, chats(1000), []) == sample * 2
