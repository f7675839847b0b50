"""A wrong option stops `rasa train` and names the fix."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.bot.harness import BOTS

CLASSIFIER = {"name": "rasa_mi_component.MIClassifier"}
POLICY = {"name": "rasa_mi_component.MIPolicy"}
CASES = {
    "Did you mean 'min_confidence'?": {"pipeline": [CLASSIFIER | {"min_confidense": 0.5}]},
    "must be from 0 to 1, not 50": {"pipeline": [CLASSIFIER | {"min_confidence": 50}]},
    "no model folder at './nowhere'": {"pipeline": [CLASSIFIER | {"model": "./nowhere"}]},
    "no model is embedded for `language: fi`": {"pipeline": [CLASSIFIER], "language": "fi"},
    "Cannot read 'missing.yml'": {"policies": [POLICY | {"moves": "missing.yml"}]},
    "Did you mean 'talk'?": {"policies": [POLICY | {"ignore_intents": ["tlak"]}]},
    "rasa-mi init --policy": {"policies": [POLICY]},
}
# One process for all cases, because Rasa takes seconds to import.
TRAIN_EACH = """
import sys
from rasa.__main__ import main
for config in sys.argv[1:]:
    sys.argv = ["rasa", "train", "--config", config]
    try:
        main()
    except SystemExit as stop:
        print("exit code", stop.code, flush=True)
"""


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    folder = shutil.copytree(BOTS / "branching", tmp_path_factory.mktemp("wrong") / "bot")
    (folder / "data/rules.yml").unlink()
    story = {"story": "ask", "steps": [{"intent": "talk"}, {"action": "utter_ask_try"}]}
    (folder / "data/stories.yml").write_text(f"stories:\n  - {json.dumps(story)}")
    valid = {"recipe": "default.v1", "assistant_id": "wrong", "language": "en"}
    valid |= {"pipeline": [CLASSIFIER], "policies": [{"name": "MemoizationPolicy"}]}
    for index, change in enumerate(CASES.values()):
        (folder / f"{index}.yml").write_text(json.dumps(valid | change))
    command = [sys.executable, "-u", "-c", TRAIN_EACH, *(f"{i}.yml" for i in range(len(CASES)))]
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert not list(folder.glob("models/*"))
    return dict(zip(CASES, done.stdout.decode().split("exit code 1"), strict=False))


@pytest.mark.parametrize("fix", CASES)
def test_the_fix_is_named(outputs, fix):
    assert fix in outputs[fix]
    assert "Traceback" not in outputs[fix]
