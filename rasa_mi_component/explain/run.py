"""From classified messages to the features that separate their classes."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import erfc, sqrt

import numpy as np

from rasa_mi_component.errors import InputError
from rasa_mi_component.explain.anova import NestedAnova
from rasa_mi_component.explain.features import feature_names, features
from rasa_mi_component.explain.lexicon import Lexicon
from rasa_mi_component.explain.result import Difference, Explanation, Feature
from rasa_mi_component.transcripts.rows import Row


def explain(
    classified: Iterable[tuple[Row, str | None]],
    classes: Sequence[str],
    lexicon: Lexicon,
    alpha: float = 0.05,
    source: str = "The input",
) -> Explanation:
    """Each row comes with one of `classes`, or with None to be left out."""
    numbers: dict[str, int] = {}
    conversation_of, class_of, flat = array("q"), array("q"), array("d")
    for row, name in classified:
        if name:
            conversation_of.append(numbers.setdefault(row.conversation, len(numbers)))
            class_of.append(classes.index(name))
            flat.extend(features(row.text, lexicon))
    seen, members, sizes = np.unique(class_of, return_inverse=True, return_counts=True)
    present = [classes[index] for index in seen]
    if len(present) < 2:
        found = f"only {present[0]}" if present else "none"
        raise InputError(
            f"{source} needs client messages of at least two classes ({', '.join(classes)}), "
            f"and has {found}. Add messages, or choose another level."
        )
    values = np.asarray(flat).reshape(len(members), -1)
    try:
        anova = NestedAnova(values, np.asarray(conversation_of), members)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None

    names = feature_names(lexicon)
    means = np.array([values[members == index].mean(0) for index in range(len(present))])
    tested = [
        _feature(
            names[at], dict(zip(present, means[:, at].tolist(), strict=True)), anova, at, alpha
        )
        for at in np.flatnonzero(anova.varies).tolist()
    ]
    return Explanation(
        dict(zip(present, sizes.tolist(), strict=True)),
        len(numbers),
        (anova.df_classes, anova.df_error),
        alpha,
        sorted(tested, key=_strength, reverse=True),
        [name for name, varies in zip(names, anova.varies, strict=True) if not varies],
    )


def _feature(
    name: str, means: dict[str, float], anova: NestedAnova, at: int, alpha: float
) -> Feature:
    p = float(anova.p[at])
    # Tukey's test alone decides. The nested F also rises with differences that point another way
    # in each conversation, and with rare words.
    differences = _differences(list(means), anova, at)
    separates = any(difference.p_corrected < alpha for difference in differences)
    return Feature(
        name, means, float(anova.f[at]), p, _bonferroni(p, anova), differences, separates
    )


def _differences(classes: list[str], anova: NestedAnova, at: int) -> list[Difference]:
    found = []
    for first, second in combinations(range(len(classes)), 2):
        if contrast := anova.contrast(first, second):
            gap, error = float(contrast.difference[at]), float(contrast.standard_error[at])
            higher, lower = (first, second) if gap >= 0 else (second, first)
            # Tukey's p is slow to integrate, and never under a lone pair's.
            hopeless = _bonferroni(erfc(abs(gap) / error / sqrt(2)), anova) == 1
            p_corrected = 1.0 if hopeless else _bonferroni(anova.tukey_p(gap, error), anova)
            found.append(Difference(classes[higher], classes[lower], abs(gap), error, p_corrected))
    return found


def _strength(feature: Feature) -> float:
    return max(each.difference / each.standard_error for each in feature.differences)


def _bonferroni(p: float, anova: NestedAnova) -> float:
    return min(1.0, p * int(anova.varies.sum()))
