"""What each column of the network's output means. It gives one row per client token."""

from itertools import accumulate, pairwise

from rasa_mi_component.scheme import ACTS, LEVELS, RISKS

FLAG_NAMES: tuple[str, ...] = (*RISKS, *ACTS)

_LEVEL_WIDTHS = [len(values) for values in LEVELS.values()]
_EDGES = list(accumulate([0, *_LEVEL_WIDTHS, *_LEVEL_WIDTHS, len(FLAG_NAMES)]))
*_LEVEL_COLUMNS, FLAGS = (slice(start, stop) for start, stop in pairwise(_EDGES))

MESSAGE = dict(zip(LEVELS, _LEVEL_COLUMNS[: len(LEVELS)], strict=True))  # mean over the message
UNIT = dict(zip(LEVELS, _LEVEL_COLUMNS[len(LEVELS) :], strict=True))  # mean over one thought
BOUNDARY = FLAGS.stop  # this token opens a new thought
WIDTH = BOUNDARY + 1
