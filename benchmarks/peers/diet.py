"""Rasa's DIETClassifier, with each of the 13 codes as an intent."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.diet_classifier import DIETClassifier
from rasa.nlu.featurizers.sparse_featurizer.count_vectors_featurizer import CountVectorsFeaturizer
from rasa.nlu.featurizers.sparse_featurizer.lexical_syntactic_featurizer import (
    LexicalSyntacticFeaturizer,
)
from rasa.nlu.tokenizers.whitespace_tokenizer import WhitespaceTokenizer
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.peers import data
from benchmarks.peers.data import Example, Peer, Setup
from rasa_mi_component.scheme import LEVELS, SHORT_CODES

# Sized for one core. `rasa init` asks for 100 epochs.
_MESSAGES = 3000
_EPOCHS = 3
_MOST_WORDS = 32
_INTENTS = {tuple(code): short for short, code in SHORT_CODES.items()}


def fit(setup: Setup) -> Peer:
    corpus = setup.corpus("train")
    sample = setup.sample(corpus, _MESSAGES * setup.scale)
    pipeline = _trained_pipeline(sample, setup.seed)

    @cache
    def ranking(text: str) -> list[dict[str, Any]]:
        messages = [Message.build(text)]
        for component in pipeline:
            messages = component.process(messages)
        return messages[0].get("intent_ranking")

    def predict(level: str, examples: Sequence[Example]) -> list[str]:
        return [_likeliest(ranking(_opening(example)), level) for example in examples]

    return Peer(
        "DIETClassifier over Rasa's default word, character and lexical features, no context, the "
        f"first {_MOST_WORDS} words; one intent for each code, summed to each level",
        f"{_EPOCHS} passes over a seeded sample ({len(sample):,}) of "
        + data.corpus_description(corpus),
        "none: the weights after the last step",
        {level: partial(predict, level) for level in LEVELS},
    )


def _trained_pipeline(sample: list[Example], seed: int) -> list[Any]:
    diet = {
        "epochs": _EPOCHS,
        "batch_size": 32,
        "constrain_similarities": True,
        "entity_recognition": False,
        "ranking_length": 0,
        "random_seed": seed,
    }
    steps = [
        (WhitespaceTokenizer, {}),
        (LexicalSyntacticFeaturizer, {}),
        (CountVectorsFeaturizer, {}),
        (CountVectorsFeaturizer, {"analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}),
        (DIETClassifier, diet),
    ]
    training = TrainingData([Message.build(_opening(each), _intent(each)) for each in sample])
    pipeline = []
    with TemporaryDirectory() as folder:
        for number, (kind, options) in enumerate(steps):
            name = f"step_{number}"
            component = kind.create(
                {**kind.get_default_config(), **options},
                LocalModelStorage(Path(folder)),
                Resource(name),
                ExecutionContext(GraphSchema({}), node_name=name),
            )
            if kind is not WhitespaceTokenizer:
                component.train(training)
            if kind is not DIETClassifier:
                component.process_training_data(training)
            pipeline.append(component)
    return pipeline


def _intent(example: Example) -> str:
    return _INTENTS[tuple(getattr(example.labels, level) for level in LEVELS)]


def _opening(example: Example) -> str:
    return " ".join(example.text.split()[:_MOST_WORDS])


def _likeliest(ranking: list[dict[str, Any]], level: str) -> str:
    totals: Counter[str] = Counter()
    for intent in ranking:
        totals[getattr(SHORT_CODES[intent["name"]], level)] += intent["confidence"]
    return max(LEVELS[level], key=totals.__getitem__)
