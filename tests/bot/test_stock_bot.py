"""`rasa-mi init` on the bot that `rasa init` makes, and Rasa's own commands afterwards."""

import json
import shutil
from importlib.metadata import distribution

import pytest

from rasa_mi_component.cli import main
from tests.bot.harness import Chat, Server, rasa

STOCK = distribution("rasa").locate_file("rasa/cli/initial_project")
DIALOGUES = [
    ["hello", "I am very sad", "yes"],
    ["good morning", "perfect", "bye"],
    ["hey", "so unhappy", "no"],
    ["are you a bot?"],
]


def predictions(archive, folder):
    with Server(archive, folder) as server:
        return [
            [(chat.say(text), chat.heard["intent"]["name"], chat.last_actions) for text in texts]
            for texts, chat in ((texts, Chat(server)) for texts in DIALOGUES)
        ]


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = shutil.copytree(STOCK, tmp_path_factory.mktemp("stock") / "bot")
    rasa(folder, "train", "--out", "before", "--fixed-model-name", "bot")
    assert main(["init", str(folder)]) == 0
    rasa(folder, "train", "--fixed-model-name", "bot")
    return folder


def test_no_prediction_changes(bot, tmp_path):
    before = predictions(bot / "before/bot.tar.gz", tmp_path)
    assert predictions(bot / "models/bot.tar.gz", tmp_path) == before
    assert before[0][1][1:] == (
        "mood_unhappy",
        ["utter_cheer_up", "utter_did_that_help", "action_listen"],
    )


def test_rasa_test(bot):
    rasa(bot, "test", "--fail-on-prediction-errors", "--no-plot")
    assert json.loads((bot / "results/story_report.json").read_text())["accuracy"] == 1


def test_cross_validation(bot):
    config = {
        "recipe": "default.v1",
        "assistant_id": "quick",
        "language": "en",
        "pipeline": [
            {"name": "KeywordIntentClassifier"},
            {"name": "rasa_mi_component.MIClassifier"},
        ],
    }
    (bot / "quick.yml").write_text(json.dumps(config))
    options = ["--cross-validation", "--folds", "2", "--no-plot", "--config", "quick.yml"]
    rasa(bot, "test", "nlu", *options, "--out", "folds")
    assert "greet" in json.loads((bot / "folds/intent_report.json").read_text())


def test_data_validate(bot):
    assert "No story structure conflicts found" in rasa(bot, "data", "validate").stdout


def test_shell_nlu(bot):
    shown = rasa(bot, "shell", "nlu", input="I really want to quit smoking\n").stdout
    assert '"valence": "change"' in shown
