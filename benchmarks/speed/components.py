"""What MIClassifier and MIPolicy add to a turn, early and late in a conversation."""

import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, BotUttered, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.speed.timing import Result, messages, seconds, shown
from rasa_mi_component import MIClassifier, MIPolicy

SAMPLES = 100


def measure(transcript: str) -> Iterator[Result]:
    domain = Domain.load("example_bot/domain.yml")
    with tempfile.TemporaryDirectory() as scratch:
        place = (
            LocalModelStorage(Path(scratch)),
            Resource("mi"),
            ExecutionContext(GraphSchema({})),
        )
        config = {"target_behavior": "changing a habit"}
        MIClassifier.create(config, *place).train(TrainingData())
        classifier = MIClassifier.load(config, *place)
        policy = MIPolicy.load(MIPolicy.get_default_config(), *place)

    def turn(tracker: DialogueStateTracker, text: str, reply: str) -> tuple[float, float]:
        message = Message({"text": text})
        coding = seconds(classifier.process, [message], tracker)
        tracker.update(UserUttered(text, parse_data=message.as_dict(only_output_properties=True)))
        choosing = seconds(policy.predict_action_probabilities, tracker, domain)
        tracker.update_with_events([ActionExecuted("utter_mi_reframe"), BotUttered(reply)], domain)
        choosing += seconds(policy.predict_action_probabilities, tracker, domain)
        tracker.update(ActionExecuted("action_listen"))
        return coding + choosing, choosing

    said = [(text, history[-1].text) for text, history in messages(transcript) if history]

    def after(turns: int) -> DialogueStateTracker:
        start = [SessionStarted(), ActionExecuted("action_listen")]
        tracker = DialogueStateTracker.from_events("someone", start, domain.slots)
        for exchange in islice(cycle(said), turns):
            turn(tracker, *exchange)
        return tracker

    early, late, long = [], [], after(1_000)
    for exchange in said[:SAMPLES]:
        short = after(3)
        for tracker, times in ((short, early), (long, late)):
            turn(tracker, "Let me think.", "Take your time.")  # the same input for both
            times.append(turn(tracker, *exchange))
    (early_all, early_policy), (late_all, late_policy) = (
        map(median, zip(*times, strict=True)) for times in (early, late)
    )
    yield Result(
        "classifier and policy at turn 1,000",
        f"{shown(late_all)} (policy {shown(late_policy)})",
        f"turn 5: {shown(early_all)} (policy {shown(early_policy)})",
        f"{late_all / early_all:.2f}x",
    )
