"""Which of the bot's responses are followed by change talk, and which by sustain talk."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rasa_mi_component.report.charts import interval_bar
from rasa_mi_component.report.conversation import Conversation
from rasa_mi_component.report.markup import Html, joined, percent, table, tag
from rasa_mi_component.report.shares import Share, share_of
from rasa_mi_component.scheme import Valence, message_valence

MOST_LISTED = 500  # a bot that generates its words has as many responses as turns
_HEADER = ("Response", "Replies", "Change talk", "Sustain talk", "Neutral", "No reply")


@dataclass
class Response:
    name: str
    example: str
    unanswered: int = 0
    replies: dict[str, Counter[Valence]] = field(default_factory=dict)
    """By conversation."""

    def count(self, valence: Valence | None = None) -> int:
        return sum(each[valence] if valence else each.total() for each in self.replies.values())

    def followed_by(self, valence: Valence) -> Share | None:
        return share_of((each[valence], each.total()) for each in self.replies.values())


def responses_in(conversations: Iterable[Conversation]) -> list[Response]:
    """The most used first. Responses that were sent together share the reply."""
    found: dict[str, Response] = {}
    for conversation in conversations:
        for exchange in conversation.exchanges:
            for name, text in exchange.responses.items():
                response = found.setdefault(name, Response(name, text))
                if exchange.reply:
                    replies = response.replies.setdefault(conversation.name, Counter())
                    replies[message_valence(exchange.reply)] += 1
                else:
                    response.unanswered += 1
    return sorted(found.values(), key=lambda each: -each.count() - each.unanswered)


def responses_table(responses: list[Response]) -> Html:
    if not responses:
        return tag("p", "These conversations hold no agent messages.")
    left_out = None
    if len(responses) > MOST_LISTED:
        left_out = tag(
            "p",
            f"These are the {MOST_LISTED} most used of {len(responses):,} responses. To group "
            "responses whose wording varies, name them in a column called response.",
            class_="note",
        )
    return joined([left_out, table(_HEADER, map(_cells, responses[:MOST_LISTED]))])


def _cells(response: Response) -> list[object]:
    example = None if response.example == response.name else response.example
    return [
        joined([tag("p", response.name, dir="auto"), tag("small", example, dir="auto")]),
        f"{response.count():,}",
        _followed_by(response, "change"),
        _followed_by(response, "sustain"),
        f"{response.count('neutral'):,}",
        f"{response.unanswered:,}",
    ]


def _followed_by(response: Response, valence: Valence) -> Html | None:
    if not (share := response.followed_by(valence)):
        return None
    return tag(
        "div",
        interval_bar(share, valence),
        tag("b", percent(share.value)),
        tag("small", f"{response.count(valence):,} ({share.low:.0%} to {share.high:.0%})"),
        # Sorting by the interval's low end keeps one lucky reply from topping the list.
        **{f"data_{valence}": f"{share.low:.4f}"},
    )
