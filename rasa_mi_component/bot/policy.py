"""The dialogue policy: carries out the recommended move, and takes over in a crisis."""

import shutil
from pathlib import Path
from typing import Any

from rasa.core.constants import MEMOIZATION_POLICY_PRIORITY, POLICY_PRIORITY
from rasa.core.policies.policy import Policy, PolicyPrediction, SupportedData
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import ACTION_LISTEN_NAME, USER_INTENT_RESTART
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, SlotSet
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_mi_component import __version__
from rasa_mi_component.bot import history
from rasa_mi_component.bot.config import config_errors
from rasa_mi_component.bot.reply import action_for, undo_form_answers, wording_events
from rasa_mi_component.bot.slots import MOVE_OF_ACTION, WORDING_SLOT, actions_for
from rasa_mi_component.dialogue.table import MoveTable
from rasa_mi_component.errors import ConfigError
from rasa_mi_component.options import check_name, check_options, read_yaml

_OPTIONS = {"moves": str | None, "ignore_intents": list, POLICY_PRIORITY: float}
_STORED_TABLE = "moves.yml"
_SAFETY_MOVES = ("refer", "resume")
_SAFETY_PRIORITY = 1_000


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True
)
class MIPolicy(Policy):
    """Answers with `action_mi_<move>` or `utter_mi_<move>` where no rule, story or form does."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        # Below rules and memorised stories; above TED and UnexpecTEDIntentPolicy.
        priority = MEMOIZATION_POLICY_PRIORITY - 0.5
        return {"moves": None, "ignore_intents": [], POLICY_PRIORITY: priority}

    @staticmethod
    def supported_data() -> SupportedData:
        return SupportedData.ML_AND_RULE_DATA

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        with config_errors("MIPolicy"):
            moves = config.get("moves")
            return repr((__version__, moves and read_yaml(Path(str(moves)))))

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        """Nothing is learnt: the options are checked, and the user's table is archived."""
        with config_errors("MIPolicy"):
            check_options(self.config, _OPTIONS, "config.yml")
            moves = self.config["moves"]
            MoveTable(Path(moves) if moves else None)
            for intent in self.config["ignore_intents"]:
                check_name(intent, domain.intents, "intent", "`ignore_intents`")
            if action_for("refer", domain) is None:
                raise ConfigError(
                    f"the domain has neither {' nor '.join(actions_for('refer'))}, so a crisis "
                    "would go unanswered. Run `rasa-mi init --policy` to add the stock responses."
                )
        with self._model_storage.write_to(self._resource) as archive:
            if moves:
                shutil.copyfile(moves, archive / _STORED_TABLE)
            else:
                (archive / _STORED_TABLE).touch()
        return self._resource

    @staticmethod
    def stored_table(model_storage: ModelStorage, resource: Resource) -> MoveTable:
        """The classifier chooses the move with this, so that `mi_strategy` is what gets done."""
        with model_storage.read_from(resource) as archive:
            return MoveTable(archive / _STORED_TABLE)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "MIPolicy":
        return cls(config, model_storage, resource, execution_context)

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        prediction = self._next_action(tracker, domain)
        # Left set, it would pick a stale variation when a rule of the bot's uses the response.
        if WORDING_SLOT in tracker.slots and tracker.get_slot(WORDING_SLOT) is not None:
            prediction.events.append(SlotSet(WORDING_SLOT, None))
        return prediction

    def _next_action(self, tracker: DialogueStateTracker, domain: Domain) -> PolicyPrediction:
        state, record = history.latest(tracker)
        action = action_for(state.move, domain) if state.move else None
        if action is None:
            return self._predict(None, domain)

        intent = tracker.latest_message.intent_name
        restarts = intent == USER_INTENT_RESTART and state.status == "skipped"
        urgent = state.move in _SAFETY_MOVES and not restarts
        if not urgent and (tracker.active_loop_name or intent in self.config["ignore_intents"]):
            return self._predict(None, domain)

        if tracker.latest_action_name == ACTION_LISTEN_NAME:
            events = wording_events(MOVE_OF_ACTION[action], state, record, tracker, domain)
            if urgent and tracker.active_loop_name:
                events += undo_form_answers(tracker)
            return self._predict(action, domain, urgent, events)

        # After `resume`, an interrupted form gets its turn and asks its question again.
        if state.crisis and urgent:
            return self._predict(ACTION_LISTEN_NAME, domain, urgent)
        answered = tracker.latest_action_name == action and not tracker.active_loop_name
        return self._predict(ACTION_LISTEN_NAME if answered else None, domain, urgent and answered)

    def _predict(
        self,
        action: str | None,
        domain: Domain,
        urgent: bool = False,
        events: list[Event] | None = None,
    ) -> PolicyPrediction:
        probabilities = self._default_predictions(domain)
        if action:
            probabilities[domain.index_for_action(action)] = 1.0
        return PolicyPrediction(
            probabilities,
            type(self).__name__,
            _SAFETY_PRIORITY if urgent else self.priority,
            optional_events=events,
            is_no_user_prediction=urgent,  # an active form outranks any priority without this
        )
