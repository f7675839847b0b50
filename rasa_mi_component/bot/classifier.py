"""The NLU component: codes each user message and fills the MI slots."""

import logging
import shutil
import traceback
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_mi_component import __version__
from rasa_mi_component.bot import history
from rasa_mi_component.bot.config import config_errors
from rasa_mi_component.bot.policy import MIPolicy
from rasa_mi_component.bot.slots import RECORD_KEY, STATE_KEY, TARGET_SLOT, is_payload, slot_values
from rasa_mi_component.coder import Coder, folder
from rasa_mi_component.dialogue.next_move import advance
from rasa_mi_component.dialogue.state import State, Status
from rasa_mi_component.dialogue.table import MoveTable
from rasa_mi_component.errors import ConfigError, MIError
from rasa_mi_component.options import check_options
from rasa_mi_component.record import Reading

logger = logging.getLogger(__name__)

_OPTIONS = {"model": str | None, "target_behavior": str | None, "min_confidence": float}
_LOADED: WeakValueDictionary[str, Coder] = WeakValueDictionary()


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class MIClassifier(GraphComponent):
    """Adds `mi` and `mi_state` to each message. Intents and entities are left alone."""

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> None:
        self._config = _checked(config)
        self._storage, self._resource, self._context = model_storage, resource, execution_context
        self._coder: Coder
        self._table: MoveTable | None = None

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"model": None, "target_behavior": None, "min_confidence": 0.0}

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Without this, Rasa would keep its cached copy when the weights change.

        The options are not checked here: on a cache hit Rasa passes a config of its own.
        """
        model = config.get("model")
        with config_errors("MIClassifier, option `model`"):
            models = [str(model)] if model else folder.embedded_languages()
            return repr((__version__, [folder.read_settings(folder.locate(m)) for m in models]))

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "MIClassifier":
        return cls(config, model_storage, resource, execution_context)

    def train(self, training_data: TrainingData) -> Resource:
        """Nothing is learnt: the model is copied into the archive, to be served anywhere."""
        with config_errors("MIClassifier, option `model`"):
            source = folder.locate(self._config["model"] or self._embedded_model())
        with self._storage.write_to(self._resource) as archive:
            for name in folder.ALL_FILES:
                if (source / name).exists():  # the card is optional
                    shutil.copyfile(source / name, archive / name)
        return self._resource

    def _embedded_model(self) -> str:
        provider = self._context.graph_schema.nodes.get("nlu_training_data_provider")
        language = str((provider and provider.config.get("language")) or "en")
        short = language.lower().replace("_", "-").partition("-")[0]
        if short not in folder.embedded_languages():
            raise ConfigError(
                f"no model is embedded for `language: {language}`, and another language's would "
                "misread it. Train one with `rasa-mi train` (docs/training.md) and name its folder."
            )
        return short

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "MIClassifier":
        classifier = cls(config, model_storage, resource, execution_context)
        # Loaded now, because Rasa deletes the unpacked archive afterwards.
        with model_storage.read_from(resource) as archive:
            classifier._coder = _shared_coder(Path(archive))
        for node in execution_context.graph_schema.nodes.values():
            if issubclass(node.uses, MIPolicy):
                classifier._table = MIPolicy.stored_table(model_storage, node.resource)
        return classifier

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if tracker is None:
            tracker = DialogueStateTracker.from_events("", [])
        for message in messages:
            state, reading = self._hear(message.get(TEXT) or "", tracker)
            record = reading.record if reading else None
            message.set(RECORD_KEY, record and record.to_dict(), add_to_output=True)
            message.set(STATE_KEY, state.to_dict(), add_to_output=True)
            # Set on the live tracker, the slots are in time for this turn's rules and actions.
            # Every stored event slows Rasa down, so only changes are recorded.
            for name, value in slot_values(state, record).items():
                if name in tracker.slots and tracker.get_slot(name) != value:
                    tracker.update(SlotSet(name, value))
        return messages

    def _hear(self, text: str, tracker: DialogueStateTracker) -> tuple[State, Reading | None]:
        table = self._table or MoveTable()
        state = State()
        try:
            state = history.previous_state(tracker, policy_acts=self._table is not None)
            if is_payload(text):
                return advance(state, "skipped", None, table), None
            state, reading = self._read(text, tracker, state)
            sure = reading.record.confidence >= self._config["min_confidence"]
            status: Status = "coded" if sure else "unsure"
            return advance(state, status, reading, table), reading
        except Exception as error:  # one that escaped would lose the turn and the reply
            logger.error("A message could not be coded: %s", _without_text(error))
            return advance(state, "failed", None, table), None

    def _read(
        self, text: str, tracker: DialogueStateTracker, state: State
    ) -> tuple[State, Reading]:
        slot = tracker.get_slot(TARGET_SLOT) if TARGET_SLOT in tracker.slots else None
        from_slot = " ".join(map(str, slot)) if isinstance(slot, list) else str(slot or "").strip()
        target = from_slot or self._config["target_behavior"]
        reading = self._coder.read(
            text, history.turns(tracker), target or (state.goal if state.goal_changed else None)
        )
        if target and not from_slot:  # the bot is about one thing only
            reading = replace(reading, acts=reading.acts - {"new_goal"})
        return replace(state, goal=target or state.goal), reading


def _shared_coder(path: Path) -> Coder:
    """Rasa loads a new archive before it drops the old one, and their weights rarely differ."""
    key = repr(folder.read_settings(path))
    coder = _LOADED[key] = _LOADED.get(key) or Coder(path)
    return coder


def _checked(config: dict[str, Any]) -> dict[str, Any]:
    with config_errors("MIClassifier"):
        config = MIClassifier.get_default_config() | config
        check_options(config, _OPTIONS, "config.yml")
        if not 0 <= config["min_confidence"] <= 1:
            raise ConfigError(
                f"`min_confidence` must be from 0 to 1, not {config['min_confidence']}."
            )
    return config


def _without_text(error: Exception) -> str:
    """Other libraries' messages may quote the user, so only their type and place are logged."""
    if isinstance(error, MIError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
