"""Finds a bot's files, works every change out in memory, and only then saves."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import check_name
from rasa_mi_component.transcripts.output import written_whole
from rasa_mi_component.wiring import stock
from rasa_mi_component.wiring.config import add_component
from rasa_mi_component.wiring.domain import Domain
from rasa_mi_component.wiring.training_data import placeholder_data
from rasa_mi_component.wiring.yaml_file import YamlFile

# The first of each is the only one that `rasa train` finds unaided.
_NAMES = {
    "config": ("config.yml", "config.yaml"),
    "domain": ("domain.yml", "domain.yaml", "domain"),
}


@dataclass(frozen=True)
class Outcome:
    changes: dict[Path, list[str]]
    train_command: str
    """To be run in the bot's folder."""


def wire(folder: Path, policy: bool = False, branch: Sequence[str] = ()) -> Outcome:
    for name in branch:
        check_name(name, stock.CODE_SLOTS, "slot", "--branch")
    paths = {kind: _find(folder, names) for kind, names in _NAMES.items()}
    config, domain = YamlFile(paths["config"]), Domain(paths["domain"])

    add_component(config, "pipeline", "MIClassifier")
    domain.add("slots", stock.CODE_SLOTS | (stock.POLICY_SLOTS if policy else {}))
    for name in branch:
        domain.branch_on(name)
    if policy:
        add_component(config, "policies", "MIPolicy")
        domain.add("responses", stock.responses())

    files = [config, *domain.files, placeholder_data(folder / "data", policy)]
    changed = [file for file in files if file.changes]
    _save(changed)
    flags = [
        f"--{kind} {path.name}" for kind, path in paths.items() if path.name != _NAMES[kind][0]
    ]
    return Outcome({file.path: file.changes for file in changed}, " ".join(["rasa train", *flags]))


def _find(folder: Path, names: Sequence[str]) -> Path:
    for name in names:
        if (folder / name).exists():
            return folder / name
    raise ConfigError(
        f"There is no {' or '.join(names)} in '{folder}'. "
        "Name the folder of a Rasa bot, or make one with `rasa init`."
    )


def _save(files: Iterable[YamlFile]) -> None:
    """No file is replaced until every draft has been written."""
    with ExitStack() as drafts:
        for file in files:
            file.path.parent.mkdir(exist_ok=True)
            draft = drafts.enter_context(written_whole(file.path))
            draft.write(file.text)
            draft.flush()
