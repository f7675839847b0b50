"""Divides labelled data. A conversation is never cut, since its messages resemble each other."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from rasa_mi_component.errors import InputError
from rasa_mi_component.evaluation.counts import is_labelled
from rasa_mi_component.transcripts.rows import Conversation

Split = tuple[list[Conversation], list[Conversation]]  # the rest, and the part set aside


def labelled_count(conversations: Iterable[Conversation]) -> int:
    return sum(is_labelled(row.labels) for rows in conversations for row in rows)


def with_labels(conversations: Iterable[Conversation]) -> list[Conversation]:
    return [rows for rows in conversations if labelled_count([rows])]


def size_of(conversations: list[Conversation]) -> str:
    messages, count = labelled_count(conversations), len(conversations)
    return (
        f"{messages:,} labelled message{'s' * (messages != 1)} "
        f"in {count:,} conversation{'s' * (count != 1)}"
    )


def set_aside(conversations: list[Conversation], share: float, seed: int) -> Split:
    """About `share` of the labelled messages; none if no conversation comes near to it."""
    wanted = share * labelled_count(conversations)
    rest: list[Conversation] = []
    aside: list[Conversation] = []
    for rows in _shuffled(conversations, seed):
        size = labelled_count([rows])
        if size < 2 * wanted and len(aside) + 1 < len(conversations):
            aside.append(rows)
            wanted -= size
        else:
            rest.append(rows)
    return rest, aside


def folds(conversations: list[Conversation], count: int, seed: int) -> list[Split]:
    """Each conversation is set aside once, in folds with like numbers of labelled messages."""
    if not 2 <= count <= len(conversations):
        raise InputError(
            f"Cannot make {count} folds of {size_of(conversations)}. Cross-validation needs "
            "at least 2 folds, and a labelled conversation for each."
        )
    parts: list[list[Conversation]] = [[] for _ in range(count)]
    sizes = [0] * count
    for rows in _shuffled(conversations, seed):
        smallest = min(range(count), key=lambda index: (sizes[index], len(parts[index])))
        parts[smallest].append(rows)
        sizes[smallest] += labelled_count([rows])
    return [
        ([rows for other in parts if other is not part for rows in other], part) for part in parts
    ]


def without(conversations: list[Conversation], others: list[Conversation]) -> list[Conversation]:
    """Leave out those that are also among `others`, whether renamed or cut short there."""
    texts = {tuple(row.turn for row in rows) for rows in others}
    namesakes: dict[str, list[Conversation]] = defaultdict(list)
    for rows in others:
        namesakes[rows[0].conversation].append(rows)
    return [
        rows
        for rows in conversations
        if tuple(row.turn for row in rows) not in texts
        and not any(_same_start(rows, other) for other in namesakes[rows[0].conversation])
    ]


def _same_start(rows: Conversation, other: Conversation) -> bool:
    return all(one.turn == two.turn for one, two in zip(rows, other, strict=False))


def _shuffled(conversations: list[Conversation], seed: int) -> list[Conversation]:
    return Random(seed).sample(conversations, len(conversations))
