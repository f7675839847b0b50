"""Groups turns into exchanges: a client message with what the agent said just before it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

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


def opening_and_recent(
    history: Sequence[Any], as_turn: Callable[[Any], Turn | None] = lambda turn: turn
) -> list[Turn]:
    """The only turns of a history that can change a code, found without reading the rest.

    `as_turn` converts an item of the history, or leaves it out with None.
    """

    def nth_client_turn(count: int, order: range) -> int | None:
        clients = (i for i in order if (turn := as_turn(history[i])) and turn.speaker == "client")
        return next(islice(clients, count - 1, None), None)

    opening_end = nth_client_turn(OPENING, range(len(history)))
    before_recent = nth_client_turn(WINDOW, range(len(history) - 1, -1, -1))
    if opening_end is not None and before_recent is not None and opening_end < before_recent:
        history = [*history[: opening_end + 1], *history[before_recent + 1 :]]
    return [turn for turn in map(as_turn, history) if turn is not None]
