"""Lists the least certain messages for correction, with the rows that training needs."""

import heapq
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from rasa_mi_component.transcripts.coded import AGENT_BEFORE, Numbered, table_line
from rasa_mi_component.transcripts.layouts import RANK
from rasa_mi_component.transcripts.spool import Line, Spool


def least_certain(rows: Numbered, count: int, target: str | None) -> Iterator[Line]:
    """Up to `count` coded messages, then the earlier rows of their conversations, unlabelled.

    The reader sees the rank column and puts the rows back in order of `turn`.
    """
    with closing(Spool()) as context:
        listed = heapq.nsmallest(
            count, _candidates(rows, context, target), lambda line: line["confidence"]
        )
        turns: dict[str, set[int]] = {}
        for rank, line in enumerate(listed, 1):
            turns.setdefault(line["conversation"], set()).add(line["turn"])
            yield {RANK: rank, **line}
        last = {conversation: max(each) for conversation, each in turns.items()}
        for line in context:
            conversation, turn = line["conversation"], line["turn"]
            if turn < last.get(conversation, 0) and turn not in turns[conversation]:
                yield {RANK: None, **line}


def _candidates(rows: Numbered, context: Spool, target: str | None) -> Iterator[Line]:
    unanswered: dict[str, list[str]] = {}
    for turn, row, record in rows:
        if turn == 1 and not row.target:  # training must see the goal that the coder saw
            row = replace(row, target=target)
        context.add(table_line(turn, row, None))
        if record is None:
            unanswered.setdefault(row.conversation, []).append(row.text)
        else:
            before = " ".join(unanswered.pop(row.conversation, []))
            lead = {"conversation": row.conversation, "turn": turn, AGENT_BEFORE: before}
            yield lead | table_line(turn, row, record)
