"""What training from one of our model folders needs, so that the model keeps what it knew."""

import logging
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import huggingface_hub
import transformers

from rasa_mi_component.coder import folder
from rasa_mi_component.errors import ModelError
from rasa_mi_component.scheme import RISKS
from rasa_mi_component.training.splits import labelled_count, without
from rasa_mi_component.transcripts import read_rows
from rasa_mi_component.transcripts.rows import Conversation, conversations

_GENTLE_RATE = 4e-5
_HEAD_SPEED = 5  # times the transformer's rate
_NEW_PER_REHEARSED = 3  # past this, the sample is repeated so that it is not drowned out


def quiet_libraries() -> None:
    """Their bars and notes, as on a base's unused classifier, are nothing a user can act on."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    huggingface_hub.logging.set_verbosity(logging.ERROR)


def model_folder(base: str) -> Path | None:
    """None where `base` is a bare encoder."""
    quiet_libraries()
    try:
        path = folder.locate(base)
    except ModelError:  # such as "roberta-base", which only transformers can find
        return None
    return path if (path / folder.SETTINGS).exists() else None


def gentle_defaults(path: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    """Values for the recipe keys that are not `given`."""
    settings = folder.read_settings(path)
    depth = transformers.AutoConfig.for_model(**settings.architecture).num_hidden_layers
    return {
        "language": settings.language,
        "learning_rate": _GENTLE_RATE,
        "head_learning_rate": _HEAD_SPEED * given.get("learning_rate", _GENTLE_RATE),
        "frozen_layers": depth // 2,
        "dropout": 0.0,
    }


def rehearsal(
    base: folder.Settings | None, train: list[Conversation], dev: list[Conversation]
) -> list[Conversation]:
    """Conversations that the base has learnt, to mix into `train`."""
    if base is None or not flagged_risks(base):
        return []
    samples = {path.stem: path for path in Path(__file__).with_name("rehearsal").glob("*.txt")}
    if base.language not in samples:
        print(
            f"There is no rehearsal sample in the language '{base.language}', so the risk flags "
            "may drift. Train with risk labels, and check them with `rasa-mi evaluate`.",
            file=sys.stderr,
        )
        return []
    sample = conversations(read_rows(samples[base.language]))
    copies = max(1, round(labelled_count(train) / _NEW_PER_REHEARSED / labelled_count(sample)))
    return without(sample, [*train, *dev]) * copies


def flagged_risks(settings: folder.Settings) -> list[str]:
    return [risk for risk in RISKS if risk in settings.flag_thresholds]
