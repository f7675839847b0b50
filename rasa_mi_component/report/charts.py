"""Small inline SVG charts. Shape and position say whatever colour does."""

from collections.abc import Sequence

from rasa_mi_component.report.markup import Html, joined, percent, tag
from rasa_mi_component.report.shares import Share
from rasa_mi_component.scheme import Valence

_WIDTH, _LEFT, _TOP, _SPAN = 360, 42, 10, 100
_BOTTOM = _TOP + _SPAN
# For each valence, how far below the plot its marks lie, and their outline.
_MARKS = {
    "change": (10, "l4 7h-8z"),
    "neutral": (20, "m-2 0h4v2h-4z"),
    "sustain": (32, "l4 -7h-8z"),
}


def over_time(ratios: Sequence[float | None], valences: Sequence[Valence]) -> Html:
    """The running change-talk ratio, above a mark for each client message."""
    xs = _columns(len(ratios))
    marks = []
    for valence, (drop, outline) in _MARKS.items():
        at = [x for x, each in zip(xs, valences, strict=True) if each == valence]
        path = "".join(f"M{x} {_BOTTOM + drop}{outline}" for x in at)
        marks.append(tag("path", d=path, class_=valence))
    numbers = (_label(xs[index], _BOTTOM + 47, index + 1) for index in sorted({0, len(xs) - 1}))
    summary = f"Change-talk ratio after each client message, ending at {percent(ratios[-1])}"
    return _plot(summary, _BOTTOM + 52, _line(xs, ratios), *marks, *numbers)


def by_stage(shares: dict[str, Share | None]) -> Html:
    xs = _columns(len(shares))
    parts = [_line(xs, [share.value if share else None for share in shares.values()])]
    said = []
    for x, (stage, share) in zip(xs, shares.items(), strict=True):
        value = percent(share.value if share else None)
        said.append(f"{stage} {value}")
        parts += [_label(x, _BOTTOM + 18, stage), _label(x, _BOTTOM + 33, value)]
        if share:
            whisker = f"M{x} {_y(share.low)}V{_y(share.high)}"
            parts.append(tag("path", d=whisker, class_="whisker"))
            parts.append(tag("circle", cx=x, cy=_y(share.value), r=4))
    return _plot(f"Change-talk ratio by stage: {', '.join(said)}", _BOTTOM + 38, *parts)


def interval_bar(share: Share, valence: Valence) -> Html:
    low, value, high = (round(100 * each, 1) for each in (share.low, share.value, share.high))
    parts = [
        tag("rect", y=2, width=100, height=8, class_="track"),
        tag("rect", y=2, width=value, height=8, class_=valence),
        tag("path", d=f"M{low} 1v10m0 -5H{high}m0 -5v10", class_="whisker"),
    ]
    return tag("svg", joined(parts), viewBox="-1 0 102 12", class_="bar", aria_hidden="true")


def _plot(summary: str, height: int, *parts: Html) -> Html:
    levels = (0, 0.5, 1)
    grid = tag("path", d="".join(f"M{_LEFT} {_y(at)}H{_WIDTH}" for at in levels), class_="grid")
    scale = (_label(_LEFT / 2 - 2, _y(at) + 4, percent(at)) for at in levels)
    box = f"0 0 {_WIDTH + 8} {height}"
    return tag("svg", grid, *scale, *parts, viewBox=box, role="img", aria_label=summary)


def _line(xs: Sequence[float], values: Sequence[float | None]) -> Html:
    points = [f"{x},{_y(value)}" for x, value in zip(xs, values, strict=True) if value is not None]
    # The first point comes twice, so that a lone one is drawn as a dot.
    return tag("polyline", points=" ".join(points[:1] + points))


def _label(x: float, y: float, words: object) -> Html:
    return tag("text", words, x=x, y=y)


def _columns(count: int) -> list[float]:
    return [round(_LEFT + (_WIDTH - _LEFT) * (at + 0.5) / count, 1) for at in range(count)]


def _y(share: float) -> float:
    return round(_BOTTOM - _SPAN * share, 1)
