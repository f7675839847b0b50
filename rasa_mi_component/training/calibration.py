"""Fits the exported model's temperatures and its risk threshold on the dev conversations.

What the dev data is too small to fit stays as the model's base had it.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from rasa_mi_component.coder import Coder, channels
from rasa_mi_component.coder.decoding import decode, tempered
from rasa_mi_component.scheme import LEVELS, RISKS
from rasa_mi_component.transcripts.rows import Conversation, Labels

_ENOUGH = 30  # dev rows of a kind; with fewer, a fit would follow noise
_ENOUGH_TO_REFIT = 100  # a temperature that the base brought along
_TEMPERATURES = np.geomspace(0.4, 3.0, 60).round(3)
_THRESHOLDS = np.linspace(-3.0, 3.0, 25)
_MISS_COST = 10  # in false alarms: a needless check costs a turn, and a missed crisis far more


def calibrate(path: Path, dev: list[Conversation]) -> None:
    if not dev:
        return
    coder = Coder(path)
    untempered = replace(coder.settings, temperatures={})
    scored: list[tuple[Labels, dict[str, dict[str, float]], float]] = []
    for rows in tqdm(dev, "Calibrating", mininterval=1):
        turns = [row.turn for row in rows]
        for index, row in enumerate(rows):
            if row.labels != Labels() and row.text.strip():
                tokens, logits, *_ = coder.score(row.text, turns[:index], row.target)
                record = decode(row.text, tokens, logits, untempered)
                peak = logits[:, channels.FLAGS][:, : len(RISKS)].max(initial=-np.inf)
                scored.append((row.labels, record.probabilities, peak))

    temperatures = dict(coder.settings.temperatures)
    for level, values in LEVELS.items():
        labelled = [(getattr(labels, level), given[level]) for labels, given, _ in scored]
        truths = [values.index(truth) for truth, _ in labelled if truth]
        if len(truths) >= (_ENOUGH_TO_REFIT if level in temperatures else _ENOUGH):
            guesses = np.array([list(given.values()) for truth, given in labelled if truth])
            likelihoods = [
                np.log(tempered(guesses, each)[range(len(truths)), truths]).sum()
                for each in _TEMPERATURES
            ]
            temperatures[level] = float(_TEMPERATURES[np.argmax(likelihoods)])

    thresholds = dict(coder.settings.flag_thresholds)
    risky = np.array([peak for labels, _, peak in scored if labels.risk])
    harmless = np.array([p for labels, _, p in scored if labels.risk_labelled and not labels.risk])
    if min(len(risky), len(harmless)) >= _ENOUGH:
        costs = [_MISS_COST * (risky <= at).sum() + (harmless > at).sum() for at in _THRESHOLDS]
        best = float(_THRESHOLDS[np.argmin(costs)])
        thresholds |= {risk: best for risk in RISKS if risk in thresholds}
    replace(coder.settings, temperatures=temperatures, flag_thresholds=thresholds).save(path)
