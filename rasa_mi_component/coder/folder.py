"""The model folder: what it holds, where it is found and whether it is whole."""

import hashlib
import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from rasa_mi_component.errors import ModelError, needs_extra

FORMAT_VERSION = 1
SETTINGS = "model.json"
ENCODER = "encoder.onnx"
CONTEXT = "context.onnx"
TOKENIZER = "tokenizer.json"
CARD = "README.md"
CHECKED_FILES = (ENCODER, CONTEXT, TOKENIZER)
ALL_FILES = (SETTINGS, *CHECKED_FILES, CARD)

_HUB_ID = re.compile(r"\w[\w.-]*/[\w.-]+")
_EMBEDDED = Path(__file__).parent.parent / "models"


@dataclass(frozen=True)
class Settings:
    language: str
    start_id: int
    separator_id: int
    architecture: dict[str, Any]
    """What training needs to rebuild the network around the stored weights."""
    sha256: dict[str, str]
    flag_thresholds: dict[str, float]
    """The logit above which a risk or act is flagged. One that was never trained is absent."""
    temperatures: dict[str, float] = field(default_factory=dict)
    format_version: int = FORMAT_VERSION

    def save(self, folder: Path) -> None:
        (folder / SETTINGS).write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")


def embedded_languages() -> list[str]:
    return sorted(path.parent.name for path in _EMBEDDED.glob(f"*/{SETTINGS}"))


def locate(model: str | os.PathLike[str]) -> Path:
    """The folder of an embedded model, a path or a Hugging Face id."""
    if isinstance(model, str) and model in embedded_languages():
        return _EMBEDDED / model
    path = Path(model).expanduser()
    if path.is_dir():
        return path
    # "models/mine" beside a "models" folder is a mistyped path, not something to download.
    if isinstance(model, str) and _HUB_ID.fullmatch(model) and not path.parent.exists():
        return _download(model)
    raise ModelError(
        f"There is no model folder at '{model}'. Name an embedded model "
        f"({', '.join(embedded_languages())}), a folder made by `rasa-mi train`, "
        "or a Hugging Face id."
    )


def _download(repository: str) -> Path:
    with needs_extra("train", "huggingface_hub"):
        from huggingface_hub import snapshot_download
    try:
        return Path(snapshot_download(repository, allow_patterns=list(ALL_FILES)))
    except Exception as error:  # the hub client's errors differ between its versions
        raise ModelError(
            f"'{repository}' is not a model folder, and Hugging Face did not supply it "
            f"({type(error).__name__}). Check the path or the id."
        ) from error


def checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def read_settings(folder: Path) -> Settings:
    """The folder's settings, once its format and every file have been checked."""
    try:
        stored = json.loads((folder / SETTINGS).read_bytes())
        if stored["format_version"] > FORMAT_VERSION:
            raise ModelError(
                f"The model in '{folder}' has format version {stored['format_version']}, and this "
                f"release reads up to {FORMAT_VERSION}. Upgrade rasa-mi-component."
            )
        settings = Settings(**stored)
        for name in CHECKED_FILES:
            if checksum(folder / name) != settings.sha256[name]:
                raise ModelError(
                    f"'{folder / name}' is truncated or corrupt: its checksum differs from the "
                    f"one in {SETTINGS}. Copy the model folder again."
                )
    except OSError as error:
        raise ModelError(
            f"'{folder}' is not a whole model folder: {Path(error.filename).name} cannot be read "
            f"({error.strerror}). Name a folder made by `rasa-mi train`."
        ) from error
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(
            f"'{folder / SETTINGS}' is corrupt ({error}). Copy the model folder again."
        ) from error
    return settings
