"""Rasa's own commands on the stock bot after `rasa-mi init`.

Its TensorFlow components are swapped for light ones, as each command would spend a minute on them.
"""

import json
import shutil

import pytest

from rasa_mi_component.cli import main
from rasa_mi_component.coder.folder import locate
from tests.bot.harness import BOTS, ROOT, STOCK_BOT, rasa

CONFIG = """recipe: default.v1
assistant_id: light
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: LogisticRegressionClassifier
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = shutil.copytree(STOCK_BOT, tmp_path_factory.mktemp("stock") / "bot")
    (folder / "config.yml").write_text(CONFIG)
    assert main(["init", str(folder)]) == 0
    rasa(folder, "train")
    return folder


def test_rasa_test(bot):
    rasa(bot, "test", "--stories", "tests", "--no-plot")
    assert json.loads((bot / "results/story_report.json").read_text())["accuracy"] == 1
    assert json.loads((bot / "results/intent_report.json").read_text())["accuracy"] > 0.8


def test_cross_validation(bot):
    rasa(bot, "test", "nlu", "--cross-validation", "--folds", "2", "--no-plot", "--out", "folds")
    assert "greet" in json.loads((bot / "folds/intent_report.json").read_text())


def test_training_again_uses_the_cache_until_the_weights_change(tmp_path):
    bot = shutil.copytree(BOTS / "plain", tmp_path / "bot")
    model = shutil.copytree(ROOT / "tests/stored/model-1", bot / "mine")
    assert main(["init", str(bot), "--policy"]) == 0
    config, line = bot / "config.yml", "rasa_mi_component.MIClassifier\n"
    config.write_text(config.read_text().replace(line, f"{line}    model: mine\n"))
    rasa(bot, "train")
    again = rasa(bot, "train").stdout
    assert "Restored component 'MIClassifier'" in again and "Restored component 'MIPolicy'" in again
    shutil.copytree(locate("en"), model, dirs_exist_ok=True)
    assert "Finished training component 'MIClassifier'" in rasa(bot, "train").stdout


def test_data_validate(bot):
    assert "No story structure conflicts found" in rasa(bot, "data", "validate").stdout


def test_shell_nlu(bot):
    shown = rasa(bot, "shell", "nlu", input="I really want to quit smoking\n").stdout
    assert '"valence": "change"' in shown
