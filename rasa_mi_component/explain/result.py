"""What `rasa-mi explain` finds. The fields are the keys of its JSON."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Difference:
    """Tukey's test of two classes. `p_corrected` allows for the number of features too."""

    higher: str
    lower: str
    difference: float
    standard_error: float
    p_corrected: float


@dataclass(frozen=True)
class Feature:
    name: str
    means: dict[str, float]
    f: float
    p: float
    p_corrected: float
    differences: list[Difference]
    separates: bool
    """Whether any of the differences is significant."""


@dataclass(frozen=True)
class Explanation:
    messages: dict[str, int]
    """By class."""
    conversations: int
    degrees_of_freedom: tuple[int, int]
    alpha: float
    features: list[Feature]
    """The clearest difference first."""
    untested: list[str]
    """The features that vary within no conversation."""
