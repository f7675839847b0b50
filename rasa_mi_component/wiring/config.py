"""Adds the classifier and the policy to config.yml."""

import re
from pathlib import Path

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import read_yaml
from rasa_mi_component.wiring.yaml_file import YamlFile

RASA_DEFAULTS = Path(__file__).with_name("rasa_defaults.yml")

_RECIPE = "default.v1"
# Rasa rewrites this commented-out copy of its defaults at each training, while the key is null.
_DUMPED_DEFAULTS = {
    key: re.compile(
        rf"^# # No configuration for {subject} was provided.*\n(?:# # (?:If you|See http).*\n)*"
        r"(?:#   (?:- |  )\w+: .*\n?)*",
        re.MULTILINE,
    )
    for key, subject in (("pipeline", "the NLU pipeline"), ("policies", "policies"))
}


def add_component(config: YamlFile, key: str, component: str) -> None:
    entries = config.section(key, list)
    if (config.content.get("recipe") or _RECIPE) != _RECIPE:
        raise ConfigError(
            f"'{config.path}': {component} needs `recipe: {_RECIPE}`, "
            f"not '{config.content['recipe']}'."
        )
    names = (str(entry.get("name")) for entry in entries if isinstance(entry, dict))
    if any(name.rpartition(".")[2] == component for name in names):
        return
    # Rasa fills in defaults only for a null key, so one entry alone would silently drop them.
    if config.content.get(key) is None:
        config.drop_comments(_DUMPED_DEFAULTS[key])
        config.extend(key, read_yaml(RASA_DEFAULTS)[key])
        config.changes.append(f"wrote out Rasa's default {key}")
    config.extend(key, [{"name": f"rasa_mi_component.{component}"}])
    config.changes.append(f"added {component} to the {key}")
