"""`rasa-mi init` on the bot that `rasa init` makes. The slowest test, so it sorts first."""

import shutil

from rasa_mi_component.cli import main
from tests.bot.harness import STOCK_BOT, Chat, Server, rasa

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


def test_no_prediction_changes(tmp_path):
    bot = shutil.copytree(STOCK_BOT, tmp_path / "bot")
    rasa(bot, "train", "--fixed-model-name", "before")
    assert main(["init", str(bot)]) == 0
    rasa(bot, "train", "--fixed-model-name", "after")

    before = predictions(bot / "models/before.tar.gz", tmp_path)
    assert predictions(bot / "models/after.tar.gz", tmp_path) == before
    cheering_up = ["utter_cheer_up", "utter_did_that_help", "action_listen"]
    assert before[0][1][1:] == ("mood_unhappy", cheering_up)
