from importlib.util import find_spec
from pathlib import Path

import pytest

from rasa_mi_component.bot.slots import slot_values
from rasa_mi_component.cli import main
from rasa_mi_component.dialogue.state import State
from rasa_mi_component.options import read_yaml
from rasa_mi_component.wiring import stock
from rasa_mi_component.wiring.config import RASA_DEFAULTS

CLASSIFIER = {"name": "rasa_mi_component.MIClassifier"}
DEFAULTS = read_yaml(RASA_DEFAULTS)
CONFIG = """\
language: en  # mine
pipeline: null
# # No configuration for the NLU pipeline was provided. The following default pipeline was used.
# # If you'd like to customize it, uncomment and adjust the pipeline.
# # See https://rasa.com/docs/rasa/tuning-your-model for more information.
#   - name: DIETClassifier
#     epochs: 100
# also mine
"""
DOMAIN = """\
version: "3.1"
responses:
    utter_mi_close:  # mine
        - text: "Bye"
"""
OWN_SLOT = "slots:\n  mi_valence:\n    type: text\n    mappings:\n    - type: custom\n"
DATA = "nlu:\n- intent: greet\n  examples: |\n    - hi\nrules:\n- rule: r\n  steps: []\n"
BOT = {"config.yml": CONFIG, "domain.yml": DOMAIN, "data/all.yml": DATA}


def make(folder, files):
    for name, text in files.items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    return folder


def init(folder, *options):
    return main(["init", str(folder), *options])


def snapshot(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def with_policy(tmp_path_factory):
    bot = make(tmp_path_factory.mktemp("bot"), BOT | {"data/all.yml": None})
    assert init(bot, "--policy", "--branch", "mi_valence") == 0
    return bot


def test_the_defaults_are_written_out_and_the_rest_is_kept(tmp_path, capsys):
    assert init(make(tmp_path, BOT)) == 0
    config = (tmp_path / "config.yml").read_text()
    assert read_yaml(tmp_path / "config.yml") == {
        "language": "en",
        "pipeline": [*DEFAULTS["pipeline"], CLASSIFIER],
    }
    assert [line.partition("# ")[2] for line in config.splitlines() if "#" in line] == [
        "mine",
        "also mine",
    ]
    assert (tmp_path / "domain.yml").read_text().startswith(DOMAIN)
    slots = read_yaml(tmp_path / "domain.yml")["slots"]
    assert set(slots) == {*slot_values(State(risk="eating"), None), "mi_target_behavior"}
    assert not any(slot["influence_conversation"] for slot in slots.values())
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["all.yml"]
    assert "added MIClassifier" in capsys.readouterr().out


@pytest.mark.parametrize(("pipeline", "kept"), [("[]", []), ("\n- name: X", [{"name": "X"}])])
def test_a_pipeline_that_is_not_null_gets_no_defaults(tmp_path, pipeline, kept):
    init(make(tmp_path, BOT | {"config.yml": f"pipeline: {pipeline}\n"}))
    assert read_yaml(tmp_path / "config.yml")["pipeline"] == [*kept, CLASSIFIER]


def test_a_second_run_changes_nothing(with_policy, capsys):
    before = snapshot(with_policy)
    assert init(with_policy, "--policy") == 0
    assert snapshot(with_policy) == before
    assert "Nothing to change" in capsys.readouterr().out


def test_the_policy_gets_numbered_responses_and_keeps_the_bots_own(with_policy):
    assert read_yaml(with_policy / "config.yml")["policies"] == [
        *DEFAULTS["policies"],
        {"name": "rasa_mi_component.MIPolicy"},
    ]
    text = (with_policy / "domain.yml").read_text()
    assert " condition: [{type: slot, name: mi_wording, value: 1}]\n" in text
    responses = read_yaml(with_policy / "domain.yml")["responses"]
    assert responses.pop("utter_mi_close") == [{"text": "Bye"}]
    for *numbered, default in responses.values():
        numbers = [each["condition"][0]["value"] for each in numbered]
        assert numbers == list(range(1, len(numbered) + 1))
        assert list(default) == ["text"]
        assert "{" not in default["text"].replace("{mi_help_contacts}", "")
    assert "{mi_help_contacts}" in responses["utter_mi_refer"][-1]["text"]


def test_a_bot_without_data_gets_placeholders(with_policy):
    assert {"nlu", "rules"} <= set(read_yaml(with_policy / "data" / "mi_placeholder.yml"))


def test_a_domain_folder_and_yaml_names(tmp_path, capsys):
    make(tmp_path, {"config.yaml": CONFIG, "domain/deep/slots.yaml": OWN_SLOT})
    assert init(tmp_path) == 0
    assert capsys.readouterr().out.endswith("rasa train --config config.yaml --domain domain\n")
    assert init(tmp_path, "--branch", "mi_topic", "--branch", "mi_risk") == 0
    slots = read_yaml(tmp_path / "domain" / "mi.yml")["slots"]
    assert {name for name in slots if slots[name]["influence_conversation"]} == {
        "mi_topic",
        "mi_risk",
    }
    assert "mi_valence" not in slots
    assert (tmp_path / "domain/deep/slots.yaml").read_text() == OWN_SLOT


@pytest.mark.parametrize(
    ("files", "options", "fix"),
    [
        ({"config.yml": None}, [], "rasa init"),
        ({"domain.yml": None}, [], "domain.yaml"),
        ({"domain.yml": "slots: [a"}, [], "not valid YAML"),
        ({"domain.yml": "slots: [a]"}, [], "`slots` must hold"),
        ({"data/all.yml": "nlu: [a"}, [], "all.yml"),
        ({"config.yml": "recipe: graph.v1"}, [], "default.v1"),
        ({}, ["--branch", "mi_valance"], "Did you mean 'mi_valence'"),
        ({"domain.yml": OWN_SLOT}, ["--branch", "mi_valence"], "type: categorical"),
        ({"data/all.yml": None, "data": "a file"}, [], "data"),
    ],
)
def test_an_error_changes_nothing(tmp_path, capsys, files, options, fix):
    before = snapshot(make(tmp_path, BOT | files))
    assert init(tmp_path, *options) == 1
    assert fix in capsys.readouterr().err
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(find_spec("rasa") is None, reason="needs Rasa")
def test_rasa_has_the_same_defaults_and_can_branch_on_the_domain(with_policy):
    from rasa.shared.core.domain import Domain

    source = Path(find_spec("rasa").origin).parent
    theirs = read_yaml(source / "engine/recipes/config_files/default_config.yml")
    assert {key: theirs[key] for key in DEFAULTS} == DEFAULTS

    slots = {slot.name: slot for slot in Domain.load(with_policy / "domain.yml").slots}
    assert set(slots) >= set(stock.POLICY_SLOTS)
    assert [name for name in slots if slots[name].influence_conversation] == ["mi_valence"]
    features = set()
    for value in ("change", "sustain", "neutral", None):
        slots["mi_valence"].value = value
        features.add(tuple(slots["mi_valence"].as_feature()))
    assert len(features) == 4
