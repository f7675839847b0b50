"""A message as numbers: its length, and its word categories and punctuation per 100 words."""

from collections import Counter
from itertools import pairwise

from rasa_mi_component.explain.lexicon import Lexicon, is_word, tokens_of

_PUNCTUATION = {
    "full stops": ".",
    "commas": ",",
    "question marks": "?",
    "exclamation marks": "!",
    "colons and semicolons": ":;",
    "dashes": "-",
    "quotation marks": "\"'",
    "brackets": "()[]",
}
_SENTENCE_ENDS = frozenset(".?!")


def feature_names(lexicon: Lexicon) -> list[str]:
    return [*lexicon.categories, *_PUNCTUATION, "word count", "words per sentence"]


def features(text: str, lexicon: Lexicon) -> list[float]:
    """In the order of `feature_names`."""
    lines = [tokens_of(line) for line in text.splitlines()]
    tokens = [token for line in lines for token in line]
    words = sum(map(is_word, tokens))
    seen = Counter(tokens)
    marks = [sum(seen[mark] for mark in kind) for kind in _PUNCTUATION.values()]
    rates = [100 * count / max(words, 1) for count in (*lexicon.counts(tokens), *marks)]
    return [*rates, words, words / max(sum(map(_sentences, lines)), 1)]


def _sentences(line: list[str]) -> int:
    """People who chat end a sentence with a line break as often as with a mark."""
    are_words = [is_word(token) for token in line if is_word(token) or token in _SENTENCE_ENDS]
    return sum(word and not following for word, following in pairwise([*are_words, False]))
