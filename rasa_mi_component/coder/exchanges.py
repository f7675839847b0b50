"""Groups turns into exchanges: a client message with what the agent said just before it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rasa_mi_component.record import Turn

WINDOW = 5  # steps of the GRU, the current one included
OPENING = 5  # exchanges searched for the goal when no target is given

# Text beyond these many characters cannot reach the model, so it is not even tokenised.
AGENT_CHARACTERS = 1_000
PAST_CLIENT_CHARACTERS = 2_000


class Exchange(NamedTuple):
    agent: str
    client: str


def exchange_of(agent_texts: Iterable[str], client: str) -> Exchange:
    return Exchange(" ".join(agent_texts)[-AGENT_CHARACTERS:], client)


def exchanges(turns: Iterable[Turn]) -> Iterator[Exchange]:
    agent_texts: list[str] = []
    for turn in turns:
        if turn.speaker == "agent":
            agent_texts.append(turn.text)
        else:
            yield exchange_of(agent_texts, turn.text)
            agent_texts = []


def opening_and_recent(turns: Sequence[Turn]) -> list[Turn]:
    """The only turns of a history that can change a code, found without reading the rest."""
    opening_end = _index_of_client_turn(turns, range(len(turns)), OPENING)
    before_recent = _index_of_client_turn(turns, range(len(turns) - 1, -1, -1), WINDOW)
    if opening_end is None or before_recent is None or before_recent <= opening_end:
        return list(turns)
    return [*turns[: opening_end + 1], *turns[before_recent + 1 :]]


def _index_of_client_turn(turns: Sequence[Turn], order: range, count: int) -> int | None:
    clients = (index for index in order if turns[index].speaker == "client")
    return next(islice(clients, count - 1, None), None)
