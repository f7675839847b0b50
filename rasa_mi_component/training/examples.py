"""Turns conversations into stretches of tokenised, labelled messages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rasa_mi_component.coder.exchanges import OPENING, Exchange, exchange_of
from rasa_mi_component.coder.pieces import AGENT_TOKENS, Layout, Piece, Token
from rasa_mi_component.transcripts.rows import Conversation, Labels, Row

STRETCH = 16  # exchanges encoded together, so that their GRU windows share the work

# How often training sees each form that input takes in service.
_TARGET_SHARE = 0.5
_OPENING_GOAL_SHARE = 0.3  # the rest have no goal at all
_UNPUNCTUATED_SHARE = 0.15

Spans = Sequence[tuple[int, int]]


@dataclass(frozen=True)
class Example:
    pieces: list[Piece]
    labels: Labels
    names_goal: list[bool] | None
    """For each agent and client token of the first piece."""


@dataclass(frozen=True)
class _MarkedExchange:
    exchange: Exchange
    row: Row
    agent_goal_spans: Spans


def stretches(
    conversation: Conversation, layout: Layout, random: Random | None = None
) -> Iterator[list[Example]]:
    """With `random`, the input is varied for training; without, it is as the coder sees it."""
    marked = list(_marked_exchanges(conversation))
    named = next(filter(None, map(_named_goal, marked[:OPENING])), "")
    for first in range(0, len(marked), STRETCH):
        draw = random.random() if random else 0.0
        stretch = []
        for index, each in enumerate(marked[first : first + STRETCH], first):
            # A conversation that is not known to name its goal needs its target.
            if draw < _TARGET_SHARE or not named:
                goal = each.row.target or named
            elif draw < _TARGET_SHARE + _OPENING_GOAL_SHARE and any(
                map(_named_goal, marked[: index + 1])
            ):
                goal = named
            else:
                goal = ""
            stretch.append(_example(each, goal, layout, random))
        if any(example.labels != Labels() for example in stretch):
            yield stretch


def _marked_exchanges(conversation: Conversation) -> Iterator[_MarkedExchange]:
    agent_rows: list[Row] = []
    for row in conversation:
        if row.speaker == "agent":
            agent_rows.append(row)
            continue
        exchange = exchange_of((each.text for each in agent_rows), row.text)
        spans: list[tuple[int, int]] = []
        offset = len(exchange.agent)
        for each in reversed(agent_rows):
            offset -= len(each.text)
            spans += [(offset + start, offset + end) for start, end in each.goal_spans or ()]
            offset -= 1
        yield _MarkedExchange(exchange, row, spans)
        agent_rows = []


def _named_goal(marked: _MarkedExchange) -> str:
    agent, client = marked.exchange
    mentions = [client[start:end] for start, end in marked.row.goal_spans or ()]
    mentions += [agent[start:end] for start, end in marked.agent_goal_spans]
    return mentions[0] if mentions else ""


def _example(marked: _MarkedExchange, goal: str, layout: Layout, random: Random | None) -> Example:
    text = marked.exchange.client
    agent, client = layout.tokens(marked.exchange.agent), layout.tokens(text)
    if random:
        agent = agent[-random.randint(AGENT_TOKENS * 5 // 8, AGENT_TOKENS) :]
        if random.random() < _UNPUNCTUATED_SHARE:
            client = [
                token for token in client if text[token.start : token.end] not in ".,!"
            ] or client
    pieces = layout.arrange(goal, agent, client, text)
    names_goal = None
    if marked.row.goal_spans is not None:
        names_goal = [
            *_inside(pieces[0].agent, marked.agent_goal_spans),
            *_inside(pieces[0].client, marked.row.goal_spans),
        ]
    return Example(pieces, marked.row.labels, names_goal)


def _inside(tokens: list[Token], spans: Spans) -> list[bool]:
    return [any(start < token.end <= end for start, end in spans) for token in tokens]


def batches(
    all_stretches: list[list[Example]], size: int, random: Random | None = None
) -> list[list[list[Example]]]:
    if random:
        all_stretches = random.sample(all_stretches, len(all_stretches))
    grouped: list[list[list[Example]]] = []
    for stretch in all_stretches:
        if not grouped or sum(map(len, grouped[-1])) + len(stretch) // 2 >= size:
            grouped.append([])
        grouped[-1].append(stretch)
    return grouped
