"""TF-IDF with logistic regression, on the client's message alone."""

from collections.abc import Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.peers import data
from benchmarks.peers.data import Example, Peer, Predict, Setup
from rasa_mi_component.explain.lexicon import tokens_of
from rasa_mi_component.scheme import LEVELS

_STRENGTHS = (0.3, 1, 3, 10)


def on_annomi(setup: Setup) -> Peer:
    train = setup.annomi("train")
    return _peer(train, setup.annomi("dev"), data.annomi_description(train), "AnnoMI dev")


def with_corpus(setup: Setup) -> Peer:
    annomi, corpus = setup.annomi("train"), setup.corpus("train")
    return _peer(
        annomi + corpus,
        setup.annomi("dev") + setup.corpus("dev"),
        f"{data.annomi_description(annomi)}, and {data.corpus_description(corpus)}",
        "AnnoMI dev and corpus/dev",
    )


def _peer(train: list[Example], dev: list[Example], trained_on: str, dev_name: str) -> Peer:
    predictors, choices = {}, []
    for level in LEVELS:
        if examples := data.labelled(train, level):
            predictors[level], strength = _fit(examples, data.labelled(dev, level), level)
            choices.append(f"{level} {strength}")
    return Peer(
        "TF-IDF of words and word pairs, logistic regression with balanced classes, no context",
        trained_on,
        f"C from {_STRENGTHS}, by macro F1 on {dev_name}: {', '.join(choices)}",
        predictors,
    )


def _fit(train: list[Example], dev: list[Example], level: str) -> tuple[Predict, float]:
    vectorizer = TfidfVectorizer(
        tokenizer=tokens_of, token_pattern=None, ngram_range=(1, 2), min_df=2, sublinear_tf=True
    )
    known = vectorizer.fit_transform(data.texts(train))
    held_out = vectorizer.transform(data.texts(dev))
    candidates = (
        LogisticRegression(C=strength, class_weight="balanced", max_iter=1000).fit(
            known, data.labels_at(train, level)
        )
        for strength in _STRENGTHS
    )
    best = max(candidates, key=lambda model: data.f1_of(dev, level, model.predict(held_out)))

    def predict(examples: Sequence[Example]) -> list[str]:
        return list(best.predict(vectorizer.transform(data.texts(examples))))

    return predict, best.C
