"""Gives a bot the least training data with which `rasa train` keeps the MI components."""

from pathlib import Path

from rasa_mi_component.wiring.yaml_file import YamlFile, yaml_files_in

_OWN_FILE = "mi_placeholder.yml"
# Both intents are built in, so the domain needs no entry, and /restart restarts anyway.
# A synonym would keep the pipeline too, but CountVectorsFeaturizer fails with no example.
_NLU = {"intent": "nlu_fallback", "examples": "- placeholder example\n"}
_RULE = {
    "rule": "placeholder, since Rasa trains no policies without a rule or story",
    "steps": [{"intent": "restart"}, {"action": "action_restart"}],
}


def placeholder_data(folder: Path, policy: bool) -> YamlFile:
    """Without NLU data Rasa drops the pipeline, and without rules or stories the policies."""
    contents = [YamlFile(path).content for path in yaml_files_in(folder)]
    filled = {key for each in contents if isinstance(each, dict) for key in each if each[key]}
    own = YamlFile(folder / _OWN_FILE)
    if "nlu" not in filled and not any(folder.rglob("*.json")):
        own.extend("nlu", [_NLU])
        own.changes.append("added a placeholder example, as Rasa drops a pipeline with no NLU data")
    if policy and not filled & {"rules", "stories"}:
        own.extend("rules", [_RULE])
        own.changes.append("added a placeholder rule, as Rasa drops policies with no rule or story")
    return own
