"""The figures across conversations, and the panel of each one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import get_args

from rasa_mi_component.dialogue.state import Trend
from rasa_mi_component.report import charts
from rasa_mi_component.report.conversation import Conversation
from rasa_mi_component.report.markup import Html, counted, in_words, joined, percent, table, tag
from rasa_mi_component.report.shares import Share, change_talk_ratio
from rasa_mi_component.report.transcript import SIGNS, risk_badge
from rasa_mi_component.scheme import REASON_TYPES, RISKS, TOPICS, VALENCES, Code, Valence

_STAGES = ("start", "early", "middle", "late", "end")


def overview(conversations: Sequence[Conversation]) -> Html:
    valences = [Counter(code.valence for code in each.codes) for each in conversations]
    totals = sum(valences, Counter())
    trends = Counter(each.state.trend for each in conversations)
    risks = Counter(risk for each in conversations for risk in each.risks)
    flagged = sum(bool(each.risks) for each in conversations)
    ratio = change_talk_ratio(valences)
    return joined(
        [
            _card(
                "Change-talk ratio",
                tag("p", percent(ratio.value if ratio else None), class_="figure"),
                tag("p", f"95% interval: {ratio.low:.0%} to {ratio.high:.0%}") if ratio else None,
                table(("Valence", "Messages"), ((v, f"{totals[v]:,}") for v in VALENCES)),
            ),
            _card(
                "Ratio by fifth of a conversation",
                charts.by_stage(ratio_by_stage(conversations)),
                table(
                    ("Trend at the end", "Conversations"),
                    (
                        (t or "too short to tell", f"{trends[t]:,}")
                        for t in (*get_args(Trend), None)
                    ),
                ),
            ),
            _card("Topics and reason types", _mix(c for each in conversations for c in each.codes)),
            _card(
                "Conversations with a risk flag",
                tag("p", f"{flagged:,}", class_="figure"),
                table(("Risk", "Conversations"), ((in_words(r), f"{risks[r]:,}") for r in RISKS)),
            ),
        ]
    )


def ratio_by_stage(conversations: Iterable[Conversation]) -> dict[str, Share | None]:
    """By fifths, not by turn: late turns would show only the people who stayed."""
    stages: dict[str, list[Counter[Valence]]] = {stage: [] for stage in _STAGES}
    for conversation in conversations:
        for counts in stages.values():
            counts.append(Counter())
        for index, code in enumerate(conversation.codes):
            stage = _STAGES[int((index + 0.5) * len(_STAGES) / len(conversation.codes))]
            stages[stage][-1][code.valence] += 1
    return {stage: change_talk_ratio(counts) for stage, counts in stages.items()}


def panel(conversation: Conversation, is_open: bool) -> Html:
    state, codes = conversation.state, conversation.codes
    summary = tag(
        "summary",
        tag("b", conversation.name, dir="auto"),
        tag("span", counted(len(codes), "client message")),
        tag("span", f"ratio {percent(state.change_talk_ratio)}"),
        tag("span", state.trend),
        tag("span", *(risk_badge(risk) for risk in RISKS if risk in conversation.risks)),
    )
    figures = None
    if codes:
        chart = charts.over_time(conversation.ratios, [code.valence for code in codes])
        figures = tag("aside", tag("h3", "Change-talk ratio so far"), chart, _mix(codes))
    return tag(
        "details",
        summary,
        tag("div", tag("ol", *conversation.lines), figures),
        open="" if is_open else None,
        data_messages=len(codes),
        data_ratio=state.change_talk_ratio,
        data_trend=state.trend,
        data_risks=conversation.risks.total() or None,
    )


def _mix(codes: Iterable[Code]) -> Html:
    counts: Counter[tuple[str, str | None]] = Counter(
        (code.valence, kind) for code in codes for kind in (code.topic, code.reason_type)
    )
    names = {
        kind: in_words(kind) if kind == topic else tag("span", kind, class_="nested")
        for topic in TOPICS
        for kind in (topic, *(REASON_TYPES if topic == "reason" else ()))
    }
    return table(
        ("Messages", *(f"{sign}\N{NO-BREAK SPACE}{valence}" for valence, sign in SIGNS.items())),
        ((name, *(f"{counts[v, kind]:,}" for v in SIGNS)) for kind, name in names.items()),
    )


def _card(title: str, *parts: Html | None) -> Html:
    return tag("section", tag("h3", title), *parts)
