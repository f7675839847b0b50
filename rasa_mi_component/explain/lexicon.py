"""Word categories, and how their entries match a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

# A word, with any apostrophes or a number's separators inside it, or else a single mark.
_TOKEN = r"[^\W_]+(?:(?:'|(?<=\d)[.,](?=\d))[^\W_]+)*|\S"
_TEXT_TOKEN = re.compile(_TOKEN)
_ENTRY_TOKEN = re.compile(rf"({_TOKEN})(\*?)")
_PLAIN_MARKS = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2013\u2014", "'''\"\"--")


def tokens_of(text: str) -> list[str]:
    return _TEXT_TOKEN.findall(_folded(text))


def is_word(token: str) -> bool:
    return token[0].isalnum()


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN_MARKS)


@dataclass(slots=True)
class _Node:
    """One step of a trie over tokens, so that a word costs the same in a lexicon of any size."""

    words: dict[str, "_Node"] = field(default_factory=dict)
    stems: dict[str, "_Node"] = field(default_factory=dict)
    longest_stem: int = 0
    categories: set[int] = field(default_factory=set)

    def following(self, token: str) -> Iterator["_Node"]:
        """The closest match first."""
        if token in self.words:
            yield self.words[token]
        for length in range(min(len(token), self.longest_stem), 0, -1):
            if node := self.stems.get(token[:length]):
                yield node


class Lexicon:
    """An entry is a word or phrase, in which a `*` at the end of a word stands for any ending."""

    def __init__(self, categories: Sequence[str]) -> None:
        self.categories = tuple(categories)
        self.skipped_lines: list[int] = []
        """The lines of its file whose entries cannot be matched."""
        self._root = _Node()

    def add(self, entry: str, categories: Iterable[int]) -> None:
        """`categories` are indices into `self.categories`."""
        node = self._root
        for token, wildcard in _ENTRY_TOKEN.findall(_folded(entry)):
            if wildcard:
                node.longest_stem = max(node.longest_stem, len(token))
            node = (node.stems if wildcard else node.words).setdefault(token, _Node())
        node.categories.update(categories)

    def counts(self, tokens: Sequence[str]) -> list[int]:
        """The words in each category. A word counts under one entry, the longest and closest."""
        counts = [0] * len(self.categories)
        start = 0
        while start < len(tokens):
            end, categories = self._match(tokens, start)
            for category in categories:
                counts[category] += sum(map(is_word, tokens[start:end])) or 1  # or an emoticon
            start = end
        return counts

    def _match(self, tokens: Sequence[str], start: int) -> tuple[int, set[int]]:
        best: tuple[int, set[int]] = (start + 1, set())
        nodes, end = [self._root], start
        while nodes and end < len(tokens):
            nodes = [child for node in nodes for child in node.following(tokens[end])]
            end += 1
            best = next(((end, node.categories) for node in nodes if node.categories), best)
        return best
