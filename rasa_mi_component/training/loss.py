"""The training loss. Each part counts only the rows that carry its labels."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from rasa_mi_component.coder import channels
from rasa_mi_component.scheme import LEVELS, RISKS
from rasa_mi_component.training.forward import Output
from rasa_mi_component.transcripts.rows import Labels

_LEVEL_WEIGHTS = {"valence": 1.0, "topic": 0.5, "reason_type": 0.5}
_SMOOTHING = 0.03
# Summed over flags or tokens, then divided by the batch's messages.
_BINARY_WEIGHTS = {"risk": 1.0, "act": 0.3, "boundary": 0.25, "goal": 0.15}
_POSITIVE_WEIGHTS = {"risk": 3.0, "act": 2.0, "boundary": 1.3, "goal": 1.5}


def opinions(labels: Labels, level: str) -> list[str]:
    given = (getattr(labels, level), getattr(labels.second_opinion, level, None))
    return [value for value in given if value]


class Loss:
    def __init__(self, all_labels: Iterable[Labels], class_weighting: float) -> None:
        """`class_weighting` runs from 0 (none) to 1 (inverse frequency)."""
        all_labels = list(all_labels)
        self.class_weights = {}
        for level, values in LEVELS.items():
            seen = Counter(value for labels in all_labels for value in opinions(labels, level))
            counts = torch.tensor([seen[value] + 1.0 for value in values])
            weights = counts**-class_weighting
            self.class_weights[level] = weights * counts.sum() / (weights * counts).sum()

    def __call__(self, outputs: list[Output]) -> Tensor:
        coded: dict[str, list[tuple[Tensor, list[float]]]] = defaultdict(list)
        binary: dict[str, list[tuple[Tensor, list[bool]]]] = defaultdict(list)
        for output in outputs:
            if len(output.logits):
                for level, logits, given in _coded_targets(output):
                    shares = [given.count(value) / len(given) for value in LEVELS[level]]
                    coded[level].append((logits, shares))
                for kind, logits, truths in _binary_targets(output):
                    binary[kind].append((logits, truths))

        total = outputs[0].logits.sum() * 0
        for level, rows in coded.items():
            total += _LEVEL_WEIGHTS[level] * cross_entropy(
                torch.stack([logits for logits, _ in rows]),
                total.new_tensor([shares for _, shares in rows]),
                weight=self.class_weights[level].to(total.device),
                label_smoothing=_SMOOTHING,
                reduction="sum",
            )
        for kind, parts in binary.items():
            total += _BINARY_WEIGHTS[kind] * binary_cross_entropy_with_logits(
                torch.cat([logits for logits, _ in parts]),
                total.new_tensor([truth for _, truths in parts for truth in truths]),
                pos_weight=total.new_tensor(_POSITIVE_WEIGHTS[kind]),
                reduction="sum",
            )
        return total / len(outputs)


def _thought_tokens(output: Output) -> Iterator[tuple[int, Tensor]]:
    """The index of each thought that has tokens, with their logits."""
    ends = [token.end for piece in output.example.pieces for token in piece.client]
    first = 0
    for index, thought in enumerate(output.example.labels.thoughts):
        last = sum(end <= thought.end for end in ends)
        if last > first:
            yield index, output.logits[first:last]
        first = last


def _coded_targets(output: Output) -> Iterator[tuple[str, Tensor, list[str]]]:
    labels = output.example.labels
    whole = output.logits.mean(0)
    units = [(labels.thoughts[i].code, logits.mean(0)) for i, logits in _thought_tokens(output)]
    for level in LEVELS:
        if given := opinions(labels, level):
            yield level, whole[channels.MESSAGE[level]], given
            if not labels.thoughts and not labels.ambivalent:
                # Without spans the message stands in for one unit, as the units also vote.
                yield level, whole[channels.UNIT[level]], given
        for code, logits in units:
            if value := getattr(code, level):
                yield level, logits[channels.UNIT[level]], [value]


def _binary_targets(output: Output) -> Iterator[tuple[str, Tensor, list[bool]]]:
    labels = output.example.labels
    if output.example.names_goal is not None:
        yield "goal", output.goal, output.example.names_goal
    if labels.risk_labelled and not labels.thoughts:
        peaks = output.logits[:, channels.FLAGS].amax(0)
        yield "risk", peaks[: len(RISKS)], [risk == labels.risk for risk in RISKS]
    for position, (index, logits) in enumerate(_thought_tokens(output)):
        opens = [position > 0] + [False] * (len(logits) - 1)
        yield "boundary", logits[:, channels.BOUNDARY], opens
        truths = [name in labels.thoughts[index].tags for name in channels.FLAG_NAMES]
        # Serving reads the peak. The mean spreads the lesson over all of the thought's tokens.
        for pooled in (logits[:, channels.FLAGS].amax(0), logits[:, channels.FLAGS].mean(0)):
            yield "risk", pooled[: len(RISKS)], truths[: len(RISKS)]
            yield "act", pooled[len(RISKS) :], truths[len(RISKS) :]
